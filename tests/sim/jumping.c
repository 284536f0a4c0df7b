/* The modern platformer in the air. */
#include "rig.h"

#define LEDGE                                                                                      \
    "........ ........ ........ ........ @....... ##...... ........ ........ ........ ........"
#define SHAFT "..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..@.. #####"

static Rig *open_modern(const char *rows)
{
    return rig_open(MODE_PLATFORMER, FEEL_MODERN, rows);
}

static double jump_height(const char *key, int held_ticks)
{
    Rig *rig = open_modern(SHAFT);
    char keys[16];
    snprintf(keys, sizeof keys, "+%s", key);
    rig_keys(rig, keys);
    double ground = rig_feet(rig), early = rig_rise_within(rig, held_ticks);
    keys[0] = '-';
    rig_keys(rig, keys);
    double from = rig_feet(rig);
    return greater(early, ground - from + rig_rise_within(rig, 60));
}

static void a_full_jump_clears_three_cells_and_a_tap_far_less(void **)
{
    assert_near(jump_height("jump", 60), 3.25 * CELL, 0.15 * CELL);
    assert_near(jump_height("up", 60), jump_height("jump", 60), 0);
    assert_true(jump_height("jump", 1) < 0.45 * jump_height("jump", 60));
    for (int held = 1; held < 20; held++)
        assert_true(jump_height("jump", held) < jump_height("jump", held + 1));
}

static void holding_the_key_hangs_at_the_top_and_does_not_jump_again(void **)
{
    int flight[2];
    for (int hang = 0; hang < 2; hang++) {
        Rig *rig = open_modern(SHAFT);
        if (!hang)
            rig_set(rig, "apex_gravity=1");
        rig_keys(rig, "+jump");
        flight[hang] = rig_run_until_grounded(rig, true);
        assert_near(rig_rise_within(rig, 60), 0, 0);
    }
    assert_true(flight[1] > flight[0] + 2);
}

static void a_jump_works_for_a_tenth_of_a_second_past_a_ledge(void **)
{
    for (int late = 1; late <= 9; late++) {
        Rig *rig = open_modern(LEDGE);
        rig_keys(rig, "+right");
        rig_run_until_grounded(rig, false);
        rig_run(rig, late - 1);
        rig_keys(rig, "+jump");
        assert_int_equal(rig_rise_within(rig, 10) > CELL, late <= 6);
    }
}

static void a_jump_is_remembered_for_five_ticks_before_landing(void **)
{
    const Box high = {85, 0, 30, 38};
    Rig *rig = open_modern(SHAFT);
    rig_put(rig, high);
    int landing = rig_run_until_grounded(rig, true);
    for (int early = 0; early <= 9; early++) {
        rig = open_modern(SHAFT);
        rig_put(rig, high);
        rig_run(rig, landing - early - 1);
        rig_keys(rig, "+jump");
        rig_run(rig, early + 1);
        assert_int_equal(rig_rise_within(rig, 10) > CELL, early <= 5);
    }
}

static void a_second_press_in_a_jump_is_not_a_late_jump(void **)
{
    Rig *rig = open_modern(SHAFT);
    rig_keys(rig, "+jump");
    rig_run(rig, 2);
    rig_keys(rig, "-jump +jump");
    rig_run(rig, 1);
    assert_false(rig->player->events & EVENT_JUMPED);
}

static void a_head_slides_past_a_corner_by_up_to_half_the_body(void **)
{
    for (int clipped = 1; clipped < 20; clipped++) {
        Rig *rig = open_modern("...... ...... ...... ###... ...... ....@. ######");
        rig_put(rig, (Box){3 * CELL - clipped, 6 * CELL - 38, 30, 38});
        rig_keys(rig, "+jump");
        assert_int_equal(rig_rise_within(rig, 30) > 3 * CELL, clipped <= 15);
    }
}

static void falling_has_a_limit_that_down_raises(void **)
{
    Rig *rig = open_modern("... .@. ...");
    rig_set_edges(rig, EDGE_WRAP, EDGE_WRAP);
    rig_run(rig, 100);
    assert_near(rig->player->moved.y, 19.0 * CELL / 60, 1e-9);
    assert_int_equal(rig->player->motion, MOTION_FALL);
    rig_keys(rig, "+down");
    rig_run(rig, 100);
    assert_near(rig->player->moved.y, 28.0 * CELL / 60, 1e-9);
}

static void the_air_gives_less_grip_than_the_ground(void **)
{
    double gained[2];
    for (int airborne = 0; airborne < 2; airborne++) {
        Rig *rig = open_modern(SHAFT);
        rig_keys(rig, airborne ? "+jump +right" : "+right");
        rig_run(rig, 3);
        gained[airborne] = rig->player->velocity.x;
    }
    assert_near(gained[1], 0.65 * gained[0], 1e-9);
}

static void air_jumps_are_counted_and_off_by_default(void **)
{
    for (int allowed = 0; allowed <= 2; allowed += 2) {
        Rig *rig = open_modern(SHAFT);
        if (allowed)
            rig_set(rig, "air_jumps=2");
        int jumps = 0;
        for (int press = 0; press < 4; press++) {
            rig_keys(rig, "-jump +jump");
            rig_run(rig, 1);
            jumps += (rig->player->events & EVENT_JUMPED) != 0;
            rig_run(rig, 8);
        }
        assert_int_equal(jumps, 1 + allowed);
    }
}

static void walls_slow_a_fall_and_give_a_jump_only_when_asked(void **)
{
    for (int asked = 0; asked < 2; asked++) {
        Rig *rig = open_modern("#... #@.. #...");
        rig_set_edges(rig, EDGE_BARRIER, EDGE_WRAP);
        if (asked) {
            rig_set(rig, "wall_slide=3");
            rig_set(rig, "wall_jump=on");
        }
        rig_keys(rig, "+left");
        rig_run(rig, 60);
        assert_near(rig->player->moved.y, (asked ? 3.0 : 19.0) * CELL / 60, 1e-9);
        rig_keys(rig, "+jump");
        rig_run(rig, 5);
        assert_int_equal(rig->player->moved.y < 0 && rig->player->moved.x > 0, asked);
    }
}

static void feet_just_short_of_a_one_way_platform_fall_back(void **)
{
    const double peak = jump_height("jump", 60);
    for (int side = -1; side <= 1; side += 2) {
        Rig *rig = open_modern(SHAFT);
        Terrain *terrain = &rig->map->terrain[VIEW_SIDE];
        double ground = rig_feet(rig), top = ground - peak + (side < 0 ? -0.01 : 1);
        assert_true(
            shapes_add(&terrain->shapes, shape_from_box((Box){0, top, 200, 10}, SHAPE_ONE_WAY)));
        assert_true(terrain_finish(terrain));
        rig_keys(rig, "+jump");
        rig_run_until_grounded(rig, true);
        assert_near(rig_feet(rig), side < 0 ? ground : top, 1e-9);
    }
}

static void three_cells_a_tick_land_on_a_thin_floor_from_any_offset(void **)
{
    const char *maps[] = {".@. ... ... ... ... ... ... ... ### ... ... ... ...",
                          ".@. ... ... ... ... ... ... ... === ... ... ... ..."};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Rig *rig = open_modern(maps[i]);
        rig_set(rig, "fall_speed=180");
        for (int quarter = 0; quarter < 4 * 3 * CELL; quarter++) {
            rig_put(rig, (Box){45, quarter / 4.0, 30, 38});
            rig->player->velocity.y = 3 * CELL;
            rig_run(rig, 5);
            assert_near(rig_feet(rig), 8 * CELL, 1e-9);
        }
    }
}

static void a_hard_landing_squashes_and_raises_dust_that_settles(void **)
{
    Rig *rig = open_modern(SHAFT);
    rig_put(rig, (Box){85, 0, 30, 38});
    rig_run_until_grounded(rig, true);
    assert_true(rig->state.squash_ticks > 0 && rig->state.puffs[0].ticks_left > 0);
    rig_run(rig, 200);
    assert_true(rig->state.squash_ticks == 0 && rig->state.puffs[0].ticks_left == 0);
    assert_int_equal(sim_quiet_ticks(&rig->state, &rig->stage, &rig->input, 100), 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_jump_clears_three_cells_and_a_tap_far_less),
        cmocka_unit_test(holding_the_key_hangs_at_the_top_and_does_not_jump_again),
        cmocka_unit_test(a_jump_works_for_a_tenth_of_a_second_past_a_ledge),
        cmocka_unit_test(a_jump_is_remembered_for_five_ticks_before_landing),
        cmocka_unit_test(a_second_press_in_a_jump_is_not_a_late_jump),
        cmocka_unit_test(a_head_slides_past_a_corner_by_up_to_half_the_body),
        cmocka_unit_test(falling_has_a_limit_that_down_raises),
        cmocka_unit_test(the_air_gives_less_grip_than_the_ground),
        cmocka_unit_test(air_jumps_are_counted_and_off_by_default),
        cmocka_unit_test(walls_slow_a_fall_and_give_a_jump_only_when_asked),
        cmocka_unit_test(feet_just_short_of_a_one_way_platform_fall_back),
        cmocka_unit_test(three_cells_a_tick_land_on_a_thin_floor_from_any_offset),
        cmocka_unit_test(a_hard_landing_squashes_and_raises_dust_that_settles),
    };
    return cmocka_run_group_tests(tests, nullptr, rig_close);
}
