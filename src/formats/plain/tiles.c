#include "tiles.h"

#include "gambol/array.h"
#include "rows.h"

#include <string.h>

/* A cell's sides and corners, clockwise. */
enum { N = 1, NE = 2, E = 4, SE = 8, S = 16, SW = 32, W = 64, NW = 128, ALL_ROUND = 255 };

/* The sides and corners that each kind of cell fills. */
static const uint8_t fills[PLAIN_KIND_COUNT] = {
    [PLAIN_SOLID] = ALL_ROUND, [PLAIN_SLOPE_UP] = E | SE | S, [PLAIN_SLOPE_DOWN] = S | SW | W};

/* Goes down a map, knowing what the cells in and beside one row fill. Column x is at [x + 1]. */
typedef struct {
    const PlainCells *cells;
    bool runs_on; /* the cells at the left, right and bottom edges go on beyond the map */
    int y;
    const uint8_t *kinds;
    uint8_t above[PLAIN_MOST_SIDE + 2], here[PLAIN_MOST_SIDE + 2], below[PLAIN_MOST_SIDE + 2];
    uint8_t joins[PLAIN_MOST_SIDE];                  /* column x is at [x] */
    uint8_t blocks[PLAIN_KIND_COUNT][ALL_ROUND + 1]; /* by the sides and corners that join */
} Scan;

static const uint8_t *kinds_in_row(const PlainCells *cells, int y)
{
    return cells->kinds + (size_t)y * (size_t)cells->columns;
}

static PlainKind kind_at(const PlainCells *cells, int x, int y)
{
    bool inside = x >= 0 && x < cells->columns && y >= 0 && y < cells->rows;
    return inside ? kinds_in_row(cells, y)[x] : PLAIN_OPEN;
}

/* A corner joins only if both sides next to it do. */
static bool can_occur(unsigned joins)
{
    unsigned corners = joins & (NE | SE | SW | NW);
    unsigned sides = (corners >> 1 | corners << 1 | corners >> 7) & ALL_ROUND;
    return (joins & sides) == sides;
}

static void scan_fill_below(Scan *scan)
{
    int columns = scan->cells->columns;
    if (scan->y + 1 == scan->cells->rows) {
        for (int x = 0; x < columns + 2; x++)
            scan->below[x] = scan->runs_on && scan->here[x] ? ALL_ROUND : 0;
        return;
    }
    const uint8_t *kinds = kinds_in_row(scan->cells, scan->y + 1);
    for (int x = 0; x < columns; x++)
        scan->below[x + 1] = fills[kinds[x]];
    scan->below[0] = scan->runs_on && scan->below[1] & W ? ALL_ROUND : 0;
    scan->below[columns + 1] = scan->runs_on && scan->below[columns] & E ? ALL_ROUND : 0;
}

static void scan_start(Scan *scan, const PlainCells *cells, bool runs_on)
{
    *scan = (Scan){.cells = cells, .runs_on = runs_on, .y = -1};
    uint8_t block = 0;
    for (PlainKind kind = 0; kind < PLAIN_KIND_COUNT; kind++)
        for (unsigned joins = 0; fills[kind] && joins <= ALL_ROUND; joins++)
            if ((joins & fills[kind]) == joins && can_occur(joins))
                scan->blocks[kind][joins] = block++;
    scan_fill_below(scan);
}

/* A side or a corner joins if every cell that meets there fills it. Each shift turns a
 * neighbour's name for the place into this cell's. */
static uint8_t find_joins(const uint8_t *above, const uint8_t *here, const uint8_t *below)
{
    int sides = (*above >> 4 & N) | (here[1] >> 4 & E) | (*below << 4 & S) | (here[-1] << 4 & W);
    int corners = (*above >> 2 & above[1] >> 4 & here[1] >> 6 & NE) |
                  (here[1] >> 2 & below[1] >> 4 & *below << 2 & SE) |
                  (*below >> 2 & below[-1] << 4 & here[-1] << 2 & SW) |
                  (here[-1] << 6 & above[-1] << 4 & *above << 2 & NW);
    return (uint8_t)(*here & (sides | corners));
}

static bool scan_next_row(Scan *scan)
{
    if (++scan->y == scan->cells->rows)
        return false;
    scan->kinds = kinds_in_row(scan->cells, scan->y);
    memcpy(scan->above, scan->here, (size_t)scan->cells->columns + 2);
    memcpy(scan->here, scan->below, (size_t)scan->cells->columns + 2);
    scan_fill_below(scan);
    for (int x = 1, last = scan->cells->columns; x <= last; x++)
        scan->joins[x - 1] = find_joins(&scan->above[x], &scan->here[x], &scan->below[x]);
    return true;
}

static int phase_at(const Scan *scan, int x)
{
    return (x + scan->y) & 1;
}

static int block_at(const Scan *scan, int x, unsigned joins)
{
    return phase_at(scan, x) * BLOCK_COUNT + scan->blocks[scan->kinds[x]][joins];
}

/* A number below `count` that looks random, and is always the same for one place. */
static int roll(int x, int y, int count)
{
    uint32_t mixed = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca77U;
    mixed = (mixed ^ mixed >> 15) * 0x2c1b3c6dU;
    return (int)((mixed >> 16) * (uint32_t)count >> 16);
}

/* A choice by chance cannot be foreseen, so a branch would be most of the time for a cell. */
static int either(bool is_first, int first, int second)
{
    return second + ((first - second) & -(int)is_first);
}

static int earth_tile(const Scan *scan, int x)
{
    /* Pebbles are common; a shell or a bone is a find. */
    static const uint8_t buried[] = {0, 0, 0, 0, 1, 1, 1, 1, 1, 3, 3, 3, 5, 5, 5, 5, 5, 5, 2, 4};
    unsigned joins = scan->joins[x];
    int find = roll(x, scan->y, 5 * COUNT_OF(buried));
    return either((joins == ALL_ROUND) & (find < COUNT_OF(buried)),
                  TILE_BURIED + phase_at(scan, x) * FIND_COUNT +
                      buried[(unsigned)find % COUNT_OF(buried)],
                  TILE_EARTH + block_at(scan, x, joins));
}

static bool is_on_grass(const Scan *scan, int x)
{
    return x < scan->cells->columns && scan->kinds[x] == PLAIN_OPEN && scan->below[x + 1] & N;
}

static int plant_tile(const Scan *scan, int x, int tile_to_left)
{
    /* Three tufts, three flowers and a toadstool. */
    static const uint8_t plants[] = {0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6};
    enum { BUSH_CHANCES = 2, CHANCES = 28 };
    if (tile_to_left == TILE_BUSH_LEFT)
        return TILE_BUSH_RIGHT;
    int plant = roll(x, scan->y, CHANCES);
    if (plant >= CHANCES - BUSH_CHANCES && is_on_grass(scan, x + 1))
        return TILE_BUSH_LEFT;
    return plant < COUNT_OF(plants) ? TILE_PLANT + plants[plant] : 0;
}

static int side_tile(const Scan *scan, int x, int tile_to_left)
{
    const PlainCells *cells = scan->cells;
    switch (scan->kinds[x]) {
    case PLAIN_OPEN:
        return is_on_grass(scan, x) ? plant_tile(scan, x, tile_to_left) : 0;
    case PLAIN_ONE_WAY:
        return TILE_PLANK + (kind_at(cells, x - 1, scan->y) == PLAIN_ONE_WAY) * PIECE_RIGHT +
               (kind_at(cells, x + 1, scan->y) == PLAIN_ONE_WAY) * PIECE_LEFT;
    case PLAIN_LADDER:
        return kind_at(cells, x, scan->y - 1) == PLAIN_LADDER ? TILE_LADDER : TILE_LADDER_TOP;
    default:
        return earth_tile(scan, x);
    }
}

/* A tree wants ground on both sides of its trunk, and nothing in front of its crown. */
static bool tree_fits(const Scan *scan, int x)
{
    enum { REACH = TREE_COLUMNS / 2 };
    if (x < REACH || x + REACH >= scan->cells->columns || scan->y < TREE_ROWS - 1 ||
        !is_on_grass(scan, x - 1) || !is_on_grass(scan, x + 1))
        return false;
    for (int up = 1; up < TREE_ROWS; up++)
        for (int along = -REACH; along <= REACH; along++)
            if (kind_at(scan->cells, x + along, scan->y - up) != PLAIN_OPEN)
                return false;
    return true;
}

static int trim_tile(const Scan *scan, int x, int *next_tree)
{
    enum { TREE_CHANCES = 5, TREE_SPACING = 11 };
    if (scan->above[x + 1] == fills[PLAIN_SLOPE_UP] && scan->kinds[x] == PLAIN_SOLID)
        return TILE_TURF_BELOW_SLOPE_UP;
    if (scan->above[x + 1] == fills[PLAIN_SLOPE_DOWN] && scan->kinds[x] == PLAIN_SOLID)
        return TILE_TURF_BELOW_SLOPE_DOWN;
    if (x < *next_tree || !is_on_grass(scan, x) || roll(scan->y, x, TREE_CHANCES) >= TREE_COUNT ||
        !tree_fits(scan, x))
        return 0;
    *next_tree = x + TREE_SPACING;
    return TILE_TREE + (x + scan->y) % TREE_COUNT;
}

bool plain_tile_side(const PlainCells *cells, CellGrid *ground, CellGrid *trim)
{
    Scan scan;
    for (scan_start(&scan, cells, true); scan_next_row(&scan);) {
        Cell ground_row[PLAIN_MOST_SIDE], trim_row[PLAIN_MOST_SIDE];
        for (int x = 0, tile = 0, next_tree = 0; x < cells->columns; x++) {
            tile = side_tile(&scan, x, tile);
            ground_row[x] = (Cell)tile;
            trim_row[x] = (Cell)trim_tile(&scan, x, &next_tree);
        }
        if (!cells_set_row(ground, 0, scan.y, ground_row, cells->columns) ||
            !cells_set_row(trim, 0, scan.y, trim_row, cells->columns))
            return false;
    }
    return true;
}

static int wall_tile(const Scan *scan, int x)
{
    enum { PLANT_CHANCES = 5 };
    unsigned joins = scan->joins[x];
    int planted = joins == (E | W)     ? TILE_IVY_ACROSS
                  : joins == (N | S)   ? TILE_IVY_DOWN
                  : joins == ALL_ROUND ? TILE_LILY
                                       : 0;
    return either((planted != 0) & (roll(x, scan->y, PLANT_CHANCES) == 0),
                  planted + phase_at(scan, x) * ATLAS_COLUMNS,
                  TILE_WALL + block_at(scan, x, joins));
}

/* The light is in the north-west. */
static int lawn_tile(const Scan *scan, int x)
{
    /* Three kinds of grass, and fewer flowers. */
    static const uint8_t growths[] = {0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 4, 4, 5};
    int shadow = (scan->above[x + 1] & S ? 1 : 0) | (scan->here[x] & E ? 2 : 0) |
                 (scan->above[x] & SE ? 4 : 0);
    int growth = roll(x, scan->y, 4 * COUNT_OF(growths));
    return either((shadow == 0) & (growth < COUNT_OF(growths)),
                  TILE_GROWTH + growths[(unsigned)growth % COUNT_OF(growths)], TILE_LAWN + shadow);
}

static int top_tile(const Scan *scan, int x)
{
    int phase = phase_at(scan, x) * ATLAS_COLUMNS;
    switch (scan->kinds[x]) {
    case PLAIN_OPEN:
        return lawn_tile(scan, x) + phase;
    case PLAIN_ONE_WAY:
        return TILE_BOARDS + phase;
    case PLAIN_LADDER:
        return TILE_LYING_LADDER + phase;
    default:
        return wall_tile(scan, x);
    }
}

bool plain_tile_top(const PlainCells *cells, CellGrid *ground)
{
    Scan scan;
    for (scan_start(&scan, cells, false); scan_next_row(&scan);) {
        Cell row[PLAIN_MOST_SIDE];
        for (int x = 0; x < cells->columns; x++)
            row[x] = (Cell)top_tile(&scan, x);
        if (!cells_set_row(ground, 0, scan.y, row, cells->columns))
            return false;
    }
    return true;
}
