#include "world_painter.h"

#include "gambol/texture.h"

#include <limits.h>

constexpr uint32_t DUST_COLOUR = 0xfff4ecdc;
constexpr uint32_t OUTLINE_COLOUR = 0xff1d1b2a;
constexpr uint32_t BEYOND_COLOUR = 0xff14161c;
constexpr uint32_t FLASH_OPACITY = 0x30;

static Cell mover_tile(MoverLook look, int column, int columns)
{
    if (columns == 1)
        return look.single;
    if (column == 0)
        return look.left;
    return column == columns - 1 ? look.right : look.middle;
}

/* A plain map's; a level's are pieces. */
static void draw_mover(const Pass *pass, Rect place)
{
    int side = (int)pass->terrain->cell.x, columns = (place.w + side - 1) / side;
    for (int i = 0; i < columns; i++)
        pass_draw_tile(pass, mover_tile(pass->scene->map->mover_look, i, columns),
                       (Point){place.x + i * side, place.y});
}

/* The size of one dot of the built-in art on these cells. */
static int dot_size(const Pass *pass)
{
    return (int)greater(1, round_up_half(pass->terrain->cell.y / 20));
}

/* A puff drifts out, slowing, and shrinks away. */
static void draw_puff(const Pass *pass, const Puff *puff)
{
    double left = lesser(1, (puff->ticks_left + 1 - pass->scene->blend) / PUFF_TICKS);
    Vec centre = vec_add(puff->origin, vec_scale(puff->reach, 1 - left * left));
    int dot = dot_size(pass), side = dot * (int)ceil(left * 4), corner = side > 2 * dot ? dot : 0;
    Point at = {(int)centre.x - side / 2, (int)centre.y - side};
    pass_fill(pass, (Rect){at.x + corner, at.y, side - 2 * corner, side}, DUST_COLOUR);
    pass_fill(pass, (Rect){at.x, at.y + corner, side, side - 2 * corner}, DUST_COLOUR);
}

static Rect rect_grown(Rect rect, int margin)
{
    return (Rect){rect.x - margin, rect.y - margin, rect.w + 2 * margin, rect.h + 2 * margin};
}

static void draw_player(const WorldPainter *painter, const Pass *pass, Rect box)
{
    const State *state = pass->scene->state;
    const Actor *player = &state->actors[PLAYER];
    const Tuning *tuning = &pass->scene->stage->tuning[player->mode];
    double squash = tuning->squash * player->impact * state->squash_ticks / SQUASH_TICKS;
    if (painter->sprite) {
        pass_draw_sprite(pass, painter->sprite, player->animation.shown, pass_feet(player, box),
                         (Vec){1 + squash, 1 - squash});
        return;
    }
    int wider = (int)round_up_half(box.w * squash / 2), lower = (int)round_up_half(box.h * squash);
    box = (Rect){box.x - wider, box.y + lower, box.w + 2 * wider, box.h - lower};
    if (tuning->outline)
        pass_fill(pass, rect_grown(box, dot_size(pass)), OUTLINE_COLOUR);
    pass_fill(pass, box, 0xff000000 | (uint32_t)tuning->colour);
}

static bool shows_dust(const State *state)
{
    for (int i = 0; i < MOST_PUFFS; i++)
        if (state->puffs[i].ticks_left > 0)
            return true;
    return false;
}

/* In the target, if the player is all that comes between the map's layers; otherwise empty. */
static Rect lone_player_extent(const WorldPainter *painter, const Pass *pass, Rect box)
{
    const Scene *scene = pass->scene;
    if (scene->stage->piece_count > 0 || pass->terrain->mover_count > 0 ||
        shows_dust(scene->state) || pass->map.wrap_x || pass->map.wrap_y)
        return (Rect){};
    Point feet = pass_feet(&scene->state->actors[PLAYER], box);
    Rect extent = painter->sprite ? pass_sprite_extent(painter->sprite, feet)
                                  : rect_grown(box, dot_size(pass) + box.w / 4 + 1);
    return (Rect){extent.x - pass->map.area.x, extent.y - pass->map.area.y, extent.w, extent.h};
}

static void draw_flash(const Pass *pass)
{
    const State *state = pass->scene->state;
    int left = FLASH_TICKS - (state->tick - state->play.gate_tick);
    if (state->play.gate_tick > 0 && left > 0 &&
        pass->scene->stage->tuning[state->actors[PLAYER].mode].flashes)
        renderer_fill(pass->renderer, (Rect){0, 0, pass->map.area.w, pass->map.area.h},
                      (uint32_t)(FLASH_OPACITY * left / FLASH_TICKS) << 24 | 0xffffff);
}

/* Under a fixed camera a wrapping map is one screen, not a pattern: its copies are hidden. */
static void hide_copies(const Pass *pass)
{
    SDL_Renderer *renderer = pass->renderer;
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
    Pass pass = {painter->renderer,
                 painter->map,
                 scene,
                 scene->stage->terrain[view],
                 {.area = area,
                  .centre = viewport->centre,
                  .view = view,
                  .wrap_x = edges.x == EDGE_WRAP,
                  .wrap_y = edges.y == EDGE_WRAP,
                  .tick = state->tick,
                  .whole = {(int)ceil(scene->output.w / scene->zoom) + 1,
                            (int)ceil(scene->output.h / scene->zoom) + 1}}};
    pass.map.between = lone_player_extent(painter, &pass, viewport->player);

    map_painter_draw_under(painter->map, &pass.map);
    int next_change = painter->pieces ? piece_painter_draw(painter->pieces, &pass) : INT_MAX;
    for (int i = 0; !painter->pieces && i < pass.terrain->mover_count; i++)
        draw_mover(&pass, scene_mover(scene, i));
    for (int i = 0; i < MOST_PUFFS; i++)
        if (state->puffs[i].ticks_left > 0)
            draw_puff(&pass, &state->puffs[i]);
    if (state->play.dying_ticks == 0)
        draw_player(painter, &pass, viewport->player);
    map_painter_draw_over(painter->map, &pass.map);
    draw_flash(&pass);
    if (scene->stage->lens.kind == CAMERA_FIXED)
        hide_copies(&pass);
    int tiles_change = map_painter_next_change(painter->map, &pass.map);
    return SDL_min(next_change, tiles_change);
}

bool world_painter_prepare(WorldPainter *painter, const Scene *scene, Error *error)
{
    if (!painter->map || painter->map_edition != scene->map_edition) {
        world_painter_free(painter);
        painter->map_edition = scene->map_edition;
        if (!(painter->map = map_painter_create(painter->renderer, scene->map, error)))
            return false;
    }
    if (scene->stage->piece_count > 0 && !painter->pieces &&
        !(painter->pieces = piece_painter_create(painter->renderer, scene->stage, error)))
        return false;
    const Sheet *sheet = scene->stage->sheet;
    double scale = stage_scale(scene->stage, scene->state->actors[PLAYER].mode);
    if (painter->sprite && painter->sheet_edition == scene->sheet_edition &&
        painter->sprite_scale == scale)
        return true;
    sprite_painter_free(painter->sprite);
    painter->sprite =
        sheet ? sprite_painter_create(painter->renderer, sheet, scale, error) : nullptr;
    painter->sheet_edition = scene->sheet_edition;
    painter->sprite_scale = scale;
    return !sheet || painter->sprite;
}

void world_painter_free(WorldPainter *painter)
{
    map_painter_free(painter->map);
    piece_painter_free(painter->pieces);
    sprite_painter_free(painter->sprite);
    *painter = (WorldPainter){.renderer = painter->renderer};
}
