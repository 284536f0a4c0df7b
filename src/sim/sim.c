#include "gambol/sim.h"

#include "effects.h"

#include <stddef.h>
#include <string.h>

/* How many cells below the map a platformer falls before it starts again. */
#define ABYSS 2

void sim_aim_camera(State *state, const Stage *stage)
{
    const Actor *player = &state->actors[PLAYER];
    Box movers[TERRAIN_MOST_MOVERS];
    World world = stage_world(stage, player->mode, state->clock, movers);
    state->camera = camera_create(stage->lens, player, &world);
    state->changed = true;
}

static void put_player(State *state, const Stage *stage, Actor player)
{
    actor_animate(&player, stage->sheet, 0);
    state->actors[PLAYER] = player;
    state->actor_count += state->actor_count == 0;
    state->squash_ticks = 0;
    state->changed = true;
}

bool sim_start(State *state, const Stage *stage, Mode mode)
{
    Box movers[TERRAIN_MOST_MOVERS], box;
    World world = stage_world(stage, mode, state->clock, movers);
    if (!place_at_start(&world, mode, stage_body(stage, mode), &box))
        return false;
    put_player(state, stage, actor_create(mode, box, &world, &stage->tuning[mode]));
    memset(state->puffs, 0, sizeof state->puffs);
    sim_aim_camera(state, stage);
    return true;
}

static bool place_player(State *state, const Stage *stage, Mode mode, Vec feet)
{
    Box movers[TERRAIN_MOST_MOVERS];
    World world = stage_world(stage, mode, state->clock, movers);
    Vec body = stage_body(stage, mode);
    Box box = {feet.x - body.x / 2, feet.y - body.y, body.x, body.y};
    if (!place_nearest(&world, mode, &box))
        return false;
    const Actor *before = &state->actors[PLAYER];
    Actor player = actor_create(mode, box, &world, &stage->tuning[mode]);
    player.side = before->side;
    player.facing = mode == MODE_PLATFORMER ? before->side : before->facing;
    put_player(state, stage, player);
    return true;
}

bool sim_place(State *state, const Stage *stage, Vec feet)
{
    return place_player(state, stage, state->actors[PLAYER].mode, feet);
}

/* Whether the player can go on exactly as it was, in mid-jump or mid-step. */
static bool still_fits(const State *state, const Stage *stage, Mode mode)
{
    const Actor *player = &state->actors[PLAYER];
    Box movers[TERRAIN_MOST_MOVERS];
    World world = stage_world(stage, mode, state->clock, movers);
    Vec body = stage_body(stage, mode);
    /* A grid step relies on the cells that it began among, which may have changed. */
    return mode == player->mode && mode != MODE_GRID && body.x == player->box.w &&
           body.y == player->box.h && !world_overlaps(&world, player->box, SHAPE_SOLID, NULL);
}

bool sim_refit(State *state, const Stage *stage, Mode mode)
{
    Actor player = state->actors[PLAYER];
    if (!still_fits(state, stage, mode))
        return place_player(state, stage, mode, box_feet(player.box)) ||
               sim_start(state, stage, mode);
    player.animation = (Animation){.shown.clip = NO_CLIP};
    if (player.platformer.floor.mover >= stage->terrain[mode_view(mode)]->mover_count)
        player.platformer.floor.mover = NO_MOVER;
    put_player(state, stage, player);
    return true;
}

static bool has_fallen_out(const Actor *actor, const World *world)
{
    const Terrain *terrain = world->terrain;
    return actor->mode == MODE_PLATFORMER && world->edges.y == EDGE_OPEN &&
           actor->box.y > terrain->bounds.y + terrain->bounds.h + ABYSS * terrain->cell.y;
}

static bool looks_different(const Actor *a, const Actor *b)
{
    const Shown one = a->animation.shown, other = b->animation.shown;
    return !vec_is_zero(a->moved) || !vec_is_zero(b->moved) || a->sink != b->sink ||
           one.clip != other.clip || one.pose != other.pose || one.mirrored != other.mirrored;
}

static bool shows_a_mover(const State *state, const Stage *stage, const World *world)
{
    Vec view = stage->lens.view, corner = vec_sub(state->camera.centre, vec_scale(view, 0.5));
    Box seen = box_grown((Box){corner.x, corner.y, view.x, view.y}, world->terrain->cell.x);
    bool wraps = world->edges.x == EDGE_WRAP || world->edges.y == EDGE_WRAP;
    for (int i = 0; i < world->mover_count; i++)
        if (wraps || box_meets(world->movers[i], seen))
            return true;
    return false;
}

void sim_step(State *state, const Stage *stage, const Input *input)
{
    Actor *player = &state->actors[PLAYER];
    const Actor before = *player;
    const Tuning *tuning = &stage->tuning[player->mode];
    Box movers_before[TERRAIN_MOST_MOVERS], movers[TERRAIN_MOST_MOVERS];
    stage_world(stage, player->mode, state->clock++, movers_before);
    World world = stage_world(stage, player->mode, state->clock, movers);
    state->tick++;

    player->events = 0;
    if (!actor_ride(player, &world, movers_before, tuning)) {
        if (sim_start(state, stage, player->mode))
            return;
        /* With no room even at the start, it is the platforms that must wait. */
        player->box = before.box;
        world.movers = movers_before;
        state->clock--;
    }
    actor_move(player, input, &world, tuning);
    if (has_fallen_out(player, &world) && sim_start(state, stage, player->mode))
        return;
    player->moved = vec_sub(box_corner(player->box), box_corner(before.box));
    if (vec_length(player->moved) < WORLD_TOUCH)
        player->moved = (Vec){0, 0};
    Vec shift = world_wrap_shift(&world, box_centre(player->box));
    player->box = box_moved(player->box, shift);
    state->camera.laps = vec_sub(state->camera.laps, shift);
    actor_animate(player, stage->sheet, input->clip);

    bool camera_was_moving = !vec_is_zero(state->camera.moved);
    camera_step(&state->camera, stage->lens, player, &world, tuning);
    state->changed = effects_step(state, tuning, world.terrain->cell) || camera_was_moving ||
                     !vec_is_zero(state->camera.moved) || looks_different(player, &before) ||
                     shows_a_mover(state, stage, &world);
}

int sim_quiet_ticks(const State *state, const Stage *stage, const Input *input, int most)
{
    /* The step is pure, so the future can simply be tried. */
    State future;
    memcpy(&future, state, offsetof(State, actors) + (size_t)state->actor_count * sizeof(Actor));
    Input held = *input;
    for (int ticks = 0; ticks < most; ticks++) {
        sim_step(&future, stage, &held);
        if (future.changed)
            return ticks;
        input_end_tick(&held);
    }
    return most;
}
