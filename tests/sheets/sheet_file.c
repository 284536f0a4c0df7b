/* Gambol's own sheet file, and the INI reading beneath it. */
#include "art.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The body is frames 0 to 7, the head 8 to 11, and the top 12 to 15. Clips start on line 12. */
static const char *write_sheet(const char *settings, const char *clips)
{
    save("body.png", draw_cells("rrrr/rRrR", (Size){24, 32}));
    save("head.png", flat_cells(4, 1, 8));
    save("more/top.png", draw_cells("dDuU", (Size){16, 24}));
    char text[4096];
    snprintf(text, sizeof text,
             "[sheet]\nversion = 1\nfile = body.png\nframe = 24x32\n%s\n"
             "[art head]\nfile = head.png\nframe = 8x8\n"
             "[art top]\nfile = more\\top.png\nframe = 16x24\n%s",
             settings, clips);
    return scratch_text("whole.sheet", text);
}

static void assert_layer(const Pose *pose, int layer, int frame, int x, int y)
{
    assert_true(layer < pose->layer_count);
    assert_int_equal(pose->layers[layer].frame, frame);
    assert_int_equal(pose->layers[layer].offset.x, x);
    assert_int_equal(pose->layers[layer].offset.y, y);
}

static void it_says_layers_times_anchors_feet_and_boxes_for_each_view(void **)
{
    Sheet *sheet = LOAD(write_sheet("layers = body head hat",
                                    "[side]\nfeet = 12,30\nbox = 9x25\n"
                                    "[top]\nfeet = 8,20\nbox = 7x5\n"
                                    "[side walk left]\nbody = 1:3-1\nms = 50 100 200\n"
                                    "head = 0 1 0\nhead.at = 12,6 13,5 12,7\nhead.flip = on\n"
                                    "hat = head 3 ; from another layer's art\nhat.at = 12,0\n"
                                    "[top walk down]\nbody = top 0-1\nhead = none\nloop = off\n"));
    assert_plays(sheet, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT, "7 6 5 mirrored");
    assert_plays(sheet, VIEW_TOP, MOTION_WALK, DIRECTION_DOWN, "12 13");
    const Pose *side = &clip_of(sheet, VIEW_SIDE, MOTION_WALK, DIRECTION_LEFT)->poses[1];
    assert_near(side->ticks, 6, 1e-9);
    assert_layer(side, 0, 6, -12, -30);
    assert_layer(side, 1, 9, -3, -29);
    assert_layer(side, 2, 11, -4, -34);
    assert_true(side->layers[1].flip);
    const Pose *top = clip_of(sheet, VIEW_TOP, MOTION_WALK, DIRECTION_DOWN)->poses;
    assert_int_equal(top->layer_count, 1);
    assert_layer(top, 0, 12, -8, -20);
    assert_false(sheet->cast[VIEW_TOP][MOTION_WALK][DIRECTION_DOWN].loops);
    assert_int_equal(sheet->figure[VIEW_SIDE].box.h, 25);
    assert_int_equal(sheet->figure[VIEW_TOP].box.h, 5);
    assert_int_equal(sheet->likely_view, VIEW_SIDE);
    assert_int_equal(sheet->guesses.count, 0);
    sheet_free(sheet);
}

static void a_clip_can_be_mirrored_and_its_layers_reordered(void **)
{
    Sheet *sheet = LOAD(write_sheet("view = top", "[clip walk left]\nbody = 4\nfeet = 10,30\n"
                                                  "head = 0-1\nhead.at = 14,6\nlayers = head body\n"
                                                  "mirror = on\n"));
    const Clip *walk = clip_of(sheet, VIEW_SIDE, MOTION_WALK, DIRECTION_LEFT);
    assert_int_equal(walk->pose_count, 2);
    assert_layer(&walk->poses[1], 0, 9, -8, -28);
    assert_layer(&walk->poses[1], 1, 4, -14, -30);
    assert_true(walk->poses[1].layers[1].flip);
    assert_int_equal(sheet->likely_view, VIEW_TOP);
    sheet_free(sheet);
}

static void another_head_keeps_the_anchors(void **)
{
    Sheet *sheet =
        LOAD(write_sheet("", "[clip idle]\nbody = 0\nfeet = 12,30\nhead = 3\nhead.at = 12,6\n"),
             "head", save("big.png", flat_cells(1, 1, 10)));
    assert_layer(clip_of(sheet, VIEW_SIDE, MOTION_IDLE, DIRECTION_RIGHT)->poses, 1, 16, -5, -29);
    sheet_free(sheet);
}

static void a_head_may_have_a_sheet_file_of_its_own(void **)
{
    const char *head = save("faces.png", flat_cells(3, 1, 6));
    scratch_text("faces.png.sheet", "[sheet]\nversion = 1\nframe = 6x6\n[side]\nbox = 1x1\n"
                                    "[clip idle]\nbody = 2\n[clip walk]\nbody = 0-1\n");
    Sheet *sheet =
        LOAD(write_sheet("", "[clip idle]\nbody = 0\n[clip walk]\nbody = 4-7\n"), "head", head);
    const Pose *walk = clip_of(sheet, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT)->poses;
    for (int i = 0; i < 4; i++)
        assert_int_equal(walk[i].layers[1].frame, 16 + i / 2);
    assert_int_equal(clip_of(sheet, VIEW_SIDE, MOTION_IDLE, DIRECTION_LEFT)->poses->layers[1].frame,
                     18);
    assert_true(sheet->figure[VIEW_SIDE].box.h > FIGURE_HEIGHT);
    sheet_free(sheet);
}

static void corrections_beside_the_art_are_picked_up(void **)
{
    const char *art = save("hero.png", draw_cells("lLlL", (Size){24, 32}));
    const char *head = save("dot.png", flat_cells(1, 1, 6));
    Sheet *before = LOAD(art, "head", head);
    scratch_text("hero.png.sheet",
                 "\xef\xbb\xbf; by hand\r\n[ Sheet ]\r\n\tVersion=1  # the first\r\n"
                 "\tFacing = Left\r[clip Walk]\r  head.nudge = 0,0 (1, -2) 0,0 0,0");
    Sheet *after = LOAD(art, "head", head), *overruled = LOAD(art, "facing", "right");
    assert_plays(after, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT, "0 1 2 3 mirrored");
    assert_plays(overruled, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT, "0 1 2 3");
    Point was = clip_of(before, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT)->poses[1].layers[1].offset;
    assert_layer(&clip_of(after, VIEW_SIDE, MOTION_WALK, DIRECTION_LEFT)->poses[1], 1, 4, was.x + 1,
                 was.y - 2);
    assert_true(has_text(&after->files, "hero.png.sheet"));
    sheet_free(before);
    sheet_free(after);
    sheet_free(overruled);
}

static void it_adds_to_the_clips_of_the_art_that_it_wraps(void **)
{
    save("wrapped/Idle.png", draw_cells("rr", (Size){24, 32}));
    save("wrapped/Scurry.png", draw_cells("rRr", (Size){24, 32}));
    scratch_text("wrapped.sheet", "[sheet]\nversion = 1\n[clip walk]\nbody = \"scurry\" 0\n");
    Sheet *sheet = LOAD(scratch_path("wrapped/"));
    assert_plays(sheet, VIEW_SIDE, MOTION_IDLE, DIRECTION_RIGHT, "0 1");
    assert_plays(sheet, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT, "2 3 4 0");
    sheet_free(sheet);
}

static void a_line_may_be_long(void **)
{
    for (int poses = 90; poses < 110; poses++) {
        char clip[1024] = "[clip walk]\nbody =";
        for (int i = 0; i <= poses; i++)
            snprintf(clip + strlen(clip), sizeof clip - strlen(clip), "%s",
                     i < poses ? " 4" : " ; so many\nticks = 2\n");
        Sheet *sheet = LOAD(write_sheet("", clip));
        const Clip *walk = clip_of(sheet, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT);
        assert_int_equal(walk->pose_count, poses);
        assert_near(walk->poses[0].ticks, 2, 0);
        sheet_free(sheet);
    }
}

static void mistakes_are_named_with_their_line(void **)
{
    static const char *const cases[][2] = {
        {"[clip a]\nbody = 0-8", "line 13: body: a frame of body: '8' is not a whole number"},
        {"[clip a]\nbody = 2:0", "line 13: body: a row of body"},
        {"[clip a]\nbody = legs 0", "there is no [art legs]"},
        {"[clip a]\nbody = \"Run\"", "no clip or frame called 'Run'"},
        {"[clip a]\nbody = 0-2\nhead.at = 1,1 2,2", "line 12: head.at has 2 values for 3 poses"},
        {"[clip a]\nbody = 0\nhead.at = 1", "lacks its Y"},
        {"[clip a]\nbody = 0\nticks = 1,5", "with a point"},
        {"[clip a]\nbody = 0\nticks = 1\nms = 9", "line 15: ms: give ticks or ms"},
        {"[clip a]\nbody = 0\nBody = 1", "line 14: 'Body' was given already, on line 13"},
        {"[clip a]\nbody = 0\n[clip a]\nbody = 1", "line 14: the clip 'a' was given already"},
        {"[clip a]\nhat = 0", "line 13: hat: is neither a layer"},
        {"[clip dance]\nticks = 3", "no clip 'dance' to change"},
        {"[walk]\nbody = 0", "[walk]"},
        {"[side]\nbox 3x3", "line 13: expected [a heading] or key = value"},
        {"[art hat]\nfile = gone.png", "line 13"},
        {"[art hat]\nfile = whole.sheet", "is a sheet file, where art is wanted"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(write_sheet("", cases[i][0]), cases[i][1]);
    assert_refused(scratch_text("a.sheet", "[sheet]\nversion = 2\n[new]\na = b"), "newer Gambol");
    assert_refused(scratch_text("a.sheet", "[sheet]\nfile = body.png"), "version = 1");
    assert_refused(scratch_text("a.sheet", "[sheet]\nversion = 1"), "names no art");
    assert_refused(scratch_text("a.sheet", ""), "version = 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_says_layers_times_anchors_feet_and_boxes_for_each_view),
        cmocka_unit_test(a_clip_can_be_mirrored_and_its_layers_reordered),
        cmocka_unit_test(another_head_keeps_the_anchors),
        cmocka_unit_test(a_head_may_have_a_sheet_file_of_its_own),
        cmocka_unit_test(corrections_beside_the_art_are_picked_up),
        cmocka_unit_test(it_adds_to_the_clips_of_the_art_that_it_wraps),
        cmocka_unit_test(a_line_may_be_long),
        cmocka_unit_test(mistakes_are_named_with_their_line),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
