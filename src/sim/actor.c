#include "controller.h"
#include "footing.h"

#include <stddef.h>

/* Slower than this share of full speed, a walk would look like a frozen frame. */
constexpr double SLOWEST_PACE = 0.3;
/* How many cells below the map a platformer has fallen out of it. */
constexpr int ABYSS = 2;

const char *const direction_names[] = {"up", "down", "left", "right", nullptr};
const char *const motion_names[] = {"idle", "walk", "jump", "fall", "climb", nullptr};

Actor actor_create(Mode mode, Box box, const World *world, const Tuning *tuning)
{
    Actor actor = {.mode = mode,
                   .box = box,
                   .facing = mode == MODE_PLATFORMER ? DIRECTION_RIGHT : DIRECTION_DOWN,
                   .side = DIRECTION_RIGHT,
                   .grounded = true,
                   .pace = 1,
                   .events = EVENT_PLACED,
                   .animation.shown.clip = NO_CLIP};
    if (mode == MODE_PLATFORMER)
        footing_begin(&(Turn){.actor = &actor, .world = world, .tuning = tuning});
    return actor;
}

void actor_move(Actor *actor, const Input *input, const World *world, const Tuning *tuning,
                const StepRule *rule)
{
    const Turn turn = {actor, input, world, tuning, rule};
    actor->pace = 1;
    if (actor->mode == MODE_GRID)
        grid_move(&turn);
    else if (actor->mode == MODE_PLATFORMER)
        platformer_move(&turn);
    else
        top_down_move(&turn);
}

Vec actor_end_move(Actor *actor, Vec from, const World *world)
{
    actor->moved = vec_sub(box_corner(actor->box), from);
    if (vec_length(actor->moved) < WORLD_TOUCH)
        actor->moved = (Vec){0, 0};
    Vec shift = world_wrap_shift(world, box_centre(actor->box));
    actor->box = box_moved(actor->box, shift);
    return shift;
}

bool actor_has_fallen_out(const Actor *actor, const World *world)
{
    const Terrain *terrain = world->terrain;
    return actor->mode == MODE_PLATFORMER && world->edges.y == EDGE_OPEN &&
           actor->box.y > terrain->bounds.y + terrain->bounds.h + ABYSS * terrain->cell.y;
}

void actor_face(Actor *actor, Direction direction)
{
    actor->facing = direction;
    if (direction == DIRECTION_LEFT || direction == DIRECTION_RIGHT)
        actor->side = direction;
}

double turn_grip(const Turn *turn, bool pushing, bool against_motion)
{
    const Tuning *tuning = turn->tuning;
    double seconds = pushing ? tuning->start_time : tuning->stop_time;
    if (pushing && against_motion)
        seconds = lesser(tuning->start_time, tuning->stop_time);
    return seconds > 0 ? 1 / (seconds * TICKS_PER_SECOND) : HUGE_VAL;
}

void turn_show_walk(const Turn *turn, bool pushing, double achieved)
{
    bool paced = turn->tuning->paced_clips;
    bool walking = achieved > WORLD_TOUCH || (pushing && !paced);
    turn->actor->motion = walking ? MOTION_WALK : MOTION_IDLE;
    if (walking && paced)
        turn->actor->pace = clamp(achieved + WORLD_TOUCH, SLOWEST_PACE, 1);
}
