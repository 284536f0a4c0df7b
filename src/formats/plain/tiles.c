#include "tiles.h"

#include "gambol/array.h"

#include <stdlib.h>

/* A cell's sides and corners, clockwise. */
enum { N = 1, NE = 2, E = 4, SE = 8, S = 16, SW = 32, W = 64, NW = 128, ALL_ROUND = 255 };

/* The sides and corners that each kind of cell fills. */
static const uint8_t fills[PLAIN_KIND_COUNT] = {
    [PLAIN_SOLID] = ALL_ROUND, [PLAIN_SLOPE_UP] = E | SE | S, [PLAIN_SLOPE_DOWN] = S | SW | W};

/* A corner joins only if both sides next to it do. */
static bool can_occur(unsigned joins)
{
    unsigned corners = joins & (NE | SE | SW | NW);
    unsigned sides = (corners >> 1 | corners << 1 | corners >> 7) & ALL_ROUND;
    return (joins & sides) == sides;
}

void plain_number_blocks(PlainCells *cells)
{
    uint8_t block = 0;
    for (PlainKind kind = 0; kind < PLAIN_KIND_COUNT; kind++)
        for (unsigned joins = 0; fills[kind] && joins <= ALL_ROUND; joins++)
            if ((joins & fills[kind]) == joins && can_occur(joins))
                cells->blocks[kind][joins] = block++;
}

static int fill_at(const PlainCells *cells, int x, int y)
{
    return fills[plain_kind_at(cells, x, y)];
}

/* Earth goes on beyond the map's left, right and bottom edges. */
static int earth_fill_at(const PlainCells *cells, int x, int y)
{
    if (y == cells->rows)
        return earth_fill_at(cells, x, y - 1) ? ALL_ROUND : 0;
    if (x < 0)
        return fill_at(cells, 0, y) & W ? ALL_ROUND : 0;
    if (x == cells->columns)
        return fill_at(cells, x - 1, y) & E ? ALL_ROUND : 0;
    return fill_at(cells, x, y);
}

/* A side or a corner joins if every cell that meets there fills it. Each shift turns a
 * neighbour's name for the place into this cell's. */
static unsigned joins_at(const PlainCells *cells, int x, int y,
                         int (*fill)(const PlainCells *, int, int))
{
    int above = fill(cells, x, y - 1), right = fill(cells, x + 1, y);
    int below = fill(cells, x, y + 1), left = fill(cells, x - 1, y);
    int sides = (above >> 4 & N) | (right >> 4 & E) | (below << 4 & S) | (left << 4 & W);
    int corners = (above >> 2 & fill(cells, x + 1, y - 1) >> 4 & right >> 6 & NE) |
                  (right >> 2 & fill(cells, x + 1, y + 1) >> 4 & below << 2 & SE) |
                  (below >> 2 & fill(cells, x - 1, y + 1) << 4 & left << 2 & SW) |
                  (left << 6 & fill(cells, x - 1, y - 1) << 4 & above << 2 & NW);
    return (unsigned)(fill(cells, x, y) & (sides | corners));
}

static int phase_at(int x, int y)
{
    return (x + y) & 1;
}

static int block_at(const PlainCells *cells, int x, int y, unsigned joins)
{
    return phase_at(x, y) * BLOCK_COUNT + cells->blocks[plain_kind_at(cells, x, y)][joins];
}

/* A number below `count` that looks random, and is always the same for one place. */
static int roll(int x, int y, int count)
{
    uint32_t mixed = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca77U;
    mixed = (mixed ^ mixed >> 15) * 0x2c1b3c6dU;
    return (int)((mixed >> 16) * (uint32_t)count >> 16);
}

static int earth_tile(const PlainCells *cells, int x, int y)
{
    /* Pebbles are common; a shell or a bone is a find. */
    static const uint8_t buried[] = {0, 0, 0, 0, 1, 1, 1, 1, 1, 3, 3, 3, 5, 5, 5, 5, 5, 5, 2, 4};
    unsigned joins = joins_at(cells, x, y, earth_fill_at);
    int find = roll(x, y, 5 * COUNT_OF(buried));
    if (joins == ALL_ROUND && find < COUNT_OF(buried))
        return TILE_BURIED + phase_at(x, y) * FIND_COUNT + buried[find];
    return TILE_EARTH + block_at(cells, x, y, joins);
}

static bool is_on_grass(const PlainCells *cells, int x, int y)
{
    return plain_kind_at(cells, x, y + 1) == PLAIN_SOLID && y >= 0 &&
           plain_kind_at(cells, x, y) == PLAIN_OPEN;
}

enum { PLANT_CHANCES = 28, BUSH_CHANCES = 2 };

static bool starts_bush(const PlainCells *cells, int x, int y)
{
    return roll(x, y, PLANT_CHANCES) >= PLANT_CHANCES - BUSH_CHANCES && is_on_grass(cells, x, y) &&
           is_on_grass(cells, x + 1, y) && !starts_bush(cells, x - 1, y);
}

static int plant_tile(const PlainCells *cells, int x, int y)
{
    /* Three tufts, three flowers and a toadstool. */
    static const uint8_t plants[] = {0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6};
    if (starts_bush(cells, x - 1, y))
        return TILE_BUSH_RIGHT;
    if (starts_bush(cells, x, y))
        return TILE_BUSH_LEFT;
    int plant = roll(x, y, PLANT_CHANCES);
    return plant < COUNT_OF(plants) ? TILE_PLANT + plants[plant] : 0;
}

int plain_side_tile(const PlainCells *cells, int x, int y)
{
    switch (plain_kind_at(cells, x, y)) {
    case PLAIN_OPEN:
        return is_on_grass(cells, x, y) ? plant_tile(cells, x, y) : 0;
    case PLAIN_ONE_WAY:
        return TILE_PLANK + (plain_kind_at(cells, x - 1, y) == PLAIN_ONE_WAY) * PIECE_RIGHT +
               (plain_kind_at(cells, x + 1, y) == PLAIN_ONE_WAY) * PIECE_LEFT;
    case PLAIN_LADDER:
        return plain_kind_at(cells, x, y - 1) == PLAIN_LADDER ? TILE_LADDER : TILE_LADDER_TOP;
    default:
        return earth_tile(cells, x, y);
    }
}

/* A tree wants ground on both sides of its trunk, and nothing in front of its crown, not even the
 * character at the start. */
static bool tree_fits(const PlainCells *cells, int x, int y)
{
    enum { REACH = TREE_COLUMNS / 2 };
    if (x < REACH || x + REACH >= cells->columns || y < TREE_ROWS - 1)
        return false;
    if (abs(x - cells->start.x) <= REACH && abs(y - cells->start.y) < TREE_ROWS - 1)
        return false;
    for (int along = -1; along <= 1; along++)
        if (!is_on_grass(cells, x + along, y))
            return false;
    for (int up = 1; up < TREE_ROWS; up++)
        for (int along = -REACH; along <= REACH; along++)
            if (plain_kind_at(cells, x + along, y - up) != PLAIN_OPEN)
                return false;
    return true;
}

/* Two places in five have a seed, and the first to sprout keeps its neighbours down. */
static bool has_tree(const PlainCells *cells, int x, int y)
{
    enum { DAYS = 1000, LAST_DAY = 400 };
    int day = roll(y, x, DAYS);
    if (day >= LAST_DAY)
        return false;
    for (int rival = x - TREE_SHADE; rival <= x + TREE_SHADE; rival++)
        if (rival != x && roll(y, rival, DAYS) <= day && tree_fits(cells, rival, y))
            return false;
    return tree_fits(cells, x, y);
}

int plain_trim_tile(const PlainCells *cells, int x, int y)
{
    if (plain_kind_at(cells, x, y) == PLAIN_SOLID) {
        PlainKind above = plain_kind_at(cells, x, y - 1);
        return above == PLAIN_SLOPE_UP     ? TILE_TURF_BELOW_SLOPE_UP
               : above == PLAIN_SLOPE_DOWN ? TILE_TURF_BELOW_SLOPE_DOWN
                                           : 0;
    }
    return is_on_grass(cells, x, y) && has_tree(cells, x, y) ? TILE_TREE + (x + y) % TREE_COUNT : 0;
}

static int wall_tile(const PlainCells *cells, int x, int y)
{
    enum { OVERGROWN_CHANCES = 5 };
    unsigned joins = joins_at(cells, x, y, fill_at);
    int planted = joins == (E | W)     ? TILE_IVY_ACROSS
                  : joins == (N | S)   ? TILE_IVY_DOWN
                  : joins == ALL_ROUND ? TILE_LILY
                                       : 0;
    if (planted && roll(x, y, OVERGROWN_CHANCES) == 0)
        return planted + phase_at(x, y) * ATLAS_COLUMNS;
    return TILE_WALL + block_at(cells, x, y, joins);
}

/* The light is in the north-west. */
static int lawn_tile(const PlainCells *cells, int x, int y)
{
    /* Three kinds of grass, and fewer flowers. */
    static const uint8_t growths[] = {0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 4, 4, 5};
    int shadow = (fill_at(cells, x, y - 1) & S ? 1 : 0) | (fill_at(cells, x - 1, y) & E ? 2 : 0) |
                 (fill_at(cells, x - 1, y - 1) & SE ? 4 : 0);
    int growth = roll(x, y, 4 * COUNT_OF(growths));
    return shadow == 0 && growth < COUNT_OF(growths) ? TILE_GROWTH + growths[growth]
                                                     : TILE_LAWN + shadow;
}

int plain_top_tile(const PlainCells *cells, int x, int y)
{
    if (!plain_has_cell(cells, x, y))
        return 0;
    int phase = phase_at(x, y) * ATLAS_COLUMNS;
    switch (plain_kind_at(cells, x, y)) {
    case PLAIN_OPEN:
        return lawn_tile(cells, x, y) + phase;
    case PLAIN_ONE_WAY:
        return TILE_BOARDS + phase;
    case PLAIN_LADDER:
        return TILE_LYING_LADDER + phase;
    default:
        return wall_tile(cells, x, y);
    }
}
