/* Which buttons of a pad do what. They are named as on an Xbox pad. The d-pad always steers and
 * Start always pauses, so that no choice of buttons can lock a player out. */
#pragma once

#include "gambol/bindings.h"

typedef struct {
    Control controls[SDL_CONTROLLER_BUTTON_MAX];
} ButtonMap;

ButtonMap button_map_default(void);
/* `control` may be "none". */
bool button_map_set(ButtonMap *map, const char *button, const char *control, Error *error);
/* Null for a button that cannot be given to a control. */
const char *button_name(int button);
