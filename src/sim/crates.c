/* Pushing crates, and undoing steps on the grid. */
#include "play.h"

Box sim_piece_box(const State *state, const Stage *stage, int piece)
{
    Box box = stage->pieces[piece].box;
    const GridState *grid = &state->actors[PLAYER].grid;
    if (stage->pieces[piece].kind != PIECE_CRATE)
        return box;
    Vec corner = state->play.pieces[piece].corner, way = direction_vec(grid->heading);
    double left = piece == state->play.pushed && grid->stepping ? 1 - grid->progress : 0;
    return (Box){corner.x - way.x * left * box.w, corner.y - way.y * left * box.h, box.w, box.h};
}

/* On the grid an actor also needs the cell that it is stepping into. */
static Box claim_of(const Actor *actor, Vec cell)
{
    Vec way = vec_scale(direction_vec(actor->grid.heading), 1 - actor->grid.progress);
    Box ahead = box_moved(actor->box, (Vec){way.x * cell.x, way.y * cell.y});
    return actor->grid.stepping ? box_union(actor->box, ahead) : actor->box;
}

static bool holds_an_actor(const Round *round, Box box, int first_actor)
{
    for (int i = first_actor; i < round->state->actor_count; i++)
        if (world_boxes_overlap(round->world,
                                claim_of(&round->state->actors[i], round->world->terrain->cell),
                                box, WORLD_TOUCH))
            return true;
    return false;
}

static Box resting_box(const Round *round, int crate)
{
    Vec corner = round->state->play.pieces[crate].corner, cell = round->world->terrain->cell;
    return (Box){corner.x, corner.y, cell.x, cell.y};
}

static int crate_at(const Round *round, Box box)
{
    for (int i = 0; i < round->stage->piece_count; i++)
        if (round->stage->pieces[i].kind == PIECE_CRATE &&
            world_boxes_overlap(round->world, resting_box(round, i), box, WORLD_TOUCH))
            return i;
    return NO_PIECE;
}

/* A crate must not bury what the player has to reach. */
static bool is_reserved(const Round *round, Box box)
{
    for (int i = 0; i < round->stage->piece_count; i++) {
        PieceKind kind = round->stage->pieces[i].kind;
        bool waiting = (kind == PIECE_GEM || kind == PIECE_KEY) && !round->state->play.pieces[i].on;
        if ((waiting || kind == PIECE_GATE || kind == PIECE_GOAL || kind == PIECE_CHECKPOINT) &&
            world_boxes_overlap(round->world, round->stage->pieces[i].box, box, WORLD_TOUCH))
            return true;
    }
    return holds_an_actor(round, box, PLAYER + 1);
}

static void put_crate(const Round *round, int crate, Vec corner)
{
    round->state->play.pieces[crate].corner = corner;
    sim_world(round->state, round->stage, MODE_GRID, round->space);
}

bool crates_or_actors_fill(const Round *round, Box box)
{
    return holds_an_actor(round, box, PLAYER) || crate_at(round, box) != NO_PIECE;
}

static bool push(const Round *round, int crate, Vec step)
{
    Box to = box_moved(resting_box(round, crate), step);
    if (world_overlaps(round->world, to, SHAPE_SOLID, nullptr) || is_reserved(round, to))
        return false;
    put_crate(round, crate,
              vec_add(box_corner(to), world_wrap_shift(round->world, box_centre(to))));
    return true;
}

static void remember(Play *play, Undo undo)
{
    play->undos[play->undo_end] = undo;
    play->undo_end = (play->undo_end + 1) % MOST_UNDOS;
    play->undo_count += play->undo_count < MOST_UNDOS;
}

bool crates_try_step(void *context, Vec step)
{
    const Round *round = context;
    Play *play = &round->state->play;
    const Actor *player = &round->state->actors[PLAYER];
    if (play_ends_walk(round))
        return false;
    int crate = crate_at(round, box_moved(player->box, step));
    Undo undo = {box_corner(player->box), crate != NO_PIECE ? play->pieces[crate].corner : step,
                 (int16_t)crate, (uint8_t)player->facing, (uint8_t)play->keys};
    if (crate != NO_PIECE && !push(round, crate, step))
        return false;
    if (world_sweep(round->world, player->box, step, BLOCKED_BY_SOLIDS).blocked) {
        if (crate != NO_PIECE)
            put_crate(round, crate, undo.crate_from);
        return false;
    }
    remember(play, undo);
    play->pushed = crate;
    round->state->news |= crate != NO_PIECE ? NEWS_PUSH : 0;
    return true;
}

bool sim_undo(State *state, const Stage *stage)
{
    Play *play = &state->play;
    Actor *player = &state->actors[PLAYER];
    if (player->mode != MODE_GRID || play->undo_count == 0 || play->won)
        return false;
    play->undo_count--;
    play->undo_end = (play->undo_end + MOST_UNDOS - 1) % MOST_UNDOS;
    const Undo *undo = &play->undos[play->undo_end];
    if (undo->crate != NO_PIECE)
        play->pieces[undo->crate].corner = undo->crate_from;
    play->keys = undo->keys;
    play->pushed = NO_PIECE;
    play->dying_ticks = 0;

    Vec back = vec_sub(undo->from, box_corner(player->box));
    player->box = box_moved(player->box, back);
    player->grid = (GridState){};
    player->facing = undo->facing;
    WorldSpace space;
    World world = sim_world(state, stage, MODE_GRID, &space);
    state->camera.laps =
        vec_add(state->camera.laps, vec_sub(world_shortest_way(&world, back), back));
    /* Whatever the player or the crate was holding open is open again. */
    for (int i = 0; i < stage->piece_count; i++)
        if (stage->pieces[i].kind == PIECE_DOOR || stage->pieces[i].kind == PIECE_SHUTTER)
            play->pieces[i].on = true;
    machines_work(&(Round){state, stage, &world, &space});
    state->changed = true;
    return true;
}
