/* Builds a map from a plain map's symbols. */
#include "plain.h"

#include "gambol/array.h"
#include "gambol/file.h"
#include "look.h"
#include "rows.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FILE_SIZE = 80 * MEBIBYTE, MOVER_CELLS_PER_SECOND = 3 };

/* Marks track that a platform has claimed, so that stray track can be reported. */
enum { CLAIMED = '.' };

static char *symbol_at(const PlainRows *rows, int x, int y)
{
    bool inside = x >= 0 && x < rows->columns && y >= 0 && y < rows->rows;
    return inside ? &rows->symbols[(size_t)y * (size_t)rows->columns + (size_t)x] : NULL;
}

static Box cells_box(int x, int y, int w)
{
    return (Box){x * PLAIN_CELL_SIDE, y * PLAIN_CELL_SIDE, w * PLAIN_CELL_SIDE, PLAIN_CELL_SIDE};
}

/* Claims the unbroken run of `symbol` that starts at `from`, and returns its length. */
static int claim_run(PlainRows *rows, Point from, Point step, char symbol)
{
    int length = 0;
    for (char *cell; (cell = symbol_at(rows, from.x + length * step.x, from.y + length * step.y)) &&
                     *cell == symbol;
         length++)
        *cell = CLAIMED;
    return length;
}

/* A row of M goes to the end of the track that touches it: - beside it, or | above or below. */
static bool add_mover(Terrain *terrain, PlainRows *rows, Point at, Error *error)
{
    int width = claim_run(rows, at, (Point){1, 0}, 'M');
    int right = claim_run(rows, (Point){at.x + width, at.y}, (Point){1, 0}, '-');
    int left = claim_run(rows, (Point){at.x - 1, at.y}, (Point){-1, 0}, '-');
    double up = 0, down = 0;
    for (int x = at.x; x < at.x + width; x++) {
        up = greater(up, claim_run(rows, (Point){x, at.y - 1}, (Point){0, -1}, '|'));
        down = greater(down, claim_run(rows, (Point){x, at.y + 1}, (Point){0, 1}, '|'));
    }
    if ((right > 0) + (left > 0) + (up > 0) + (down > 0) != 1)
        return FAIL(error, "a moving platform needs one track: - beside it, or | above or below");
    if (terrain->mover_count == TERRAIN_MOST_MOVERS)
        return FAIL(error, "the limit is %d moving platforms", TERRAIN_MOST_MOVERS);
    Mover *mover = ARRAY_APPEND(terrain->movers, terrain->mover_count);
    if (!mover)
        return FAIL_NO_MEMORY(error);
    Vec travel = {right - left, down - up};
    *mover = (Mover){cells_box(at.x, at.y, width), vec_scale(travel, PLAIN_CELL_SIDE),
                     greater(1, vec_length(travel) / MOVER_CELLS_PER_SECOND), SHAPE_SOLID};
    return true;
}

static bool find_symbol(const PlainRows *rows, char symbol, Point *at)
{
    const char *from = symbol_at(rows, at->x, at->y);
    const char *last = symbol_at(rows, rows->columns - 1, rows->rows - 1);
    const char *found = memchr(from, symbol, (size_t)(last - from) + 1);
    if (found)
        *at = (Point){(int)((found - rows->symbols) % rows->columns),
                      (int)((found - rows->symbols) / rows->columns)};
    return found != NULL;
}

static bool fail_at(Point at, Error *error)
{
    return FAIL_IN(error, "row %d: cell %d", at.y + 1, at.x + 1);
}

static bool take_movers(Terrain *terrain, PlainRows *rows, Error *error)
{
    for (Point at = {0, 0}; find_symbol(rows, 'M', &at);)
        if (!add_mover(terrain, rows, at, error))
            return fail_at(at, error);
    Point stray = {0, 0};
    if (!find_symbol(rows, '-', &stray) && !find_symbol(rows, '|', &stray))
        return true;
    error_set(error, "'%c' is a track, but no moving platform (M) touches it",
              *symbol_at(rows, stray.x, stray.y));
    return fail_at(stray, error);
}

static bool take_start(Terrain *terrain, PlainRows *rows, const char *given, Error *error)
{
    Point at = {0, 0};
    if (find_symbol(rows, '@', &at)) {
        terrain->has_start = true;
        terrain->start = cells_box(at.x, at.y, 1);
        *symbol_at(rows, at.x, at.y) = CLAIMED;
    }
    if (find_symbol(rows, '@', &at)) {
        error_set(error, "a second start (@); keep one");
        return fail_at(at, error);
    }
    if (!given)
        return true;
    double point[2];
    if (!text_to_numbers(given, 2, 1e9, point, error))
        return FAIL_IN(error, "--start");
    terrain->has_start = true;
    terrain->start = (Box){point[0], point[1], 0, 0};
    return true;
}

/* Turns the symbols into kinds, in place. */
static PlainCells take_kinds(PlainRows *rows)
{
    static const uint8_t kinds[256] = {
        ['0'] = PLAIN_SOLID,  ['#'] = PLAIN_SOLID,    ['='] = PLAIN_ONE_WAY,
        ['H'] = PLAIN_LADDER, ['/'] = PLAIN_SLOPE_UP, ['\\'] = PLAIN_SLOPE_DOWN};
    PlainCells cells = {(uint8_t *)rows->symbols, rows->columns, rows->rows};
    for (size_t i = 0; i < (size_t)cells.columns * (size_t)cells.rows; i++)
        cells.kinds[i] = kinds[cells.kinds[i]];
    return cells;
}

static bool add_shapes(Terrain *terrain, const CellGrid *kinds)
{
    const double side = PLAIN_CELL_SIDE;
    const Shape shapes[PLAIN_KIND_COUNT] = {
        [PLAIN_SOLID] = {0, side, 0, 0, side, side, SHAPE_SOLID},
        [PLAIN_ONE_WAY] = {0, side, 0, 0, side / 4, side / 4, SHAPE_ONE_WAY},
        [PLAIN_LADDER] = {0, side, 0, 0, side, side, SHAPE_LADDER},
        [PLAIN_SLOPE_UP] = {0, side, side, 0, side, side, SHAPE_SOLID},
        [PLAIN_SLOPE_DOWN] = {0, side, 0, side, side, side, SHAPE_SOLID},
    };
    ShapeLayer *layer = terrain_add_layer(terrain, kinds, (Vec){0, 0}, PLAIN_KIND_COUNT);
    for (int kind = PLAIN_SOLID; kind < PLAIN_KIND_COUNT; kind++)
        if (!layer || !shapes_add(&layer->by_value[kind], shapes[kind]))
            return false;
    return terrain_finish(terrain);
}

static bool build(Map *map, const PlainCells *cells)
{
    const CellGrid *kinds = plain_add_kinds(map, cells, 0);
    if (!kinds || !ARRAY_APPEND(map->tiles, map->tile_count))
        return false;
    map->terrain[VIEW_TOP].has_start = map->terrain[VIEW_SIDE].has_start;
    map->terrain[VIEW_TOP].start = map->terrain[VIEW_SIDE].start;
    for (int view = 0; view < VIEW_COUNT; view++) {
        Terrain *terrain = &map->terrain[view];
        terrain->cell = (Vec){PLAIN_CELL_SIDE, PLAIN_CELL_SIDE};
        terrain->bounds =
            (Box){0, 0, cells->columns * terrain->cell.x, cells->rows * terrain->cell.y};
        if (!add_shapes(terrain, kinds))
            return false;
    }
    return true;
}

/* Ladders and platforms mean gravity. So does ground along the bottom under an open sky. */
static View guess_view(const Terrain *side, const PlainCells *cells)
{
    size_t columns = (size_t)cells->columns, count = columns * (size_t)cells->rows;
    if (side->mover_count > 0 || memchr(cells->kinds, PLAIN_ONE_WAY, count) ||
        memchr(cells->kinds, PLAIN_LADDER, count))
        return VIEW_SIDE;
    size_t ground = 0, roof = 0;
    for (size_t x = 0; x < columns; x++) {
        roof += cells->kinds[x] == PLAIN_SOLID;
        ground += cells->kinds[count - columns + x] == PLAIN_SOLID;
    }
    return 2 * ground > columns && 2 * roof < columns ? VIEW_SIDE : VIEW_TOP;
}

static bool is_all_solid(const PlainCells *cells)
{
    size_t count = (size_t)cells->columns * (size_t)cells->rows;
    return *cells->kinds == PLAIN_SOLID && memcmp(cells->kinds, cells->kinds + 1, count - 1) == 0;
}

static bool read_text(Map *map, char *text, const MapOptions *options, Error *error)
{
    PlainRows rows;
    Terrain *side = &map->terrain[VIEW_SIDE];
    if (!plain_rows_parse(text, &rows, error) || !take_movers(side, &rows, error) ||
        !take_start(side, &rows, options->start, error))
        return false;
    PlainCells cells = take_kinds(&rows);
    if (!side->has_start && is_all_solid(&cells))
        return FAIL(error, "there is nowhere to stand, since every cell is solid");
    map->is_plain = true;
    map->likely_view = guess_view(side, &cells);
    if (!build(map, &cells))
        return FAIL_NO_MEMORY(error);
    return options->assets ? plain_dress(map, &cells, options->assets, error)
                           : plain_dress_flat(map, &cells, error);
}

bool plain_read(Map *map, const char *path, const MapOptions *options, Error *error)
{
    Bytes text;
    if (!file_read_text(path, MOST_FILE_SIZE, &text, error))
        return false;
    bool done = read_text(map, text.data, options, error) &&
                (text_list_add(&map->files, "%s", path) || FAIL_NO_MEMORY(error));
    free(text.data);
    return done || FAIL_IN(error, "%s", path);
}
