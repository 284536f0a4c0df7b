/* The shell and the sound in the window: gives them events and ticks, and does what the menus ask
 * for. The menus are there only if Gambol was started at the title or in a level. */
#pragma once

#include "gambol/shell.h"
#include "gambol/sound.h"

typedef struct App App;

typedef struct {
    Shell *shell;
    Sound *sound;
    char *settings_path, *progress_path;
    Setup given;        /* what the command line asks of every session */
    bool at_title;      /* nothing has been played yet, so --record and --trace are still waiting */
    bool unfocused;     /* the tune is hushed */
    double menu_opened; /* or 0 */
} Game;

/* Reads the player's files, before there is a window. */
bool game_load(App *app, Error *error);
/* Shows the title, or starts play, once there is one. */
bool game_begin(App *app, Error *error);
/* For after the first frame. */
void game_start_sound(App *app);
/* For when the app has another session. */
void game_follow(App *app);
void game_end(App *app);

/* Returns whether a menu has spent the event. */
bool game_take_event(App *app, const SDL_Event *event, double now);
bool game_allows(const App *app, Control control);
void game_toggle_fullscreen(App *app);
/* Leaves any level or menu. If it fails, that is reported. */
bool game_open_playground(App *app, double now);
/* After events and ticks: plays their sounds, and shows what could not be saved. */
void game_catch_up(App *app, double now);
