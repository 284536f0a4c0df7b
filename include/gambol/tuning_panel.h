/* A list of the present mode's parameters beside the running game, made from their table. It takes
 * the arrows and the mouse, and leaves the other keys to play with. It changes nothing itself, but
 * answers with commands, so that tuning is recorded like everything else. */
#pragma once

#include "gambol/feel_file.h"
#include "gambol/session.h"
#include "gambol/ui.h"

/* Zeroed, it shows the first parameter. */
typedef struct {
    int chosen;    /* in `params` */
    int first_row; /* that is scrolled into view */
    bool dragging;
    int slider_left, slider_width;
    UiSpots spots;
} TuningPanel;

void tuning_panel_draw(TuningPanel *panel, const Ui *ui, const Session *session);
/* Fills `command` when it answers UI_COMMAND. */
UiAnswer tuning_panel_take_event(TuningPanel *panel, const Session *session, const SDL_Event *event,
                                 Command *command);

/* The feel being played: its preset, and all that the map, the options and tuning lay over it. */
OwnFeel tuning_in_play(const Session *session);
