/* JSON and XML atlases, and the names in them. */
#include "art.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *write_text(const char *name, char *text)
{
    assert_non_null(text);
    const char *path = scratch_text(name, text);
    free(text);
    return path;
}

/* An atlas of frames that differ only in their names, which have | between them. */
static const char *write_names(const char *names)
{
    char text[4096] = "<TextureAtlas imagePath='names.png'>", *rest = strdup(names), *copy = rest;
    assert_non_null(rest);
    for (const char *name; (name = text_next_word(&rest, "|"));)
        snprintf(text + strlen(text), sizeof text - strlen(text),
                 "<SubTexture name='%s' x='0' y='0' width='24' height='24'/>", name);
    free(copy);
    save("names.png", draw_cells("r", (Size){24, 24}));
    return write_text("names.xml", text_format("%s</TextureAtlas>", text));
}

static void names_are_matched_as_artists_spell_them(void **)
{
    static const struct {
        const char *names;
        Motion motion;
        Direction direction;
        const char *frames;
    } cases[] = {
        {"run|Idle", MOTION_IDLE, DIRECTION_RIGHT, "1"},
        {"hit|stand|run", MOTION_IDLE, DIRECTION_LEFT, "1 mirrored"},
        {"Idle|RUN", MOTION_WALK, DIRECTION_RIGHT, "1"},
        {"run|walk", MOTION_WALK, DIRECTION_RIGHT, "1"},
        {"Idle|WalkLeft", MOTION_WALK, DIRECTION_RIGHT, "1 mirrored"},
        {"walkright|herowalkleft|walkleft", MOTION_WALK, DIRECTION_LEFT, "2"},
        {"walk-side|walk-down|walk-up", MOTION_WALK, DIRECTION_DOWN, "1"},
        {"walk_e|walk_s|walk_n|walk_nw|walk_w", MOTION_WALK, DIRECTION_LEFT, "4"},
        {"idle|Double Jump|[Jump]", MOTION_JUMP, DIRECTION_RIGHT, "2"},
        {"misa-left|misa-left-walk.001|misa-left-walk.000", MOTION_WALK, DIRECTION_LEFT, "2 1"},
        {"misa-front|misa-back|misa-left", MOTION_IDLE, DIRECTION_UP, "1"},
        {"hero/walk/0002.png|hero/idle/0001.png|hero/walk/0001.png", MOTION_WALK, DIRECTION_RIGHT,
         "2 0"},
        {"Walk (2).png|Walk (1).png", MOTION_WALK, DIRECTION_RIGHT, "1 0"},
        {"walk|jump_down|jump_up", MOTION_FALL, DIRECTION_RIGHT, "1"},
        {"walk|up1|up2", MOTION_JUMP, DIRECTION_RIGHT, "1 2"},
        {"walk|back", MOTION_WALK, DIRECTION_UP, "none"},
        {"walk down|walk up|walk right", MOTION_CLIMB, DIRECTION_LEFT, "1"},
        {"idle|walk down|walk left", MOTION_IDLE, DIRECTION_LEFT, "2"},
        {"walk down", MOTION_WALK, DIRECTION_LEFT, "0"},
        {"logo|zap1|zap2", MOTION_WALK, DIRECTION_RIGHT, "1 2"},
        {"attack", MOTION_IDLE, DIRECTION_RIGHT, "0"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Sheet *sheet = LOAD(write_names(cases[i].names));
        assert_plays(sheet, VIEW_TOP, cases[i].motion, cases[i].direction, cases[i].frames);
        sheet_free(sheet);
    }
}

static void a_missing_fall_goes_on_with_the_jump(void **)
{
    static const char *const cases[] = {"idle|walk1|walk2|jump1|jump2", "walk1|walk2", "idle"};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Sheet *sheet = LOAD(write_names(cases[i]));
        Role jump = sheet->cast[VIEW_SIDE][MOTION_JUMP][DIRECTION_LEFT];
        Role fall = sheet->cast[VIEW_SIDE][MOTION_FALL][DIRECTION_LEFT];
        assert_int_equal(fall.clip, jump.clip);
        assert_int_equal(fall.loops, jump.loops);
        sheet_free(sheet);
    }
}

static void frames_come_unordered_unpadded_and_mixed_with_other_characters(void **)
{
    const char *path = write_names("p1_walk10|p2_walk1|p1_walk2|p2_stand|p1_stand|p2_kick|p1_walk1|"
                                   "p1_stand_bored|coin");
    Sheet *first = LOAD(path), *second = LOAD(path, "character", "P2");
    assert_plays(first, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT, "6 2 0");
    assert_plays(first, VIEW_SIDE, MOTION_IDLE, DIRECTION_RIGHT, "4");
    assert_int_equal(first->extra_count[VIEW_SIDE], 1);
    assert_int_equal(first->characters.count, 2);
    assert_plays(second, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT, "1");
    assert_string_equal(describe_role(second, second->extras[VIEW_SIDE][0][DIRECTION_RIGHT]).text,
                        "5");
    assert_int_equal(second->own_frame_count, 9);
    sheet_free(first);
    sheet_free(second);
}

/* The figure's 11x20 pixels are at 5,7 in a frame of 32x30. They are also at 40,0, turned. */
static void save_packed(const char *name)
{
    Picture picture = blank_picture(64, 30);
    draw_figure(&picture, (Point){10, 27}, DIRECTION_RIGHT, 3);
    for (int y = 0; y < 20; y++)
        for (int x = 0; x < 11; x++)
            picture_row(&picture, x)[40 + 19 - y] = picture_row(&picture, 7 + y)[5 + x];
    save(name, picture);
}

static void trimmed_rotated_and_plain_frames_draw_alike(void **)
{
#define TRIMMED "\"spriteSourceSize\":{\"x\":5,\"y\":7},\"sourceSize\":{\"w\":32,\"h\":30}"
#define FRAMED "frameX='-5' frameY='-7' frameWidth='32' frameHeight='30'/></TextureAtlas>"
    static const char *const forms[] = {
        "{\"frames\":[{\"filename\":\"a\",\"frame\":{\"x\":5,\"y\":7,\"w\":11,\"h\":20}," TRIMMED
        ",\"pivot\":{\"x\":0.5,\"y\":0.5}}]}",
        "\xef\xbb\xbf\r\n{\"textures\":[{\"image\":\"packed.png\",\"frames\":[{\"rotated\":true,"
        "\"frame\":{\"x\":40,\"y\":0,\"w\":11,\"h\":20}," TRIMMED "}]}]}",
        "{\"frames\":[{\"frame\":{\"x\":3,\"y\":5,\"w\":15,\"h\":24},\"spriteSourceSize\":"
        "{\"x\":5,\"y\":7,\"w\":11,\"h\":20},\"sourceSize\":{\"w\":32,\"h\":30}}]}",
        "<TextureAtlas><SubTexture x='5' y='7' width='11' height='20' " FRAMED,
        "<TextureAtlas><SubTexture x='40' y='0' width='20' height='11' rotated='true' " FRAMED,
    };
    save_packed("packed.png");
    Sheet *plain = LOAD(scratch_text(
        "packed.json", "{\"frames\":{\"a\":{\"frame\":{\"x\":0,\"y\":0,\"w\":32,\"h\":30}}}}"));
    for (int i = 0; i < COUNT_OF(forms); i++) {
        Sheet *sheet = LOAD(scratch_text("packed.atlas", forms[i]));
        assert_drawn_alike(plain, sheet, (Shown){0, 0, false});
        assert_drawn_alike(plain, sheet, (Shown){0, 0, true});
        assert_int_equal(exported_pixel(sheet, 0, 15, 10), SKIN);
        assert_int_equal(exported_pixel(sheet, 0, 31, 29), 0);
        sheet_free(sheet);
    }
    sheet_free(plain);
}

static void a_picture_is_found_under_another_name(void **)
{
    static const char *const named[] = {"gone.png", "C:\\art\\Own.PNG", "../../art/own.png", ""};
    save_packed("moved/own.png");
    for (int i = 0; i <= COUNT_OF(named); i++) {
        const char *path =
            write_text(i < COUNT_OF(named) ? "moved/own.packed.xml" : "moved/stray.xml",
                       text_format("<TextureAtlas imagePath='%s'><SubTexture width='9' height='9'/>"
                                   "</TextureAtlas>",
                                   named[i % COUNT_OF(named)]));
        if (i < COUNT_OF(named))
            sheet_free(LOAD(path));
        else
            assert_refused(path, "'gone.png' is missing");
    }
}

/* Eight frames, of which frame n lasts 100 (n + 1) ms. */
static const char *write_export(const char *meta)
{
    char frames[1024] = "";
    for (int i = 0; i < 8; i++)
        snprintf(frames + strlen(frames), sizeof frames - strlen(frames),
                 "%s\"x %d.ase\":{\"frame\":{\"x\":%d,\"y\":0,\"w\":24,\"h\":24},\"duration\":%d}",
                 i ? "," : "", i, 24 * i, 100 * (i + 1));
    save("export.png", draw_cells("rRrRrRrR", (Size){24, 24}));
    return write_text("export.json", text_format("{\"frames\":{%s},%s}", frames, meta));
}

static void tags_play_in_every_direction_with_each_frames_own_time(void **)
{
    Sheet *sheet = LOAD(
        write_export("\"meta\":{\"frameTags\":[{\"name\":\"walk\",\"from\":3,\"to\":7,"
                     "\"direction\":\"pingpong\"},"
                     "{\"name\":\"idle\",\"from\":0,\"to\":2,\"direction\":\"reverse\"},"
                     "{\"name\":\"jump\",\"from\":1,\"to\":3,\"direction\":\"pingpong_reverse\"},"
                     "{\"name\":\"fall\",\"from\":7,\"to\":9}]}"));
    assert_plays(sheet, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT, "3 4 5 6 7 6 5 4");
    assert_plays(sheet, VIEW_SIDE, MOTION_IDLE, DIRECTION_RIGHT, "2 1 0");
    assert_plays(sheet, VIEW_SIDE, MOTION_JUMP, DIRECTION_RIGHT, "3 2 1 2");
    assert_plays(sheet, VIEW_SIDE, MOTION_FALL, DIRECTION_RIGHT, "7");
    assert_true(has_text(&sheet->warnings, "'fall' reaches past"));
    const Clip *walk = clip_of(sheet, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT);
    for (int i = 0; i < walk->pose_count; i++)
        assert_near(walk->poses[i].ticks, 6 * (walk->poses[i].layers[0].frame + 1), 1e-9);
    sheet_free(sheet);
}

/* Frames with these names, which have | between them, under an idle of 0-1 and a walk of 2-4. */
static Sheet *load_tagged(const char *names)
{
    char frames[2048] = "", copy[512], *rest = copy;
    snprintf(copy, sizeof copy, "%s", names);
    for (const char *name; (name = text_next_word(&rest, "|"));)
        snprintf(frames + strlen(frames), sizeof frames - strlen(frames),
                 "%s\"%s.ase\":{\"frame\":{\"x\":0,\"y\":0,\"w\":24,\"h\":24}}", *frames ? "," : "",
                 name);
    save("tagged.png", draw_cells("r", (Size){24, 24}));
    return LOAD(write_text(
        "tagged.json", text_format("{\"frames\":{%s},\"meta\":{\"frameTags\":["
                                   "{\"name\":\"idle\",\"from\":0,\"to\":1},"
                                   "{\"name\":\"walk\",\"from\":2,\"to\":4},"
                                   "{\"name\":\"jump\",\"from\":0,\"to\":0,\"repeat\":\"2\"}]}}",
                                   frames)));
}

static void tags_follow_their_frames_through_any_export(void **)
{
    static const struct {
        const char *names, *walk;
        bool warns;
    } cases[] = {{"x 1|x 2|x 3|x 4|x 5", "2 3 4", false},
                 {"x 0|x 2|x 4|x 5", "1 2", false},
                 {"x #walk on 0|x #idle 0|x #idle 1|x #walk 0|x #walk 1|x #walk 2", "3 4 5", false},
                 {"x (arm) 0|x (arm) 1|x (arm) 2|x (arm) 3|x (arm) 4|x (leg) 0", "2 3 4", true}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Sheet *sheet = load_tagged(cases[i].names);
        assert_plays(sheet, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT, cases[i].walk);
        assert_plays(sheet, VIEW_SIDE, MOTION_JUMP, DIRECTION_RIGHT, "0 0");
        assert_int_equal(has_text(&sheet->warnings, "several layers"), cases[i].warns);
        sheet_free(sheet);
    }
}

static void sorting_the_keys_does_not_shift_the_tags(void **)
{
    save_packed("sorted.png");
    Sheet *sheet = LOAD(scratch_text(
        "sorted.json", "{\"frames\":{\"a 0.ase\":{\"frame\":{\"x\":0,\"y\":0,\"w\":9,\"h\":9}},"
                       "\"a 2.ase\":{\"frame\":{\"x\":2,\"y\":0,\"w\":9,\"h\":9}},"
                       "\"a 1.ase\":{\"frame\":{\"x\":1,\"y\":0,\"w\":9,\"h\":9}}},"
                       "\"meta\":{\"frameTags\":[]}}"));
    for (int i = 0; i < 3; i++)
        assert_int_equal(sheet->frames[i].source.x, i);
    sheet_free(sheet);
}

static void slices_give_the_box_and_the_head(void **)
{
    const char *path =
        write_export("\"meta\":{\"slices\":[{\"name\":\"Hitbox\",\"keys\":[{\"frame\":0,\"bounds\":"
                     "{\"x\":6,\"y\":5,\"w\":8,\"h\":15}}]},{\"name\":\"head\",\"keys\":["
                     "{\"frame\":0,\"bounds\":{\"x\":8,\"y\":0,\"w\":6,\"h\":6}},"
                     "{\"frame\":2,\"bounds\":{\"x\":8,\"y\":1,\"w\":6,\"h\":6},\"pivot\":{\"x\":1,"
                     "\"y\":5}}]}]}");
    Sheet *sheet = LOAD(path, "head", save("dot.png", flat_cells(1, 1, 4)));
    assert_int_equal(sheet->figure[VIEW_SIDE].box.w, 8);
    assert_int_equal(sheet->figure[VIEW_SIDE].box.h, 15);
    const Pose *poses = clip_of(sheet, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT)->poses;
    assert_memory_equal(&poses[0].layers[0].offset, (&(Point){-10, -20}), sizeof(Point));
    assert_memory_equal(&poses[1].layers[1].offset, (&(Point){-1, -19}), sizeof(Point));
    assert_memory_equal(&poses[7].layers[1].offset, (&(Point){-3, -16}), sizeof(Point));
    sheet_free(sheet);
}

static void listed_animations_are_played_as_listed(void **)
{
    Sheet *sheet = LOAD(write_export("\"animations\":{\"run\":[\"x 5.ase\",\"x 1.ase\"]}"));
    assert_plays(sheet, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT, "5 1");
    sheet_free(sheet);
}

static void pivots_line_up_frames_of_different_sizes(void **)
{
    save_packed("pivots.png");
    Sheet *sheet = LOAD(scratch_text(
        "pivots.xml", "<TextureAtlas>"
                      "<SubTexture name='a1' width='32' height='30' pivotX='10' pivotY='27'/>"
                      "<SubTexture name='a2' x='4' y='2' width='13' height='25' pivotX='6' "
                      "pivotY='25'/></TextureAtlas>"));
    int clip = sheet->cast[VIEW_SIDE][MOTION_WALK][DIRECTION_RIGHT].clip;
    for (int pose = 0; pose < 2; pose++) {
        Rect drawn = drawn_area(sheet, (Shown){clip, pose, false});
        assert_memory_equal(&drawn, (&(Rect){-5, -20, 11, 20}), sizeof drawn);
    }
    sheet_free(sheet);
}

static void bad_atlases_are_refused_with_the_cause(void **)
{
    static const char *const cases[][2] = {
        {"{\"frames\":[]}", "lists no frames"},
        {"{\"layers\":[]}", "has no \"frames\""},
        {"{\"frames\":{\"a\":{\"frame\":{\"x\":60,\"y\":0,\"w\":9,\"h\":9}}}}",
         "outside the 64x30"},
        {"{\"frames\":{\"a\":{\"frame\":{\"x\":0,\"y\":0,\"w\":1e9,\"h\":9}}}}", "frame.w"},
        {"{\"frames\":\n{", "line 2"},
        {"<map/>", "<TextureAtlas>"},
        {"<TextureAtlas>\n<SubTexture width='x' height='1'/></TextureAtlas>", "line 2: width"},
        {"hello", "is not a picture"},
    };
    save_packed("bad.png");
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(scratch_text("bad.atlas", cases[i][0]), cases[i][1]);
}

static void text_that_starts_wrongly_is_explained(void **)
{
    static const char *const starts[] = {"\xff\xfe{\0}\0", "\xfe\xff\0<\0T", "[\0s\0h\0",
                                         "\0{\0 \0}"};
    for (int i = 0; i < COUNT_OF(starts); i++)
        assert_refused(scratch_bytes("wide.atlas", starts[i], 6), "UTF-16");
    assert_refused(scratch_text("titled.json", "// hero\n{}"), "line 1: bad JSON");
    assert_refused(scratch_text("titled.xml", "hero\n<TextureAtlas/>"), "line 1: bad XML");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_matched_as_artists_spell_them),
        cmocka_unit_test(a_missing_fall_goes_on_with_the_jump),
        cmocka_unit_test(frames_come_unordered_unpadded_and_mixed_with_other_characters),
        cmocka_unit_test(trimmed_rotated_and_plain_frames_draw_alike),
        cmocka_unit_test(a_picture_is_found_under_another_name),
        cmocka_unit_test(tags_play_in_every_direction_with_each_frames_own_time),
        cmocka_unit_test(tags_follow_their_frames_through_any_export),
        cmocka_unit_test(sorting_the_keys_does_not_shift_the_tags),
        cmocka_unit_test(slices_give_the_box_and_the_head),
        cmocka_unit_test(listed_animations_are_played_as_listed),
        cmocka_unit_test(pivots_line_up_frames_of_different_sizes),
        cmocka_unit_test(text_that_starts_wrongly_is_explained),
        cmocka_unit_test(bad_atlases_are_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
