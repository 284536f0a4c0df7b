/* Files that once crashed a reader, or cost it time or memory out of all proportion. Where the cost
 * was time, the test has no clock: without its fix it would not end in time. */
#include "../app/play.h"

#include "gambol/file.h"
#include "gambol/map_export.h"
#include "gambol/progress.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAP(side, cell)                                                                            \
    "<map width='" #side "' height='" #side "' tilewidth='" #cell "' tileheight='" #cell "'>"
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define SET(picture, side)                                                                         \
    "<tileset firstgid='1' tilewidth='" #side "' tileheight='" #side "'><image source='" picture   \
    "'/></tileset>"
#define SOLIDS "<objectgroup name='solid'>"
#define END_SOLIDS "</objectgroup></map>"

/* `middle` may hold one %d, for the number of the copy. */
static const char *repeat(const char *name, const char *start, const char *middle, int count,
                          const char *end)
{
    Error error;
    const char *path = scratch_path(name), *number = strstr(middle, "%d");
    FILE *stream = file_create(path, &error);
    assert_done(stream, error);
    fputs(start, stream);
    for (int i = 0; i < count; i++)
        if (number)
            fprintf(stream, "%.*s%d%s", (int)(number - middle), middle, i, number + 2);
        else
            fputs(middle, stream);
    fputs(end, stream);
    assert_done(file_close(stream, path, &error), error);
    return path;
}

static Session *try_file(const char *option, const char *path, Error *error)
{
    char options[1024];
    snprintf(options, sizeof options, "%s %s", option, path);
    return play_try(options, nullptr, error);
}

static void assert_refused(const char *option, const char *path, const char *cause)
{
    Error error;
    assert_null(try_file(option, path, &error));
    assert_contains(error.message, cause);
}

static Session *play_map(const char *path)
{
    Error error;
    Session *session = try_file("map", path, &error);
    assert_done(session, error);
    play_command(session, (Command){COMMAND_PRESS, .action = ACTION_RIGHT});
    play_ticks(session, 2);
    return session;
}

static int write_pictures(void **)
{
    const struct {
        const char *name;
        int side;
    } wanted[] = {{"dot.png", 1}, {"large.png", 256}};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        Picture picture;
        Error error;
        assert_done(picture_create(&picture, wanted[i].side, wanted[i].side, &error), error);
        memset(picture.pixels, 0xff, (size_t)picture.w * (size_t)picture.h * sizeof(uint32_t));
        assert_done(picture_save_png(&picture, scratch_path(wanted[i].name), &error), error);
        picture_free(&picture);
    }
    return 0;
}

static void a_map_may_hold_nothing(void **)
{
    Session *session = play_map(scratch_text("bare.tmx", MAP(4, 8) "</map>"));
    Picture picture;
    Error error;
    assert_done(map_render(session->venue.map, &(MapRendering){}, &picture, &error), error);
    assert_int_equal(picture.w, 32);
    picture_free(&picture);
    session_free(session);
}

static void a_sliver_of_a_tile_is_not_drawn(void **)
{
    Session *session = play_map(scratch_text(
        "sliver.tmx",
        MAP(4, 8) SET("large.png", 256) "<objectgroup><object gid='1' y='16' width='1e-300' "
                                        "height='1e8' rotation='30'/></objectgroup></map>"));
    assert_int_equal(session->venue.map->layers[0].stamp_count, 0);
    session_free(session);
}

static void the_search_for_a_start_ends(void **)
{
    assert_refused("map",
                   scratch_text("endless.tmx",
                                "<map infinite='1' tilewidth='8' tileheight='8'>" SOLIDS
                                "<object width='2e8' height='2e8'/>" END_SOLIDS),
                   "nowhere");
    assert_refused("map",
                   repeat("pile.tmx", MAP(200, 8) SOLIDS, "<object width='1600' height='1600'/>",
                          20000, END_SOLIDS),
                   "nowhere");
}

static void a_box_covers_only_so_many_cells(void **)
{
    Session *session = play_map(
        scratch_text("giant.tmx", MAP(1, 1) "<properties>" PROPERTY("edges", "wrap")
                                      PROPERTY("scale", "16") PROPERTY("mode", "platformer")
                                          PROPERTY("sheet", "pip") "</properties></map>"));
    assert_near(session->state.actors[PLAYER].box.h, 128, 0);
    session_free(session);
}

static void a_vast_mover_fits_a_wrapping_map(void **)
{
    Session *session = play_map(scratch_text(
        "mover.tmx",
        MAP(4, 8) "<properties>" PROPERTY("edges", "wrap") PROPERTY(
            "mode", "platformer") "</properties><objectgroup><object class='mover' width='1e8' "
                                  "height='1e8'><properties>" PROPERTY("dx", "1") PROPERTY(
                                      "oneway",
                                      "true") "</properties></object></objectgroup></map>"));
    assert_int_equal(session->stage.piece_count, 1);
    session_free(session);
}

static void large_tiles_overlap_only_so_deep(void **)
{
    const char *start = MAP(100, 1) SET("large.png", 256) "<layer><data encoding='csv'>1";
    assert_refused("map", repeat("deep.tmx", start, ",1", 9999, "</data></layer></map>"),
                   "limit of 4096 deep");
    session_free(play_map(repeat("alone.tmx", start, ",0", 9999, "</data></layer></map>")));
}

static void what_is_used_again_is_counted_again(void **)
{
    const char *limit = "limit of 2 million uses";
    repeat("long.tx", "<template><object><properties><property name='a' value='", "a", 1'000'000,
           "'/></properties></object></template>");
    assert_refused(
        "map",
        repeat("templates.tmx", MAP(4, 8) SOLIDS, "<object template='long.tx'/>", 5000, END_SOLIDS),
        limit);
    repeat("shapes.tsx",
           "<tileset><image source='large.png'/><tile id='0'><objectgroup><object><properties>",
           PROPERTY("p%d", ""), 4000, "</properties></object></objectgroup></tile></tileset>");
    assert_refused("map",
                   repeat("shapes.tmx", MAP(4, 8) "<tileset source='shapes.tsx'/>" SOLIDS,
                          "<object gid='1'/>", 1000, END_SOLIDS),
                   limit);
    repeat("wordy.tsx", "<tileset><!--", "words ", 1'000'000, "--></tileset>");
    session_free(
        play_map(repeat("sets.tmx", MAP(4, 8), "<tileset source='wordy.tsx'/>", 1000, "</map>")));
    repeat("named.tsx",
           "<tileset><image source='large.png'/><tile id='0'><objectgroup><object name='", "a",
           1'000'000, "'/></objectgroup></tile></tileset>");
    assert_refused("map",
                   repeat("named.tmx", MAP(4, 8) "<tileset source='named.tsx'/>" SOLIDS,
                          "<object gid='1'/>", 1000, END_SOLIDS),
                   limit);
    repeat("full.tsx", "<tileset>", "<tile id='%d'/>", 3000, "</tileset>");
    assert_refused("map",
                   repeat("full.tmx", MAP(4, 8), "<tileset source='full.tsx'/>", 1000, "</map>"),
                   limit);
}

static void limits_that_stand_for_time_are_shared(void **)
{
#define HEAVY_SET "<tileset source='heavy.tsx'/>"
    repeat("heavy.tsx", "<tileset>", "<x/>", 400000, "</tileset>");
    session_free(play_map(scratch_text("set.tmx", MAP(4, 8) HEAVY_SET "</map>")));
    const char *layer = "<layer width='1000' height='1000'><data>", *end = "</data></layer></map>";
    char *alone = text_format(MAP(4, 8) "%s", layer),
         *both = text_format(MAP(4, 8) HEAVY_SET "%s", layer);
    session_free(play_map(repeat("cells.tmx", alone, "<tile/>", 1'000'000, end)));
    assert_refused("map", repeat("both.tmx", both, "<tile/>", 1'000'000, end),
                   "limit of 800000 XML elements, attributes and points, less the share");
    free(alone);
    free(both);
}

static void a_map_adds_up_its_picture_files(void **)
{
    static const char start[] = "\xff\xd8\xff\xc0\0\x0b\x08\0\x01\0\x01\x01\x01\x11\0\xff\xd9";
    assert_int_equal(
        truncate(scratch_bytes("padded.jpg", start, sizeof start), (off_t)100 * MEBIBYTE), 0);
    assert_refused("map",
                   repeat("backdrops.tmx", MAP(4, 8),
                          "<imagelayer><image source='padded.jpg' trans='00000%d'/></imagelayer>",
                          3, "</map>"),
                   "limit of 256 MiB of picture files");
}

static void xml_may_not_declare_things_of_its_own(void **)
{
    assert_refused(
        "map", scratch_text("entity.tmx", "<!DOCTYPE map [<!ENTITY a ''>]>" MAP(4, 8) "&a;</map>"),
        "line 1: its <!DOCTYPE> declares");
    assert_refused(
        "sheet",
        scratch_text(
            "defaults.xml",
            "<?xml version='1.0'?>\n<!DOCTYPE x [<!ATTLIST x a CDATA #IMPLIED>]><TextureAtlas/>"),
        "line 2: its <!DOCTYPE> declares");
}

static void a_long_tag_is_not_parsed_again_for_each_block(void **)
{
    char *line = text_format("%0*d", MEBIBYTE, 0);
    repeat("long.tsx", "<tileset name='", line, 14, "'/>");
    repeat("long.tx", "<template><object name='", line, 14, "'/></template>");
    free(line);
    session_free(
        play_map(scratch_text("long.tmx", MAP(4, 8) "<tileset source='long.tsx'/>" SOLIDS
                                                    "<object template='long.tx'/>" END_SOLIDS)));
}

static void paths_of_endless_parts_are_given_up(void **)
{
    char parts[3801] = "", set[4096];
    for (size_t i = 0; i + 1 < sizeof parts; i++)
        parts[i] = i % 2 ? '/' : '.';
    snprintf(set, sizeof set, "<tileset source='%slost.tsx'/>", parts);
    session_free(play_map(repeat("lost.tmx", MAP(4, 8), set, 1000, "</map>")));
}

static void long_lists_name_their_limit(void **)
{
    assert_refused("map",
                   repeat("properties.tmx", MAP(4, 8) "<properties>", PROPERTY("p%d", ""), 4097,
                          "</properties></map>"),
                   "limit is 4096 properties");
    assert_refused("map",
                   repeat("attributes.tmx", MAP(4, 8),
                          "<x a='' b='' c='' d='' e='' f='' g='' h=''/>", 250000, "</map>"),
                   "limit of 800000 XML");
    assert_refused("map",
                   repeat("points.tmx", MAP(4, 8) SOLIDS "<object><polyline points='", "1,1 ",
                          800001, "'/></object>" END_SOLIDS),
                   "limit of 800000 XML");
    Error error;
    assert_null(replay_load(repeat("long.replay", "1", " +up", 2000001, ""), &error));
    assert_contains(error.message, "limit is 2000000 commands");
}

static void slices_cover_only_so_many_frames(void **)
{
#define SQUARE "{\"x\":0,\"y\":0,\"w\":1,\"h\":1}"
    Bytes frames;
    Error error;
    assert_done(
        file_read(repeat("frames", "{\"frames\":[", "{\"frame\":" SQUARE "},", 2000,
                         "{\"frame\":" SQUARE "}],\"meta\":{\"image\":\"dot.png\",\"slices\":["),
                  MEBIBYTE, &frames, &error),
        error);
    assert_refused("sheet",
                   repeat("slices.json", frames.data,
                          "{\"name\":\"box\",\"keys\":[{\"frame\":0,\"bounds\":" SQUARE "}]},", 600,
                          "{}]}}"),
                   "limit of 1048576 frames");
    free(frames.data);
}

static void a_character_adds_up_its_names(void **)
{
    const char *start = "{\"frames\":[{\"frame\":" SQUARE "}],"
                        "\"meta\":{\"image\":\"dot.png\",\"frameTags\":[";
    const char *tag = "{\"from\":0,\"to\":0,\"name\":\"%d upupupupupupupupupupupupupupupup "
                      "herowalkupleft herowalkupleft herowalkupleft herowalkupleft\"},";
    const char *end = "{\"from\":0,\"to\":0,\"name\":\"idle\"}]}}";
    Error error;
    Session *session = try_file("sheet", repeat("few.json", start, tag, 100, end), &error);
    assert_done(session, error);
    session_free(session);
    assert_refused("sheet", repeat("many.json", start, tag, 2000, end), "128 KiB in the names");
}

static void only_files_are_read(void **)
{
    assert_int_equal(mkfifo(scratch_path("pipe.png"), 0600), 0);
    scratch_text("folder.png/file", "");
    const char *pipe = "pipe.png: is a device or a pipe", *folder = "folder.png: is a folder";
    assert_refused(
        "map",
        scratch_text("a.tmx",
                     MAP(4, 8) "<imagelayer><image source='pipe.png'/></imagelayer></map>"),
        pipe);
    assert_refused(
        "map",
        scratch_text("b.tmx",
                     MAP(4, 8) "<imagelayer><image source='folder.png'/></imagelayer></map>"),
        folder);
    assert_refused("map", scratch_text("c.tmx", MAP(4, 8) "<tileset source='pipe.png'/></map>"),
                   pipe);
    assert_refused(
        "map", scratch_text("d.tmx", MAP(4, 8) SOLIDS "<object template='pipe.png'/>" END_SOLIDS),
        pipe);
    assert_refused("sheet", scratch_text("a.sheet", "[sheet]\nversion=1\nfile=pipe.png"), pipe);
    assert_refused("sheet", scratch_text("a.xml", "<TextureAtlas imagePath='pipe.png'/>"), pipe);
    assert_refused("sheet", scratch_text("b.xml", "<TextureAtlas imagePath='folder.png'/>"),
                   folder);
}

/* Of an 8x8 screen, with one white pixel of data in a frame of this place and size. */
#define GIF(frame)                                                                                 \
    "GIF89a\x08\0\x08\0\x80\0\0\xff\xff\xff\0\0\0!\xfe\x01,\0," frame "\0\x02\x02\x44\x01\0;"
#define LOAD(picture, bytes, error)                                                                \
    picture_load(picture, scratch_bytes("picture", bytes, sizeof(bytes) - 1), error)

static void a_picture_is_measured_as_its_decoder_would(void **)
{
    Picture picture;
    Error error;
    assert_false(LOAD(&picture, GIF("\0\0\0\0\xff\xff\xff\xff"), &error));
    assert_contains(error.message, "65535x65535 is past the limit");
    assert_false(LOAD(&picture, GIF("\0\0\0\0\0\0\x01\0"), &error));
    assert_contains(error.message, "no pixels");
    assert_false(LOAD(
        &picture, "GIF8xx\1\1\1\1\1\1\1,\1\1\1\1\1\1\1\1<svg width='9' height='9'></svg>", &error));
    assert_false(LOAD(&picture, "\xff\xd8\xff\xff\xff\xc0\0\x0b\x08\xf0\0\xf0\0", &error));
    assert_contains(error.message, "61440x61440 is past the limit");

    assert_done(LOAD(&picture, GIF("\x03\0\x02\0\x01\0\x01\0"), &error), error);
    assert_true(picture.w == 8 && picture.h == 8);
    assert_int_equal(picture_row(&picture, 2)[3], 0xffffffff);
    assert_int_equal(picture.pixels[0], 0);
    picture_free(&picture);
}

static void a_name_cannot_steer_the_terminal(void **)
{
    Session *session = play_map(
        scratch_text("names.tmj", "{\"width\":4,\"height\":4,\"tilewidth\":8,\"tileheight\":8,"
                                  "\"layers\":[],\"properties\":{\"a\\u009bb\":\"c\\u202ed\"}}"));
    json_t *description = map_describe(session->venue.map);
    char *text = json_dumps(json_object_get(description, "properties"), JSON_COMPACT);
    assert_string_equal(text, "{\"a??b\":\"c???d\"}");
    free(text);
    json_decref(description);
    session_free(session);
}

static void names_are_found_in_any_letter_case(void **)
{
    Bytes picture;
    Error error;
    assert_done(file_read(scratch_path("dot.png"), MEBIBYTE, &picture, &error), error);
    scratch_bytes("Art/Hero.png", picture.data, picture.size);
    free(picture.data);
    const char *paths[] = {
        scratch_text("case.sheet", "[sheet]\nversion=1\nfile=ART\\hero.PNG"),
        scratch_text("case.xml", "<TextureAtlas imagepath='art\\HERO.png'><SubTexture Width='1' "
                                 "Height='1'/></TextureAtlas>")};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Sheet *sheet = sheet_load(paths[i], &(SheetOptions){}, &error);
        assert_done(sheet, error);
        assert_int_equal(sheet->frame_count, 1);
        sheet_free(sheet);
    }
}

static void a_character_keeps_its_clips_wherever_its_name_is_cut(void **)
{
    char name[128] = "", layout[512];
    Error error;
    Picture picture = {2, 1, (uint32_t[]){0xffff0000, 0xff00ff00}, false};
    assert_done(picture_save_png(&picture, scratch_path("two.png"), &error), error);
    for (int length = 0; length < 60; length++) {
        SDL_strlcat(name, "\xc3\xa9", sizeof name);
        snprintf(layout, sizeof layout, "strip:idle_x%s,idle_y%s", name, name);
        Sheet *sheet = sheet_load(scratch_path("two.png"),
                                  &(SheetOptions){.layout = layout, .frame = {1, 1}}, &error);
        assert_done(sheet, error);
        assert_int_equal(sheet->characters.count, 2);
        assert_true(sheet->clip_count > 0);
        sheet_free(sheet);
    }
}

static void a_byte_order_mark_may_start_any_line(void **)
{
    const char *path = scratch_text("joined.ini", " " BYTE_ORDER_MARK "; one\n" BYTE_ORDER_MARK
                                                  "[a]\nticks = 7\n");
    Progress progress;
    Error error;
    for (int round = 0; round < 2; round++) {
        assert_done(progress_load(&progress, path, &error) &&
                        progress_save(&progress, path, &error),
                    error);
        assert_int_equal(progress_record(&progress, "a").ticks, 7);
        progress_free(&progress);
    }
}

static void a_slip_of_the_hand_is_named(void **)
{
    assert_refused("map", scratch_text("titled.tmj", "My map\n{}"), "line 1: bad JSON");
    assert_refused("sheet", scratch_text("fed.sheet", "\v[sheet]\nversion=1"),
                   "line 1: holds a form feed");
    assert_refused("map", scratch_text("comma.tmx", MAP(4, 8) "<group opacity='0,5'/></map>"),
                   "write decimals with a point");
    assert_refused("sheet", scratch_text("pasted.sheet", "[sheet]\nversion =" NO_BREAK_SPACE "1"),
                   "line 2, which holds a no-break space");
    assert_refused(
        "sheet",
        scratch_text("quoted.json",
                     "{\"meta\":{\"image\":\"dot.png\"},\"frames\":[{\"duration\":\"50\"}]}"),
        "must not be in quotes");
}

static void a_colour_property_is_read_as_tiled_writes_it(void **)
{
    Session *session = play_map(
        scratch_text("colour.tmx", MAP(4, 8) "<properties><property name='colour' type='color' "
                                             "value='#ff102030'/></properties></map>"));
    assert_int_equal(session->stage.tuning[MODE_BOX].colour, 0x102030);
    session_free(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_may_hold_nothing),
        cmocka_unit_test(a_sliver_of_a_tile_is_not_drawn),
        cmocka_unit_test(the_search_for_a_start_ends),
        cmocka_unit_test(a_box_covers_only_so_many_cells),
        cmocka_unit_test(a_vast_mover_fits_a_wrapping_map),
        cmocka_unit_test(large_tiles_overlap_only_so_deep),
        cmocka_unit_test(what_is_used_again_is_counted_again),
        cmocka_unit_test(limits_that_stand_for_time_are_shared),
        cmocka_unit_test(a_map_adds_up_its_picture_files),
        cmocka_unit_test(xml_may_not_declare_things_of_its_own),
        cmocka_unit_test(a_long_tag_is_not_parsed_again_for_each_block),
        cmocka_unit_test(paths_of_endless_parts_are_given_up),
        cmocka_unit_test(long_lists_name_their_limit),
        cmocka_unit_test(slices_cover_only_so_many_frames),
        cmocka_unit_test(a_character_adds_up_its_names),
        cmocka_unit_test(only_files_are_read),
        cmocka_unit_test(a_picture_is_measured_as_its_decoder_would),
        cmocka_unit_test(names_are_found_in_any_letter_case),
        cmocka_unit_test(a_character_keeps_its_clips_wherever_its_name_is_cut),
        cmocka_unit_test(a_byte_order_mark_may_start_any_line),
        cmocka_unit_test(a_slip_of_the_hand_is_named),
        cmocka_unit_test(a_colour_property_is_read_as_tiled_writes_it),
        cmocka_unit_test(a_name_cannot_steer_the_terminal),
    };
    return cmocka_run_group_tests(tests, write_pictures, nullptr);
}
