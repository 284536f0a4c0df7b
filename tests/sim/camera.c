#include "rig.h"

static Rig *open_wide(void)
{
    Rig *rig = rig_open_floor(MODE_PLATFORMER, FEEL_MODERN, 100, 30);
    rig_set_edges(rig, EDGE_WRAP, EDGE_WRAP);
    return rig;
}

static void small_moves_stay_in_the_dead_zone(void **)
{
    Rig *rig = open_wide();
    const Vec before = rig->state.camera.centre;
    rig_keys(rig, "+right");
    rig_run(rig, 4);
    rig_keys(rig, "-right");
    rig_run(rig, 60);
    assert_true(rig->player->box.x > 50 && rig->state.camera.centre.x == before.x);
}

static void a_run_is_led_and_the_camera_comes_to_rest(void **)
{
    Rig *rig = open_wide();
    rig_keys(rig, "+right");
    rig_run(rig, 120);
    assert_true(rig->state.camera.centre.x > box_centre(rig->player->box).x + CELL);
    rig_keys(rig, "-right");
    rig_run(rig, 45);
    assert_true(vec_is_zero(rig->state.camera.moved));
}

static void a_jump_does_not_bob_the_view(void **)
{
    Rig *rig = open_wide();
    rig_keys(rig, "+jump +right");
    for (int tick = 0; tick < 60; tick++) {
        rig_run(rig, 1);
        assert_near(rig->state.camera.moved.y, 0, 1e-9);
    }
}

static void the_view_keeps_inside_the_map_and_the_character_inside_the_view(void **)
{
    Rig *rig = rig_open_floor(MODE_BOX, FEEL_MODERN, 100, 30);
    rig_set(rig, "speed=150");
    rig_set(rig, "camera_ease=3");
    Dice dice = {5};
    for (int tick = 0; tick < 3000; tick++) {
        if (dice_roll(&dice, 8) == 0)
            (dice_roll(&dice, 2) ? input_press : input_release)(&rig->input, dice_roll(&dice, 4));
        rig_run(rig, 1);
        Vec centre = rig->state.camera.centre, player = box_centre(rig->player->box);
        assert_near(centre.x, 2000, 2000 - 320);
        assert_near(centre.y, 600, 600 - 240);
        assert_near(player.x, centre.x, 320);
        assert_near(player.y, centre.y, 240);
    }
}

static void the_camera_runs_on_across_a_wrapping_edge(void **)
{
    Rig *rig = open_wide();
    rig_keys(rig, "+left");
    rig_run(rig, 120);
    for (int tick = 0; tick < 1500; tick++) {
        rig_run(rig, 1);
        assert_near(rig->state.camera.moved.x, -6, 0.01);
    }
}

static void the_zoom_suits_the_cells_and_keeps_pixels_whole(void **)
{
    const struct {
        double cell;
        Size window;
        double zoom;
    } cases[] = {{40, {1280, 720}, 1},  {16, {1280, 720}, 3},        {8, {1280, 720}, 5},
                 {40, {3840, 2160}, 3}, {128, {1280, 720}, 1.0 / 3}, {40, {640, 480}, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Terrain terrain = {.bounds = {0, 0, 9000, 9000}, .cell = {cases[i].cell, cases[i].cell}};
        assert_near(camera_suitable_zoom(&terrain, cases[i].window), cases[i].zoom, 1e-12);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_moves_stay_in_the_dead_zone),
        cmocka_unit_test(a_run_is_led_and_the_camera_comes_to_rest),
        cmocka_unit_test(a_jump_does_not_bob_the_view),
        cmocka_unit_test(the_view_keeps_inside_the_map_and_the_character_inside_the_view),
        cmocka_unit_test(the_camera_runs_on_across_a_wrapping_edge),
        cmocka_unit_test(the_zoom_suits_the_cells_and_keeps_pixels_whole),
    };
    return cmocka_run_group_tests(tests, nullptr, rig_close);
}
