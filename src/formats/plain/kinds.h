/* What each cell of a plain map is. The map keeps this, and its tiles are chosen from it as they
 * are drawn. */
#pragma once

#include "gambol/geometry.h"

#include <stddef.h>
#include <stdint.h>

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

typedef struct PlainCells {
    uint8_t *kinds; /* a PlainKind for each cell, row by row; owned */
    int columns, rows;
    Point start;                                     /* where @ is; else (0, 0) */
    uint8_t blocks[PLAIN_KIND_COUNT][UINT8_MAX + 1]; /* by the sides and corners that join */
} PlainCells;

static inline bool plain_has_cell(const PlainCells *cells, int x, int y)
{
    return x >= 0 && x < cells->columns && y >= 0 && y < cells->rows;
}

/* Beyond the map, all is open. */
static inline PlainKind plain_kind_at(const PlainCells *cells, int x, int y)
{
    return plain_has_cell(cells, x, y) ? cells->kinds[(ptrdiff_t)y * cells->columns + x]
                                       : PLAIN_OPEN;
}
