/* What follows from a stage: the character's size, and the world at a given tick. */
#include "gambol/sim.h"

#include <stddef.h>

/* In pixels; a box must be something to be stopped by anything. */
constexpr double SMALLEST_BODY = 1.0;
/* In cells. Each tick looks at every cell that the box covers. */
constexpr double LARGEST_BODY = 128.0;

const char *const edge_names[] = {"barrier", "wrap", "open", nullptr};

/* In cells: a figure between `least` and `most` tall is left alone; others come near `ideal`. */
static const struct {
    double least, ideal, most;
} suitable_height[VIEW_COUNT] = {[VIEW_SIDE] = {0.75, 1.5, 2.5}, [VIEW_TOP] = {0.6, 1.25, 2.25}};

/* In cells, with no sheet. */
static const Vec plain_body[VIEW_COUNT] = {[VIEW_SIDE] = {0.75, 0.95}, [VIEW_TOP] = {0.8, 0.8}};

static double wanted_scale(const Stage *stage, Mode mode)
{
    if (stage->tuning[mode].scale > 0)
        return stage->tuning[mode].scale;
    if (!stage->sheet || !stage->fits_sheet)
        return 1;
    View view = mode_view(mode);
    double cells = greater(1, stage->sheet->figure[view].height) / stage->terrain[view]->cell.y;
    if (cells < suitable_height[view].least)
        return round_up_half(suitable_height[view].ideal / cells);
    if (cells > suitable_height[view].most)
        return 1 / round_up_half(cells / suitable_height[view].ideal);
    return 1;
}

double stage_scale(const Stage *stage, Mode mode)
{
    double wanted = wanted_scale(stage, mode);
    return stage->sheet ? lesser(wanted, stage->sheet->most_scale) : wanted;
}

Vec stage_body(const Stage *stage, Mode mode)
{
    View view = mode_view(mode);
    const Tuning *tuning = &stage->tuning[mode];
    Vec cell = stage->terrain[view]->cell;
    Vec body = {plain_body[view].x * cell.x, plain_body[view].y * cell.y};
    if (stage->sheet) {
        Size box = stage->sheet->figure[view].box;
        double scale = stage_scale(stage, mode);
        body = (Vec){round_up_half(box.w * scale), round_up_half(box.h * scale)};
    }
    if (tuning->width > 0)
        body.x = tuning->width * cell.x;
    if (tuning->height > 0)
        body.y = tuning->height * cell.y;
    if (mode == MODE_GRID)
        body = (Vec){lesser(body.x, cell.x), lesser(body.y, cell.y)};
    return (Vec){clamp(body.x, SMALLEST_BODY, LARGEST_BODY * cell.x),
                 clamp(body.y, SMALLEST_BODY, LARGEST_BODY * cell.y)};
}

static bool is_solid(const Piece *piece, bool open, View view)
{
    bool shut = (piece->kind == PIECE_DOOR || piece->kind == PIECE_SHUTTER) && !open;
    return shut || piece->kind == PIECE_CRATE ||
           (piece->kind == PIECE_BLOCK && piece->view == view);
}

World sim_world(const State *state, const Stage *stage, Mode mode, WorldSpace *space)
{
    const Terrain *terrain = stage->terrain[mode_view(mode)];
    World world = {terrain, stage->edges[mode], space->movers, terrain->mover_count,
                   .blocks = space->blocks};
    terrain_movers_at(terrain, state ? state->clock : 0, space->movers);
    for (int i = 0; i < stage->piece_count; i++) {
        Box box = stage->pieces[i].box;
        PieceState now = state ? state->play.pieces[i] : (PieceState){.corner = box_corner(box)};
        if (is_solid(&stage->pieces[i], now.on, mode_view(mode)))
            space->blocks[world.block_count++] = (Box){now.corner.x, now.corner.y, box.w, box.h};
    }
    return world;
}
