/* The shell is the game round the levels: the title, the menus, the player's settings and
 * progress, and what is shown over a level. It opens no window and no session. It is given events
 * and shown the session, and answers with what its owner should do. */
#pragma once

#include "gambol/lettering.h"
#include "gambol/session.h"
#include "gambol/settings.h"

typedef struct Shell Shell;

/* These must outlive the shell. Where a player's file is null, nothing is read or kept. */
typedef struct {
    const char *assets, *settings, *progress;
} ShellFiles;

typedef enum {
    REQUEST_NONE,
    REQUEST_LEVEL, /* open a session in this level, and call shell_begin */
    REQUEST_PLAYGROUND,
    REQUEST_RESTART,
    REQUEST_SETTINGS, /* they have changed */
    REQUEST_QUIT,
} RequestKind;

typedef struct {
    RequestKind kind;
    const char *level;
    unsigned sounds; /* SOUND_ bits */
    bool spent;      /* the event was a menu's, and means nothing else */
    bool changed;    /* something that shows */
} Request;

/* Reads the settings. `given` are keys from the command line, which are laid over them. */
Shell *shell_create(ShellFiles files, const Bindings *given, Error *error);
void shell_free(Shell *shell);
/* Reads the levels and the progress. Without this there are no menus, only the display of a map's
 * pieces. */
bool shell_load_game(Shell *shell, Error *error);
bool shell_has_game(const Shell *shell);
/* Moves out the messages about files that could not be read or saved. */
TextList shell_take_troubles(Shell *shell);

int shell_preference(const Shell *shell, Preference preference);
/* For one that is changed outside the menus. It is saved if `keep` is set and there is a game. */
void shell_set_preference(Shell *shell, Preference preference, int value, bool keep);
Bindings shell_bindings(const Shell *shell);
ButtonMap shell_buttons(const Shell *shell);

/* These two need SDL's video, for the keyboard's layout. */
void shell_show_title(Shell *shell);
/* Closes the menus for a new session, and applies the settings to it. */
void shell_begin(Shell *shell, Session *session);
/* Brings the session's character and assists into line with the settings, by commands. */
void shell_apply_settings(Shell *shell, Session *session);

bool shell_in_level(const Shell *shell);
/* While a menu is open the session must not tick, and keys and buttons are the menu's. */
bool shell_in_menu(const Shell *shell);
/* Whether the menu fills the output, so that the scene need not be drawn. */
bool shell_hides_scene(const Shell *shell);
/* For the scene behind a menu; otherwise 0. */
uint32_t shell_shade(const Shell *shell);
/* 1 is full speed. */
double shell_speed(const Shell *shell);

/* For every event, in a menu or not. */
Request shell_take_event(Shell *shell, const SDL_Event *event);
/* After every tick: keeps a win, and in time opens its menu. True if the display has changed. */
bool shell_watch(Shell *shell, const Session *session);
/* How many ticks will pass before the display changes by itself. */
int shell_quiet_ticks(const Shell *shell, const Session *session);

typedef struct ShellPainter ShellPainter;

ShellPainter *shell_painter_create(SDL_Renderer *renderer, Lettering *lettering);
void shell_painter_free(ShellPainter *painter);
/* Draws over the session's scene. `player` is where the character is in the output. Returns how
 * many pixels of the top edge it keeps for its tabs. */
int shell_painter_draw(ShellPainter *painter, const Shell *shell, const Session *session,
                       Rect player);
