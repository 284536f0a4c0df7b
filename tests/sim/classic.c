/* The classic figures, and the edges, which are the same in every mode and feel. */
#include "rig.h"

#define ROOM "....... ....... ....... ...@... ....... ....... ......."
#define FLOORED "....... ....... ....... ....... ....... ...@... #######"

static void a_grid_step_takes_42_ticks_on_whole_pixels(void **)
{
    Rig *rig = rig_open(MODE_GRID, FEEL_CLASSIC, ROOM);
    rig_keys(rig, "+right -right");
    for (int k = 1; k <= 50; k++) {
        rig_run(rig, 1);
        assert_near(rig->player->box.x, 125 + round(40 * lesser(k, 42) / 42), 1e-9);
    }
}

static void the_first_open_direction_wins_on_the_grid(void **)
{
    Rig *rig = rig_open(MODE_GRID, FEEL_CLASSIC, "### .@. #.#");
    rig_keys(rig, "+up +down +left +right");
    rig_run(rig, 42);
    assert_true(rig->player->box.x == 45 && rig->player->box.y == 85);
}

static void a_tap_during_a_classic_step_is_not_kept(void **)
{
    Rig *rig = rig_open(MODE_GRID, FEEL_CLASSIC, ROOM);
    rig_keys(rig, "+right -right");
    rig_run(rig, 10);
    rig_keys(rig, "+up -up");
    rig_run(rig, 100);
    assert_true(rig->player->box.x == 165 && rig->player->box.y == 125);
}

static void the_hero_follows_the_last_key_and_then_the_one_before(void **)
{
    Rig *rig = rig_open(MODE_HERO, FEEL_CLASSIC, ROOM);
    const char *keys[] = {"+right", "+up", "+left", "-left", "-up"};
    const Vec moves[] = {{2, 0}, {0, -2}, {-2, 0}, {0, -2}, {2, 0}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        rig_keys(rig, keys[i]);
        rig_run(rig, 1);
        assert_true(rig->player->moved.x == moves[i].x && rig->player->moved.y == moves[i].y);
    }
}

static void the_box_takes_diagonals_and_cancels_opposites(void **)
{
    Rig *rig = rig_open(MODE_BOX, FEEL_CLASSIC, ROOM);
    rig_keys(rig, "+right +down");
    rig_run(rig, 1);
    assert_true(rig->player->moved.x == 5 && rig->player->moved.y == 5);
    rig_keys(rig, "+left");
    rig_run(rig, 1);
    assert_true(rig->player->moved.x == 0 && rig->player->moved.y == 5);
}

static void a_jump_rises_209_and_lands_on_its_39th_tick(void **)
{
    Rig *rig = rig_open_floor(MODE_PLATFORMER, FEEL_CLASSIC, 20, 10);
    double from = rig->player->box.x;
    rig_keys(rig, "+up +right");
    assert_near(rig_rise_within(rig, 38), 209, 1e-6);
    assert_false(rig->player->grounded);
    assert_int_equal(rig->player->motion, MOTION_JUMP);
    rig_run(rig, 1);
    assert_true(rig->player->grounded);
    assert_near(rig_feet(rig), 9 * CELL, 1e-9);
    assert_near(rig->player->box.x - from, 39 * 6, 1e-9);
    rig_run(rig, 1);
    assert_near(rig->player->moved.y, -20.9, 1e-9);
}

static void a_ceiling_ends_the_rise(void **)
{
    Rig *rig = rig_open(MODE_PLATFORMER, FEEL_CLASSIC, "### ... .@. ###");
    rig_keys(rig, "+jump -jump");
    assert_near(rig_rise_within(rig, 4), 2 * CELL - 38, 1e-9);
    assert_true(rig->player->velocity.y > 0);
}

static void barriers_stop_every_mode_flush_and_still(void **)
{
    for (int i = 0; i < FEEL_COUNT * MODE_COUNT; i++) {
        Mode mode = i % MODE_COUNT;
        Rig *rig = rig_open(mode, i / MODE_COUNT, FLOORED);
        rig_keys(rig, "+right");
        rig_run(rig, 200);
        for (int tick = 0; tick < 20; tick++) {
            rig_run(rig, 1);
            assert_near(rig->player->box.x + rig->player->box.w, mode == MODE_GRID ? 275 : 280,
                        1e-9);
        }
    }
}

static void wrapping_keeps_the_pace_in_every_mode(void **)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        Rig *rig = rig_open(mode, FEEL_MODERN, FLOORED);
        rig_set_edges(rig, EDGE_WRAP, EDGE_WRAP);
        rig_keys(rig, "+left");
        rig_run(rig, 20);
        for (int tick = 0; tick < 300; tick++) {
            rig_run(rig, 1);
            assert_near(rig->player->moved.x, -rig->stage.tuning[mode].speed * CELL / 60, 1e-9);
            assert_near(box_centre(rig->player->box).x, 140, 140);
        }
    }
}

static void a_wall_on_the_far_side_blocks_a_wrap(void **)
{
    Rig *rig = rig_open(MODE_HERO, FEEL_CLASSIC, "#.@..");
    rig_set_edges(rig, EDGE_WRAP, EDGE_WRAP);
    rig_keys(rig, "+right");
    rig_run(rig, 100);
    assert_near(rig->player->box.x + rig->player->box.w, 5 * CELL, 1e-9);
}

static void falling_out_of_an_open_edge_starts_again(void **)
{
    Rig *rig = rig_open(MODE_PLATFORMER, FEEL_CLASSIC, "@.. #..");
    rig_set_edges(rig, EDGE_BARRIER, EDGE_OPEN);
    const Box start = rig->player->box;
    rig_keys(rig, "+right");
    rig_run_until_grounded(rig, false);
    rig_run_until_grounded(rig, true);
    assert_true(rig->player->box.x == start.x && rig->player->box.y == start.y);
    assert_true(vec_is_zero(rig->player->moved));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_step_takes_42_ticks_on_whole_pixels),
        cmocka_unit_test(the_first_open_direction_wins_on_the_grid),
        cmocka_unit_test(a_tap_during_a_classic_step_is_not_kept),
        cmocka_unit_test(the_hero_follows_the_last_key_and_then_the_one_before),
        cmocka_unit_test(the_box_takes_diagonals_and_cancels_opposites),
        cmocka_unit_test(a_jump_rises_209_and_lands_on_its_39th_tick),
        cmocka_unit_test(a_ceiling_ends_the_rise),
        cmocka_unit_test(barriers_stop_every_mode_flush_and_still),
        cmocka_unit_test(wrapping_keeps_the_pace_in_every_mode),
        cmocka_unit_test(a_wall_on_the_far_side_blocks_a_wrap),
        cmocka_unit_test(falling_out_of_an_open_edge_starts_again),
    };
    return cmocka_run_group_tests(tests, nullptr, rig_close);
}
