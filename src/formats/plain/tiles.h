/* Which of the built-in tiles each cell of a plain map shows. A solid cell or a slope is a block,
 * drawn in one of 57 ways by how it joins its neighbours. Blocks and lawn come in two phases that
 * alternate as on a chessboard. Plants and other variety follow from the cell's place alone, so a
 * map always looks the same. The tiles' order is that of scripts/art/catalogue.py. */
#pragma once

#include "kinds.h"

enum { ATLAS_COLUMNS = 19, ATLAS_ROWS = 8, ATLAS_TILES = ATLAS_COLUMNS * ATLAS_ROWS };
enum { BLOCK_COUNT = 57, FIND_COUNT = 6, TREE_COUNT = 2, TREE_COLUMNS = 4, TREE_ROWS = 5 };

/* The pieces of a row of planks or of a moving platform. */
enum { PIECE_SINGLE, PIECE_RIGHT, PIECE_LEFT, PIECE_MIDDLE, PIECE_COUNT };

enum {
    /* side.png */
    TILE_EARTH = 1,
    TILE_PLANK = TILE_EARTH + 2 * BLOCK_COUNT,
    TILE_MOVER = TILE_PLANK + PIECE_COUNT,
    TILE_LADDER = TILE_MOVER + PIECE_COUNT,
    TILE_LADDER_TOP,
    TILE_TURF_BELOW_SLOPE_UP,
    TILE_TURF_BELOW_SLOPE_DOWN,
    TILE_BUSH_LEFT,
    TILE_BUSH_RIGHT,
    TILE_BURIED = TILE_PLANK + ATLAS_COLUMNS,
    TILE_PLANT = TILE_BURIED + 2 * FIND_COUNT,

    /* top.png; from the lawn on, the second phase is a row further down */
    TILE_WALL = TILE_EARTH + ATLAS_TILES,
    TILE_LAWN = TILE_WALL + 2 * BLOCK_COUNT,
    TILE_GROWTH = TILE_LAWN + 8,
    TILE_BOARDS = TILE_GROWTH + 6,
    TILE_LYING_LADDER,
    TILE_IVY_ACROSS,
    TILE_IVY_DOWN,
    TILE_LILY,

    /* trees.png */
    TILE_TREE = TILE_WALL + ATLAS_TILES,
};

/* No two trees of a row stand within this many cells of each other. */
enum { TREE_SHADE = 6 };

/* Fills in `blocks`, which the rules need. */
void plain_number_blocks(PlainCells *cells);
/* The trim is drawn over the side view's ground: it has the trees, and the grass that hangs from a
 * slope into the cell below. */
int plain_side_tile(const PlainCells *cells, int x, int y);
int plain_trim_tile(const PlainCells *cells, int x, int y);
int plain_top_tile(const PlainCells *cells, int x, int y);
