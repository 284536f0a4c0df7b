/* The finer points of Tiled's formats, and what is said of the parts that Gambol leaves out. */
#include "samples.h"

#include "encode.h"
#include "gambol/file.h"

#include <stdlib.h>

#define TMJ(inside) "{'width':2,'height':1,'tilewidth':8,'tileheight':8," inside "}"
#define PROPERTIES(inside) "<properties>" inside "</properties>"

static const char *setting(const Map *map, const char *name)
{
    const char *value = map_setting(map->settings, map->setting_count, name);
    assert_non_null(value);
    return value;
}

static void a_property_with_no_value_has_the_default_of_its_type(void **)
{
    static const char *const texts[] = {
        TMX(2, 1,
            PROPERTIES("<property name='a' type='bool'/><property name='b' type='int'/><property "
                       "name='c'/>")),
        TMJ("'layers':[],'properties':[{'name':'a','type':'bool'},{'name':'b','type':'int'},{'name'"
            ":'c'}]")};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Map *map = load_sample(texts[i]);
        assert_string_equal(setting(map, "a"), "false");
        assert_string_equal(setting(map, "b"), "0");
        assert_string_equal(setting(map, "c"), "");
        map_free(map);
    }
}

static void properties_keep_their_lines_and_members(void **)
{
    Map *map = load_sample(
        TMX(2, 1,
            PROPERTIES(
                "<property name='text'>\n &amp;\nmore</property><property name='twice' value='1'/>"
                "<property name='body' type='class'><properties><property name='mass' "
                "value='3'/></properties></property>"
                "<property name='twice' value='2'/>")));
    assert_int_equal(map->setting_count, 3);
    assert_string_equal(setting(map, "text"), "\n &\nmore");
    assert_string_equal(setting(map, "body.mass"), "3");
    assert_string_equal(setting(map, "twice"), "2");
    map_free(map);
}

static void what_is_left_out_is_told(void **)
{
    static const struct {
        const char *text, *note;
        bool is_shown_to_player;
    } cases[] = {
        {TMX(2, 1, OBJECTS("a", "<object><text>Hello</text></object>")),
         "text objects are not drawn", true},
        {TMJ("'layers':[{'type':'objectgroup','objects':[{'text':{'text':'Hello'}}]}]"),
         "text objects are not drawn", true},
        {TMX(2, 1, "<group mode='multiply'/>"), "blend mode", true},
        {TMX(2, 1, "<group mode='multiply' visible='0'/>"), "blend mode", false},
        {TMX(2, 1, PROPERTIES("<property name='a' type='list'><item value='1'/></property>")),
         "lists", false},
        {TMJ("'layers':[],'properties':[{'name':'a','type':'list','value':[{'value':1}]}]"),
         "lists", false},
        {TMX(2, 1, "<tileset objectalignment='middle'/>"), "objectalignment: 'middle'", false},
        {TMJ("'layers':[],'renderorder':'up'"), "renderorder: 'up'", false},
    };
    Map *bare = load_sample(TMX(2, 1, ""));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Map *map = load_sample(cases[i].text);
        assert_true(inspection_has(map, cases[i].note));
        assert_int_equal(map->guesses.count, bare->guesses.count + cases[i].is_shown_to_player);
        map_free(map);
    }
    map_free(bare);
}

static void a_point_has_no_size(void **)
{
    Map *map = load_sample(
        TMX(2, 1, OBJECTS("a", "<object x='3' y='4' width='5' height='6'><point/></object>")));
    assert_memory_equal(&map->objects[0].box, (&(Box){3, 4, 0, 0}), sizeof(Box));
    map_free(map);
}

static void a_part_of_a_picture_reaches_its_edge_unless_it_has_a_size(void **)
{
    Map *map = load_sample(TMX(
        1, 1,
        "<tileset><tile id='0' x='8' height='5'><image source='tiles.png'/></tile></tileset>" LAYER(
            "a", "1")));
    assert_memory_equal(&map->tiles[1].source, (&(Rect){8, 0, 24, 5}), sizeof(Rect));
    map_free(map);
}

static void a_collision_shape_may_come_from_a_template(void **)
{
    write_quoted("shapes/base.tx", "<template><object width='4' height='8'/></template>");
    write_quoted("shapes/half.tx", "<template><object template='base.tx'/></template>");
    write_quoted("shapes/set.tsx",
                 "<tileset><image source='../tiles.png'/><tile id='0'><objectgroup>"
                 "<object x='4' template='half.tx'/></objectgroup></tile></tileset>");
    Map *map = load_sample(TMX(1, 1, "<tileset source='shapes/set.tsx'/>" LAYER("a", "1")));
    assert_int_equal(felt_at(map, VIEW_TOP, 2, 4), NOT_FELT);
    assert_int_equal(felt_at(map, VIEW_TOP, 6, 4), SHAPE_SOLID);
    map_free(map);
}

static void an_infinite_layer_without_chunks_lies_where_it_starts(void **)
{
    Map *map = load_sample(
        TMJ("'infinite':true,'tilesets':[{'image':'tiles.png'}],'layers':[{'type':'tilelayer',"
            "'startx':-16,'starty':32,'width':2,'height':1,'data':[0,1]}]"));
    assert_int_equal(cells_get(map->layers[0].cells, -15, 32), 1);
    map_free(map);
}

/* The pictures are only their headers, so decoding any of them would fail in another way. */
static void pictures_are_measured_before_any_is_decoded(void **)
{
    static const char header[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x20\0\0\0\x20\0"
                                 "\x08\x06\0\0\0crc!\0\0\0\0IDAT";
    scratch_bytes("a.png", header, sizeof header);
    scratch_bytes("b.png", header, sizeof header);
#define FILED(name) "<imagelayer><image source='" name "'/></imagelayer>"
    char *digits = encode_base64(header, sizeof header);
    char *text = text_format(
        TMX(1, 1,
            FILED("a.png")
                FILED("b.png") "<imagelayer><image><data>%s</data></image></imagelayer>"),
        digits);
    Error error = refusal(text);
    assert_contains(error.message, "limit of 512 MiB");
    error = refusal(TMX(1, 1, FILED("a.png") FILED("b.png") FILED("a.png")));
    assert_contains(error.message, "a.png: damaged PNG");
    free(text);
    free(digits);
}

/* Each is a tile object from a solid tile, in the first cell. */
static void a_piece_that_is_played_leaves_no_shape_behind(void **)
{
    static const char *const cases[][4] = {
        {"door", "", "key", ".."},
        {"door", "", "plate", "#."},
        {"Door", PROPERTY("symbol", "2"), "key", "#."},
        {"shutter", PROPERTY("symbol", "1"), "plate", ".."},
        {"shutter", "", "key", "#."},
        {"block", PROPERTY("view", "top"), "", ".."},
        {"block", "", "", "#."},
        {"gate", PROPERTY("mode", "grid"), "", ".."},
        {"gate", "", "", "#."},
        {"crate", "", "", ".."},
        {"gem", "", "", ".."},
        {"goal", "", "", ".."},
        {"creature", "", "", ".."},
        {"sign", PROPERTY("text", "Hello"), "", "#."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text = text_format(
            TMX(2, 1,
                TILE_SET("<tile id='0'>" PROPERTY("solid", "true") "</tile>") OBJECTS(
                    "a", "<object gid='1' y='8' class='%s'>%s</object><object x='9' class='%s'/>")),
            cases[i][0], cases[i][1], cases[i][2]);
        Map *map = load_sample(text);
        assert_felt(map, VIEW_SIDE, cases[i][3]);
        assert_felt(map, VIEW_TOP, cases[i][3]);
        map_free(map);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_property_with_no_value_has_the_default_of_its_type),
        cmocka_unit_test(properties_keep_their_lines_and_members),
        cmocka_unit_test(what_is_left_out_is_told),
        cmocka_unit_test(a_point_has_no_size),
        cmocka_unit_test(a_part_of_a_picture_reaches_its_edge_unless_it_has_a_size),
        cmocka_unit_test(a_collision_shape_may_come_from_a_template),
        cmocka_unit_test(an_infinite_layer_without_chunks_lies_where_it_starts),
        cmocka_unit_test(pictures_are_measured_before_any_is_decoded),
        cmocka_unit_test(a_piece_that_is_played_leaves_no_shape_behind),
    };
    return cmocka_run_group_tests(tests, write_tiles, nullptr);
}
