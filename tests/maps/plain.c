#include "support.h"

#include "gambol/map.h"
#include "gambol/world.h"

#include <stdlib.h>
#include <string.h>

static Map *load(const char *text, Error *error)
{
    return map_load(scratch_text("map.csv", text), &(MapOptions){}, error);
}

static bool is_solid(const Map *map, int x, int y)
{
    World world = {.terrain = &map->terrain[VIEW_TOP]};
    return world_overlaps(&world, (Box){x * 40 + 10, y * 40 + 10, 20, 20}, SHAPE_SOLID, nullptr);
}

static void a_map_reads_the_same_however_it_is_saved(void **)
{
    const char *texts[] = {"0,0,1\n1,@,0\n",
                           "##.\r.@#",
                           "0,0,1\r\r\n1,@,0\r\r\n",
                           "\357\273\2770;0;1\r\n1;@;0\r\n;;\r\n",
                           "sep=;\n\"0\";\"0\";\"1\";;\n\"1\";\"@\";\"0\";;\n",
                           "\n\n\t0, 0, 1,\n\t1, @, 0,\n\n",
                           "0\t0\t1\n1  @ 0  "};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Error error;
        Map *map = load(texts[i], &error);
        assert_done(map, error);
        const Terrain *terrain = &map->terrain[VIEW_TOP];
        assert_true(terrain->bounds.w == 120 && terrain->bounds.h == 80);
        assert_true(terrain->start.x == 40 && terrain->start.y == 40);
        for (int cell = 0; cell < 6; cell++)
            assert_int_equal(is_solid(map, cell % 3, cell / 3), "##...#"[cell] == '#');
        map_free(map);
    }
}

static void what_could_be_misread_is_refused_with_its_place(void **)
{
    const char *cases[][2] = {{"", "empty"},
                              {"0,0\n0,%\n", "line 2: cell 2: '%'"},
                              {"0,0\n0,\xc3\xa9\n", "'\xc3\xa9'"},
                              {"0,10,1\n", "'10'"},
                              {"0,-1,1\n", "'-1'"},
                              {"0,,1\n0,1,\n", "line 1: cell 2 is empty"},
                              {"###\n# #\n", "a space is not a cell"},
                              {"0,0\n,\n0,0\n", "line 2: this row is empty"},
                              {"@..\n..@\n", "row 2: cell 3: a second start"},
                              {".M.\n", "needs one track"},
                              {"..-\n", "no moving platform"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(load(cases[i][0], &error));
        assert_contains(error.message, "map.csv");
        assert_contains(error.message, cases[i][1]);
    }
}

static void a_map_past_the_limit_is_refused(void **)
{
    static char row[4098];
    memset(row, '.', sizeof row - 1);
    Error error;
    assert_null(load(row, &error));
    assert_contains(error.message, "4096");
}

static void a_platform_goes_to_the_end_of_its_track(void **)
{
    Error error;
    Map *map = load("---MM.\n.....|\n.....M\n", &error);
    assert_done(map, error);
    const Terrain *side = &map->terrain[VIEW_SIDE];
    assert_int_equal(side->mover_count, 2);
    Box far = mover_at(&side->movers[0], side->movers[0].seconds * TICKS_PER_SECOND);
    assert_true(far.x == 0 && far.y == 0 && far.w == 80);
    assert_true(side->movers[1].travel.x == 0 && side->movers[1].travel.y == -40);
    assert_int_equal(map->likely_view, VIEW_SIDE);
    map_free(map);
}

static void any_short_text_loads_or_is_refused_by_name(void **)
{
    static const char alphabet[] = "0011##..@=H/\\M-|,,; \t\"\n\n\rx";
    Dice dice = {2};
    int loaded = 0;
    for (int round = 0; round < 2000; round++) {
        char text[12] = "";
        for (int i = dice_roll(&dice, sizeof text) - 1; i >= 0; i--)
            text[i] = alphabet[dice_roll(&dice, sizeof alphabet - 1)];
        Error error;
        Map *map = load(text, &error);
        if (!map)
            assert_contains(error.message, "map.csv");
        loaded += map != nullptr;
        map_free(map);
    }
    assert_true(loaded > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_reads_the_same_however_it_is_saved),
        cmocka_unit_test(what_could_be_misread_is_refused_with_its_place),
        cmocka_unit_test(a_map_past_the_limit_is_refused),
        cmocka_unit_test(a_platform_goes_to_the_end_of_its_track),
        cmocka_unit_test(any_short_text_loads_or_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
