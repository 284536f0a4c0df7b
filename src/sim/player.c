/* Putting the player somewhere: at the start, at a checkpoint, or back where it was. */
#include "player.h"

#include "play.h"

#include <string.h>

/* A key still held on passing a gate should not carry the player off across a puzzle. */
enum { TICKS_TO_FIND_THE_GRID = 12 };

void sim_aim_camera(State *state, const Stage *stage)
{
    const Actor *player = &state->actors[PLAYER];
    World world = {.terrain = stage->terrain[mode_view(player->mode)],
                   .edges = stage->edges[player->mode]};
    state->camera = camera_create(stage->lens, player, &world);
    state->changed = true;
}

static void put_player(State *state, const Stage *stage, Actor player)
{
    actor_animate(&player, stage->sheet, 0);
    state->actors[PLAYER] = player;
    state->squash_ticks = 0;
    state->changed = true;
}

/* Finds room in the region, or at the start if that is null, among the pieces as they are. */
static bool appear(State *state, const Stage *stage, Mode mode, const Box *region)
{
    WorldSpace space;
    World world = sim_world(state, stage, mode, &space);
    Vec body = stage_body(stage, mode);
    Box box = region ? place_within(*region, mode, body) : (Box){};
    if (!(region ? place_nearest(&world, mode, &box) : place_at_start(&world, mode, body, &box)))
        return false;
    put_player(state, stage, actor_create(mode, box, &world, &stage->tuning[mode]));
    memset(state->puffs, 0, sizeof state->puffs);
    sim_aim_camera(state, stage);
    return true;
}

/* Asked before any piece is put back, so that a start that fails changes nothing. */
static bool has_room(const Stage *stage, Mode mode)
{
    WorldSpace space;
    World world = sim_world(nullptr, stage, mode, &space);
    Box box;
    return place_at_start(&world, mode, stage_body(stage, mode), &box);
}

bool sim_start(State *state, const Stage *stage, Mode mode)
{
    if (stage->piece_count == 0) {
        if (!appear(state, stage, mode, nullptr))
            return false;
        play_begin(state, stage, mode);
        return true;
    }
    if (!has_room(stage, mode))
        return false;
    state->clock = 0;
    play_begin(state, stage, mode);
    return appear(state, stage, mode, nullptr);
}

/* Only a gate's doing is undone; a mode that the player chose stays. */
static Mode mode_to_return_to(const State *state, Mode earlier)
{
    return state->play.gate_tick > 0 ? earlier : state->actors[PLAYER].mode;
}

bool sim_restart(State *state, const Stage *stage)
{
    return sim_start(state, stage, mode_to_return_to(state, state->play.first_mode));
}

void player_revive(State *state, const Stage *stage)
{
    /* One slip of the finger must not cost a whole puzzle. */
    if (state->play.misstep && sim_undo(state, stage))
        return;
    int checkpoint = state->play.checkpoint;
    state->clock = 0;
    play_restore(state, stage);
    if (!appear(state, stage, mode_to_return_to(state, state->play.saved_mode),
                checkpoint == NO_PIECE ? nullptr : &stage->pieces[checkpoint].box))
        sim_restart(state, stage);
}

static bool place_player(State *state, const Stage *stage, Mode mode, Vec feet)
{
    WorldSpace space;
    World world = sim_world(state, stage, mode, &space);
    Vec body = stage_body(stage, mode);
    Box box = {feet.x - body.x / 2, feet.y - body.y, body.x, body.y};
    if (!place_nearest(&world, mode, &box))
        return false;
    const Actor *before = &state->actors[PLAYER];
    Actor player = actor_create(mode, box, &world, &stage->tuning[mode]);
    player.side = before->side;
    player.facing = mode == MODE_PLATFORMER ? before->side : before->facing;
    put_player(state, stage, player);
    state->play.undo_count = 0;
    state->play.pushed = NO_PIECE;
    return true;
}

bool sim_place(State *state, const Stage *stage, Vec feet)
{
    return place_player(state, stage, state->actors[PLAYER].mode, feet);
}

void player_pass_gate(State *state, const Stage *stage, Mode mode)
{
    Actor *player = &state->actors[PLAYER];
    const Actor before = *player;
    if (!place_player(state, stage, mode, box_feet(before.box)))
        return;
    if (mode == MODE_GRID)
        player->grid.rest_ticks = TICKS_TO_FIND_THE_GRID;
    else
        player->velocity.x = before.velocity.x;
    state->play.gate_tick = state->tick;
    state->news |= NEWS_GATE;
}

/* Whether the player can go on exactly as it was, in mid-jump or mid-step. */
static bool still_fits(const State *state, const Stage *stage, Mode mode)
{
    const Actor *player = &state->actors[PLAYER];
    WorldSpace space;
    World world = sim_world(state, stage, mode, &space);
    Vec body = stage_body(stage, mode);
    return mode == player->mode && body.x == player->box.w && body.y == player->box.h &&
           !world_overlaps(&world, player->box, SHAPE_SOLID, nullptr);
}

static bool settle_again(State *state, const Stage *stage, Mode mode)
{
    return place_player(state, stage, mode, box_feet(state->actors[PLAYER].box)) ||
           sim_start(state, stage, mode);
}

bool sim_refit(State *state, const Stage *stage, Mode mode)
{
    if (!still_fits(state, stage, mode))
        return settle_again(state, stage, mode);
    Actor player = state->actors[PLAYER];
    player.animation = (Animation){.shown.clip = NO_CLIP};
    put_player(state, stage, player);
    return true;
}

bool sim_remap(State *state, const Stage *stage, Mode mode)
{
    if (!has_room(stage, mode))
        return false;
    const Play *play = &state->play;
    int gate_tick = play->gate_tick;
    play_begin(state, stage, gate_tick > 0 ? play->first_mode : mode);
    state->play.gate_tick = gate_tick;
    state->actors[PLAYER].platformer.floor.mover = NO_MOVER;
    /* A grid step relies on the cells that it began among. */
    return mode == MODE_GRID ? settle_again(state, stage, mode) : sim_refit(state, stage, mode);
}
