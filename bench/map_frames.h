/* Times the drawing of generated maps, in processor time, on SDL's software renderer. */
#pragma once

#include "map_recipes.h"

/* Prints the rows whose names hold `only`. */
bool bench_frames(Bench *bench, const char *only);
