/* Damaged maps either load and draw, or are refused in one line that names the file. The
 * sanitizers watch for the rest. */
#include "samples.h"

#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 1500, ROOM = 8192 };

static const char *const seeds[] = {
    "<map width='3' height='2' tilewidth='8' tileheight='8' renderorder='left-up' infinite='0' "
    "parallaxoriginx='4' backgroundcolor='#80102030'>" PROPERTY(
        "speed",
        "3") "<tileset firstgid='1' tilewidth='8' tileheight='9' margin='1' spacing='1' "
             "tilerendersize='grid'>"
             "<tileoffset x='1' y='2'/><image source='tiles.png' trans='000040'/><tile "
             "id='1'>" PROPERTY(
                 "solid",
                 "true") "<objectgroup><object x='1' y='2' width='3' height='4' "
                         "rotation='10'><ellipse/></object>"
                         "<object x='1' y='1'><polygon points='0,0 5,1 "
                         "2,6'/></object></objectgroup><animation>"
                         "<frame tileid='2' duration='30'/><frame tileid='3' "
                         "duration='0'/></animation></tile></tileset>"
                         "<tileset firstgid='20'><tile id='0' x='2' y='3' width='20' "
                         "height='9'><image source='tiles.png'/></tile></tileset>"
                         "<group offsetx='1.5' opacity='0.5' parallaxx='1'><layer name='ground' "
                         "x='0' width='3' height='2'>" DATA(
                             "1,2,20,0,3221225474,2") "</layer>"
                                                      "<layer name='ladder'><data><tile "
                                                      "gid='1'/><tile/><tile/><tile/><tile/><tile "
                                                      "gid='2'/></data></layer></group>"
                                                      "<imagelayer repeatx='1' offsety='3' "
                                                      "parallaxy='0.5' tintcolor='#ff8040'><image "
                                                      "source='tiles.png'/></imagelayer>" OBJECTS(
                                                          "walls",
                                                          "<object id='1' gid='2' x='3' y='9' "
                                                          "width='12' height='7' rotation='33'/>"
                                                          "<object id='2' template='seed.tx' x='5' "
                                                          "y='5'/><object name='start' x='2' "
                                                          "y='3'><point/></object>"
                                                          "<object x='1' y='1'><polyline "
                                                          "points='0,0 4,4'/></object>") "</map>",

    "{'infinite':true,'tilewidth':8,'tileheight':8,'properties':[{'name':'a','type':'class','value'"
    ":{'b':1}}],"
    "'tilesets':[{'firstgid':1,'tilewidth':16,'tileheight':16,'image':'tiles.png','tileproperties':"
    "{'0':{'collides':true}},"
    "'tiles':{'1':{'objectgroup':{'objects':[{'x':1,'y':2,'width':3,'height':4}]}}}}],'layers':[{'"
    "type':'group','offsety':2,'layers':["
    "{'type':'tilelayer','name':'platforms','chunks':[{'x':-2,'y':0,'width':2,'height':2,'data':[1,"
    "2,0,4]}]},"
    "{'type':'tilelayer','compression':'zlib','width':1,'height':1,'data':'eJxjZGBgAAAACAAC'}]},"
    "{'type':'objectgroup','name':'collision','opacity':1,'objects':[{'x':1,'y':2,'polygon':[{'x':"
    "0,'y':0},{'x':9,'y':1},{'x':3,'y':7}]},"
    "{'gid':3,'x':4,'y':4,'width':5,'height':6,'template':'seed.tx'}]}]}",
};

static void replace(char *text, size_t at, size_t length, const char *with)
{
    size_t added = strlen(with);
    if (strlen(text) + added >= ROOM)
        return;
    memmove(text + at + added, text + at + length, strlen(text + at + length) + 1);
    for (size_t i = 0; i < added; i++)
        text[at + i] = with[i];
}

/* Mostly numbers are changed, since that gets past the parsers. */
static void damage(Dice *dice, char *text)
{
    static const char *const numbers[] = {
        "0",     "-1",    "1",         "0.5",        "1e-300",     "-7",         "300",   "4096",
        "16384", "65536", "268435456", "-268435456", "2147483647", "4294967295", "1e300", ""};
    static const char *const marks[] = {"",  "<", ">",  "'",    "[", "]",   "{",
                                        "}", ",", "\\", "\xff", "&", "null"};
    size_t at = (size_t)dice_roll(dice, (int)strlen(text));
    if (dice_roll(dice, 6) == 0) {
        size_t length = strnlen(text + at, (size_t)dice_roll(dice, 12));
        replace(text, at, length, marks[dice_roll(dice, COUNT_OF(marks))]);
        return;
    }
    at += strcspn(text + at, "0123456789");
    replace(text, at, strspn(text + at, "0123456789"), numbers[dice_roll(dice, COUNT_OF(numbers))]);
}

static bool survives(const char *text)
{
    const char *path = write_quoted("map", text);
    Error error;
    Map *map = map_load(path, &(MapOptions){}, &error);
    if (!map) {
        assert_contains(error.message, path);
        assert_null(strchr(error.message, '\n'));
        return false;
    }
    Picture picture;
    MapRendering rendering = {.has_region = true, .region = {-16, -16, 48, 40}};
    assert_done(map_render(map, &rendering, &picture, &error), error);
    picture_free(&picture);
    assert_true(inspection_has(map, "\"ignored\""));
    map_free(map);
    return true;
}

static void damaged_maps_load_or_are_refused(void **)
{
    write_quoted("seed.tx", "<template><object width='4' height='4'>" PROPERTY(
                                "oneway", "true") "</object></template>");
    Dice dice = {5};
    for (int i = 0; i < COUNT_OF(seeds); i++) {
        map_free(load_sample(seeds[i]));
        int loaded = 0;
        for (int round = 0; round < ROUNDS; round++) {
            char text[ROOM];
            snprintf(text, sizeof text, "%s", seeds[i]);
            for (int count = 1 + dice_roll(&dice, 3); count > 0; count--)
                damage(&dice, text);
            loaded += survives(text);
        }
        assert_in_range(loaded, ROUNDS / 10, ROUNDS * 9 / 10);
    }
}

static void a_file_that_is_cut_short_is_refused(void **)
{
    for (int i = 0; i < COUNT_OF(seeds); i++) {
        for (size_t length = 1; length < strlen(seeds[i]); length++) {
            char *text = strndup(seeds[i], length);
            assert_false(survives(text));
            free(text);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damaged_maps_load_or_are_refused),
        cmocka_unit_test(a_file_that_is_cut_short_is_refused),
    };
    return cmocka_run_group_tests(tests, write_tiles, nullptr);
}
