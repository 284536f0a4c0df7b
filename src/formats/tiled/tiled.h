/* Maps from the Tiled editor, in either syntax. tmx.c and tmj.c each turn a file into the same
 * nodes; the builder makes a map to draw from those; and the conventions say how it is played. */
#pragma once

#include "gambol/map.h"

/* Fills a zeroed map. On failure the caller frees it. */
bool tiled_read(Map *map, const char *path, const MapOptions *options, Error *error);
/* Whether the file, which starts with this text, is meant as a Tiled map. */
bool tiled_recognise(const char *path, const char *start);
