/* The conventions: what is solid, where the start is, and from where the map is seen. */
#include "samples.h"

#include <stdlib.h>

/* Tiles 1 to 8: plain, solid, marked not solid, a slope, a ladder, one-way, a low block, and a
 * slope that is marked not solid. */
#define SLOPE                                                                                      \
    "<objectgroup><object x='0' y='8'><polygon points='0,0 8,-8 8,0'/></object></objectgroup>"
#define MARKED_SET                                                                                 \
    TILE_SET("<tile id='1'>" PROPERTY(                                                             \
        "collides", "true") "</tile>"                                                              \
                            "<tile id='2'>" PROPERTY(                                              \
                                "collides",                                                        \
                                "false") "</tile><tile id='3'>" SLOPE "</tile>"                    \
                                         "<tile id='4' type='Ladder'/><tile id='5'>" PROPERTY(     \
                                             "isOneWay",                                           \
                                             "1") "</tile>"                                        \
                                                  "<tile id='6'><objectgroup><object y='3' "       \
                                                  "width='8' height='5'/></objectgroup></tile>"    \
                                                  "<tile id='7'>" PROPERTY("solid", "false") SLOPE \
             "</tile>")
#define ROW(inside) TMX(4, 1, MARKED_SET inside)
#define MARKED_LAYER(name, value, cells)                                                           \
    "<layer name='a'>" PROPERTY(name, value) DATA(cells) "</layer>"
#define BLOCK(x, more) "<object x='" #x "' width='8' height='8' " more "/>"

typedef struct {
    const char *text, *side, *top;
    const char *solid;
} Case;

static void check_cases(const Case *cases, int count)
{
    for (const Case *one = cases; one < cases + count; one++) {
        Map *map = load_with(one->text, (MapOptions){.solid = one->solid});
        assert_felt(map, VIEW_SIDE, one->side);
        assert_felt(map, VIEW_TOP, one->top);
        map_free(map);
    }
}

static void marks_say_what_is_solid(void **)
{
    static const Case cases[] = {
        {ROW(LAYER("a", "1,2,3,7")), ".#.#", ".#.#", nullptr},
        {ROW(LAYER("a", "5,6,8,2")), "H=.#", "...#", nullptr},
        {ROW(MARKED_LAYER("ge_collide", "true", "1,0,3,5")), "#..H", "#...", nullptr},
        {ROW(MARKED_LAYER("Collision", "false", "1,2,7,0")), "....", "....", nullptr},
        {ROW(MARKED_LAYER("nocollide", "", "1,1,1,1") LAYER("b", "0,1,0,1")), ".#.#", ".#.#",
         nullptr},
        {ROW(MARKED_LAYER("walkable", "false", "1,0,0,0")), "#...", "#...", nullptr},
        {ROW(OBJECTS("COLLISIONS", BLOCK(0, "") BLOCK(8, "type='platform'")
                                       BLOCK(16, "class='ladders'") BLOCK(24, "name='player'"))),
         "#=H.", "#...", nullptr},
        {ROW(OBJECTS("things", BLOCK(0, "") BLOCK(8, "type='StoneWall'") BLOCK(
                                   16, "type='wall_torch'") "<object gid='2' x='24' y='8'/>")),
         ".#.#", ".#.#", nullptr},
        {ROW(OBJECTS("walls", "<object type='mover' width='8' height='8'><properties>"
                              "<property name='dx' value='2'/></properties></object>" BLOCK(
                                  8, "type='crate'") BLOCK(16, "") BLOCK(24, "type='mover'"))),
         "..##", "..##", nullptr},
        {ROW("<group name='Walls' offsetx='8'>" OBJECTS("a", BLOCK(0, "")) "</group>"), ".#..",
         ".#..", nullptr},
        {ROW(LAYER("a", "2,0,0,0")
                 LAYER("Coins", "0,7,0,0") "<layer parallaxx='0.5'>" DATA("0,0,2,0") "</layer>"),
         "#...", "#...", nullptr},
    };
    check_cases(cases, COUNT_OF(cases));
}

static void names_count_where_nothing_is_more_exact(void **)
{
    static const Case cases[] = {
        {ROW(LAYER("Ground", "1,1,0,0") LAYER("wall", "0,0,1,0")), "###.", "..#.", nullptr},
        {ROW(LAYER("terrain2", "1,0,0,0") LAYER("BackGround walls", "0,1,0,0")), "#...", "....",
         nullptr},
        {ROW(LAYER("ground", "1,2,1,0")), ".#..", ".#..", nullptr},
        {ROW(LAYER("ground", "1,1,7,0")), "###.", "..#.", nullptr},
        {ROW(LAYER("walls", "1,1,0,0") OBJECTS("collision", BLOCK(24, ""))), "...#", "...#",
         nullptr},
        {ROW(LAYER("walls", "1,1,0,0") "<layer name='collisionlayer' visible='0'>" DATA(
             "0,1,1,0") "</layer>"),
         ".##.", ".##.", nullptr},
        {ROW(LAYER("ground", "1,1,0,0") LAYER("collide", "0,0,1,0")), "###.", "..#.", nullptr},
        {ROW(LAYER("Platforms", "1,1,0,0") LAYER("Climb", "0,0,1,0")), "##H.", "....", nullptr},
        {ROW(LAYER("Platforms", "1,0,0,0") LAYER("Terrain", "0,1,1,0")), "=##.", "....", nullptr},
        {ROW(LAYER("one-way", "1,0,0,0") LAYER("Platforms", "0,1,1,0")), "=##.", "....", nullptr},
        {ROW(LAYER("Sky", "1,1,1,0") LAYER("Tile Layer 1", "0,1,1,0")), ".##.", "....", nullptr},
        {ROW(LAYER("Ground", "1,1,1,1")), "....", "....", nullptr},
    };
    check_cases(cases, COUNT_OF(cases));
}

static void the_option_overrules_them_all(void **)
{
    static const Case cases[] = {
        {ROW(LAYER("walls", "2,0,0,0") LAYER("Trees", "0,3,0,0") LAYER("ladder", "0,0,1,0")
                 OBJECTS("b", BLOCK(24, ""))),
         ".#H#", ".#.#", "trees, B"},
        {ROW("<group name='a, b'>" LAYER("c", "0,1,0,0") "</group>" OBJECTS(
             "collision", BLOCK(0, "type='solid'"))),
         ".#..", ".#..", "a, b"},
    };
    check_cases(cases, COUNT_OF(cases));
    Error error = refusal_with(ROW(LAYER("Trees", "0,0,0,0")), (MapOptions){.solid = "rocks"});
    assert_contains(error.message, "no layer is named \"rocks\" (there are: Trees)");
}

static void a_slope_is_flipped_with_its_tile(void **)
{
    for (uint32_t flags = 0; flags < 8; flags++) {
        char *text = text_format(TMX(1, 1, MARKED_SET LAYER("a", "%u")), flags << 29 | 4);
        Map *map = load_sample(text);
        Point corner = {flags & 4 ? 0 : 7, flags & 2 ? 0 : 7};
        assert_int_equal(felt_at(map, VIEW_SIDE, corner.x, corner.y), SHAPE_SOLID);
        assert_int_equal(felt_at(map, VIEW_SIDE, 7 - corner.x, 7 - corner.y), NOT_FELT);
        map_free(map);
        free(text);
    }
}

static void objects_collide_by_their_outline(void **)
{
    Map *map = load_sample(TMX(
        20, 4,
        MARKED_SET OBJECTS("Walls",
                           "<object width='20' height='10'><ellipse/></object>"
                           "<object x='40' width='20' height='4' rotation='90'/>"
                           "<object x='50' y='10.5'><polyline points='0,0 10,0 10,10'/></object>"
                           "<object x='70'><polygon points='0,0 12,0 12,12 8,12 8,4 0,4'/></object>"
                           "<object gid='7' x='100' y='16' width='16' height='16'/>"
                           "<object x='120' width='30' height='10'><capsule/></object>")));
    static const Point solid[] = {{10, 0}, {0, 4},   {37, 18}, {55, 10},
                                  {71, 1}, {80, 10}, {115, 6}, {126, 0}};
    static const Point open[] = {{0, 0}, {19, 9}, {42, 2}, {55, 14}, {72, 8}, {101, 5}, {120, 0}};
    for (int i = 0; i < COUNT_OF(solid); i++)
        assert_int_equal(felt_at(map, VIEW_TOP, solid[i].x, solid[i].y), SHAPE_SOLID);
    for (int i = 0; i < COUNT_OF(open); i++)
        assert_int_equal(felt_at(map, VIEW_TOP, open[i].x, open[i].y), NOT_FELT);
    map_free(map);
}

static double start_x(const char *text, const char *given)
{
    Map *map = load_with(text, (MapOptions){.start = given});
    double x = map->terrain[VIEW_TOP].start.x;
    map_free(map);
    return x;
}

static void a_start_is_made_of_start_words(void **)
{
    static const char *const starts[] = {"mainPlayer", "Spawn Point", "player_start",
                                         "HERO",       "playerspawn", "Start\xc2\xa0Positions",
                                         "Player 1"};
    static const char *const others[] = {"Go to Player&apos;s house",
                                         "Enemy Spawn",
                                         "point",
                                         "main",
                                         "restart",
                                         "starter",
                                         "PlayerDeathZone"};
    for (int i = 0; i < 2 * COUNT_OF(starts); i++) {
        bool is_start = i < COUNT_OF(starts);
        char *text =
            text_format(ROW(OBJECTS("a", "<object %s='%s' x='3'/>")), i % 2 ? "name" : "class",
                        is_start ? starts[i] : others[i - COUNT_OF(starts)]);
        assert_true((start_x(text, nullptr) == 3) == is_start);
        free(text);
    }
}

static void the_likeliest_start_wins_unless_one_is_given(void **)
{
    const char *text =
        ROW(OBJECTS("a", "<object id='1' name='goblin' type='spawn' x='1'/>"
                         "<object id='2' name='Player 2' x='2'/><object id='3' name='Player 1' "
                         "x='3'/><object id='14' name='Door' x='4'/>"));
    assert_near(start_x(text, nullptr), 3, 0);
    assert_near(start_x(text, "%objectid"), 3, 0);
    assert_near(start_x(text, "door"), 4, 0);
    assert_near(start_x(text, "14"), 4, 0);
    assert_near(start_x(text, "-6.5, 2"), -6.5, 0);
    Error error = refusal_with(text, (MapOptions){.start = "window"});
    assert_contains(error.message, "--start: 'window'");
}

/* Random rubble over a floor, with a sealed pocket in the first place that a search might try. */
static char *make_rubble(Dice *dice)
{
    enum { COLUMNS = 24, ROWS = 12 };
    char cells[2 * COLUMNS * ROWS + 1] = "", *next = cells;
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        int x = i % COLUMNS, y = i / COLUMNS;
        bool solid = x < 3 ? x != 1 || y != 9 : y == ROWS - 1 || dice_roll(dice, 8) == 0;
        next += sprintf(next, "%d,", solid);
    }
    return text_format(TMX(24, 12, TILE_SET("") LAYER("solid", "%s")), cells);
}

static void without_a_mark_the_start_is_safe(void **)
{
    Dice dice = {11};
    for (int round = 0; round < 40; round++) {
        char *text = make_rubble(&dice);
        Map *map = load_sample(text);
        Vec feet = box_feet(map->terrain[VIEW_SIDE].start),
            middle = box_centre(map->terrain[VIEW_TOP].start);
        assert_true(feet.x > 3 * SIDE && middle.x > 3 * SIDE);
        int ground = (int)round_up_half(feet.y);
        assert_int_equal(felt_at(map, VIEW_SIDE, (int)feet.x, ground), SHAPE_SOLID);
        assert_int_equal(felt_at(map, VIEW_SIDE, (int)feet.x, ground - 1), NOT_FELT);
        assert_int_equal(felt_at(map, VIEW_SIDE, (int)feet.x, ground - SIDE - 1), NOT_FELT);
        assert_int_equal(felt_at(map, VIEW_TOP, (int)middle.x, (int)middle.y), NOT_FELT);
        map_free(map);
        free(text);
    }
}

static void the_start_is_not_on_the_roof(void **)
{
    Map *map = load_sample(
        TMX(6, 7,
            TILE_SET("") LAYER("solid", "0,0,0,0,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0, 1,1,1,1,1,1, "
                                        "1,0,0,0,0,1, 1,0,0,0,0,1, 1,1,1,1,1,1")));
    assert_near(box_feet(map->terrain[VIEW_SIDE].start).y, 6 * SIDE, 0.01);
    map_free(map);
}

static void layers_above_the_start_or_named_so_are_over(void **)
{
#define START OBJECTS("things", "<object name='start' gid='1' y='8'/>")
    static const char *const cases[][2] = {
        {ROW(LAYER("a", "1,1,1,1") START LAYER("b", "1,0,0,0")), "001"},
        {ROW(LAYER("a", "1,1,1,1") LAYER("Above Player", "1,0,0,0") START), "011"},
        {ROW(LAYER("a", "1,1,1,1") LAYER("b", "1,0,0,0") LAYER("overhead", "1,1,1,1")), "001"},
        {ROW(START LAYER("a", "1,1,1,1") LAYER("b", "1,0,0,0")), "001"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Map *map = load_sample(cases[i][0]);
        for (int layer = 0; layer < map->layer_count; layer++)
            assert_int_equal(map->layers[layer].over, cases[i][1][layer] - '0');
        assert_true(map->object_count == 0 || map->stand_in == map->objects[0].stamp);
        map_free(map);
    }
}

static void the_view_is_guessed_and_explained(void **)
{
    Map *map = load_sample(
        TMX(6, 3,
            MARKED_SET LAYER("a", "0,0,0,0,0,0, 0,0,0,0,0,0, 2,2,2,2,2,2")
                OBJECTS("b", "<object name='Chest'/><object><text>Hello</text></object>")));
    assert_int_equal(map->likely_view, VIEW_SIDE);
    assert_true(inspection_has(map, "the tiles with the property \\\"collides\\\""));
    assert_true(inspection_has(map, "a safe place") && inspection_has(map, "like air"));
    assert_true(inspection_has(map, "Chest") && inspection_has(map, "text in layer"));
    map_free(map);
    map = load_sample(TMX(4, 4, MARKED_SET LAYER("a", "2,2,2,2, 2,1,1,2, 2,1,1,2, 2,2,2,2")));
    assert_int_equal(map->likely_view, VIEW_TOP);
    map_free(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_say_what_is_solid),
        cmocka_unit_test(names_count_where_nothing_is_more_exact),
        cmocka_unit_test(the_option_overrules_them_all),
        cmocka_unit_test(a_slope_is_flipped_with_its_tile),
        cmocka_unit_test(objects_collide_by_their_outline),
        cmocka_unit_test(a_start_is_made_of_start_words),
        cmocka_unit_test(the_likeliest_start_wins_unless_one_is_given),
        cmocka_unit_test(without_a_mark_the_start_is_safe),
        cmocka_unit_test(the_start_is_not_on_the_roof),
        cmocka_unit_test(layers_above_the_start_or_named_so_are_over),
        cmocka_unit_test(the_view_is_guessed_and_explained),
    };
    return cmocka_run_group_tests(tests, write_tiles, nullptr);
}
