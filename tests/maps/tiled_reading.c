/* Both syntaxes, every encoding, the finding of files, and refusals. */
#include "samples.h"

#include "encode.h"
#include "gambol/file.h"

#include <stdlib.h>
#include <string.h>

#define TMJ(inside) "{'width':2,'height':1,'tilewidth':8,'tileheight':8," inside "}"
#define JSON_SET "'tilesets':[{'firstgid':1,'tilewidth':8,'tileheight':8,'image':'tiles.png'}],"
#define JSON_LAYER(cells)                                                                          \
    "'layers':[{'type':'tilelayer','name':'a','width':2,'height':1,'data':" cells "}]"
#define INFINITE(inside)                                                                           \
    "<map infinite='1' tilewidth='8' tileheight='8'>" TILE_SET("") inside "</map>"

/* These free the text. */
static void assert_draws(char *text, const Picture *wanted)
{
    Picture picture = render_and_free(load_sample(text));
    assert_same_pictures(&picture, wanted, 0);
    picture_free(&picture);
    free(text);
}

static void assert_refused(char *text, const char *cause)
{
    Error error = refusal(text);
    assert_contains(error.message, cause);
    free(text);
}

static char *repeated(const char *piece, int count)
{
    char *text = calloc((size_t)count * strlen(piece) + 1, 1), *next = text;
    assert_non_null(text);
    while (count-- > 0)
        next = stpcpy(next, piece);
    return text;
}

/* Large enough for its text to span several of the XML reader's blocks. */
static void every_encoding_draws_the_same_in_both_syntaxes(void **)
{
    enum { COUNT = 300 * 200 };
    static const char *const compressions[] = {"", "zlib", "gzip", "zstd"};
    static uint32_t ids[COUNT];
    Dice dice = {3};
    for (int i = 0; i < COUNT; i++)
        ids[i] = (uint32_t)dice_roll(&dice, 200) |
                 (dice_roll(&dice, 9) ? 0 : (uint32_t)dice_roll(&dice, 8) << 29);
#define XML                                                                                        \
    "<map width='300' height='200' tilewidth='2' tileheight='2'><tileset firstgid='1' "            \
    "tilewidth='2' tileheight='2'><image source='tiles.png'/></tileset><layer><data "              \
    "encoding='%s' compression='%s'>\r\n %s\r\n</data></layer></map>"
#define JSON                                                                                       \
    "{'width':300,'height':200,'tilewidth':2,'tileheight':2,'tilesets':[{'firstgid':1,'tilewidth'" \
    ":2,'tileheight':2,'image':'tiles.png'}],'layers':[{'type':'tilelayer','width':300,'height':"  \
    "200,'compression':'%s','data' : %c%s%c}]}"
    char *csv = encode_csv(ids, COUNT), *text = text_format(XML, "csv", "", csv);
    Picture wanted = render_and_free(load_sample(text));
    assert_draws(text_format(JSON, "", '[', csv, ']'), &wanted);
    for (int i = 0; i < COUNT_OF(compressions); i++) {
        char *digits = encode_cells(ids, COUNT, compressions[i]);
        assert_draws(text_format(XML, "base64", compressions[i], digits), &wanted);
        assert_draws(text_format(JSON, compressions[i], '"', digits, '"'), &wanted);
        free(digits);
    }
    picture_free(&wanted);
    free(text);
    free(csv);
}

static void files_as_other_programs_write_them(void **)
{
    write_quoted("sets/set.tsx",
                 "<tileset tilewidth='8' tileheight='8'><image source='../tiles.png'/></tileset>");
    write_quoted("sets/set.json",
                 "\xef\xbb\xbf{'tilewidth':'8','tileheight':8,'image':'..\\\\tiles.png'}");
    static const char *const texts[] = {
        TMX(2, 1, TILE_SET("") "<layer><data><tile gid='2147483651'/><tile/></data></layer>"),
        "\xef\xbb\xbf<?xml version='1.0'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'>\r\n" TMX(
            2, 1, TILE_SET("") LAYER("a", "\r\n2147483651, 0,\r\n")),
        TMX(2, 1, TILE_SET("") "<layer><data encoding='BASE64'>Aw\n AAgA\tAAAAA</data></layer>"),
        TMX(2, 1, "<tileset firstgid='1' source='sets/set.json'/>" LAYER("a", "2147483651,0")),
        TMX(2, 1, "<tileset firstgid='1' source='Sets\\SET.tsx'/>" LAYER("a", "2147483651,0")),
        TMJ("'tilesets':[{'firstgid':1,'source':'sets\\/set.tsx'}]," JSON_LAYER(
            "[-2147483645,\n0.0]")),
        TMJ(JSON_SET JSON_LAYER("'AwAA\\ngAAAAAA='")),
        TMX(2, 1,
            "<tileset firstgid='1' tilewidth='8' tileheight='8'><image "
            "source='C:\\art\\tiles.png'/></tileset>" LAYER("a", "2147483651,0")),
    };
    Picture wanted =
        render_and_free(load_sample(TMX(2, 1, TILE_SET("") LAYER("a", "2147483651,0"))));
    assert_pixel(wanted, 0, 0, tile_colour(2, 7, 0));
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_true(map_recognise(write_quoted("nameless", texts[i])));
        assert_draws(strdup(texts[i]), &wanted);
    }
    picture_free(&wanted);
    assert_false(map_recognise(
        write_quoted("atlas.json", "{'frames':[],'meta':{'layers':[{'data':'x'}]}}")));
    assert_false(map_recognise(write_quoted("atlas.xml", "<TextureAtlas imagePath='map.png'/>")));
}

static void letter_case_and_needless_decimals_make_no_difference(void **)
{
    static const char *const texts[] = {
        "<MAP Width='2.0' HEIGHT='1' TileWidth='8.0' tileHeight='8'><TileSet FirstGid='1'><Image "
        "Source='tiles.png'/>"
        "<Tile ID='2'><Properties><Property Name='solid' "
        "Value='true'/></Properties></Tile></TileSet>"
        "<Layer OffsetY='0.000'><Data Encoding='CSV'>3,1</Data></Layer><Layer "
        "Visible='0'><DATA><TILE GID='2'/>"
        "<TILE/></DATA></Layer></MAP>",
        "{'Width':2.0,'HEIGHT':1,'TileWidth':8,'tileHeight':8,'TileSets':[{'FirstGid':1,'Image':'"
        "tiles.png',"
        "'Tiles':[{'ID':2,'Properties':[{'Name':'solid','Value':true}]}]}],'Layers':[{'Type':'"
        "TileLayer',"
        "'Width':2,'Height':1,'Data':[3,1]}]}"};
    Picture wanted = render_and_free(load_sample(TMX(2, 1, TILE_SET("") LAYER("a", "3,1"))));
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_true(map_recognise(write_quoted("nameless", texts[i])));
        Map *map = load_sample(texts[i]);
        assert_felt(map, VIEW_TOP, "#.");
        map_free(map);
        assert_draws(strdup(texts[i]), &wanted);
    }
    picture_free(&wanted);
}

static void old_json_holds_properties_and_tiles_as_objects(void **)
{
    Map *map = load_sample(TMJ(
        "'properties':{'speed':7.5,'data':'kept','sheet':'art/me.png'},"
        "'propertytypes':{'sheet':'file'},'tilesets':[{'firstgid':1,'tilewidth':8,'tileheight':8,"
        "'image':'tiles.png','tileproperties':{'0':{'collides':'false'},'1':{'collides':'true'}},"
        "'tiles':{'1':{'animation':[{'tileid':3,'duration':50}]}}}]," JSON_LAYER("[1,2]")));
    assert_felt(map, VIEW_TOP, ".#");
    assert_string_equal(map_setting(map->settings, map->setting_count, "Speed"), "7.5");
    assert_string_equal(map_setting(map->settings, map->setting_count, "data"), "kept");
    assert_string_equal(map_setting(map->settings, map->setting_count, "sheet"),
                        scratch_path("art/me.png"));
    Picture picture = render_and_free(map);
    assert_pixel(picture, 8, 0, tile_colour(3, 0, 0));
    picture_free(&picture);
}

static void objects_keep_what_they_inherit(void **)
{
    write_quoted("gate.tj",
                 "{'object':{'name':'Gate','type':'gate','polygon':[{'x':0,'y':0},{'x':4,'y':0},{'"
                 "x':0,'y':6}],"
                 "'properties':[{'name':'key','value':'red'},{'name':'open','value':false}]}}");
    Map *map = load_sample(
        TMX(4, 4,
            TILE_SET("<tile id='0' class='crate'>" PROPERTY(
                "weight",
                "3") "</tile>") "<objectgroup offsetx='1'><object id='4' template='gate.tj' x='10' "
                                "y='2'>" PROPERTY(
                                    "key", "blue") "</object>"
                                                   "<object id='9' gid='1' x='2' "
                                                   "y='20'/><object class='sign' x='2' y='20' "
                                                   "width='3' height='4'/></objectgroup>"));
    assert_int_equal(map->object_count, 3);
    const MapObject *gate = &map->objects[0], *crate = &map->objects[1], *sign = &map->objects[2];
    assert_true(gate->id == 4 && gate->form == OBJECT_POLYGON && gate->point_count == 3);
    assert_string_equal(gate->name, "Gate");
    assert_string_equal(gate->class_name, "gate");
    assert_memory_equal(&gate->box, (&(Box){11, 2, 4, 6}), sizeof(Box));
    assert_string_equal(map_setting(gate->properties, gate->property_count, "key"), "blue");
    assert_string_equal(map_setting(gate->properties, gate->property_count, "open"), "false");
    assert_string_equal(crate->class_name, "crate");
    assert_string_equal(map_setting(crate->properties, crate->property_count, "weight"), "3");
    assert_memory_equal(&crate->box, (&(Box){3, 12, 8, 8}), sizeof(Box));
    assert_string_equal(sign->class_name, "sign");
    assert_memory_equal(&sign->box, (&(Box){3, 20, 3, 4}), sizeof(Box));
    map_free(map);
}

static void every_chunk_draws_and_collides_however_far_apart(void **)
{
    static const char *const texts[] = {
        INFINITE("<layer name='walls'><data encoding='csv'><chunk x='-17' y='-1' width='2' "
                 "height='1'>2,0</chunk>"
                 "<chunk x='1000000' y='1000000' width='1' height='1'>3</chunk></data></layer>"),
        "{'infinite':true,'tilewidth':8,'tileheight':8," JSON_SET
        "'layers':[{'type':'tilelayer','name':'walls','chunks':["
        "{'data':[2,0],'x':-17,'y':-1,'width':2,'height':1},{'data':[3],'x':1000000,'y':1000000,'"
        "width':1,'height':1}]}]}"};
    static const Point places[] = {{-17 * SIDE, -SIDE}, {1'000'000 * SIDE, 1'000'000 * SIDE}};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Map *map = load_sample(texts[i]);
        assert_int_equal(map->layers[0].cells->chunk_count, 2);
        assert_true(inspection_has(map, "\"size\":[1000048,1000032]"));
        for (int k = 0; k < COUNT_OF(places); k++) {
            Picture picture;
            Error error;
            MapRendering rendering = {.has_region = true,
                                      .region = {places[k].x, places[k].y, 1, 1}};
            assert_done(map_render(map, &rendering, &picture, &error), error);
            assert_pixel(picture, 0, 0, tile_colour(k + 1, 0, 0));
            assert_int_equal(felt_at(map, VIEW_TOP, places[k].x, places[k].y), SHAPE_SOLID);
            picture_free(&picture);
        }
        map_free(map);
    }
}

static void what_is_missing_matters_only_if_it_is_placed(void **)
{
    write_quoted(
        "sets/lost.tsx",
        "<tileset name='lost' tilewidth='8' tileheight='8'><image source='gone.png'/></tileset>");
#define SETS                                                                                       \
    TILE_SET("")                                                                                   \
    "<tileset firstgid='50' source='sets/lost.tsx'/><tileset firstgid='90' source='none.tsx'/>"
    assert_refused(strdup(TMX(1, 1, SETS LAYER("a", "50"))),
                   "sets/lost.tsx: line 1: tile set \"lost\": cannot find \"gone.png\"");
    assert_refused(strdup(TMX(1, 1, SETS LAYER("a", "90"))), "cannot find \"none.tsx\"");
    Map *map = load_sample(TMX(2, 1, SETS LAYER("a", "1,40")));
    assert_true(inspection_has(map, "none.tsx") && inspection_has(map, "gone.png"));
    assert_true(inspection_has(map, "tile 39 of"));
    map_free(map);
}

static void faults_are_named_with_their_place(void **)
{
    write_quoted("loop.tx", "<template><object template='loop.tx'/></template>");
    static const char *const cases[][2] = {
        {"<map orientation='hexagonal'/>", "hexagonal"},
        {TMJ("'orientation':'isometric','layers':[]"), "isometric"},
        {TMX(1.000, 1, ""), "width: '1.000' may have a thousands separator"},
        {TMX(2, 1, LAYER("a", "1,1.000")), "column 1, row 0: '1.000' may have a thousands"},
        {TMX(2, 1, LAYER("a", "1.05")), "'1.05' is not a tile's number"},
        {TMX(3, 1, LAYER("a", "1,,1")), "column 1, row 0: ',1' is not"},
        {TMX(2, 1, LAYER("a", "99999999999999999999999,1")), "is not a tile's number"},
        {TMX(1, 2.5, ""), "height: 2.5 is not a whole number"},
        {TMX(1, 1, OBJECTS("a", "<object gid='1.024'/>")), "gid: '1.024' may have a thousands"},
        {"<tileset/>", "is not a Tiled map"},
        {"{'tilewidth':8}", "is not a Tiled map"},
        {"<map>\n<layer>\n</map>", "line 3: bad XML"},
        {TMJ(JSON_SET JSON_LAYER("[1,\n\n1]") "\n!"), "line 4: bad JSON"},
        {"<map width='1' height='1'/>", "no tilewidth"},
        {TMX(1, x, ""), "height: 'x' is not a number"},
        {TMX(2, 1, "\n" LAYER("a", "1")),
         "line 2: layer \"a\": the data ends after 1 of 2x1 cells"},
        {TMX(1, 1, LAYER("a", "1,1")), "runs past the layer's size"},
        {TMX(2, 1, LAYER("a", "1,a")), "column 1, row 0: 'a'"},
        {TMX(1, 1, LAYER("a", "4294967296")), "is not a tile's number"},
        {TMX(1, 1, LAYER("a", "7")), "no tile set has it"},
        {TMX(1, 1, "<layer><data encoding='base64'>AA*A</data></layer>"), "not base64"},
        {TMX(1, 1, "<layer><data encoding='base64' compression='zlib'>AAAA</data></layer>"),
         "zlib data is damaged"},
        {TMX(1, 1, "<layer><data encoding='base64' compression='lz4'>AAAA</data></layer>"),
         "'lz4'"},
        {TMJ(JSON_LAYER("[[1],2]")), "neither a list of numbers nor base64"},
        {TMX(1, 1, OBJECTS("a", "\n<object id='3' x='far'/>")), "line 2: object 3: x: 'far'"},
        {TMX(1, 1, OBJECTS("a", "<object><polyline points=' 0,0\t8, 8 4 '/></object>")),
         "a point: y: '?'"},
        {TMX(1, 1, OBJECTS("a", "<object template='loop.tx'/>")),
         "refers to itself, or is nested past the limit of 8"},
        {TMX(4097, 4096, ""), "limit of 4096x4096"},
        {TMX(1, 1, "<layer width='99999' height='99999'>" DATA("1") "</layer>"),
         "limit of 4096x4096"},
        {TMX(1, 1, OBJECTS("a", "<object x='1e12'/>")), "past the limits"},
        {INFINITE("<layer><data encoding='csv'><chunk x='200000000' y='0' width='1' "
                  "height='1'>1</chunk></data></layer>"),
         "limit of 268435456 pixels"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(strdup(cases[i][0]), cases[i][1]);
}

/* Whole blocks of such text pass the parser by. */
static void lines_are_counted_through_a_large_layer(void **)
{
    char *rows = repeated("0,0,0,0,0,0,0,0,\r\n", 30000);
    assert_refused(
        text_format(TMX(8, 30000, LAYER("a", "%s") OBJECTS("b", "<object x='far'/>")), rows),
        "line 30001: object");
    free(rows);
}

static void data_that_inflates_past_the_layer_is_refused(void **)
{
    static const char *const compressions[] = {"", "zlib", "gzip", "zstd"};
    static const uint32_t ids[100000];
    for (int i = 0; i < COUNT_OF(compressions); i++) {
        char *digits = encode_cells(ids, COUNT_OF(ids), compressions[i]);
        assert_refused(
            text_format(
                TMX(4, 4, "<layer><data encoding='base64' compression='%s'>%s</data></layer>"),
                compressions[i], digits),
            "a limit of 4x4 cells");
        free(digits);
    }
}

static void deep_and_endless_files_are_refused(void **)
{
    static const struct {
        const char *head, *opening, *closing, *tail;
        int count;
        const char *cause;
    } cases[] = {
        {"<map>", "<group>", "</group>", "</map>", 5000, "limit of 64 levels"},
        {"<map width='1' height='1' tilewidth='8' tileheight='8'>", "<group>", "</group>", "</map>",
         40, "limit of 32"},
        {"<map><!--", "a long comment, ", "", "--></map>", 1'100'000, "limit of 16 MiB"},
        {"<map><layer><data>", "<tile/>", "", "</data></layer></map>", 4000001,
         "limit of 4 million <tile> cells"},
        {"<map><layer><data>", "<chunk/>", "", "</data></layer></map>", 800001,
         "limit of 800000 XML"},
        {"{'layers':", "[", "]", "}", 5000, "limit of 2048 levels"},
        {"{'layers':[", "{},", "", "{}]}", 1'000'000, "limit of 600000 JSON values"},
        {"<map width='1' height='1' tilewidth='8' tileheight='8'>", "<layer/>", "", "</map>", 2000,
         "limit is 1024 layers"},
        {"<map width='1' height='1' tilewidth='8' tileheight='8'><objectgroup>", "<object/>", "",
         "</objectgroup></map>", 100001, "limit is 100000 objects"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *openings = repeated(cases[i].opening, cases[i].count),
             *closings = repeated(cases[i].closing, cases[i].count);
        assert_refused(text_format("%s%s%s%s", cases[i].head, openings, closings, cases[i].tail),
                       cases[i].cause);
        free(openings);
        free(closings);
    }
}

static void too_many_pieces_are_refused_with_the_map(void **)
{
    static const struct {
        const char *object;
        int most;
        const char *cause;
    } cases[] = {
        {"<object type='gem'/>", 1024, "limit is 1024 pieces"},
        {"<object type='creature'/>", 255, "limit is 255 creatures"},
        {"<object type='mover' width='8' height='8'>" PROPERTY("dx", "2") "</object>", 256,
         "limit is 256 movers"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *objects = repeated(cases[i].object, cases[i].most);
        char *full = text_format(TMX(1, 1, OBJECTS("a", "%s")), objects);
        map_free(load_sample(full));
        assert_refused(text_format(TMX(1, 1, OBJECTS("a", "%s%s")), objects, cases[i].object),
                       cases[i].cause);
        free(full);
        free(objects);
    }
    char creatures[4096] = "";
    for (int i = 0; i < 17; i++)
        snprintf(creatures + strlen(creatures), sizeof creatures - strlen(creatures),
                 "<object type='creature'>" PROPERTY("sheet", "%d.png") "</object>", i);
    assert_refused(text_format(TMX(1, 1, OBJECTS("a", "%s")), creatures), "limit is 16 sheets");
}

static void cells_keep_their_values_when_a_chunk_needs_two_bytes(void **)
{
    static uint32_t ids[32 * 32];
    for (int i = 0; i < COUNT_OF(ids); i++)
        ids[i] = (uint32_t)i + 1;
    char *csv = encode_csv(ids, COUNT_OF(ids));
    Picture wanted = render_and_free(
        load_sample(TMX(4, 4, "<imagelayer><image source='tiles.png'/></imagelayer>")));
    assert_draws(text_format("<map width='32' height='32' tilewidth='1' tileheight='1'><tileset "
                             "firstgid='1' tilewidth='1' tileheight='1'>"
                             "<image source='tiles.png'/></tileset>" LAYER("a", "%s") "</map>",
                             csv),
                 &wanted);
    picture_free(&wanted);
    free(csv);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_draws_the_same_in_both_syntaxes),
        cmocka_unit_test(files_as_other_programs_write_them),
        cmocka_unit_test(letter_case_and_needless_decimals_make_no_difference),
        cmocka_unit_test(old_json_holds_properties_and_tiles_as_objects),
        cmocka_unit_test(objects_keep_what_they_inherit),
        cmocka_unit_test(every_chunk_draws_and_collides_however_far_apart),
        cmocka_unit_test(what_is_missing_matters_only_if_it_is_placed),
        cmocka_unit_test(faults_are_named_with_their_place),
        cmocka_unit_test(lines_are_counted_through_a_large_layer),
        cmocka_unit_test(data_that_inflates_past_the_layer_is_refused),
        cmocka_unit_test(deep_and_endless_files_are_refused),
        cmocka_unit_test(too_many_pieces_are_refused_with_the_map),
        cmocka_unit_test(cells_keep_their_values_when_a_chunk_needs_two_bytes),
    };
    return cmocka_run_group_tests(tests, write_tiles, nullptr);
}
