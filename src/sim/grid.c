/* Cell by cell: a step, once begun, always ends at the centre of the next cell. */
#include "controller.h"

#include <string.h>

/* Forty-two forty-seconds add up to 1 only within rounding. */
constexpr double ARRIVED = 1 - 1e-9;

static Vec step_vec(const Turn *turn, Direction direction)
{
    Vec way = direction_vec(direction), cell = turn->world->terrain->cell;
    return (Vec){way.x * cell.x, way.y * cell.y};
}

static bool try_step(const Turn *turn, Direction direction)
{
    Actor *actor = turn->actor;
    Vec step = step_vec(turn, direction);
    if (turn->rule ? !turn->rule->try_step(turn->rule->context, step)
                   : world_sweep(turn->world, actor->box, step, BLOCKED_BY_SOLIDS).blocked)
        return false;
    actor_face(actor, direction);
    actor->grid.stepping = true;
    actor->grid.heading = direction;
    actor->grid.progress = 0;
    return true;
}

static void queue_taps(const Turn *turn)
{
    GridState *grid = &turn->actor->grid;
    for (int i = 0; i < turn->input->press_count && grid->tap_count < GRID_MOST_TAPS; i++)
        grid->taps[grid->tap_count++] = turn->input->presses[i];
}

static bool begin_step(const Turn *turn)
{
    GridState *grid = &turn->actor->grid;
    while (grid->tap_count > 0) {
        Direction tap = grid->taps[0];
        memmove(grid->taps, grid->taps + 1, (size_t)--grid->tap_count);
        actor_face(turn->actor, tap);
        if (try_step(turn, tap))
            return true;
    }
    /* A tap that has been queued must not count a second time, as a held key. */
    Input input = *turn->input;
    if (turn->tuning->queue_taps)
        input_end_tick(&input);
    Direction held[DIRECTION_COUNT];
    int count = input_directions(&input, turn->tuning->key_order, held);
    for (int i = 0; i < count; i++)
        if (try_step(turn, held[i]))
            return true;
    if (count > 0)
        actor_face(turn->actor, held[0]);
    return false;
}

static double distance_at(const Turn *turn, double progress, double length)
{
    bool rounded = turn->tuning->whole_pixels && progress < 1;
    return rounded ? lesser(round_up_half(progress * length), length) : progress * length;
}

/* The way back to the centre of the cell that the step began in. */
static Vec way_back(const Turn *turn, Vec step)
{
    Vec cell = turn->world->terrain->cell, centre = box_centre(turn->actor->box);
    Vec near = vec_sub(centre, vec_scale(step, turn->actor->grid.progress));
    return (Vec){(floor(near.x / cell.x) + 0.5) * cell.x - centre.x,
                 (floor(near.y / cell.y) + 0.5) * cell.y - centre.y};
}

/* Spends some of `steps` on the step in hand, and returns what is left. */
static double advance(const Turn *turn, double steps)
{
    Actor *actor = turn->actor;
    GridState *grid = &actor->grid;
    Vec step = step_vec(turn, grid->heading), back = way_back(turn, step);
    double reached = grid->progress + steps;
    grid->stepping = reached < ARRIVED;
    grid->progress = grid->stepping ? reached : 1;
    double distance = distance_at(turn, grid->progress, vec_length(step));
    actor->box =
        box_moved(actor->box, vec_add(back, vec_scale(direction_vec(grid->heading), distance)));
    return reached - 1 > 1 - ARRIVED ? reached - 1 : 0;
}

void grid_move(const Turn *turn)
{
    if (turn->tuning->queue_taps)
        queue_taps(turn);
    bool moved = false;
    int *rest_ticks = &turn->actor->grid.rest_ticks;
    double steps = *rest_ticks > 0 ? 0 : turn->tuning->speed / TICKS_PER_SECOND;
    *rest_ticks -= *rest_ticks > 0;
    while (steps > 0 && (turn->actor->grid.stepping || begin_step(turn))) {
        steps = advance(turn, steps);
        moved = true;
    }
    turn_show_walk(turn, false, moved);
}
