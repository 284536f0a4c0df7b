/* One tick, in order: platforms, the player, creatures, pieces, then what only shows. */
#include "gambol/sim.h"

#include "effects.h"
#include "play.h"
#include "player.h"

#include <stddef.h>
#include <string.h>

/* Softer landings make no sound. */
constexpr double HEARD_IMPACT = 0.3;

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
    const Terrain *side = stage->terrain[VIEW_SIDE];
    /* From above, a level's platforms still show, as ghosts. */
    int count = stage->piece_count > 0 ? side->mover_count : world->mover_count;
    for (int i = 0; i < count; i++)
        if (world_boxes_overlap(world, mover_at(&side->movers[i], state->clock), seen, 0))
            return true;
    return false;
}

/* Returns false if the player was squeezed or fell out of the map. */
static bool move_player(Round *round, const Box *movers_before, const Input *input)
{
    State *state = round->state;
    Actor *player = &state->actors[PLAYER];
    const Tuning *tuning = &round->stage->tuning[player->mode];
    const Vec from = box_corner(player->box);
    if (!actor_ride(player, round->world, movers_before, tuning)) {
        player->box = (Box){from.x, from.y, player->box.w, player->box.h};
        return false;
    }
    actor_move(player, input, round->world, tuning, &(StepRule){crates_try_step, round});
    state->camera.laps = vec_sub(state->camera.laps, actor_end_move(player, from, round->world));
    actor_animate(player, round->stage->sheet, input->clip);
    state->news |= player->events & EVENT_JUMPED ? NEWS_JUMP : 0;
    state->news |= player->events & EVENT_LANDED && player->impact > HEARD_IMPACT ? NEWS_LAND : 0;
    return !actor_has_fallen_out(player, round->world);
}

/* In a level that is a death; elsewhere the player simply starts again. */
static void lose_player(State *state, const Stage *stage)
{
    if (stage->piece_count > 0) {
        if (!state->play.won)
            play_kill(state);
    } else if (!sim_restart(state, stage)) {
        /* With no room even at the start, it is the platforms that must wait. */
        state->clock--;
    }
}

static void play_pieces(const Round *round)
{
    State *state = round->state;
    Play *play = &state->play;
    const int sign = play->sign;
    creatures_step(state, round->stage);
    const Piece *gate = play->dying_ticks == 0 ? play_touch(round) : nullptr;
    machines_work(round);
    if (gate)
        player_pass_gate(state, round->stage, gate->mode);
    state->changed |= play->sign != sign || play->dying_ticks > 0 ||
                      (play->gate_tick > 0 && state->tick - play->gate_tick <= FLASH_TICKS);
}

void sim_step(State *state, const Stage *stage, const Input *input)
{
    static const Input no_input;
    Actor *player = &state->actors[PLAYER];
    Play *play = &state->play;
    state->tick++;
    state->news = 0;
    state->changed = !vec_is_zero(state->camera.moved);
    play->ticks += !play->won;
    if (play->dying_ticks > 0 && --play->dying_ticks == 0) {
        player_revive(state, stage);
        return;
    }

    const Actor before = *player;
    Box movers_before[TERRAIN_MOST_MOVERS];
    WorldSpace space;
    terrain_movers_at(stage->terrain[mode_view(player->mode)], state->clock++, movers_before);
    World world = sim_world(state, stage, player->mode, &space);
    Round round = {state, stage, &world, &space};
    player->events = 0;
    player->moved = (Vec){0, 0};
    if (play->dying_ticks == 0 &&
        !move_player(&round, movers_before, play->won ? &no_input : input))
        lose_player(state, stage);
    if (stage->piece_count > 0)
        play_pieces(&round);

    const Tuning *tuning = &stage->tuning[player->mode];
    camera_step(&state->camera, stage->lens, player, &world, tuning);
    bool has_effects = effects_step(state, tuning, world.terrain->cell);
    state->changed = state->changed || has_effects || !vec_is_zero(state->camera.moved) ||
                     looks_different(player, &before) || shows_a_mover(state, stage, &world);
}

void sim_copy(State *to, const State *from, const Stage *stage)
{
    size_t pieces = (size_t)stage->piece_count;
    memcpy(to, from, offsetof(State, actors) + (size_t)from->actor_count * sizeof(Actor));
    memcpy(&to->play, &from->play, offsetof(Play, pieces) + pieces * sizeof(PieceState));
    memcpy(to->play.saved_corners, from->play.saved_corners, pieces * sizeof(Vec));
    for (int back = 1; back <= from->play.undo_count; back++) {
        int place = (from->play.undo_end + MOST_UNDOS - back) % MOST_UNDOS;
        to->play.undos[place] = from->play.undos[place];
    }
}

int sim_quiet_ticks(const State *state, const Stage *stage, const Input *input, int most)
{
    /* The step is pure, so the future can simply be tried. */
    State future;
    sim_copy(&future, state, stage);
    Input held = *input;
    for (int ticks = 0; ticks < most; ticks++) {
        sim_step(&future, stage, &held);
        if (future.changed)
            return ticks;
        input_end_tick(&held);
    }
    return most;
}
