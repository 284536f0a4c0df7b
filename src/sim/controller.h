/* What the movement controllers share. */
#pragma once

#include "gambol/actor.h"

/* One actor's turn: all that a controller may see. */
typedef struct {
    Actor *actor;
    const Input *input;
    const World *world;
    const Tuning *tuning;
    const StepRule *rule;
} Turn;

void grid_move(const Turn *turn);
void top_down_move(const Turn *turn);
void platformer_move(const Turn *turn);

/* Cells a second as pixels a tick, along each axis. */
static inline Vec turn_speed(const Turn *turn, double cells_per_second)
{
    Vec cell = turn->world->terrain->cell;
    return (Vec){cells_per_second * cell.x / TICKS_PER_SECOND,
                 cells_per_second * cell.y / TICKS_PER_SECOND};
}

/* How much of full speed may be gained or lost this tick; infinite when there is no easing. */
double turn_grip(const Turn *turn, bool pushing, bool against_motion);
/* Sets the motion to a walk or a rest. `achieved` is the share of full speed really moved. */
void turn_show_walk(const Turn *turn, bool pushing, double achieved);
void actor_face(Actor *actor, Direction direction);

/* Moves the box as far along `move` as it can go. */
Hit body_move(const World *world, Box *box, Vec move, Blockers blockers);
/* For a box stopped on its way `forward` (a unit step along an axis): the shortest free sidestep,
 * of at most `limit`, after which it can go on. Zero if there is none. */
Vec body_way_round(const World *world, Box box, Vec forward, double limit);
