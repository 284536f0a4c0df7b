/* A platformer on a ladder. */
#pragma once

#include "controller.h"

/* Takes hold, if the keys ask for it and a ladder is in reach. `axes` is input_axes. */
void ladder_try_hold(const Turn *turn, Vec axes);
/* One tick of climbing, which may end on the ground or in the air. */
void ladder_climb(const Turn *turn, Vec axes);
