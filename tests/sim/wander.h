/* Random play: a random map with every kind of shape, random parameters from their whole ranges,
 * and random keys. It needs nothing but the simulation, so that any compiler can build it. */
#pragma once

#include "gambol/sim.h"

#include <stdint.h>

enum { WANDER_TICKS = 2500 };

typedef struct {
    int ticks; /* 0 if the character fitted nowhere */
    int moving_ticks;
    uint64_t hash;     /* of every bit of every position */
    const char *fault; /* null if all went well */
} Wandering;

Wandering wander(uint64_t seed);
