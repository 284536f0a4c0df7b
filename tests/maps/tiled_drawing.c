/* Each feature of Tiled's drawing, against pixels worked out from its format reference. */
#include "samples.h"

#include "encode.h"
#include "gambol/file.h"

#include <stdlib.h>

static Picture draw(const char *text)
{
    return render_and_free(load_sample(text));
}

static void all_eight_flips_of_a_tile_that_is_not_square(void **)
{
    for (uint32_t flags = 0; flags < 8; flags++) {
        bool horizontal = flags & 4, vertical = flags & 2, diagonal = flags & 1;
        char *text = text_format(TMX(1, 1,
                                     "<tileset firstgid='1' tilewidth='5' tileheight='8'>"
                                     "<image source='tiles.png'/></tileset>" LAYER("a", "%u")),
                                 flags << 29 | 1);
        Picture picture = draw(text);
        Size size = diagonal ? (Size){8, 5} : (Size){5, 8};
        for (int i = 0; i < size.w * size.h; i++) {
            int x = i % size.w, y = i / size.w;
            Point from = {horizontal ? size.w - 1 - x : x, vertical ? size.h - 1 - y : y};
            assert_pixel(picture, x, SIDE - size.h + y,
                         diagonal ? sample_colour(from.y, from.x) : sample_colour(from.x, from.y));
        }
        assert_pixel(picture, 7, 0, BACKDROP);
        picture_free(&picture);
        free(text);
    }
}

static void margin_spacing_offset_and_clear_colour(void **)
{
    Picture picture = draw(TMX(
        2, 2,
        "<tileset firstgid='1' tilewidth='8' tileheight='8' margin='2' spacing='3' columns='9'>"
        "<tileoffset x='3' y='2'/><image source='tiles.png' trans='686840' width='99' height='5'/>"
        "</tileset>" LAYER("a", "5,0,0,0")));
    assert_pixel(picture, 4, 2, sample_colour(14, 13));
    assert_pixel(picture, 10, 9, sample_colour(20, 20));
    assert_pixel(picture, 3, 2, BACKDROP);
    assert_pixel(picture, 2, 3, BACKDROP);
    picture_free(&picture);
}

static void render_order_decides_which_large_tile_is_on_top(void **)
{
    static const struct {
        const char *order;
        Point on_top;
    } cases[] = {
        {"right-down", {0, 0}}, {"left-down", {8, 0}}, {"right-up", {0, 8}}, {"left-up", {8, 8}}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text =
            text_format("<map width='2' height='2' tilewidth='8' tileheight='8' "
                        "renderorder='%s'><tileset firstgid='1' tilewidth='16' tileheight='16'>"
                        "<image source='tiles.png'/></tileset>" LAYER("a", "1,1,1,1") "</map>",
                        cases[i].order);
        Picture picture = draw(text);
        assert_pixel(picture, 8, 0, sample_colour(cases[i].on_top.x, cases[i].on_top.y));
        picture_free(&picture);
        free(text);
    }
}

static void collections_with_parts_and_tiles_fitted_to_the_grid(void **)
{
    Picture picture = draw(
        TMX(3, 1,
            "<tileset firstgid='1'><tile id='7' x='3' y='4' width='5' height='6'>"
            "<image source='tiles.png'/></tile></tileset>"
            "<tileset firstgid='20' tilerendersize='grid'><tile id='0' width='4' height='2'>"
            "<image source='tiles.png'/></tile></tileset>"
            "<tileset firstgid='30' tilerendersize='grid' fillmode='preserve-aspect-fit'>"
            "<tile id='0' width='4' height='2'><image source='tiles.png'/></tile></tileset>" LAYER(
                "a", "8,20,30")));
    assert_pixel(picture, 0, 2, sample_colour(3, 4));
    assert_pixel(picture, 5, 2, BACKDROP);
    assert_pixel(picture, 15, 7, sample_colour(3, 1));
    assert_pixel(picture, 16, 1, BACKDROP);
    assert_pixel(picture, 16, 2, sample_colour(0, 0));
    assert_pixel(picture, 23, 5, sample_colour(3, 1));
    assert_pixel(picture, 23, 6, BACKDROP);
    picture_free(&picture);
}

static void groups_pass_on_offset_opacity_tint_and_visibility(void **)
{
    Picture picture = draw(
        TMX(2, 2,
            TILE_SET("") "<group offsetx='2' opacity='0.5' tintcolor='#80ff00'><group offsety='1'>"
                         "<layer offsetx='1.6'>" DATA("6,0,0,0") "</layer></group></group>"
                                                                 "<group visible='0'>" LAYER(
                                                                     "a", "1,1,1,1") "</group>"));
    assert_pixel(picture, 3, 1, BACKDROP);
    assert_pixel(picture, 4, 1, 0x10207f);
    picture_free(&picture);
}

static void image_layers_repeat_and_old_ones_have_a_position(void **)
{
    Picture picture = draw(TMX(
        9, 5,
        "<imagelayer offsetx='5' offsety='3' repeatx='1'><image source='tiles.png'/></imagelayer>"
        "<imagelayer x='60' y='36'><image source='tiles.png'/></imagelayer><imagelayer/>"));
    assert_pixel(picture, 0, 3, sample_colour(27, 0));
    assert_pixel(picture, 70, 4, sample_colour(1, 1));
    assert_pixel(picture, 0, 2, BACKDROP);
    assert_pixel(picture, 61, 38, sample_colour(1, 2));
    picture_free(&picture);
}

static void tile_objects_stand_on_their_y_and_are_scaled_and_turned(void **)
{
    const char *text = TMX(
        6, 3,
        TILE_SET("") OBJECTS(
            "things",
            "<object gid='2' x='1' y='10'/><object gid='2' x='10' y='24' width='16' height='24'/>"
            "<object gid='2' x='30' y='2' rotation='90'/><object gid='2147483650' x='40' y='8'/>"
            "<object gid='2' x='0' y='24' visible='0'/>"));
    Picture picture = draw(text);
    assert_pixel(picture, 1, 2, tile_colour(1, 0, 0));
    assert_pixel(picture, 1, 10, BACKDROP);
    assert_pixel(picture, 13, 8, tile_colour(1, 1, 2));
    assert_pixel(picture, 37, 2, tile_colour(1, 0, 0));
    assert_pixel(picture, 30, 3, tile_colour(1, 1, 7));
    assert_pixel(picture, 40, 0, tile_colour(1, 7, 0));
    assert_pixel(picture, 0, 20, BACKDROP);
    picture_free(&picture);

    Map *map = load_sample(text);
    Error error;
    MapRendering rendering = {true, {-2, 0, 5, 5}, true, 0x123456, .no_objects = true};
    assert_done(map_render(map, &rendering, &picture, &error), error);
    assert_pixel(picture, 3, 2, 0x123456);
    picture_free(&picture);
    map_free(map);
}

static void objects_are_drawn_from_the_top_down_unless_by_index(void **)
{
    Picture picture = draw(
        TMX(2, 2,
            TILE_SET("") "<objectgroup><object gid='1' y='9'/><object gid='2' y='8'/></objectgroup>"
                         "<objectgroup draworder='index' offsetx='8'><object gid='1' "
                         "y='9'/><object gid='2' y='8'/>"
                         "</objectgroup>"));
    assert_pixel(picture, 0, 1, tile_colour(0, 0, 0));
    assert_pixel(picture, 8, 1, tile_colour(1, 0, 1));
    picture_free(&picture);
}

/* One tile, under so many others that are all but clear. */
static Picture draw_buried(int depth)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    fputs("<object gid='1' y='8'/>", stream);
    for (int i = 0; i < depth; i++)
        fputs("<object gid='2' y='99' width='99' height='99' opacity='0.002'/>", stream);
    fclose(stream);
    char *map =
        text_format(TMX(1, 1, TILE_SET("") "<objectgroup opacity='0.4'>%s</objectgroup>"), text);
    Picture picture = draw(map);
    free(text);
    free(map);
    return picture;
}

static void only_the_top_of_a_deep_pile_of_objects_is_drawn(void **)
{
    Picture bare = draw_buried(0), deep = draw_buried(127), too_deep = draw_buried(128);
    assert_int_not_equal(bare.pixels[0] & 0xffffff, BACKDROP);
    assert_same_pictures(&bare, &deep, 0);
    assert_pixel(too_deep, 0, 0, BACKDROP);
    picture_free(&bare);
    picture_free(&deep);
    picture_free(&too_deep);
}

static void a_template_brings_its_own_tile_set(void **)
{
    write_tiles_as("sets/art.png");
    write_quoted("sets/centred.tsj", "{'tilewidth':8,'tileheight':8,'image':'art.png',"
                                     "'objectalignment':'center'}");
    write_quoted("kinds/crate.tx", "<template><tileset firstgid='5' source='../sets/centred.tsj'/>"
                                   "<object gid='7' width='8' height='8'/></template>");
    Picture picture = draw(TMX(
        3, 1,
        TILE_SET("") OBJECTS("things", "<object template='kinds/crate.tx' x='4' y='4'/>"
                                       "<object template='kinds/crate.tx' gid='7' x='8' y='8'/>")));
    assert_pixel(picture, 0, 0, tile_colour(2, 0, 0));
    assert_pixel(picture, 8, 0, tile_colour(6, 0, 0));
    picture_free(&picture);
}

static void an_animation_need_not_start_on_the_placed_tile(void **)
{
    Picture picture = draw(TMX(1, 1,
                               TILE_SET("<tile id='0'><animation><frame tileid='5' duration='100'/>"
                                        "<frame tileid='0' duration='100'/></animation></tile>")
                                   LAYER("a", "1")));
    assert_pixel(picture, 1, 2, tile_colour(5, 1, 2));
    picture_free(&picture);
}

static void a_picture_may_be_embedded(void **)
{
    Bytes png;
    Error error;
    assert_done(file_read(scratch_path("tiles.png"), MEBIBYTE, &png, &error), error);
    char *digits = encode_base64(png.data, png.size);
    char *text = text_format(
        TMX(1, 1,
            "<tileset firstgid='1' tilewidth='8' tileheight='8'>"
            "<image format='png'><data encoding='base64'>\n%s\n</data></image></tileset>" LAYER(
                "a", "3")),
        digits);
    Picture picture = draw(text);
    assert_pixel(picture, 1, 1, tile_colour(2, 1, 1));
    picture_free(&picture);
    free(text);
    free(digits);
    free(png.data);
}

static void the_background_is_the_maps_unless_another_is_asked_for(void **)
{
    Map *map = load_sample(
        "<map width='1' height='1' tilewidth='8' tileheight='8' backgroundcolor='#a1b2c3'/>");
    Picture picture;
    Error error;
    assert_done(map_render_png(map, &(MapRendering){}, scratch_path("out.png"), &error), error);
    assert_done(picture_load(&picture, scratch_path("out.png"), &error), error);
    assert_pixel(picture, 7, 7, 0xa1b2c3);
    picture_free(&picture);
    assert_false(map_render(map, &(MapRendering){.has_region = true, .region = {0, 0, 20000, 9}},
                            &picture, &error));
    assert_contains(error.message, "--region");
    map_free(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_eight_flips_of_a_tile_that_is_not_square),
        cmocka_unit_test(margin_spacing_offset_and_clear_colour),
        cmocka_unit_test(render_order_decides_which_large_tile_is_on_top),
        cmocka_unit_test(collections_with_parts_and_tiles_fitted_to_the_grid),
        cmocka_unit_test(groups_pass_on_offset_opacity_tint_and_visibility),
        cmocka_unit_test(image_layers_repeat_and_old_ones_have_a_position),
        cmocka_unit_test(tile_objects_stand_on_their_y_and_are_scaled_and_turned),
        cmocka_unit_test(objects_are_drawn_from_the_top_down_unless_by_index),
        cmocka_unit_test(only_the_top_of_a_deep_pile_of_objects_is_drawn),
        cmocka_unit_test(a_template_brings_its_own_tile_set),
        cmocka_unit_test(an_animation_need_not_start_on_the_placed_tile),
        cmocka_unit_test(a_picture_may_be_embedded),
        cmocka_unit_test(the_background_is_the_maps_unless_another_is_asked_for),
    };
    return cmocka_run_group_tests(tests, write_tiles, nullptr);
}
