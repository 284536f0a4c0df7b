/* The modern platformer on floors, slopes, one-way platforms and ladders. */
#include "rig.h"

#define HILL                                                                                       \
    "................ ................ ................ ....../##\\...... ...../####\\..... "      \
    "@.../######\\.... ################"
#define LADDER "..... ..... ##H## ..H.. ..H.. ..H.. ..@.. #####"

static Rig *open_modern(const char *rows)
{
    return rig_open(MODE_PLATFORMER, FEEL_MODERN, rows);
}

static void add_ground(Rig *rig, const Vec *outline, int count)
{
    Terrain *terrain = &rig->map->terrain[VIEW_SIDE];
    assert_true(shapes_add_polygon(&terrain->shapes, outline, count, SHAPE_SOLID));
    assert_true(terrain_finish(terrain));
}

static void running_over_many_tiles_keeps_pace_and_height(void **)
{
    Rig *rig = rig_open_floor(MODE_PLATFORMER, FEEL_MODERN, 600, 4);
    rig_set(rig, "speed=7.3");
    rig_keys(rig, "+right");
    rig_run(rig, 1);
    assert_true(rig->player->moved.x > 0 && rig->player->pace < 1);
    rig_run(rig, 6);
    for (int tick = 0; tick < 4000; tick++) {
        rig_run(rig, 1);
        assert_near(rig->player->moved.x, 7.3 * CELL / 60, 1e-9);
        assert_true(rig->player->grounded && rig_feet(rig) == 3 * CELL && rig->player->pace == 1);
    }
    rig_keys(rig, "-right");
    rig_run(rig, 5);
    assert_int_equal(rig->player->motion, MOTION_IDLE);
}

static void a_hill_is_run_over_grounded_and_able_to_jump(void **)
{
    const char *speeds[] = {"speed=3", "speed=9", "speed=31", "speed=100"};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        Rig *rig = open_modern(HILL);
        rig_set(rig, speeds[i]);
        rig_set(rig, "coyote_time=0");
        rig_keys(rig, "+right");
        while (rig->player->box.x < 14 * CELL && rig->state.tick < 400) {
            rig_run(rig, 1);
            assert_true(rig->player->grounded && rig->player->moved.x > 0);
            static State trial;
            trial = rig->state;
            Input jump = rig->input;
            input_press(&jump, ACTION_JUMP);
            sim_step(&trial, &rig->stage, &jump);
            assert_true(trial.actors[PLAYER].events & EVENT_JUMPED);
        }
        assert_near(rig_feet(rig), 6 * CELL, 1e-6);
    }
}

static void standing_on_a_slope_is_still_with_the_feet_on_it(void **)
{
    Rig *rig = open_modern(HILL);
    rig_put(rig, (Box){5 * CELL, 0, 30, 38});
    rig_run_until_grounded(rig, true);
    rig_run(rig, 30);
    assert_true(rig->player->box.x == 5 * CELL);
    assert_near(rig_feet(rig) + rig->player->sink, 5 * CELL - 15, 0.05);
}

static void any_angle_up_to_the_limit_is_walked_and_steeper_is_not(void **)
{
    const double rises[] = {0.1, 0.37, 1, 1.6, 2, 2.3, 5};
    for (int i = 0; i < COUNT_OF(rises); i++) {
        Rig *rig = rig_open_floor(MODE_PLATFORMER, FEEL_MODERN, 12, 20);
        double floor = 19 * CELL, top = floor - 100 * rises[i];
        add_ground(rig, (Vec[]){{150, floor}, {250, top}, {480, top}, {480, floor}}, 4);
        rig_keys(rig, "+right");
        rig_run(rig, 120);
        assert_true(rig->player->grounded);
        assert_near(rig_feet(rig), rises[i] <= 2 ? top : floor, 1e-6);
    }
}

static void a_wedge_between_steep_slopes_can_be_jumped_out_of(void **)
{
    Rig *rig = rig_open_floor(MODE_PLATFORMER, FEEL_MODERN, 12, 20);
    add_ground(rig, (Vec[]){{200, 300}, {250, 600}, {300, 300}, {300, 700}, {200, 700}}, 5);
    rig_put(rig, (Box){215, 200, 30, 38});
    rig_run(rig, 200);
    rig_keys(rig, "+jump");
    assert_true(rig_rise_within(rig, 30) > 3 * CELL);
}

static void a_small_step_is_walked_up_and_a_cell_is_not(void **)
{
    for (int height = 4; height <= CELL; height += CELL - 4) {
        Rig *rig = rig_open_floor(MODE_PLATFORMER, FEEL_MODERN, 12, 5);
        double floor = 4 * CELL, top = floor - height;
        add_ground(rig, (Vec[]){{150, floor}, {150, top}, {480, top}, {480, floor}}, 4);
        rig_keys(rig, "+right");
        rig_run(rig, 60);
        assert_near(rig_feet(rig), height < CELL ? top : floor, 1e-6);
    }
}

static void one_way_platforms_are_jumped_through_and_dropped_through(void **)
{
    Rig *rig = open_modern("... ... ... === === .@. ###");
    rig_keys(rig, "+jump");
    rig_run_until_grounded(rig, true);
    assert_near(rig_feet(rig), 3 * CELL, 1e-9);
    rig_keys(rig, "-jump +down");
    rig_run(rig, 30);
    assert_near(rig_feet(rig), 3 * CELL, 1e-9);
    rig_keys(rig, "+jump");
    rig_run(rig, 60);
    assert_near(rig_feet(rig), 4 * CELL, 1e-9);
}

static void a_ladder_centres_its_climber_and_ends_on_its_top(void **)
{
    Rig *rig = open_modern("..... ..... ##H## ..H.. ..H.. .@H.. #####");
    rig_put(rig, (Box){2 * CELL - 12, 6 * CELL - 38, 30, 38});
    rig_keys(rig, "+up");
    rig_run(rig, 3);
    assert_int_equal(rig->player->motion, MOTION_CLIMB);
    assert_near(box_centre(rig->player->box).x, 2.5 * CELL, 1e-9);
    rig_run(rig, 120);
    assert_true(rig->player->grounded);
    assert_near(rig_feet(rig), 2 * CELL, 1e-6);
    rig_keys(rig, "-up +down");
    rig_run(rig, 120);
    assert_true(rig->player->grounded);
    assert_near(rig_feet(rig), 6 * CELL, 1e-6);
}

static void a_climber_hangs_still_and_can_jump_or_step_off(void **)
{
    const char *ways_off[] = {"+jump", "+right"};
    for (int i = 0; i < COUNT_OF(ways_off); i++) {
        Rig *rig = open_modern(LADDER);
        rig_put(rig, (Box){85, 5 * CELL, 30, 38});
        rig_keys(rig, "+up -up");
        rig_run(rig, 30);
        assert_true(rig->player->platformer.climbing && rig->player->pace == 0);
        rig_keys(rig, ways_off[i]);
        rig_run_until_grounded(rig, true);
    }
}

static void a_ladder_that_stands_on_a_platform_ends_there(void **)
{
    Rig *rig = open_modern(".@. .H. .H. === ... ###");
    rig_keys(rig, "+down");
    rig_run(rig, 120);
    assert_near(rig_feet(rig), 3 * CELL, 1e-6);
}

static void a_character_too_large_for_its_start_goes_to_the_nearest_room(void **)
{
    Rig *rig = rig_open(MODE_BOX, FEEL_CLASSIC, "########## #..##@#..# #..####..# ##########");
    assert_near(rig->player->box.x, 7 * CELL, 1e-9);
    assert_false(rig_is_inside_a_solid(rig));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_over_many_tiles_keeps_pace_and_height),
        cmocka_unit_test(a_hill_is_run_over_grounded_and_able_to_jump),
        cmocka_unit_test(standing_on_a_slope_is_still_with_the_feet_on_it),
        cmocka_unit_test(any_angle_up_to_the_limit_is_walked_and_steeper_is_not),
        cmocka_unit_test(a_wedge_between_steep_slopes_can_be_jumped_out_of),
        cmocka_unit_test(a_small_step_is_walked_up_and_a_cell_is_not),
        cmocka_unit_test(one_way_platforms_are_jumped_through_and_dropped_through),
        cmocka_unit_test(a_ladder_centres_its_climber_and_ends_on_its_top),
        cmocka_unit_test(a_climber_hangs_still_and_can_jump_or_step_off),
        cmocka_unit_test(a_ladder_that_stands_on_a_platform_ends_there),
        cmocka_unit_test(a_character_too_large_for_its_start_goes_to_the_nearest_room),
    };
    return cmocka_run_group_tests(tests, nullptr, rig_close);
}
