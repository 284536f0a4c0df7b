/* Builds a map from a plain map's symbols. */
#include "plain.h"

#include "gambol/array.h"
#include "gambol/file.h"
#include "look.h"
#include "rows.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FILE_SIZE = 80 * MEBIBYTE, MOVER_CELLS_PER_SECOND = 3 };

static uint8_t *cell_at(const PlainCells *cells, int x, int y)
{
    return plain_has_cell(cells, x, y) ? &cells->kinds[(ptrdiff_t)y * cells->columns + x] : nullptr;
}

static Box cells_box(int x, int y, int w)
{
    return (Box){x * PLAIN_CELL_SIDE, y * PLAIN_CELL_SIDE, w * PLAIN_CELL_SIDE, PLAIN_CELL_SIDE};
}

/* Clears the unbroken run of a mark that starts at `from`, and returns its length. */
static int claim_run(PlainCells *cells, Point from, Point step, PlainMark mark)
{
    int length = 0;
    for (uint8_t *cell;
         (cell = cell_at(cells, from.x + length * step.x, from.y + length * step.y)) &&
         *cell == mark;
         length++)
        *cell = PLAIN_OPEN;
    return length;
}

/* A row of M goes to the end of the track that touches it: - beside it, or | above or below. */
static bool add_mover(Terrain *terrain, PlainCells *cells, Point at, Error *error)
{
    int width = claim_run(cells, at, (Point){1, 0}, MARK_MOVER);
    int right = claim_run(cells, (Point){at.x + width, at.y}, (Point){1, 0}, MARK_TRACK_ACROSS);
    int left = claim_run(cells, (Point){at.x - 1, at.y}, (Point){-1, 0}, MARK_TRACK_ACROSS);
    double up = 0, down = 0;
    for (int x = at.x; x < at.x + width; x++) {
        up = greater(up, claim_run(cells, (Point){x, at.y - 1}, (Point){0, -1}, MARK_TRACK_DOWN));
        down =
            greater(down, claim_run(cells, (Point){x, at.y + 1}, (Point){0, 1}, MARK_TRACK_DOWN));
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

static bool find_mark(const PlainCells *cells, PlainMark mark, Point *at)
{
    const uint8_t *from = cell_at(cells, at->x, at->y);
    const uint8_t *last = cell_at(cells, cells->columns - 1, cells->rows - 1);
    const uint8_t *found = memchr(from, (int)mark, (size_t)(last - from) + 1);
    if (found)
        *at = (Point){(int)((found - cells->kinds) % cells->columns),
                      (int)((found - cells->kinds) / cells->columns)};
    return found != nullptr;
}

static bool fail_at(Point at, Error *error)
{
    return FAIL_IN(error, "row %d: cell %d", at.y + 1, at.x + 1);
}

static bool take_movers(Terrain *terrain, PlainCells *cells, Error *error)
{
    for (Point at = {0, 0}; find_mark(cells, MARK_MOVER, &at);)
        if (!add_mover(terrain, cells, at, error))
            return fail_at(at, error);
    Point stray = {0, 0};
    if (!find_mark(cells, MARK_TRACK_ACROSS, &stray) && !find_mark(cells, MARK_TRACK_DOWN, &stray))
        return true;
    error_set(error, "'%c' is a track, but no moving platform (M) touches it",
              *cell_at(cells, stray.x, stray.y) == MARK_TRACK_ACROSS ? '-' : '|');
    return fail_at(stray, error);
}

static bool take_start(Terrain *terrain, PlainCells *cells, const char *given, Error *error)
{
    Point at = {0, 0};
    if (find_mark(cells, MARK_START, &at)) {
        terrain->has_start = true;
        terrain->start = cells_box(at.x, at.y, 1);
        cells->start = at;
        *cell_at(cells, at.x, at.y) = PLAIN_OPEN;
    }
    if (find_mark(cells, MARK_START, &at)) {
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
    MapLayer *unseen = plain_add_layer(map, 0, (TileRule){});
    if (!unseen || !(unseen->cells = cells_create()) ||
        !cells_borrow(unseen->cells, cells->kinds, (Size){cells->columns, cells->rows}) ||
        !ARRAY_APPEND(map->tiles, map->tile_count))
        return false;
    map->terrain[VIEW_TOP].has_start = map->terrain[VIEW_SIDE].has_start;
    map->terrain[VIEW_TOP].start = map->terrain[VIEW_SIDE].start;
    for (int view = 0; view < VIEW_COUNT; view++) {
        Terrain *terrain = &map->terrain[view];
        terrain->cell = (Vec){PLAIN_CELL_SIDE, PLAIN_CELL_SIDE};
        terrain->bounds =
            (Box){0, 0, cells->columns * terrain->cell.x, cells->rows * terrain->cell.y};
        if (!add_shapes(terrain, unseen->cells))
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

static bool read_cells(Map *map, PlainCells *cells, const MapOptions *options, Error *error)
{
    Terrain *side = &map->terrain[VIEW_SIDE];
    if (!plain_rows_parse(cells, error) || !take_movers(side, cells, error) ||
        !take_start(side, cells, options->start, error))
        return false;
    /* Separators and line ends need no room now. */
    uint8_t *shrunk = realloc(cells->kinds, (size_t)cells->columns * (size_t)cells->rows);
    cells->kinds = shrunk ? shrunk : cells->kinds;
    if (!side->has_start && is_all_solid(cells))
        return FAIL(error, "there is nowhere to stand, since every cell is solid");
    map->is_plain = true;
    map->likely_view = guess_view(side, cells);
    if (!build(map, cells))
        return FAIL_NO_MEMORY(error);
    return options->assets ? plain_dress(map, options->assets, error)
                           : plain_dress_flat(map, error);
}

bool plain_read(Map *map, const char *path, const MapOptions *options, Error *error)
{
    Bytes text;
    if (!(map->plain = calloc(1, sizeof *map->plain)) || !text_list_add(&map->files, "%s", path))
        return FAIL_NO_MEMORY(error);
    if (!file_read_text(path, MOST_FILE_SIZE, &text, error))
        return false;
    map->plain->kinds = (uint8_t *)text.data;
    return read_cells(map, map->plain, options, error) || FAIL_IN(error, "%s", path);
}

void plain_free(PlainCells *cells)
{
    if (cells)
        free(cells->kinds);
    free(cells);
}
