/* Dust and squash: part of the state so that they replay, but never read by movement. */
#pragma once

#include "gambol/sim.h"

/* Returns whether any effect shows or has just ended. */
bool effects_step(State *state, const Tuning *tuning, Vec cell);
