#include "map_frames.h"

#include "gambol/array.h"
#include "gambol/map_painter.h"
#include "gambol/texture.h"
#include "timing.h"

#include <stdio.h>
#include <string.h>

enum { FRAME_COUNT = 600 };

/* The view circles the middle of the map at about 6 pixels a frame, so it moves every way. */
static MapScene scene_at(const Map *map, const Recipe *recipe, Size view, int tick)
{
    Box bounds = map->terrain[VIEW_SIDE].bounds;
    Vec centre = recipe->wraps ? box_corner(bounds) : box_centre(bounds);
    centre = vec_add(centre, (Vec){800 * sin(tick / 100.0), 250 * sin(tick / 50.0)});
    return (MapScene){
        .area = {(int)centre.x - view.w / 2, (int)centre.y - view.h / 2, view.w, view.h},
        .centre = centre,
        .wrap_x = recipe->wraps,
        .wrap_y = recipe->wraps,
        .tick = tick,
        .between = {view.w / 2 - 32, view.h / 2 - 32, 64, 64}};
}

static bool time_frames(Bench *bench, const Map *map, const Recipe *recipe, Size view)
{
    Canvas canvas;
    if (!canvas_create(&canvas, view, &bench->error))
        return false;
    MapPainter *painter = map_painter_create(canvas.renderer, map, &bench->error);
    double times[FRAME_COUNT + 1];
    for (int tick = 0; painter && tick <= FRAME_COUNT; tick++) {
        MapScene scene = scene_at(map, recipe, view, tick);
        double start = milliseconds_used();
        map_painter_draw_under(painter, &scene);
        map_painter_draw_over(painter, &scene);
        map_painter_next_change(painter, &scene);
        SDL_RenderFlush(canvas.renderer);
        times[tick] = milliseconds_used() - start;
    }
    bool done = painter != nullptr;
    if (done) {
        printf("%-22s %4dx%-4d %8.2f %8.2f %8.2f\n", recipe->name, view.w, view.h, times[0],
               percentile(times + 1, FRAME_COUNT, 50), percentile(times + 1, FRAME_COUNT, 99));
    }
    map_painter_free(painter);
    canvas_free(&canvas);
    return done;
}

bool bench_frames(Bench *bench, const char *only)
{
    static const Recipe recipes[] = {
        {"still", {200, 100}, .encoding = "zlib"},
        {"still, 2048x2048", {2048, 2048}, .encoding = "zlib"},
        {"wrapping", {200, 100}, "zlib", .wraps = true},
        {"all ground animated", {200, 100}, "zlib", .animated = true},
        {"3 parallax pictures", {200, 100}, "zlib", .parallax = true},
        {"10,000 turned objects", {640, 320}, "zlib", .objects = 10000},
        {"plain map, dressed", {200, 36}, .plain = true},
    };
    printf("%-22s %-9s %8s %8s %8s\n", "drawing", "pixels", "first ms", "median", "99%");
    bool done = true;
    for (const Recipe *recipe = recipes; done && recipe < recipes + COUNT_OF(recipes); recipe++) {
        if (!strstr(recipe->name, only))
            continue;
        Map *map = write_map(bench, recipe) ? load_map(bench) : nullptr;
        done = map && time_frames(bench, map, recipe, (Size){1280, 720}) &&
               time_frames(bench, map, recipe, (Size){1920, 1080});
        map_free(map);
    }
    return done;
}
