/* How a plain map looks. The reader says what each cell is; this gives the map its pictures, tiles
 * and layers, for both views. */
#pragma once

#include "gambol/map.h"
#include "kinds.h"

/* Appends to the map's pictures, tiles and layers (with ARRAY_APPEND; tiles[0] is there already),
 * and sets its backgrounds, parallax origin and mover look. On failure the caller frees the map.
 * plain_dress uses the built-in tiles in the folder `assets`; plain_dress_flat, the classic
 * colours. */
bool plain_dress(Map *map, const char *assets, Error *error);
bool plain_dress_flat(Map *map, Error *error);

/* Appends a tile layer. Null if memory is short. */
MapLayer *plain_add_layer(Map *map, unsigned shown, TileRule rule);
