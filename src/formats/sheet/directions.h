/* Telling whether a few groups of frames show one figure facing different ways, and which way each
 * faces. Left and right mirror each other, front and back mirror themselves. Beyond that the
 * customary orders are assumed, unless the pixels clearly say otherwise. */
#pragma once

#include "draft.h"

enum { MOST_DIRECTIONS = 4 };

/* For two, three or four groups. Gives each a heading, and returns how distinct they are as views:
 * 0 if they are not views at all. */
double directions_find(Draft *draft, const Steps *groups, int count, int *headings);
