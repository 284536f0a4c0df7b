/* Moving platforms. */
#include "rig.h"

static Rig *open_modern(const char *rows)
{
    return rig_open(MODE_PLATFORMER, FEEL_MODERN, rows);
}

static Box platform(const Rig *rig)
{
    return mover_at(&rig->map->terrain[VIEW_SIDE].movers[0], rig->state.clock);
}

static void a_rider_has_no_gap_and_never_falls(void **)
{
    const char *maps[] = {"... .@. .M. .|. .|. .|. .|. .|. ...", "....... .@..... .M----.",
                          "... .|. .|. .|. .|. .M."};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Rig *rig = open_modern(maps[i]);
        Box start = platform(rig);
        rig_put(rig, (Box){start.x + 5, start.y - 38, 30, 38});
        for (int tick = 0; tick < 600; tick++) {
            rig_run(rig, 1);
            assert_true(rig->player->grounded && rig->player->motion == MOTION_IDLE);
            assert_near(rig_feet(rig), platform(rig).y, 1e-6);
            assert_near(rig->player->box.x, platform(rig).x + 5, 1e-6);
        }
    }
}

static void a_jump_keeps_the_platforms_sideways_speed(void **)
{
    Rig *rig = open_modern("............ ............ ............ ............ .@.......... "
                           ".M---------. ............");
    rig_run(rig, 80);
    rig_keys(rig, "+jump");
    rig_run(rig, 1);
    double speed = rig->player->moved.x;
    assert_true(speed > 2);
    rig_run(rig, 20);
    assert_near(rig->player->moved.x, speed, 1e-9);
}

static void a_rising_platform_adds_to_the_jump(void **)
{
    Rig *rig = open_modern("... ... ... ... ... ... .|. .|. .|. .|. .|. .|. .M.");
    rig_put(rig, (Box){45, 12 * CELL - 38, 30, 38});
    rig_run(rig, 60);
    rig_keys(rig, "+jump");
    assert_true(rig_rise_within(rig, 40) > 4.5 * CELL);
}

static void a_platform_pushes_what_is_in_its_way(void **)
{
    Rig *rig = open_modern("........ M---.... ########");
    rig_put(rig, (Box){2 * CELL, 2 * CELL - 38, 30, 38});
    rig_run(rig, 120);
    assert_near(rig->player->box.x, 4 * CELL, 1e-6);
}

static void being_squeezed_starts_again(void **)
{
    const char *maps[] = {"....#.@ M---#.. #######", ".M..#.@ .|..#.. .|..#.. #######"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Rig *rig = open_modern(maps[i]);
        rig_put(rig, (Box){45, rig->map->terrain[VIEW_SIDE].bounds.h - CELL - 38, 30, 38});
        rig_run(rig, 70);
        assert_near(rig->player->box.x, 6 * CELL + 5, 1e-9);
    }
}

static void a_rider_is_left_on_ground_that_the_platform_sinks_past(void **)
{
    Rig *rig = open_modern("... .M. .|. #|. .|. .|.");
    rig_put(rig, (Box){30, 2, 30, 38});
    rig_run(rig, 80);
    assert_true(rig->player->grounded);
    assert_near(rig_feet(rig), 3 * CELL, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rider_has_no_gap_and_never_falls),
        cmocka_unit_test(a_jump_keeps_the_platforms_sideways_speed),
        cmocka_unit_test(a_rising_platform_adds_to_the_jump),
        cmocka_unit_test(a_platform_pushes_what_is_in_its_way),
        cmocka_unit_test(being_squeezed_starts_again),
        cmocka_unit_test(a_rider_is_left_on_ground_that_the_platform_sinks_past),
    };
    return cmocka_run_group_tests(tests, nullptr, rig_close);
}
