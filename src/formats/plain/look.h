/* How a plain map looks. The reader says what each cell is; this gives the map its pictures, tiles
 * and layers, for both views. */
#pragma once

#include "gambol/map.h"

enum { PLAIN_CELL_SIDE = 40 };

typedef enum {
    PLAIN_OPEN,
    PLAIN_SOLID,
    PLAIN_ONE_WAY,
    PLAIN_LADDER,
    PLAIN_SLOPE_UP,   /* '/' */
    PLAIN_SLOPE_DOWN, /* '\' */
    PLAIN_KIND_COUNT
} PlainKind;

typedef struct {
    uint8_t *kinds; /* a PlainKind for each cell, row by row */
    int columns, rows;
} PlainCells;

/* Appends to the map's pictures, tiles and layers (with ARRAY_APPEND; tiles[0] is there already),
 * and sets its backgrounds, parallax origin and mover look. On failure the caller frees the map.
 * plain_dress uses the built-in tiles in the folder `assets`; plain_dress_flat, the classic
 * colours. */
bool plain_dress(Map *map, const PlainCells *cells, const char *assets, Error *error);
bool plain_dress_flat(Map *map, const PlainCells *cells, Error *error);

/* Each appends a tile layer and returns its cells, or null if memory is short. The first is empty;
 * in the second, each cell's value is its kind. */
CellGrid *plain_add_grid(Map *map, unsigned shown);
CellGrid *plain_add_kinds(Map *map, const PlainCells *cells, unsigned shown);
