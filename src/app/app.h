/* The game in a window: what app.c, its loop (loop.c) and its answers to events (events.c) share.
 */
#pragma once

#include "bench.h"
#include "controls.h"
#include "display.h"
#include "game.h"
#include "pacer.h"
#include "platform.h"
#include "screen.h"

/* Counts frames only while they follow one another, since at rest none are drawn. */
typedef struct {
    double since;
    int frames;
} FrameCount;

struct App {
    const Options *options;
    const DataPaths *paths;
    Session *session;
    Display display;
    Screen screen;
    Controls controls;
    Hud hud;
    Pacer pacer;
    Bench bench;
    Game game;
    FrameCount frame_count;
    bool stale; /* the window does not show the present state */
    bool has_replaced_session;
    bool quitting;
};

/* Plays the session in a window until the player, a signal or --ticks ends it. By then `*session`
 * may be another one. `launched` is by file_clock, from before it was loaded. */
bool app_run(const Options *options, const DataPaths *paths, Session **session, double launched,
             Error *error);
/* The parts of that, apart from any clock. A turn takes `first`, if there is such an event, and
 * the others that wait, runs the ticks that are due, and draws if anything changed. */
bool app_begin(App *app, double launched, Error *error);
bool app_turn(App *app, const SDL_Event *first, double now, Error *error);
void app_end(App *app);
/* In seconds. */
double app_clock(void);
bool app_draw(App *app, double now, Error *error);

/* Takes over `session` and frees the present one, whose recording and trace end there, complete. */
void app_replace_session(App *app, Session *session, double now);
void app_set_title(const App *app);

/* Returns false only if the game cannot go on. */
bool app_take_event(App *app, const SDL_Event *event, double now, Error *error);
/* Stops any replay and gives the command. If it fails, that is reported. */
bool app_take_over(App *app, Command command, double now);
/* Adds a line to the strip, until the next key. */
[[gnu::format(printf, 2, 3)]]
void app_say(App *app, const char *format, ...);
/* Adds the line of keys for the present mode. */
void app_show_hint(App *app);
void app_clear_notices(App *app);
/* Shows the error in the strip until the next key, and prints it. */
void app_report(App *app, const Error *error);
void app_set_pace(App *app);
