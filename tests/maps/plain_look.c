/* The built-in tiles are judged by their pixels, which also shows that the code and the pictures
 * agree on the tiles' order. */
#include "support.h"

#include "formats/plain/look.h"
#include "formats/plain/tiles.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 24, LAST = PLAIN_CELL_SIDE - 1, MIDDLE = PLAIN_CELL_SIDE / 2 };

typedef struct {
    uint8_t kinds[SIDE][SIDE];
    Map *map;
} Sample;

static void dress(Sample *sample)
{
    Error error;
    Map *map = sample->map = calloc(1, sizeof *map);
    assert_non_null(map);
    assert_non_null(ARRAY_APPEND(map->tiles, map->tile_count));
    assert_non_null(map->plain = malloc(sizeof *map->plain));
    *map->plain =
        (PlainCells){.kinds = malloc(sizeof sample->kinds), .columns = SIDE, .rows = SIDE};
    assert_non_null(map->plain->kinds);
    memcpy(map->plain->kinds, sample->kinds, sizeof sample->kinds);
    assert_done(plain_dress(map, ASSETS, &error), error);
}

static void scatter(Sample *sample, Dice *dice)
{
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            sample->kinds[y][x] =
                (uint8_t)(dice_roll(dice, 2) ? PLAIN_SOLID : dice_roll(dice, PLAIN_KIND_COUNT));
    dress(sample);
}

static Cell ground_tile(const Map *map, View view, Point cell)
{
    const MapLayer *layer = map->layers;
    while (layer->kind != LAYER_TILES || layer->shown != 1U << view)
        layer++;
    return (Cell)layer->rule.tile_at(map->plain, cell.x, cell.y);
}

static uint32_t ground_pixel(const Map *map, View view, Point cell, Point at)
{
    const MapTile *tile = &map->tiles[ground_tile(map, view, cell)];
    return picture_row(&map->pictures[tile->picture], tile->source.y + at.y)[tile->source.x + at.x];
}

/* Whether most of one side of a cell is as dark as only outlines are. */
static bool is_outlined(const Map *map, View view, Point cell, Direction side)
{
    Vec out = direction_vec(side);
    int dark = 0;
    for (int along = 0; along <= LAST; along++) {
        Point at = {out.x == 0 ? along : (out.x > 0) * LAST,
                    out.y == 0 ? along : (out.y > 0) * LAST};
        uint32_t pixel = ground_pixel(map, view, cell, at);
        dark += pixel_alpha(pixel) && (pixel >> 16 & 255) < 64 && (pixel >> 8 & 255) < 64;
    }
    return dark > MIDDLE;
}

static bool fills_side(PlainKind kind, Vec side)
{
    return kind == PLAIN_SOLID || (kind == PLAIN_SLOPE_UP && side.x + side.y > 0) ||
           (kind == PLAIN_SLOPE_DOWN && side.y - side.x > 0);
}

static void check_sides(const Sample *sample, Point cell)
{
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        Vec out = direction_vec(side);
        PlainKind neighbour = sample->kinds[cell.y + (int)out.y][cell.x + (int)out.x];
        if (fills_side(sample->kinds[cell.y][cell.x], out))
            for (int view = 0; view < VIEW_COUNT; view++)
                assert_int_equal(is_outlined(sample->map, view, cell, side),
                                 !fills_side(neighbour, vec_scale(out, -1)));
    }
}

static void blocks_are_outlined_exactly_where_they_meet_the_air(void **)
{
    Dice dice = {5};
    for (int round = 0; round < 8; round++) {
        Sample sample;
        scatter(&sample, &dice);
        for (int y = 1; y < SIDE - 1; y++)
            for (int x = 1; x < SIDE - 1; x++)
                check_sides(&sample, (Point){x, y});
        map_free(sample.map);
    }
}

static void earth_runs_on_past_the_edges_but_walls_end(void **)
{
    Sample sample;
    memset(sample.kinds, PLAIN_SOLID, sizeof sample.kinds);
    dress(&sample);
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        int edge = side == DIRECTION_UP || side == DIRECTION_LEFT ? 0 : SIDE - 1;
        Point corner = {edge, edge};
        assert_int_equal(is_outlined(sample.map, VIEW_SIDE, corner, side), side == DIRECTION_UP);
        assert_true(is_outlined(sample.map, VIEW_TOP, corner, side));
    }
    map_free(sample.map);
}

static void plants_stand_on_the_ground_and_bushes_are_whole(void **)
{
    Dice dice = {9};
    int bushes = 0;
    for (int round = 0; round < 40; round++) {
        Sample sample;
        scatter(&sample, &dice);
        for (int i = 0; i < SIDE * SIDE; i++) {
            int x = i % SIDE, y = i / SIDE;
            Cell tile = ground_tile(sample.map, VIEW_SIDE, (Point){x, y});
            Cell next = ground_tile(sample.map, VIEW_SIDE, (Point){x + 1, y});
            if (tile && sample.kinds[y][x] == PLAIN_OPEN)
                assert_true(y + 1 < SIDE && sample.kinds[y + 1][x] == PLAIN_SOLID);
            assert_int_equal(tile == TILE_BUSH_LEFT, next == TILE_BUSH_RIGHT);
            bushes += tile == TILE_BUSH_LEFT;
        }
        map_free(sample.map);
    }
    assert_true(bushes > 0);
}

static void trees_grow_on_level_ground_and_keep_apart(void **)
{
    enum { COLUMNS = 1000, GROUND = TREE_ROWS };
    uint8_t kinds[GROUND + 1][COLUMNS] = {};
    memset(kinds[GROUND], PLAIN_SOLID, COLUMNS);
    PlainCells cells = {.kinds = (uint8_t *)kinds, .columns = COLUMNS, .rows = GROUND + 1};
    int trees = 0, last = -COLUMNS;
    for (int x = -SIDE; x < COLUMNS + SIDE; x++) {
        if (plain_trim_tile(&cells, x, GROUND - 1) < TILE_TREE)
            continue;
        assert_in_range(x, TREE_COLUMNS / 2, COLUMNS - 1 - TREE_COLUMNS / 2);
        assert_true(x - last > TREE_SHADE);
        last = x;
        trees++;
    }
    assert_in_range(trees, COLUMNS / 20, COLUMNS / 10);
    cells.start = (Point){last + 1, GROUND - 1};
    assert_int_equal(plain_trim_tile(&cells, last, GROUND - 1), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_are_outlined_exactly_where_they_meet_the_air),
        cmocka_unit_test(earth_runs_on_past_the_edges_but_walls_end),
        cmocka_unit_test(plants_stand_on_the_ground_and_bushes_are_whole),
        cmocka_unit_test(trees_grow_on_level_ground_and_keep_apart),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
