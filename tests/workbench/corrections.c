#include "art.h"

#include "gambol/file.h"
#include "gambol/ini_edit.h"
#include "gambol/sheet_edit.h"

#include <stdlib.h>
#include <string.h>

enum { HEAD = 1 };

static SheetEdit open_edit(const char *options)
{
    Session *session = play_open(options, nullptr);
    SheetEdit edit;
    Error error;
    assert_done(sheet_edit_open(&edit, session->sheet, session->sheet_name,
                                &session->setup.sheet_options, &error),
                error);
    session_free(session);
    return edit;
}

static PosePart walking_head(const Sheet *sheet, int pose)
{
    return (PosePart){sheet->cast[VIEW_SIDE][MOTION_WALK][DIRECTION_RIGHT].clip, pose, HEAD};
}

static Point head_at(const Sheet *sheet, int pose)
{
    const Pose *shown = &sheet->clips[walking_head(sheet, pose).clip].poses[pose];
    assert_int_equal(shown->layer_count, 2);
    return shown->layers[1].offset;
}

static Point saved_head_at(const char *path, int pose)
{
    Error error;
    Sheet *sheet = sheet_load(path, &(SheetOptions){}, &error);
    assert_done(sheet, error);
    Point at = head_at(sheet, pose);
    sheet_free(sheet);
    return at;
}

static void nudge(SheetEdit *edit, int pose, Point by)
{
    Error error;
    assert_done(sheet_edit_nudge(edit, walking_head(edit->sheet, pose), by, false, &error), error);
}

/* Returns whether a copy of the old file was made. */
static bool save(SheetEdit *edit)
{
    char *copy;
    Error error;
    assert_done(sheet_edit_save(edit, &copy, &error), error);
    assert_false(sheet_edit_is_unsaved(edit));
    bool copied = copy != nullptr;
    free(copy);
    return copied;
}

static void assert_edited(const char *text, const char *section, const char *value,
                          const char *wanted)
{
    char *edited = ini_edit_set(text, section, "key", value);
    assert_string_equal(edited, wanted);
    free(edited);
}

static void an_edit_leaves_every_other_byte(void **)
{
    assert_edited("; mine\r\n[A  b]\r\n  KEY=1 ; why\r\nz = 2", "a b", "34",
                  "; mine\r\n[A  b]\r\n  KEY=34 ; why\r\nz = 2");
    assert_edited("[a]\r\nz = 2\r\n\r\n[b]\r\nkey = 1\r\n", "a", "3",
                  "[a]\r\nz = 2\r\nkey = 3\r\n\r\n[b]\r\nkey = 1\r\n");
    assert_edited("[a]\nz = 2", "a", "3", "[a]\nz = 2\nkey = 3");
    assert_edited("[a]\nz = 2\n", "b", "3", "[a]\nz = 2\n\n[b]\nkey = 3\n");
    assert_edited("[a]\nz = 2\n\n[b]\nkey = 3\n", "b", nullptr, "[a]\nz = 2\n");
    assert_edited("[a]\nkey = 1\nz = 2\n", "a", nullptr, "[a]\nz = 2\n");
}

static void a_saved_nudge_moves_one_pose_and_brings_the_head_along(void **)
{
    SheetEdit edit = open_edit(art_options("saved"));
    Point first = head_at(edit.sheet, 0), second = head_at(edit.sheet, 1);
    assert_false(sheet_edit_is_unsaved(&edit));
    nudge(&edit, 1, (Point){2, -3});
    assert_true(sheet_edit_is_unsaved(&edit));
    assert_false(path_is_file(edit.sheet->corrections_file));
    assert_false(save(&edit));
    assert_contains(text_of(edit.sheet->corrections_file), "file = ../heads/t\xc3\xaate.png");

    Error error;
    Sheet *again = sheet_load(edit.path, &(SheetOptions){}, &error);
    assert_done(again, error);
    assert_int_equal(head_at(again, 0).y, first.y);
    assert_int_equal(head_at(again, 1).x, second.x + 2);
    assert_int_equal(head_at(again, 1).y, second.y - 3);
    sheet_free(again);
    sheet_edit_close(&edit);
}

static void random_nudges_add_up_and_undo_takes_them_all_back(void **)
{
    enum { POSES = 4, NUDGES = 60 };
    SheetEdit edit = open_edit(art_options("random"));
    Point wanted[POSES];
    for (int pose = 0; pose < POSES; pose++)
        wanted[pose] = head_at(edit.sheet, pose);
    Dice dice = {1};
    for (int i = 0; i < NUDGES; i++) {
        int chosen = dice_roll(&dice, POSES);
        Point by = {dice_roll(&dice, 7) - 3, dice_roll(&dice, 7) - 3};
        nudge(&edit, chosen, by);
        wanted[chosen] = (Point){wanted[chosen].x + by.x, wanted[chosen].y + by.y};
        for (int pose = 0; pose < POSES; pose++) {
            Point found = head_at(edit.sheet, pose);
            assert_memory_equal(&found, &wanted[pose], sizeof found);
        }
    }
    Error error;
    for (int i = 0; i < NUDGES; i++)
        assert_done(sheet_edit_travel(&edit, -1, &error), error);
    assert_false(sheet_edit_travel(&edit, -1, &error));
    assert_false(sheet_edit_is_unsaved(&edit));
    assert_done(sheet_edit_travel(&edit, NUDGES, &error), error);
    save(&edit);
    for (int pose = 0; pose < POSES; pose++) {
        Point found = saved_head_at(edit.path, pose);
        assert_memory_equal(&found, &wanted[pose], sizeof found);
    }
    sheet_edit_close(&edit);
}

static void a_hand_written_file_is_never_written_and_still_has_its_say(void **)
{
    const char *mine = "[sheet]\nversion = 1\nmargin = 0\n[side walk right]\nbody = 0-3\n"
                       "mirror = on\nhead.nudge = 0,4\n";
    const char *path = scratch_text("mine/art/body.png.sheet", mine);
    SheetEdit edit = open_edit(art_options("mine"));
    char *margin = sheet_edit_correction(&edit, "margin");
    assert_string_equal(margin, "0");
    free(margin);
    Point before = head_at(edit.sheet, 2);
    nudge(&edit, 2, (Point){1, 0});
    assert_false(save(&edit));
    assert_string_equal(text_of(path), mine);
    const char *ways_in[] = {edit.path, path, edit.sheet->corrections_file};
    for (int i = 0; i < COUNT_OF(ways_in); i++) {
        assert_int_equal(saved_head_at(ways_in[i], 2).x, before.x + 1);
        assert_int_equal(saved_head_at(ways_in[i], 2).y, before.y);
    }
    scratch_text("mine/art/body.png.sheet",
                 "[sheet]\nversion = 1\n[side walk right]\nbody = 0-3\nmirror = on\n");
    assert_int_equal(saved_head_at(path, 2).x, before.x + 1);
    assert_int_equal(saved_head_at(path, 2).y, before.y - 4);
    sheet_edit_close(&edit);
}

static void corrections_that_an_editor_saved_meanwhile_are_copied_first(void **)
{
    const char *theirs = "[sheet]\nversion = 1\n";
    SheetEdit edit = open_edit(art_options("theirs"));
    int x = head_at(edit.sheet, 2).x;
    nudge(&edit, 2, (Point){1, 0});
    scratch_text("theirs/art/body.png.corrections.sheet", theirs);
    Error error;
    assert_done(sheet_edit_refresh(&edit, &(SheetOptions){}, &error), error);
    assert_int_equal(head_at(edit.sheet, 2).x, x + 1);
    assert_true(save(&edit));
    assert_string_equal(text_of(scratch_path("theirs/art/body.png.corrections.sheet-001.old")),
                        theirs);
    sheet_edit_close(&edit);
}

static void a_lost_clip_is_a_warning_and_a_misplaced_key_an_error(void **)
{
    const char *art = art_strip("lost/body.png", 4, 0xffc03030);
    const char *name = "lost/body.png.corrections.sheet";
    scratch_text(name, "[sheet]\nversion = 1\n[clip dance]\nbody.nudge = 1,1\n");
    Error error;
    Sheet *sheet = sheet_load(art, &(SheetOptions){}, &error);
    assert_done(sheet, error);
    assert_int_equal(sheet->warnings.count, 1);
    assert_contains(sheet->warnings.items[0], "line 3: there is no clip 'dance'");
    sheet_free(sheet);
    static const char *const broken[] = {"[clip walk]\nms = 5", "frame = 999x999",
                                         "[top]\nbox=1x1"};
    for (int i = 0; i < COUNT_OF(broken); i++) {
        char text[64];
        snprintf(text, sizeof text, "[sheet]\nversion = 1\n%s", broken[i]);
        scratch_text(name, text);
        assert_null(sheet_load(art, &(SheetOptions){}, &error));
        assert_contains(error.message, "corrections.sheet: ");
    }
}

static void a_correction_is_tried_first_and_outlives_its_nudges(void **)
{
    SheetEdit edit = open_edit(art_options("cut"));
    nudge(&edit, 3, (Point){0, 1});
    Error error;
    assert_false(sheet_edit_correct(&edit, "frame", "999x999", &error));
    assert_false(sheet_edit_correct(&edit, "layout", "sideways", &error));
    assert_contains(error.message, "sideways");
    assert_int_equal(edit.current, 1);
    assert_done(sheet_edit_correct(&edit, "frame", "64x32", &error), error);
    assert_int_equal(edit.sheet->frames[0].size.w, 64);
    assert_done(sheet_edit_correct(&edit, "layout", "strip:idle,fall", &error), error);
    assert_contains(error.message, "nudges");
    assert_done(sheet_edit_travel(&edit, -2, &error), error);
    assert_int_equal(sheet_edit_nudge_of(&edit, walking_head(edit.sheet, 3)).y, 1);
    sheet_edit_close(&edit);
}

static void nudges_stay_when_the_art_gains_a_frame(void **)
{
    SheetEdit edit = open_edit(art_options("longer"));
    nudge(&edit, 0, (Point){0, 5});
    art_strip("longer/art/body.png", 5, 0xffc03030);
    Error error;
    assert_done(sheet_edit_refresh(&edit, &(SheetOptions){}, &error), error);
    assert_int_equal(head_at(edit.sheet, 0).y, head_at(edit.sheet, 4).y + 5);
    sheet_edit_close(&edit);
}

static void a_failed_save_leaves_the_work_unsaved(void **)
{
    SheetEdit edit = open_edit(art_options("blocked"));
    nudge(&edit, 0, (Point){0, 1});
    scratch_text("blocked/art/body.png.corrections.sheet/in-the-way", "");
    char *copy;
    Error error;
    assert_false(sheet_edit_save(&edit, &copy, &error));
    assert_contains(error.message, "body.png.corrections.sheet: ");
    assert_true(sheet_edit_is_unsaved(&edit));
    TextList names = {};
    assert_done(folder_list(scratch_path("blocked/art"), &names, &error), error);
    assert_int_equal(names.count, 2);
    text_list_free(&names);
    sheet_edit_close(&edit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_leaves_every_other_byte),
        cmocka_unit_test(a_saved_nudge_moves_one_pose_and_brings_the_head_along),
        cmocka_unit_test(random_nudges_add_up_and_undo_takes_them_all_back),
        cmocka_unit_test(a_hand_written_file_is_never_written_and_still_has_its_say),
        cmocka_unit_test(corrections_that_an_editor_saved_meanwhile_are_copied_first),
        cmocka_unit_test(a_lost_clip_is_a_warning_and_a_misplaced_key_an_error),
        cmocka_unit_test(a_correction_is_tried_first_and_outlives_its_nudges),
        cmocka_unit_test(nudges_stay_when_the_art_gains_a_frame),
        cmocka_unit_test(a_failed_save_leaves_the_work_unsaved),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
