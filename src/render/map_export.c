#include "gambol/map_export.h"

#include "gambol/map_painter.h"
#include "gambol/texture.h"

#include <stdlib.h>

/* Drawing in strips keeps the painter's caches small. */
enum { STRIP_HEIGHT = 128 };

static bool paint(Canvas *canvas, const Map *map, Rect region, View view, Error *error)
{
    MapPainter *painter = map_painter_create(canvas->renderer, map, error);
    if (!painter)
        return false;
    for (int top = 0; top < region.h; top += STRIP_HEIGHT) {
        SDL_Rect strip = {0, top, region.w, SDL_min(STRIP_HEIGHT, region.h - top)};
        MapScene scene = {.area = {region.x, region.y + top, strip.w, strip.h},
                          .centre = map->parallax_origin,
                          .view = view};
        SDL_RenderSetViewport(canvas->renderer, &strip);
        map_painter_draw_under(painter, &scene);
    }
    canvas_finish(canvas);
    map_painter_free(painter);
    return true;
}

static bool render_as_is(const Map *map, const MapRendering *rendering, Picture *picture,
                         Error *error)
{
    Box bounds = map->terrain[rendering->view].bounds;
    Rect region = rendering->has_region
                      ? rendering->region
                      : (Rect){(int)bounds.x, (int)bounds.y, (int)bounds.w, (int)bounds.h};
    Canvas canvas;
    if (!canvas_create(&canvas, (Size){region.w, region.h}, error))
        return FAIL_IN(error, "cannot draw so much of the map (choose a part with --region)");
    bool done = paint(&canvas, map, region, rendering->view, error);
    if (done) {
        *picture = canvas.picture;
        canvas.picture = (Picture){};
    }
    canvas_free(&canvas);
    return done;
}

bool map_render(const Map *map, const MapRendering *rendering, Picture *picture, Error *error)
{
    Map shown = *map;
    shown.stand_in = nullptr;
    shown.shows_pieces = true;
    if (rendering->has_background)
        shown.background[rendering->view] = 0xff000000 | rendering->background_rgb;
    shown.layers = calloc((size_t)map->layer_count + 1, sizeof *shown.layers);
    if (!shown.layers)
        return FAIL_NO_MEMORY(error);
    shown.layer_count = 0;
    /* With no character there is nothing to be over, but the order must stay the game's. */
    for (int over = 0; over <= 1; over++) {
        for (int i = 0; i < map->layer_count; i++) {
            const MapLayer *layer = &map->layers[i];
            if (layer->over != over || (rendering->no_objects && layer->kind == LAYER_STAMPS))
                continue;
            shown.layers[shown.layer_count] = *layer;
            shown.layers[shown.layer_count++].over = false;
        }
    }
    bool done = render_as_is(&shown, rendering, picture, error);
    free(shown.layers);
    return done;
}

bool map_render_png(const Map *map, const MapRendering *rendering, const char *path, Error *error)
{
    Picture picture;
    if (!map_render(map, rendering, &picture, error))
        return FAIL_IN(error, "%s", path);
    bool done = picture_save_png(&picture, path, error);
    picture_free(&picture);
    return done;
}
