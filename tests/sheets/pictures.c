/* Bare pictures and folders: what is guessed, and what overrules it. */
#include "art.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

static const Size cell = {24, 32};

static Sheet *load_plan(const char *plan)
{
    return LOAD(save("plan.png", draw_cells(plan, cell)));
}

static void assert_frame_size(const Sheet *sheet, int w, int h)
{
    assert_int_equal(sheet->frames[0].size.w, w);
    assert_int_equal(sheet->frames[0].size.h, h);
}

static void the_classic_layout_works_at_any_size(void **)
{
    for (int side = 30; side <= 240; side *= 2) {
        Sheet *sheet = LOAD(save("body.png", flat_cells(8, 6, side)), "head",
                            save("head.png", flat_cells(4, 2, side / 3)));
        assert_plays(sheet, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT, "15 14 13 12 11 10 9 8");
        assert_plays(sheet, VIEW_SIDE, MOTION_IDLE, DIRECTION_LEFT, "16 17 18 19");
        assert_false(sheet->cast[VIEW_SIDE][MOTION_JUMP][DIRECTION_LEFT].loops);
        const Pose *pose = &clip_of(sheet, VIEW_SIDE, MOTION_JUMP, DIRECTION_RIGHT)->poses[0];
        assert_near(pose->ticks, 5, 0);
        assert_int_equal(pose->layers[1].frame, 48 + 7);
        assert_near(pose->layers[1].offset.x - pose->layers[0].offset.x, 44 * side / 120.0, 0.5);
        assert_near(pose->layers[1].offset.y - pose->layers[0].offset.y, 13 * side / 120.0, 0.5);
        sheet_free(sheet);
    }
}

static void a_strip_of_one_colour_is_the_hero_and_stays_visible(void **)
{
    Picture picture = blank_picture(256, 32);
    fill(&picture, (Rect){0, 0, 256, 32}, SHIRT);
    Sheet *sheet = LOAD(save("hero.png", picture));
    assert_plays(sheet, VIEW_TOP, MOTION_WALK, DIRECTION_UP, "6 7");
    assert_near(clip_of(sheet, VIEW_TOP, MOTION_WALK, DIRECTION_UP)->poses[1].ticks, 15, 0);
    assert_int_equal(exported_pixel(sheet, 0, 0, 0), SHIRT);
    sheet_free(sheet);
}

static void frame_sizes_are_found_on_any_grid(void **)
{
    Dice dice = {4};
    for (int round = 0; round < 150; round++) {
        Size size = {14 + dice_roll(&dice, 70), 23 + dice_roll(&dice, 70)};
        int columns = 2 + dice_roll(&dice, 11), rows = 1 + dice_roll(&dice, 6);
        char plan[128] = "", *at = plan;
        for (int row = 0; row < rows; row++) {
            int used = row == 0 ? columns : 1 + dice_roll(&dice, columns);
            for (int column = 0; column < columns; column++)
                *at++ = "rR."[column < used ? dice_roll(&dice, 2) : 2];
            *at++ = row + 1 < rows ? '/' : '\0';
        }
        Sheet *sheet = LOAD(save("any.png", draw_cells(plan, size)));
        assert_frame_size(sheet, size.w, size.h);
        sheet_free(sheet);
    }
}

static void every_order_of_directions_is_recognised(void **)
{
    static const struct {
        const char *plan, *up, *down, *left, *right;
    } cases[] = {
        {"DdD/LlL/RrR/UuU", "9 10 11 10", "0 1 2 1", "3 4 5 4", "6 7 8 7"},
        {"UuU/RrR/DdD/LlL", "0 1 2 1", "6 7 8 7", "9 10 11 10", "3 4 5 4"},
        {"rRrR/uUuU/lLlL/dDdD", "4 5 6 7", "12 13 14 15", "8 9 10 11", "0 1 2 3"},
        {"dulr/DULR/dulr/DULR", "1 5 9 13", "0 4 8 12", "2 6 10 14", "3 7 11 15"},
        {"dDlLrRuU", "6 7", "0 1", "2 3", "4 5"},
        {"dDDlLLuUU", "7 6 8 6", "1 0 2 0", "4 3 5 3", "4 3 5 3 mirrored"},
        {"lLlLdrRrR", "none", "none", "0 1 2 3", "5 6 7 8"},
        {"rRrRrRrR", "none", "none", "0 1 2 3 4 5 6 7 mirrored", "0 1 2 3 4 5 6 7"},
        {"rrr./rRRR", "none", "none", "4 5 6 7 mirrored", "4 5 6 7"},
        {"uUuUuUuUu/lLlLlLlLl/dDdDdDdDd/rRrRrRrRr", "1 2 3 4 5 6 7 8", "19 20 21 22 23 24 25 26",
         "10 11 12 13 14 15 16 17", "28 29 30 31 32 33 34 35"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Sheet *sheet = load_plan(cases[i].plan);
        assert_plays(sheet, VIEW_TOP, MOTION_WALK, DIRECTION_UP, cases[i].up);
        assert_plays(sheet, VIEW_TOP, MOTION_WALK, DIRECTION_DOWN, cases[i].down);
        assert_plays(sheet, VIEW_TOP, MOTION_WALK, DIRECTION_LEFT, cases[i].left);
        assert_plays(sheet, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT, cases[i].right);
        assert_int_equal(sheet->likely_view, strcmp(cases[i].up, "none") ? VIEW_TOP : VIEW_SIDE);
        sheet_free(sheet);
    }
}

static void one_of_eight_characters_is_picked(void **)
{
    const char *path = save("party.png", draw_cells("UuUUuUUuUUuU/RrRRrRRrRRrR/DdDDdDDdDDdD/"
                                                    "LlLLlLLlLLlL/UuUUuUUuUUuU/RrRRrRRrRRrR/"
                                                    "DdDDdDDdDDdD/LlLLlLLlLLlL",
                                                    cell));
    Sheet *first = LOAD(path), *sixth = LOAD(path, "character", "6");
    assert_plays(first, VIEW_TOP, MOTION_IDLE, DIRECTION_RIGHT, "13");
    assert_true(has_text(&first->guesses, "character 1 of 8 (--character)"));
    assert_plays(sixth, VIEW_TOP, MOTION_IDLE, DIRECTION_RIGHT, "64");
    assert_int_equal(sixth->extra_count[VIEW_TOP], 0);
    Error error;
    assert_null(sheet_load(path, &(SheetOptions){.character = "9"}, &error));
    assert_contains(error.message, "from 1 to 8");
    sheet_free(first);
    sheet_free(sixth);
}

static void a_background_colour_is_cleared_unless_told(void **)
{
    Picture picture = draw_cells("rRrR/rR..", cell);
    for (int i = 0; i < picture.w * picture.h; i++)
        picture.pixels[i] = picture.pixels[i] ? picture.pixels[i] : 0xffff00ff;
    const char *path = save("keyed.png", picture);
    Sheet *guessed = LOAD(path), *kept = LOAD(path, "transparent", "none");
    Sheet *other = LOAD(path, "transparent", "#2060C0", "frame", "24x32");
    assert_frame_size(guessed, 24, 32);
    assert_int_equal(exported_pixel(guessed, 0, 0, 0), 0);
    assert_true(has_text(&guessed->guesses, "ff00ff is clear (--transparent)"));
    assert_int_equal(exported_pixel(kept, 0, 0, 0), 0xffff00ff);
    assert_int_equal(exported_pixel(other, 0, 12, 22), 0);
    sheet_free(guessed);
    sheet_free(kept);
    sheet_free(other);
}

static void options_and_names_overrule_the_pixels(void **)
{
    Sheet *named = LOAD(save("Run (48x32).png", draw_cells("rRrR", cell)));
    assert_frame_size(named, 48, 32);
    Sheet *told = LOAD(save("told.png", draw_cells("rRr/rRr", cell)), "frame", "20x28", "margin",
                       "2", "spacing", "4", "layout", "Rows: jump, run", "facing", "LEFT");
    assert_int_equal(told->frames[4].source.x, 26);
    assert_int_equal(told->frames[4].source.y, 34);
    assert_plays(told, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT, "3 4 5 mirrored");
    assert_plays(told, VIEW_SIDE, MOTION_JUMP, DIRECTION_LEFT, "0 1 2");
    assert_int_equal(told->guesses.count, 0);
    Error error;
    assert_null(sheet_load(scratch_path("told.png"), &(SheetOptions){.frame = {99, 9}}, &error));
    assert_contains(error.message, "no room");
    assert_false(sheet_option_set(&(SheetOptions){}, "layout", "spiral", &error));
    assert_contains(error.message, "rpgmaker");
    sheet_free(named);
    sheet_free(told);
}

static void uneven_frames_are_cut_at_the_gaps(void **)
{
    static const int places[] = {8, 23, 51, 66, 101};
    Picture picture = blank_picture(113, 24);
    for (int i = 0; i < COUNT_OF(places); i++)
        draw_figure(&picture, (Point){places[i], 22}, DIRECTION_RIGHT, i % 2 * 3);
    Sheet *sheet = LOAD(save("uneven.png", picture));
    assert_plays(sheet, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT, "0 1 2 3 4");
    sheet_free(sheet);
}

static void a_figure_stands_on_the_ground_wherever_it_is_in_its_frame(void **)
{
    Dice dice = {9};
    for (int round = 0; round < 40; round++) {
        Point feet = {8 + dice_roll(&dice, 48), FIGURE_HEIGHT + dice_roll(&dice, 45)};
        Picture picture = blank_picture(128, 64);
        draw_figure(&picture, feet, DIRECTION_RIGHT, 0);
        draw_figure(&picture, (Point){feet.x + 64, feet.y}, DIRECTION_RIGHT, 3);
        Sheet *sheet = LOAD(save("placed.png", picture), "frame", "64x64");
        Role role = sheet->cast[VIEW_SIDE][MOTION_WALK][DIRECTION_LEFT];
        Rect drawn = drawn_area(sheet, (Shown){role.clip, 1, role.mirrored});
        assert_int_equal(drawn.y + drawn.h, 0);
        assert_near(drawn.x + drawn.w / 2.0, 0, 2.5);
        assert_int_equal(sheet->figure[VIEW_SIDE].box.h, FIGURE_HEIGHT);
        assert_in_range(sheet->figure[VIEW_SIDE].box.w, 6, 11);
        assert_true(sheet->figure[VIEW_TOP].box.h <= FIGURE_HEIGHT / 2);
        sheet_free(sheet);
    }
}

static void a_head_bobs_with_the_top_of_any_body(void **)
{
    Picture body = blank_picture(96, 32), head = blank_picture(12, 12);
    for (int i = 0; i < 3; i++)
        fill(&body, (Rect){32 * i + 11 + i, 10 + 2 * i, 10, 20 - 2 * i}, SHIRT);
    fill(&head, (Rect){2, 2, 8, 8}, SKIN);
    Sheet *sheet = LOAD(save("headless.png", body), "head", save("one.png", head));
    const Pose *poses = clip_of(sheet, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT)->poses;
    for (int i = 0; i < 3; i++) {
        assert_int_equal(poses[i].layers[1].offset.x - poses[i].layers[0].offset.x, 10 + i);
        assert_int_equal(poses[i].layers[1].offset.y - poses[i].layers[0].offset.y, 2 + 2 * i);
    }
    assert_int_equal(sheet->own_frame_count, 3);
    assert_int_equal(sheet->figure[VIEW_SIDE].height, 26);
    sheet_free(sheet);
}

static void a_head_with_directions_turns_with_the_body(void **)
{
    Sheet *sheet = LOAD(save("walker.png", draw_cells("UuU/RrR/DdD/LlL", cell)), "head",
                        save("heads.png", draw_cells("dlru", (Size){16, 24})));
    static const int heads[] = {15, 12, 13, 14};
    for (Direction way = 0; (int)way < DIRECTION_COUNT; way++)
        assert_int_equal(clip_of(sheet, VIEW_TOP, MOTION_WALK, way)->poses[2].layers[1].frame,
                         heads[way]);
    sheet_free(sheet);
}

static void a_folder_holds_strips_or_frames(void **)
{
    save("strips/Idle.png", draw_cells("rr", cell));
    save("strips/Jump.PNG", draw_cells("R", cell));
    save("strips/Wall Jump.png", draw_cells("RR", cell));
    save("strips/hero_run_strip3.png", draw_cells("rRr", (Size){40, 40}));
    scratch_text("strips/notes.txt", "no picture");
    Sheet *strips = LOAD(scratch_path("strips"));
    assert_plays(strips, VIEW_SIDE, MOTION_JUMP, DIRECTION_RIGHT, "2");
    assert_plays(strips, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT, "5 6 7");
    assert_string_equal(strips->clips[strips->extras[VIEW_SIDE][0][DIRECTION_LEFT].clip].name,
                        "Wall Jump");
    for (int i = 0; i < 11; i++) {
        char name[32];
        snprintf(name, sizeof name, "frames/walk/%d.png", i);
        save(name, draw_cells("r", (Size){20 + i, 30}));
    }
    Sheet *frames = LOAD(scratch_path("frames"));
    const Clip *walk = clip_of(frames, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT);
    assert_int_equal(walk->pose_count, 11);
    for (int i = 0; i < walk->pose_count; i++)
        assert_int_equal(frames->frames[walk->poses[i].layers[0].frame].size.w, 20 + i);
    scratch_text("bare/notes.txt", "");
    assert_refused(scratch_path("bare"), "no pictures");
    sheet_free(strips);
    sheet_free(frames);
}

static void empty_cells_are_not_counted(void **)
{
    Sheet *sheet = load_plan("rr../rRrR");
    json_t *description = sheet_describe(sheet);
    assert_int_equal(json_integer_value(json_object_get(description, "frames")), 6);
    assert_int_equal(exported_pixel(sheet, 2, 12, 22), SHIRT);
    json_decref(description);
    sheet_free(sheet);
    assert_refused(save("clear.png", blank_picture(40, 40)), "empty");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_classic_layout_works_at_any_size),
        cmocka_unit_test(a_strip_of_one_colour_is_the_hero_and_stays_visible),
        cmocka_unit_test(frame_sizes_are_found_on_any_grid),
        cmocka_unit_test(every_order_of_directions_is_recognised),
        cmocka_unit_test(one_of_eight_characters_is_picked),
        cmocka_unit_test(a_background_colour_is_cleared_unless_told),
        cmocka_unit_test(options_and_names_overrule_the_pixels),
        cmocka_unit_test(uneven_frames_are_cut_at_the_gaps),
        cmocka_unit_test(a_figure_stands_on_the_ground_wherever_it_is_in_its_frame),
        cmocka_unit_test(a_head_bobs_with_the_top_of_any_body),
        cmocka_unit_test(a_head_with_directions_turns_with_the_body),
        cmocka_unit_test(a_folder_holds_strips_or_frames),
        cmocka_unit_test(empty_cells_are_not_counted),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
