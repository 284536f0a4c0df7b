/* The painter's caches must never show: whatever came before, a scene looks as if it were the
 * first.
 */
#include "samples.h"

#include "gambol/map_painter.h"
#include "gambol/texture.h"

#include <limits.h>
#include <stdlib.h>

#define ANIMATED_SET                                                                               \
    TILE_SET(                                                                                      \
        "<tile id='0'><animation><frame tileid='4' duration='100'/>"                               \
        "<frame tileid='15' duration='250'/></animation></tile><tile id='1'><animation>"           \
        "<frame tileid='8' duration='500'/><frame tileid='9' duration='0'/></animation></tile>")   \
    "<tileset firstgid='17' tilewidth='16' tileheight='16'><tileoffset x='-3' y='2'/><image "      \
    "source='tiles.png'/></tileset>"

enum { COLUMNS = 13, ROWS = 9, VIEW_WIDTH = 150, VIEW_HEIGHT = 110 };

typedef struct {
    Canvas canvas;
    MapPainter *painter;
} Easel;

static Easel set_up(const Map *map)
{
    Easel easel;
    Error error;
    assert_done(canvas_create(&easel.canvas, (Size){VIEW_WIDTH, VIEW_HEIGHT}, &error), error);
    assert_done(easel.painter = map_painter_create(easel.canvas.renderer, map, &error), error);
    return easel;
}

static void take_down(Easel *easel)
{
    map_painter_free(easel->painter);
    canvas_free(&easel->canvas);
}

static const Rect character = {70, 50, 12, 20};

static const Picture *paint(Easel *easel, MapScene scene)
{
    map_painter_draw_under(easel->painter, &scene);
    renderer_fill(easel->canvas.renderer, character, 0xffffffff);
    map_painter_draw_over(easel->painter, &scene);
    return canvas_finish(&easel->canvas);
}

static MapScene scene_at(int x, int y, int tick)
{
    return (MapScene){.area = {x, y, VIEW_WIDTH, VIEW_HEIGHT},
                      .centre = {x + VIEW_WIDTH / 2.0, y + VIEW_HEIGHT / 2.0},
                      .tick = tick};
}

static void write_layer(FILE *text, const char *attributes, uint64_t seed, int copies)
{
    fprintf(text, "<layer %s><data encoding='csv'>", attributes);
    for (int i = 0; i < COLUMNS * ROWS * copies * copies; i++) {
        int x = i % (COLUMNS * copies) % COLUMNS, y = i / (COLUMNS * copies) % ROWS;
        Dice dice = {seed * 1000 + (uint64_t)(y * COLUMNS + x)};
        uint32_t id = 1 + (uint32_t)dice_roll(&dice, 20);
        fprintf(text, "%u,", dice_roll(&dice, 3) ? 0 : id | (uint32_t)dice_roll(&dice, 8) << 29);
    }
    fputs("</data></layer>", text);
}

/* A map with some of everything, tiled `copies` times each way. */
static Map *load_busy_map(int copies)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    Size one = {COLUMNS * SIDE, ROWS * SIDE};
    int middle = copies / 2;
    fprintf(stream,
            "<map width='%d' height='%d' tilewidth='8' tileheight='8' parallaxoriginx='%d' "
            "parallaxoriginy='%d'>" ANIMATED_SET
            "<imagelayer parallaxx='0.25' parallaxy='0' repeatx='1' repeaty='1' offsetx='%d' "
            "offsety='%d'>"
            "<image source='tiles.png'/></imagelayer>",
            COLUMNS * copies, ROWS * copies, middle * one.w, middle * one.h, middle * one.w,
            middle * one.h);
    write_layer(stream, "parallaxx='0.5' parallaxy='0.75'", 1, copies);
    write_layer(stream, "offsetx='3' opacity='0.7'", 2, copies);
    fputs("<objectgroup>", stream);
    for (int i = 0; i < copies * copies; i++)
        fprintf(stream, "<object gid='1' x='%d' y='%d' width='30' height='20' rotation='20'/>",
                90 + i % copies * one.w, 5 + i / copies * one.h);
    fputs("</objectgroup>", stream);
    write_layer(stream, "name='overhead' tintcolor='#c0ff8080'", 3, copies);
    fputs("</map>", stream);
    fclose(stream);
    Map *map = load_sample(text);
    free(text);
    return map;
}

static void a_scene_looks_the_same_whatever_came_before(void **)
{
    Map *map = load_busy_map(3);
    Easel used = set_up(map);
    Dice dice = {9};
    MapScene scene = scene_at(0, 0, 0);
    for (int round = 0; round < 300; round++) {
        int stride = dice_roll(&dice, 8) ? 6 : 150;
        bool wraps = dice_roll(&dice, 20) ? scene.wrap_x : !scene.wrap_x;
        scene = scene_at((scene.area.x + dice_roll(&dice, 2 * stride + 1) - stride) % 300,
                         (scene.area.y + dice_roll(&dice, 2 * stride + 1) - stride) % 200,
                         dice_roll(&dice, 30) ? scene.tick + dice_roll(&dice, 4) : 0);
        scene.wrap_x = wraps;
        Easel fresh = set_up(map);
        assert_same_pictures(paint(&used, scene), paint(&fresh, scene), 0);
        take_down(&fresh);
    }
    take_down(&used);
    map_free(map);
}

static void crossing_a_wrapping_edge_is_like_walking_over_the_map_tiled(void **)
{
    Map *map = load_busy_map(1), *tiled = load_busy_map(5);
    Easel wrapping = set_up(map), walking = set_up(tiled);
    for (int step = -100; step < 70; step += 7) {
        MapScene scene = scene_at(step, step / 2, 0);
        scene.wrap_x = scene.wrap_y = true;
        MapScene walk = scene_at(step + 2 * COLUMNS * SIDE, step / 2 + 2 * ROWS * SIDE, 0);
        assert_same_pictures(paint(&wrapping, scene), paint(&walking, walk), 0);
    }
    take_down(&wrapping);
    take_down(&walking);
    map_free(map);
    map_free(tiled);
}

static void saying_where_the_character_is_changes_nothing(void **)
{
    Map *map = load_busy_map(3);
    Easel told = set_up(map), untold = set_up(map);
    for (int step = 0; step < 60; step += 3) {
        MapScene scene = scene_at(step, step, step), exact = scene;
        exact.between = character;
        exact.whole = (Size){step * 10, step * 10};
        assert_same_pictures(paint(&told, exact), paint(&untold, scene), 3);
    }
    take_down(&told);
    take_down(&untold);
    map_free(map);
}

static void parallax_is_measured_from_the_origin_to_the_centre(void **)
{
    Map *map = load_sample("<map width='1' height='1' tilewidth='8' tileheight='8' "
                           "parallaxoriginx='35' parallaxoriginy='55'>"
                           "<group parallaxx='0.5'><imagelayer parallaxx='0.5'><image "
                           "source='tiles.png'/></imagelayer></group></map>");
    Easel easel = set_up(map);
    assert_pixel(*paint(&easel, scene_at(0, 0, 0)), 30, 0, sample_colour(0, 0));
    assert_pixel(*paint(&easel, scene_at(20, 1, 0)), 25, 0, sample_colour(0, 1));
    take_down(&easel);
    map_free(map);
}

static void animations_change_when_the_painter_says(void **)
{
    Map *map = load_sample(TMX(2, 1, ANIMATED_SET LAYER("a", "1,2")));
    Easel easel = set_up(map);
    static const int changes[] = {0, 6, 21, 27, 30, 42, 48};
    for (int i = 0; i + 1 < COUNT_OF(changes); i++) {
        MapScene scene = scene_at(0, 0, changes[i]);
        assert_int_equal(map_painter_next_change(easel.painter, &scene), changes[i + 1]);
    }
    assert_pixel(*paint(&easel, scene_at(0, 0, 29)), 8, 0, tile_colour(8, 0, 0));
    assert_pixel(*paint(&easel, scene_at(0, 0, 30)), 8, 0, tile_colour(9, 0, 0));
    assert_pixel(*paint(&easel, scene_at(0, 0, 21 * 1000)), 0, 0, tile_colour(4, 0, 0));
    MapScene finished = scene_at(8, 0, 30);
    assert_int_equal(map_painter_next_change(easel.painter, &finished), INT_MAX);
    take_down(&easel);
    map_free(map);
}

static void the_picture_at_the_start_gives_way_to_the_character(void **)
{
    Map *map = load_sample(TMX(
        1, 1, TILE_SET("") LAYER("a", "1") OBJECTS("b", "<object name='hero' gid='3' y='8'/>")));
    Easel easel = set_up(map);
    assert_pixel(*paint(&easel, scene_at(0, 0, 0)), 0, 0, tile_colour(0, 0, 0));
    map_painter_draw_tile(easel.painter, 1, (Point){20, 30});
    assert_pixel(*canvas_finish(&easel.canvas), 21, 32, tile_colour(0, 1, 2));
    take_down(&easel);
    Picture picture = render_and_free(map);
    assert_pixel(picture, 0, 0, tile_colour(2, 0, 0));
    picture_free(&picture);
}

static void *refuse_malloc(size_t size)
{
    fail_msg("SDL was asked for %zu bytes", size);
    return nullptr;
}

static void *refuse_calloc(size_t count, size_t size)
{
    return refuse_malloc(count * size);
}

static void *refuse_realloc(void *, size_t size)
{
    return refuse_malloc(size);
}

/* The painter takes memory of its own only together with a texture, so watching SDL is enough. */
static void a_steady_frame_takes_no_memory(void **)
{
    Map *map = load_busy_map(3);
    Easel easel = set_up(map);
    SDL_malloc_func old_malloc;
    SDL_calloc_func old_calloc;
    SDL_realloc_func old_realloc;
    SDL_free_func old_free;
    SDL_GetMemoryFunctions(&old_malloc, &old_calloc, &old_realloc, &old_free);
    for (int lap = 0; lap < 2; lap++) {
        for (int step = 0; step < 100; step++) {
            MapScene scene = scene_at(2 * step, step, step);
            scene.between = character;
            paint(&easel, scene);
        }
        SDL_SetMemoryFunctions(refuse_malloc, refuse_calloc, refuse_realloc, old_free);
    }
    SDL_SetMemoryFunctions(old_malloc, old_calloc, old_realloc, old_free);
    take_down(&easel);
    map_free(map);
}

/* The software renderer takes a texture of any size, so the test stands in for SDL here. An
 * unused setting of the renderer says which one is to seem small. */
#ifdef WRAPS_SDL
enum { SMALL_TEXTURE = 128 };
int __wrap_SDL_GetRendererInfo(SDL_Renderer *renderer, SDL_RendererInfo *info);
SDL_Texture *__real_SDL_CreateTexture(SDL_Renderer *renderer, Uint32 format, int access, int w,
                                      int h);
SDL_Texture *__wrap_SDL_CreateTexture(SDL_Renderer *renderer, Uint32 format, int access, int w,
                                      int h);

int __wrap_SDL_GetRendererInfo(SDL_Renderer *renderer, SDL_RendererInfo *info)
{
    info->max_texture_width = SDL_RenderGetIntegerScale(renderer) ? SMALL_TEXTURE : 0;
    info->max_texture_height = info->max_texture_width;
    return 0;
}

SDL_Texture *__wrap_SDL_CreateTexture(SDL_Renderer *renderer, Uint32 format, int access, int w,
                                      int h)
{
    assert_true(!SDL_RenderGetIntegerScale(renderer) || SDL_max(w, h) <= SMALL_TEXTURE);
    return __real_SDL_CreateTexture(renderer, format, access, w, h);
}
#endif

static void a_view_may_be_larger_than_the_largest_texture(void **)
{
#ifndef WRAPS_SDL
    skip();
#endif
    Map *map = load_busy_map(3);
    Easel large = set_up(map), small = set_up(map);
    Error error;
    SDL_RenderSetIntegerScale(small.canvas.renderer, SDL_TRUE);
    map_painter_free(small.painter);
    assert_done(small.painter = map_painter_create(small.canvas.renderer, map, &error), error);
    for (int step = 0; step < 40; step += 9)
        assert_same_pictures(paint(&small, scene_at(step, step, 0)),
                             paint(&large, scene_at(step, step, 0)), 0);
    take_down(&large);
    take_down(&small);
    map_free(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_looks_the_same_whatever_came_before),
        cmocka_unit_test(crossing_a_wrapping_edge_is_like_walking_over_the_map_tiled),
        cmocka_unit_test(saying_where_the_character_is_changes_nothing),
        cmocka_unit_test(parallax_is_measured_from_the_origin_to_the_centre),
        cmocka_unit_test(animations_change_when_the_painter_says),
        cmocka_unit_test(the_picture_at_the_start_gives_way_to_the_character),
        cmocka_unit_test(a_steady_frame_takes_no_memory),
        cmocka_unit_test(a_view_may_be_larger_than_the_largest_texture),
    };
    return cmocka_run_group_tests(tests, write_tiles, nullptr);
}
