/* The busiest kind of map, from the built-in art: parallax, animated tiles, wrapping edges and 200
 * creatures, all near the start. */
#pragma once

#include "gambol/session.h"

bool crowd_write(const char *path, const char *assets, Size cells, Error *error);
/* Keys for a player that runs and jumps about, the same every time. */
void crowd_steer(Session *session);
