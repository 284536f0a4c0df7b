/* Moves of a bare box that more than one controller makes. */
#include "controller.h"

/* How far ahead a way must be clear to count as one. */
constexpr double LOOK_AHEAD = 0.5;

Hit body_move(const World *world, Box *box, Vec move, Blockers blockers)
{
    Hit hit = world_sweep(world, *box, move, blockers);
    *box = box_moved(*box, vec_scale(move, hit.fraction));
    return hit;
}

/* How far the box must go `aside` to be clear of the obstacle. */
static double clearance(Box box, Box obstacle, Vec aside)
{
    if (aside.x != 0)
        return aside.x > 0 ? obstacle.x + obstacle.w - box.x : box.x + box.w - obstacle.x;
    return aside.y > 0 ? obstacle.y + obstacle.h - box.y : box.y + box.h - obstacle.y;
}

static double sidestep_length(const World *world, Box box, Vec forward, Vec aside, double limit)
{
    Box ahead = box_moved(box, vec_scale(forward, LOOK_AHEAD)), obstacle;
    double length = 0;
    while (
        world_overlaps(world, box_moved(ahead, vec_scale(aside, length)), SHAPE_SOLID, &obstacle)) {
        length = clearance(ahead, obstacle, aside);
        if (length > limit + WORLD_TOUCH)
            return HUGE_VAL;
    }
    bool blocked = world_sweep(world, box, vec_scale(aside, length), BLOCKED_BY_SOLIDS).blocked;
    return blocked ? HUGE_VAL : length;
}

Vec body_way_round(const World *world, Box box, Vec forward, double limit)
{
    if (limit <= 0)
        return (Vec){0, 0};
    Vec one = {fabs(forward.y), fabs(forward.x)}, other = vec_scale(one, -1);
    double by_one = sidestep_length(world, box, forward, one, limit);
    double by_other = sidestep_length(world, box, forward, other, limit);
    if (isinf(by_one) && isinf(by_other))
        return (Vec){0, 0};
    return by_one <= by_other ? vec_scale(one, by_one) : vec_scale(other, by_other);
}
