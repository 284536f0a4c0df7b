#include "effects.h"

/* Softer landings, such as from a step, raise nothing. */
constexpr double NOTICED_IMPACT = 0.3;

enum { TICKS_BETWEEN_STRIDES = 16 };

/* `reach` is how far the puff drifts, in cells. */
static void raise_puff(State *state, Vec reach, Vec cell)
{
    const Actor *player = &state->actors[PLAYER];
    Vec feet = vec_add(box_feet(player->box), (Vec){0, player->sink});
    if (player->events & EVENT_JUMPED)
        feet = vec_sub(feet, player->moved);
    state->puffs[state->next_puff] = (Puff){feet, {reach.x * cell.x, reach.y * cell.y}, PUFF_TICKS};
    state->next_puff = (state->next_puff + 1) % MOST_PUFFS;
}

static void raise_dust(State *state, bool landed, Vec cell)
{
    const Actor *player = &state->actors[PLAYER];
    if (landed || (player->events & EVENT_JUMPED)) {
        double spread = landed ? 0.5 + player->impact / 2 : 0.5;
        for (int side = -1; side <= 1; side += 2) {
            raise_puff(state, (Vec){side * spread, -0.1}, cell);
            raise_puff(state, (Vec){side * spread * 0.55, -0.3}, cell);
        }
    } else if (player->motion == MOTION_WALK && player->pace > 0.9 &&
               state->tick % TICKS_BETWEEN_STRIDES == 0) {
        raise_puff(state, (Vec){-0.3 * direction_vec(player->side).x, -0.3}, cell);
    }
}

bool effects_step(State *state, const Tuning *tuning, Vec cell)
{
    bool showing = state->squash_ticks > 0;
    state->squash_ticks -= showing;
    for (int i = 0; i < MOST_PUFFS; i++) {
        showing |= state->puffs[i].ticks_left > 0;
        state->puffs[i].ticks_left -= state->puffs[i].ticks_left > 0;
    }
    const Actor *player = &state->actors[PLAYER];
    if (player->mode != MODE_PLATFORMER)
        return showing;
    bool landed = (player->events & EVENT_LANDED) && player->impact > NOTICED_IMPACT;
    if (landed && tuning->squash > 0)
        state->squash_ticks = SQUASH_TICKS;
    if (!player->grounded)
        state->squash_ticks = 0;
    if (tuning->dust)
        raise_dust(state, landed, cell);
    return showing;
}
