#include "gambol/overlay.h"

#include "gambol/array.h"

typedef struct {
    SDL_Renderer *renderer;
    Viewport viewport;
} Pen;

static void outline(const Pen *pen, const Shape *shape, uint32_t rgb)
{
    const Vec corners[] = {{shape->left, shape->top_left},
                           {shape->right, shape->top_right},
                           {shape->right, shape->bottom_right},
                           {shape->left, shape->bottom_left},
                           {shape->left, shape->top_left}};
    SDL_Point points[COUNT_OF(corners)];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        Point point = viewport_to_output(&pen->viewport, corners[i]);
        points[i] = (SDL_Point){point.x, point.y};
    }
    SDL_SetRenderDrawBlendMode(pen->renderer, SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(pen->renderer, (Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, 0xff);
    SDL_RenderDrawLines(pen->renderer, points, COUNT_OF(points));
}

static void outline_by_kind(void *context, const Shape *shape, int mover)
{
    static const uint32_t colours[] = {
        [SHAPE_SOLID] = 0xff3050, [SHAPE_ONE_WAY] = 0xffd020, [SHAPE_LADDER] = 0x20e0ff};
    (void)mover;
    outline(context, shape, colours[shape->kind]);
}

void overlay_draw(SDL_Renderer *renderer, const Scene *scene)
{
    Pen pen = {renderer, scene_viewport(scene)};
    WorldSpace space;
    World world = sim_world(scene->state, scene->stage, scene->state->actors[PLAYER].mode, &space);
    Vec corner = viewport_to_map(&pen.viewport, (Point){0, 0});
    Box seen = {corner.x, corner.y, scene->output.w / scene->zoom, scene->output.h / scene->zoom};
    world_visit(&world, seen, outline_by_kind, &pen);
    Rect box = pen.viewport.player;
    Shape player = shape_from_box((Box){box.x, box.y, box.w, box.h}, SHAPE_SOLID);
    outline(&pen, &player, 0xffffff);
}
