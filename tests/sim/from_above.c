/* The modern grid, hero and box, and the stick. */
#include "rig.h"

#define ROOM                                                                                       \
    "......... ......... ......... ......... ....@.... ......... ......... ......... ........."

static void assert_on_cell(const Rig *rig, int column, int row)
{
    assert_near(box_centre(rig->player->box).x, (column + 0.5) * CELL, 1e-9);
    assert_near(box_centre(rig->player->box).y, (row + 0.5) * CELL, 1e-9);
}

static void a_tap_at_any_moment_of_a_step_gives_exactly_one_more(void **)
{
    for (int moment = 0; moment < 14; moment++) {
        Rig *rig = rig_open(MODE_GRID, FEEL_MODERN, ROOM);
        rig_set(rig, "speed=4.7");
        rig_keys(rig, "+right -right");
        rig_run(rig, moment);
        rig_keys(rig, "+right -right");
        rig_run(rig, 100);
        assert_on_cell(rig, 6, 4);
    }
}

static void a_burst_of_taps_is_walked_in_order(void **)
{
    Rig *rig = rig_open(MODE_GRID, FEEL_MODERN, "@.# #.# #.. ##.");
    rig_keys(rig, "+right -right +down -down +down -down +right -right +down -down");
    rig_run(rig, 60);
    assert_on_cell(rig, 2, 3);
}

static void a_held_key_never_stands_and_carries_time_over(void **)
{
    Rig *rig = rig_open_floor(MODE_GRID, FEEL_MODERN, 60, 3);
    rig_set(rig, "speed=4.7");
    rig_keys(rig, "+right");
    for (int tick = 0; tick < 600; tick++) {
        rig_run(rig, 1);
        assert_int_equal(rig->player->motion, MOTION_WALK);
        assert_near(rig->player->moved.x, 4.7 * CELL / 60, 1e-6);
    }
}

static void the_key_pressed_last_wins_on_the_grid(void **)
{
    Rig *rig = rig_open(MODE_GRID, FEEL_MODERN, ROOM);
    rig_keys(rig, "+up");
    rig_run(rig, 6);
    rig_keys(rig, "+right");
    rig_run(rig, 42);
    assert_on_cell(rig, 7, 3);
}

static void pushing_at_a_wall_turns_to_face_it(void **)
{
    Rig *rig = rig_open(MODE_GRID, FEEL_MODERN, "#@.");
    rig_keys(rig, "+left -left");
    rig_run(rig, 5);
    assert_true(rig->player->facing == DIRECTION_LEFT && rig->player->motion == MOTION_IDLE);
    assert_on_cell(rig, 1, 0);
}

static void what_stops_a_walk_on_arrival_stops_it_on_that_cell(void **)
{
    /* At 4.7 a step ends within a tick, and time is left over for a next one. */
    Rig *rig = rig_open(MODE_GRID, FEEL_MODERN, "@.#..");
    rig_set(rig, "speed=4.7");
    rig_keys(rig, "+right");
    rig_run(rig, 13);
    assert_on_cell(rig, 1, 0);

    rig = rig_open(MODE_GRID, FEEL_MODERN, "@....");
    rig_set(rig, "speed=4.7");
    rig_keys(rig, "+right");
    rig_run(rig, 12);
    rig_keys(rig, "-right");
    rig_run(rig, 60);
    assert_on_cell(rig, 1, 0);
}

static void diagonals_are_as_fast_as_straight_lines_or_can_be_refused(void **)
{
    for (Mode mode = MODE_HERO; mode <= MODE_BOX; mode++) {
        Rig *rig = rig_open(mode, FEEL_MODERN, ROOM);
        rig_keys(rig, "+right +down");
        rig_run(rig, 10);
        assert_near(vec_length(rig->player->moved), rig->stage.tuning[mode].speed * CELL / 60,
                    1e-9);
        assert_near(rig->player->moved.x, rig->player->moved.y, 1e-9);
        rig_set(rig, "diagonals=off");
        rig_run(rig, 1);
        assert_true(rig->player->moved.x == 0 && rig->player->moved.y > 0);
    }
}

static void walls_and_slopes_are_slid_along(void **)
{
    Rig *rig = rig_open(MODE_HERO, FEEL_MODERN, "######## @....... ........");
    rig_keys(rig, "+right +up");
    rig_run(rig, 120);
    assert_near(rig->player->box.x, 8 * CELL - 32, 1e-6);

    rig = rig_open(MODE_HERO, FEEL_MODERN, "...... .../## ../### @/####");
    rig_keys(rig, "+right");
    rig_run(rig, 200);
    assert_near(rig->player->box.x, 6 * CELL - 32, 1e-6);
}

static void a_nearly_hit_gap_is_entered_and_a_plain_miss_is_not(void **)
{
    for (int off = -19; off <= 19; off++) {
        Rig *rig = rig_open(MODE_HERO, FEEL_MODERN, "..#.. ..#.. @.... ..#.. ..#..");
        rig_set(rig, "height=1");
        rig_set(rig, "corner_nudge=0.4");
        rig_put(rig, (Box){0, 2 * CELL + off, 32, CELL});
        rig_keys(rig, "+right");
        rig_run(rig, 80);
        assert_int_equal(rig->player->box.x > 3 * CELL, off >= -16 && off <= 16);
    }
}

static void a_stick_gives_speed_by_its_tilt_and_none_at_rest(void **)
{
    const int tilts[] = {18, 60, 100};
    const double shares[] = {0, 0.5, 1};
    for (int i = 0; i < COUNT_OF(tilts); i++) {
        Rig *rig = rig_open(MODE_HERO, FEEL_MODERN, ROOM);
        input_set_stick(&rig->input, (Point){tilts[i], 0});
        rig_run(rig, 10);
        assert_near(rig->player->moved.x, shares[i] * 6 * CELL / 60, 1e-9);
    }
}

static void a_stick_25_degrees_below_level_is_not_down(void **)
{
    Input input = {};
    input_set_stick(&input, (Point){71, 71});
    assert_true(input_held(&input, ACTION_RIGHT) && input_held(&input, ACTION_DOWN));
    input_set_stick(&input, (Point){91, 42});
    assert_true(input_held(&input, ACTION_RIGHT) && !input_held(&input, ACTION_DOWN));
    input_set_stick(&input, (Point){18, 0});
    assert_false(input_held(&input, ACTION_RIGHT));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_at_any_moment_of_a_step_gives_exactly_one_more),
        cmocka_unit_test(a_burst_of_taps_is_walked_in_order),
        cmocka_unit_test(a_held_key_never_stands_and_carries_time_over),
        cmocka_unit_test(the_key_pressed_last_wins_on_the_grid),
        cmocka_unit_test(pushing_at_a_wall_turns_to_face_it),
        cmocka_unit_test(what_stops_a_walk_on_arrival_stops_it_on_that_cell),
        cmocka_unit_test(diagonals_are_as_fast_as_straight_lines_or_can_be_refused),
        cmocka_unit_test(walls_and_slopes_are_slid_along),
        cmocka_unit_test(a_nearly_hit_gap_is_entered_and_a_plain_miss_is_not),
        cmocka_unit_test(a_stick_gives_speed_by_its_tilt_and_none_at_rest),
        cmocka_unit_test(a_stick_25_degrees_below_level_is_not_down),
    };
    return cmocka_run_group_tests(tests, nullptr, rig_close);
}
