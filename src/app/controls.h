/* Keyboards and pads as one set of controls. An action stays held while any key or button for it
 * is down, on any device. */
#pragma once

#include "gambol/buttons.h"

enum { MOST_PADS = 8 };

typedef struct {
    SDL_GameController *device; /* null in an unused slot */
    SDL_JoystickID id;
    unsigned buttons; /* a bit for each SDL_GameControllerButton that is down */
    Point axes;       /* as SDL gives them */
} Pad;

typedef struct {
    Bindings bindings;
    KeyMap key_map;
    ButtonMap button_map;
    bool keys_down[SDL_NUM_SCANCODES];
    Pad pads[MOST_PADS];
    unsigned held; /* a bit for each action */
    Point stick;
} Controls;

/* What one event meant. */
typedef struct {
    Control pressed;
    unsigned released; /* a bit for each action */
    bool stick_moved;  /* Controls.stick says where to */
    int number;        /* a number key, from 1; or 0 */
    bool any_press;    /* of any key or button, bound or not */
} ControlChange;

/* Zeroed controls need this first. It keeps the pads and what is held, and needs SDL's video for
 * the keyboard's layout. */
void controls_rebind(Controls *controls, const Bindings *bindings, ButtonMap buttons);
/* Looking for pads takes a while, so it is a step of its own. */
void controls_find_pads(void);
void controls_end(Controls *controls);

ControlChange controls_take_event(Controls *controls, const SDL_Event *event);
