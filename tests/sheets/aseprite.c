/* Aseprite's own files. */
#include "art.h"
#include "aseprite_writer.h"

/* In a file the red byte comes first. */
constexpr uint32_t FILE_RED = 0xff0000ff;
constexpr uint32_t FILE_BLUE = 0xffff0000;
constexpr uint32_t RED = 0xffff0000;
constexpr uint32_t BLUE = 0xff0000ff;

enum { HEADER_FLAGS = 14, LAYERS_FADE = 1 };

static const char *write_file(const Writer *writer)
{
    return scratch_bytes("sprite.aseprite", writer->bytes, writer->size);
}

static Writer start_with_frame(int depth)
{
    Writer writer = writer_start(depth);
    write_frame(&writer, 100);
    return writer;
}

static void write_dot(Writer *writer, int layer, int x, uint32_t pixel)
{
    write_cel(writer, (CelPlan){.layer = layer, .place = {x, 0, 1, 1}, .pixel = pixel});
}

static void assert_top_row(const Writer *writer, uint32_t first, uint32_t second, uint32_t third)
{
    Sheet *sheet = LOAD(write_file(writer));
    assert_int_equal(exported_pixel(sheet, 0, 0, 0), first);
    assert_int_equal(exported_pixel(sheet, 0, 1, 0), second);
    assert_int_equal(exported_pixel(sheet, 0, 2, 0), third);
    sheet_free(sheet);
}

static void tags_times_slices_and_links_are_read(void **)
{
    Writer writer = writer_sample();
    Sheet *sheet = LOAD(write_file(&writer));
    assert_plays(sheet, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT, "0 1 2 1");
    const Pose *poses = clip_of(sheet, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT)->poses;
    for (int i = 0; i < 3; i++)
        assert_near(poses[i].ticks, 3 << i, 1e-9);
    assert_string_equal(sheet->tags[0], "Walk");
    assert_int_equal(sheet->figure[VIEW_SIDE].box.h, 3);
    assert_int_equal(exported_pixel(sheet, 1, 1, 3), 0xf6ff0000);
    assert_int_equal(exported_pixel(sheet, 1, 2, 3), 0);
    assert_int_equal(exported_pixel(sheet, 2, 1, 3), 0);
    sheet_free(sheet);
}

static void grey_and_indexed_colour_are_read(void **)
{
    Writer grey = start_with_frame(16);
    write_layer(&grey, (LayerPlan){.name = "a", .flags = VISIBLE});
    write_dot(&grey, 0, 1, 0x8033);
    assert_top_row(&grey, 0, 0x80333333, 0);
    for (int old = 0; old < 2; old++) {
        Writer indexed = start_with_frame(8);
        write_palette(&indexed, old);
        write_layer(&indexed, (LayerPlan){.name = "paper", .flags = VISIBLE | BACKGROUND});
        write_layer(&indexed, (LayerPlan){.name = "a", .flags = VISIBLE});
        write_layer(&indexed, (LayerPlan){.name = "b", .flags = VISIBLE});
        write_dot(&indexed, 0, 0, CLEAR_INDEX);
        write_dot(&indexed, 1, 1, CLEAR_INDEX);
        write_dot(&indexed, 2, 2, 3);
        assert_top_row(&indexed, 0xff808080, 0, 0xffc0c0c0);
    }
}

static void hidden_layers_groups_and_references_are_left_out(void **)
{
    Writer writer = start_with_frame(32);
    write_layer(&writer, (LayerPlan){.name = "closed", .type = GROUP});
    write_layer(&writer, (LayerPlan){.name = "inside", .flags = VISIBLE, .level = 1});
    write_layer(&writer, (LayerPlan){.name = "photo", .flags = VISIBLE | REFERENCE});
    write_layer(&writer, (LayerPlan){.name = "shown", .flags = VISIBLE});
    for (int layer = 1; layer <= 3; layer++)
        write_dot(&writer, layer, layer - 1, FILE_RED);
    assert_top_row(&writer, 0, 0, RED);
}

static void a_faded_group_is_painted_as_one(void **)
{
    Writer writer = start_with_frame(32);
    write_layer(&writer, (LayerPlan){.name = "half", .flags = VISIBLE, .type = GROUP, .fade = 127});
    write_layer(&writer, (LayerPlan){.name = "a", .flags = VISIBLE, .level = 1});
    write_layer(&writer, (LayerPlan){.name = "b", .flags = VISIBLE, .level = 1});
    write_layer(&writer, (LayerPlan){.name = "c", .flags = VISIBLE, .fade = 127});
    write_dot(&writer, 1, 0, FILE_RED);
    write_dot(&writer, 2, 0, FILE_BLUE);
    write_cel(&writer,
              (CelPlan){.layer = 3, .place = {1, 0, 1, 1}, .pixel = FILE_RED, .fade = 127});
    assert_top_row(&writer, 0x800000ff, 0x40ff0000, 0);
}

static void a_z_index_moves_a_cel_behind(void **)
{
    Writer writer = start_with_frame(32);
    write_layer(&writer, (LayerPlan){.name = "a", .flags = VISIBLE});
    write_layer(&writer, (LayerPlan){.name = "b", .flags = VISIBLE});
    write_dot(&writer, 0, 0, FILE_RED);
    write_cel(&writer,
              (CelPlan){.layer = 1, .place = {0, 0, 2, 1}, .pixel = FILE_BLUE, .z_index = -1});
    assert_top_row(&writer, RED, BLUE, 0);
}

static void blend_modes_are_drawn_or_named(void **)
{
    Writer writer = start_with_frame(32);
    write_layer(&writer, (LayerPlan){.name = "a", .flags = VISIBLE});
    write_layer(&writer, (LayerPlan){.name = "shade", .flags = VISIBLE, .blend = 1});
    write_layer(&writer, (LayerPlan){.name = "tint", .flags = VISIBLE, .blend = 12});
    write_layer(&writer, (LayerPlan){.name = "floor", .flags = VISIBLE, .type = TILEMAP});
    write_dot(&writer, 0, 0, FILE_RED);
    write_cel(&writer, (CelPlan){.layer = 1, .place = {0, 0, 2, 1}, .pixel = 0xff808080});
    assert_top_row(&writer, 0xff800000, 0xff808080, 0);
    Sheet *sheet = LOAD(write_file(&writer));
    assert_int_equal(sheet->warnings.count, 2);
    assert_true(has_text(&sheet->warnings, "'tint' has the blend mode hue"));
    assert_true(has_text(&sheet->warnings, "'floor' is a tilemap"));
    sheet_free(sheet);
}

static void a_z_index_stays_within_its_group_and_above_the_background(void **)
{
    Writer writer = start_with_frame(32);
    write_layer(&writer, (LayerPlan){.name = "paper", .flags = VISIBLE | BACKGROUND, .fade = 99});
    write_layer(&writer, (LayerPlan){.name = "group", .flags = VISIBLE, .type = GROUP});
    write_layer(&writer, (LayerPlan){.name = "a", .flags = VISIBLE, .level = 1});
    write_layer(&writer, (LayerPlan){.name = "b", .flags = VISIBLE});
    write_layer(&writer, (LayerPlan){.name = "c", .flags = VISIBLE});
    write_cel(&writer, (CelPlan){0, {1, 0, 2, 1}, .pixel = FILE_BLUE});
    write_cel(&writer, (CelPlan){2, {0, 0, 1, 1}, .pixel = FILE_RED, .z_index = 9});
    write_dot(&writer, 3, 0, FILE_BLUE);
    write_cel(&writer, (CelPlan){4, {1, 0, 1, 1}, .pixel = FILE_RED, .z_index = -9});
    assert_top_row(&writer, BLUE, RED, BLUE);
    writer.bytes[HEADER_FLAGS] = LAYERS_FADE;
    assert_top_row(&writer, RED, RED, BLUE);
}

static void a_blend_mode_stays_within_its_group(void **)
{
    Writer writer = start_with_frame(32);
    write_layer(&writer, (LayerPlan){.name = "a", .flags = VISIBLE});
    write_layer(&writer, (LayerPlan){.name = "group", .flags = VISIBLE, .type = GROUP});
    write_layer(&writer, (LayerPlan){.name = "shade", .flags = VISIBLE, .level = 1, .blend = 1});
    write_dot(&writer, 0, 0, FILE_RED);
    write_dot(&writer, 2, 0, 0xff808080);
    assert_top_row(&writer, 0xff808080, 0, 0);
    writer.bytes[HEADER_FLAGS] = LAYERS_FADE;
    assert_top_row(&writer, 0xff800000, 0, 0);
}

static void an_old_palette_never_follows_a_new_one(void **)
{
    Writer writer = start_with_frame(8);
    write_palette(&writer, false);
    write_layer(&writer, (LayerPlan){.name = "a", .flags = VISIBLE});
    write_frame(&writer, 100);
    write_words(&writer, 0x0004, (const int[]){1, 0x0101, 0, 0}, 4);
    write_dot(&writer, 0, 0, 1);
    Sheet *sheet = LOAD(write_file(&writer));
    assert_int_equal(exported_pixel(sheet, 1, 0, 0), 0xff404040);
    sheet_free(sheet);
}

static void repeats_are_played_where_a_clip_ends(void **)
{
    static const struct {
        TagPlan tag;
        const char *frames;
    } cases[] = {{{"jump", 0, 1, 0, 2}, "0 1 0 1"},
                 {{"jump", 0, 2, 2, 1}, "0 1 2"},
                 {{"jump", 0, 2, 3, 3}, "2 1 0 1 2 1 0"},
                 {{"fall", 0, 2, 2, 1}, "0 1 2 1"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Writer writer = writer_sample();
        write_tag(&writer, cases[i].tag);
        Sheet *sheet = LOAD(write_file(&writer));
        assert_plays(sheet, VIEW_SIDE, MOTION_JUMP, DIRECTION_RIGHT, cases[i].frames);
        sheet_free(sheet);
    }
}

static void repeats_do_not_make_a_clip_the_longest(void **)
{
    Writer writer = start_with_frame(32);
    write_frame(&writer, 100);
    write_tag(&writer, (TagPlan){"one", .repeats = 3});
    write_tag(&writer, (TagPlan){"two", .to = 1});
    Sheet *sheet = LOAD(write_file(&writer));
    assert_plays(sheet, VIEW_SIDE, MOTION_WALK, DIRECTION_RIGHT, "0 1");
    sheet_free(sheet);
}

static void what_is_not_drawn_is_said(void **)
{
    enum { PROFILE = 0x2007, CEL = 0x2005, PIXEL_WIDTH = 34 };
    static const struct {
        int chunk, words[8];
        const char *warning;
    } cases[] = {{PROFILE, {1}, nullptr},
                 {PROFILE, {2, 0, 's' | 'R' << 8, 'G' | 'B' << 8}, nullptr},
                 {PROFILE, {2}, "colour profile"},
                 {PROFILE, {1, 1}, "colour profile"},
                 {0x2020, {}, nullptr},
                 {0x2030, {}, "later Aseprite"},
                 {CEL, {1, 0, 0, 9 << 8}, "later Aseprite"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Writer writer = writer_sample();
        write_words(&writer, cases[i].chunk, cases[i].words, COUNT_OF(cases[i].words));
        Sheet *sheet = LOAD(write_file(&writer));
        assert_int_equal(sheet->warnings.count, cases[i].warning != nullptr);
        assert_true(!cases[i].warning || has_text(&sheet->warnings, cases[i].warning));
        sheet_free(sheet);
    }
    Writer writer = writer_sample();
    writer.bytes[PIXEL_WIDTH] = 2;
    writer.bytes[PIXEL_WIDTH + 1] = 1;
    write_tag(&writer, (TagPlan){"spin", .repeats = 500});
    Sheet *sheet = LOAD(write_file(&writer));
    assert_true(has_text(&sheet->warnings, "ratio 2:1"));
    assert_true(has_text(&sheet->warnings, "'spin' repeats 500 times"));
    sheet_free(sheet);
}

static void a_flat_background_is_cleared_for_play_and_kept_in_exports(void **)
{
    Writer writer = start_with_frame(32);
    write_layer(&writer, (LayerPlan){.name = "paper", .flags = VISIBLE | BACKGROUND});
    write_layer(&writer, (LayerPlan){.name = "a", .flags = VISIBLE});
    write_cel(&writer, (CelPlan){.place = {0, 0, 4, 4}, .pixel = FILE_BLUE});
    write_dot(&writer, 1, 1, FILE_RED);
    assert_top_row(&writer, BLUE, RED, BLUE);
    Sheet *sheet = LOAD(write_file(&writer));
    assert_int_equal(drawn_area(sheet, (Shown){0, 0, false}).w, 1);
    sheet_free(sheet);
}

static void sizes_are_checked_before_anything_is_unpacked(void **)
{
    Writer writer = start_with_frame(32);
    write_layer(&writer, (LayerPlan){.name = "a", .flags = VISIBLE});
    size_t cel_size = writer.size + 22;
    write_dot(&writer, 0, 0, FILE_RED);
    writer.bytes[cel_size] = 2;
    assert_refused(write_file(&writer), "frame 1: layer 'a': the pixels are damaged");
    writer.bytes[cel_size + 1] = writer.bytes[cel_size + 3] = 0xff;
    assert_refused(write_file(&writer), "past the limit");
    writer.bytes[9] = 0xff;
    assert_refused(write_file(&writer), "16384");
    writer.bytes[9] = 0;
    writer.size--;
    assert_refused(write_file(&writer), "cut off");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tags_times_slices_and_links_are_read),
        cmocka_unit_test(grey_and_indexed_colour_are_read),
        cmocka_unit_test(hidden_layers_groups_and_references_are_left_out),
        cmocka_unit_test(a_faded_group_is_painted_as_one),
        cmocka_unit_test(a_z_index_moves_a_cel_behind),
        cmocka_unit_test(blend_modes_are_drawn_or_named),
        cmocka_unit_test(a_z_index_stays_within_its_group_and_above_the_background),
        cmocka_unit_test(a_blend_mode_stays_within_its_group),
        cmocka_unit_test(an_old_palette_never_follows_a_new_one),
        cmocka_unit_test(repeats_are_played_where_a_clip_ends),
        cmocka_unit_test(repeats_do_not_make_a_clip_the_longest),
        cmocka_unit_test(what_is_not_drawn_is_said),
        cmocka_unit_test(a_flat_background_is_cleared_for_play_and_kept_in_exports),
        cmocka_unit_test(sizes_are_checked_before_anything_is_unpacked),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
