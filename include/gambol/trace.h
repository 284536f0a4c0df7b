/* The trace: one JSON object to a line for each state, for tests and tools outside the game. */
#pragma once

#include "gambol/sim.h"

#include <stdio.h>

void trace_write(FILE *stream, const State *state, const Stage *stage);
