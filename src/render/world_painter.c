#include "world_painter.h"

#include "gambol/texture.h"

#define DUST_COLOUR 0xfff4ecdc
#define BEYOND_COLOUR 0xff14161c

/* One pass over an area of the map. */
typedef struct {
    WorldPainter *painter;
    const Scene *scene;
    const Actor *player;
    const Terrain *terrain;
    MapScene map;
} Pass;

/* Walks over the places in the target where a thing shows: more than one, if edges wrap. */
typedef struct {
    Point first, step, end, at;
} Copies;

static int first_copy(int start, int length, int period)
{
    return period > 0 ? ((start + length) % period + period) % period - length : start;
}

/* `extent` is around the thing, in map pixels. Each copy is given as that rectangle's corner. */
static Copies copies_of(const Pass *pass, Rect extent)
{
    Rect area = pass->map.area;
    Point period = {pass->map.wrap_x ? (int)pass->terrain->bounds.w : 0,
                    pass->map.wrap_y ? (int)pass->terrain->bounds.h : 0};
    Point first = {first_copy(extent.x - area.x, extent.w, period.x),
                   first_copy(extent.y - area.y, extent.h, period.y)};
    if (first.x < -extent.w || first.y < -extent.h || first.x >= area.w)
        first.y = area.h;
    Point step = {period.x ? period.x : area.w + extent.w, period.y ? period.y : area.h + extent.h};
    return (Copies){first, step, {area.w, area.h}, first};
}

static bool next_copy(Copies *copies, Point *corner)
{
    if (copies->at.x >= copies->end.x)
        copies->at = (Point){copies->first.x, copies->at.y + copies->step.y};
    *corner = copies->at;
    copies->at.x += copies->step.x;
    return corner->y < copies->end.y;
}

static Cell mover_tile(MoverLook look, int column, int columns)
{
    if (columns == 1)
        return look.single;
    if (column == 0)
        return look.left;
    return column == columns - 1 ? look.right : look.middle;
}

static void draw_mover(const Pass *pass, Rect place)
{
    int side = (int)pass->terrain->cell.x, columns = (place.w + side - 1) / side;
    Copies copies = copies_of(pass, place);
    for (Point at; next_copy(&copies, &at);)
        for (int i = 0; i < columns; i++)
            map_painter_draw_tile(pass->painter->map,
                                  mover_tile(pass->scene->map->mover_look, i, columns),
                                  (Point){at.x + i * side, at.y});
}

/* A puff drifts out, slowing, and shrinks away. It is drawn in dots the size of the art's. */
static void draw_puff(const Pass *pass, const Puff *puff)
{
    double left = lesser(1, (puff->ticks_left + 1 - pass->scene->blend) / PUFF_TICKS);
    Vec centre = vec_add(puff->origin, vec_scale(puff->reach, 1 - left * left));
    int dot = (int)greater(1, round_up_half(pass->terrain->cell.y / 20));
    int side = dot * (int)ceil(left * 4), corner = side > 2 * dot ? dot : 0;
    Copies copies =
        copies_of(pass, (Rect){(int)centre.x - side / 2, (int)centre.y - side, side, side});
    for (Point at; next_copy(&copies, &at);) {
        SDL_Renderer *renderer = pass->painter->renderer;
        renderer_fill(renderer, (Rect){at.x + corner, at.y, side - 2 * corner, side}, DUST_COLOUR);
        renderer_fill(renderer, (Rect){at.x, at.y + corner, side, side - 2 * corner}, DUST_COLOUR);
    }
}

static Vec squash_of(const Pass *pass)
{
    double left = (double)pass->scene->state->squash_ticks / SQUASH_TICKS;
    double amount =
        pass->scene->stage->tuning[pass->player->mode].squash * pass->player->impact * left;
    return (Vec){1 + amount, 1 - amount};
}

static void draw_rectangle(const Pass *pass, Rect box)
{
    Vec stretch = squash_of(pass);
    int wider = (int)round_up_half(box.w * (stretch.x - 1) / 2);
    int lower = (int)round_up_half(box.h * (1 - stretch.y));
    box = (Rect){box.x - wider, box.y + lower, box.w + 2 * wider, box.h - lower};
    uint32_t colour = (uint32_t)pass->scene->stage->tuning[pass->player->mode].colour;
    Copies copies = copies_of(pass, box);
    for (Point at; next_copy(&copies, &at);)
        renderer_fill(pass->painter->renderer, (Rect){at.x, at.y, box.w, box.h},
                      0xff000000 | colour);
}

static Point feet_of(const Pass *pass, Rect box)
{
    return (Point){box.x + box.w / 2, box.y + box.h + (int)round_up_half(pass->player->sink)};
}

/* Around the character from its feet, with room to squash and stretch. */
static Rect reach_of(const Pass *pass, Rect box)
{
    const SpritePainter *sprite = pass->painter->sprite;
    Rect reach = sprite ? sprite_painter_reach(sprite) : (Rect){-box.w / 2, -box.h, box.w, box.h};
    return (Rect){reach.x - reach.w / 2, reach.y - reach.h / 2, 2 * reach.w, 2 * reach.h};
}

static void draw_sprite(const Pass *pass, Rect box)
{
    Rect reach = reach_of(pass, box);
    Point feet = feet_of(pass, box);
    Copies copies = copies_of(pass, (Rect){feet.x + reach.x, feet.y + reach.y, reach.w, reach.h});
    for (Point at; next_copy(&copies, &at);)
        sprite_painter_draw(pass->painter->sprite, pass->player->animation.shown,
                            (Point){at.x - reach.x, at.y - reach.y}, squash_of(pass));
}

static Rect around_copies(const Pass *pass, Rect around, Rect extent)
{
    Copies copies = copies_of(pass, extent);
    for (Point at; next_copy(&copies, &at);)
        around = rect_around(around, (Rect){at.x, at.y, extent.w, extent.h});
    return around;
}

/* Around all that is drawn between the halves of the map, in the target. Anything new that is
 * drawn there must be added here, or it would show on top of the layers overhead. */
static Rect find_between(const Pass *pass, Rect box)
{
    if (pass->terrain->mover_count > 0)
        return (Rect){0};
    Rect reach = reach_of(pass, box);
    Point feet = feet_of(pass, box);
    Rect around = around_copies(pass, (Rect){0},
                                (Rect){feet.x + reach.x, feet.y + reach.y, reach.w, reach.h});
    for (const Puff *puff = pass->scene->state->puffs;
         puff < pass->scene->state->puffs + MOST_PUFFS; puff++) {
        if (puff->ticks_left <= 0)
            continue;
        int radius = (int)(vec_length(puff->reach) + pass->terrain->cell.y / 4) + 8;
        around = around_copies(pass, around,
                               (Rect){(int)puff->origin.x - radius, (int)puff->origin.y - radius,
                                      2 * radius, 2 * radius});
    }
    return around.w > 0 ? around : (Rect){-1, -1, 1, 1};
}

/* Under a fixed camera a wrapping map is one screen, not a pattern: its copies are hidden. */
static void hide_copies(const Pass *pass)
{
    SDL_Renderer *renderer = pass->painter->renderer;
    Rect area = pass->map.area;
    Box bounds = box_moved(pass->terrain->bounds, (Vec){-area.x, -area.y});
    int right = (int)(bounds.x + bounds.w), bottom = (int)(bounds.y + bounds.h);
    if (pass->map.wrap_x) {
        renderer_fill(renderer, (Rect){0, 0, (int)bounds.x, area.h}, BEYOND_COLOUR);
        renderer_fill(renderer, (Rect){right, 0, area.w - right, area.h}, BEYOND_COLOUR);
    }
    if (pass->map.wrap_y) {
        renderer_fill(renderer, (Rect){0, 0, area.w, (int)bounds.y}, BEYOND_COLOUR);
        renderer_fill(renderer, (Rect){0, bottom, area.w, area.h - bottom}, BEYOND_COLOUR);
    }
}

int world_painter_draw(WorldPainter *painter, const Scene *scene, const Viewport *viewport,
                       Rect area)
{
    const State *state = scene->state;
    const Actor *player = &state->actors[PLAYER];
    View view = mode_view(player->mode);
    Edges edges = scene->stage->edges[player->mode];
    Pass pass = {painter,
                 scene,
                 player,
                 scene->stage->terrain[view],
                 {.area = area,
                  .centre = viewport->centre,
                  .view = view,
                  .wrap_x = edges.x == EDGE_WRAP,
                  .wrap_y = edges.y == EDGE_WRAP,
                  .tick = state->tick,
                  .whole = {(int)ceil(scene->output.w / scene->zoom) + 1,
                            (int)ceil(scene->output.h / scene->zoom) + 1}}};
    pass.map.between = find_between(&pass, viewport->player);

    map_painter_draw_under(painter->map, &pass.map);
    for (int i = 0; i < pass.terrain->mover_count; i++)
        draw_mover(&pass, scene_mover(scene, i));
    for (int i = 0; i < MOST_PUFFS; i++)
        if (state->puffs[i].ticks_left > 0)
            draw_puff(&pass, &state->puffs[i]);
    if (painter->sprite)
        draw_sprite(&pass, viewport->player);
    else
        draw_rectangle(&pass, viewport->player);
    map_painter_draw_over(painter->map, &pass.map);
    if (scene->stage->lens.kind == CAMERA_FIXED)
        hide_copies(&pass);
    return map_painter_next_change(painter->map, &pass.map);
}

bool world_painter_prepare(WorldPainter *painter, const Scene *scene, Error *error)
{
    if (!painter->map || painter->map_edition != scene->map_edition) {
        map_painter_free(painter->map);
        painter->map_edition = scene->map_edition;
        if (!(painter->map = map_painter_create(painter->renderer, scene->map, error)))
            return false;
    }
    const Sheet *sheet = scene->stage->sheet;
    double scale = stage_scale(scene->stage, scene->state->actors[PLAYER].mode);
    if (painter->sprite && painter->sheet_edition == scene->sheet_edition &&
        painter->sprite_scale == scale)
        return true;
    sprite_painter_free(painter->sprite);
    painter->sprite = sheet ? sprite_painter_create(painter->renderer, sheet, scale, error) : NULL;
    painter->sheet_edition = scene->sheet_edition;
    painter->sprite_scale = scale;
    return !sheet || painter->sprite;
}

void world_painter_free(WorldPainter *painter)
{
    map_painter_free(painter->map);
    sprite_painter_free(painter->sprite);
    *painter = (WorldPainter){.renderer = painter->renderer};
}
