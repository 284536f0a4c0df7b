/* The game in a window: what its loop (loop.c) and its answers to events (events.c) share. */
#pragma once

#include "controls.h"
#include "display.h"
#include "pacer.h"
#include "platform.h"
#include "screen.h"

/* Counts frames only while they follow one another, since at rest none are drawn. */
typedef struct {
    double since;
    int frames;
} FrameCount;

typedef struct {
    const Options *options;
    const DataPaths *paths;
    Session *session;
    Display display;
    Screen screen;
    Controls controls;
    Hud hud;
    Pacer pacer;
    FrameCount frame_count;
    bool stale; /* the window does not show the present state */
    bool quitting;
} App;

/* Plays the session in a window until the player, a signal or --ticks ends it. By then `*session`
 * may be another one. */
bool app_run(const Options *options, const DataPaths *paths, Session **session, Error *error);
/* Takes over `session` and frees the present one, whose recording and trace end there, complete.
 * The pacer keeps its speed, and stays paused if it was. */
void app_replace_session(App *app, Session *session, double now);

/* Returns false only if the game cannot go on. */
bool app_take_event(App *app, const SDL_Event *event, double now, Error *error);
/* Shows the error in the strip until the next key, and prints it. */
void app_report(App *app, const Error *error);
void app_set_pace(App *app);
