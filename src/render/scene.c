/* Gets the world from the map's resolution to the output's. */
#include "gambol/scene.h"

#include "gambol/texture.h"
#include "world_painter.h"

#include <limits.h>
#include <stdlib.h>

/* Zoomed far out, the view is more map pixels than a texture holds, and is drawn in parts. */
enum { LARGEST_PART = 2048, SPANS_IN_A_PART = 3 };

struct ScenePainter {
    WorldPainter world;
    SDL_Texture *target;
    Size target_size;
    int next_change;
};

/* A run of a part's pixels along one axis, and the run of the output that it fills. */
typedef struct {
    int from, length, to, stretched;
} Span;

ScenePainter *scene_painter_create(SDL_Renderer *renderer)
{
    ScenePainter *painter = calloc(1, sizeof *painter);
    if (painter)
        *painter = (ScenePainter){.world.renderer = renderer, .next_change = INT_MAX};
    return painter;
}

void scene_painter_free(ScenePainter *painter)
{
    if (!painter)
        return;
    world_painter_free(&painter->world);
    if (painter->target)
        SDL_DestroyTexture(painter->target);
    free(painter);
}

int scene_painter_next_change(const ScenePainter *painter)
{
    return painter->next_change;
}

/* The first and the last pixel may hang over the output's edge, so each is a span of its own:
 * SDL's software renderer scales a copy that needs clipping twice as slowly, through a buffer. */
static void split_spans(int start, int length, double origin, double zoom, int output,
                        Span spans[SPANS_IN_A_PART])
{
    const int cuts[] = {0, 1, length > 1 ? length - 1 : 1, length};
    for (int i = 0; i < SPANS_IN_A_PART; i++) {
        int to = (int)clamp(round_up_half((start + cuts[i]) * zoom - origin), 0, output);
        int end = (int)clamp(round_up_half((start + cuts[i + 1]) * zoom - origin), 0, output);
        spans[i] = (Span){cuts[i], cuts[i + 1] - cuts[i], to, end - to};
    }
}

static void copy_part(ScenePainter *painter, const Scene *scene, const Viewport *viewport,
                      Rect part)
{
    Span across[SPANS_IN_A_PART], down[SPANS_IN_A_PART];
    split_spans(part.x, part.w, viewport->origin.x, scene->zoom, scene->output.w, across);
    split_spans(part.y, part.h, viewport->origin.y, scene->zoom, scene->output.h, down);
    for (const Span *y = down; y < down + SPANS_IN_A_PART; y++)
        for (const Span *x = across; x < across + SPANS_IN_A_PART; x++)
            if (x->stretched > 0 && y->stretched > 0)
                SDL_RenderCopy(painter->world.renderer, painter->target,
                               &(SDL_Rect){x->from, y->from, x->length, y->length},
                               &(SDL_Rect){x->to, y->to, x->stretched, y->stretched});
}

static bool make_target(ScenePainter *painter, const Scene *scene, Error *error)
{
    Size size = {(int)lesser(ceil(scene->output.w / scene->zoom) + 1, LARGEST_PART),
                 (int)lesser(ceil(scene->output.h / scene->zoom) + 1, LARGEST_PART)};
    if (painter->target && size.w == painter->target_size.w && size.h == painter->target_size.h)
        return true;
    if (painter->target)
        SDL_DestroyTexture(painter->target);
    painter->target = texture_create_target(painter->world.renderer, size);
    painter->target_size = size;
    return painter->target || FAIL(error, "cannot draw: %s", SDL_GetError());
}

static void draw_area(ScenePainter *painter, const Scene *scene, const Viewport *viewport,
                      Rect area)
{
    int next_change = world_painter_draw(&painter->world, scene, viewport, area);
    painter->next_change = SDL_min(painter->next_change, next_change);
    if (scene->shade)
        renderer_fill(painter->world.renderer, (Rect){0, 0, area.w, area.h}, scene->shade);
}

static Rect visible_area(const Scene *scene, const Viewport *viewport)
{
    Vec from = viewport_to_map(viewport, (Point){0, 0});
    Vec to = viewport_to_map(viewport, (Point){scene->output.w, scene->output.h});
    /* Nothing is drawn beyond a billion pixels, so any empty place will do for one. */
    return (Rect){(int)clamp(floor(from.x), -1e9, 1e9), (int)clamp(floor(from.y), -1e9, 1e9),
                  (int)(ceil(to.x) - floor(from.x)), (int)(ceil(to.y) - floor(from.y))};
}

bool scene_painter_draw(ScenePainter *painter, const Scene *scene, Error *error)
{
    if (!world_painter_prepare(&painter->world, scene, error))
        return false;
    Viewport viewport = scene_viewport(scene);
    Rect area = visible_area(scene, &viewport);
    painter->next_change = INT_MAX;
    if (scene->zoom == 1) {
        draw_area(painter, scene, &viewport, area);
        return true;
    }
    if (!make_target(painter, scene, error))
        return false;
    Size most = painter->target_size;
    for (int y = 0; y < area.h; y += most.h) {
        for (int x = 0; x < area.w; x += most.w) {
            Rect part = {area.x + x, area.y + y, SDL_min(most.w, area.w - x),
                         SDL_min(most.h, area.h - y)};
            SDL_SetRenderTarget(painter->world.renderer, painter->target);
            draw_area(painter, scene, &viewport, part);
            SDL_SetRenderTarget(painter->world.renderer, nullptr);
            copy_part(painter, scene, &viewport, part);
        }
    }
    return true;
}
