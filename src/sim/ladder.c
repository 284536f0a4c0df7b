#include "ladder.h"

#include "footing.h"

/* In cells a second: so quick that it is over at once, yet seen as a move and not a leap. */
constexpr double CENTRING_SPEED = 18.0;

static Box hands(Box box)
{
    return (Box){box.x + box.w / 4, box.y, box.w / 2, box.h};
}

static bool ladder_under_feet(const Turn *turn, double depth)
{
    Box soles = hands(turn->actor->box);
    soles = (Box){soles.x, soles.y + soles.h + depth, soles.w, 0.01};
    return world_overlaps(turn->world, soles, SHAPE_LADDER, nullptr);
}

static bool ladder_in_reach(const Turn *turn)
{
    return world_overlaps(turn->world, hands(turn->actor->box), SHAPE_LADDER, nullptr);
}

static bool can_climb_down(const Turn *turn)
{
    const Actor *actor = turn->actor;
    if (!actor->grounded)
        return input_struck(turn->input, ACTION_DOWN) && ladder_in_reach(turn);
    return ladder_under_feet(turn, 1);
}

void ladder_try_hold(const Turn *turn, Vec axes)
{
    Actor *actor = turn->actor;
    /* Still holding up must not undo a jump off the ladder. */
    bool leaping = actor->velocity.y < 0 && !input_struck(turn->input, ACTION_UP);
    if (!(axes.y < 0 && !leaping && ladder_in_reach(turn)) && !(axes.y > 0 && can_climb_down(turn)))
        return;
    actor->platformer = (PlatformerState){.climbing = true};
    actor->velocity = (Vec){0, 0};
    actor->grounded = false;
}

/* Returns false once there is nothing left to centre on. */
static bool centre_on_ladder(const Turn *turn, bool *centred)
{
    Box *box = &turn->actor->box, ladder, reach = hands(*box);
    reach.h += 2;
    if (!world_overlaps(turn->world, reach, SHAPE_LADDER, &ladder))
        return false;
    /* On a net several cells wide, any place that is a cell's middle or further in will do. */
    double slack = greater(0, (ladder.w - 1.5 * turn->world->terrain->cell.x) / 2);
    double gap = box_centre(ladder).x - box_centre(*box).x;
    gap -= clamp(gap, -slack, slack);
    double most = turn_speed(turn, CENTRING_SPEED).x;
    Hit hit = body_move(turn->world, box, (Vec){clamp(gap, -most, most), 0}, BLOCKED_BY_SOLIDS);
    *centred = hit.blocked || fabs(gap) <= most;
    return true;
}

static void climb_up(const Turn *turn, double distance)
{
    Actor *actor = turn->actor;
    Hit hit = body_move(turn->world, &actor->box, (Vec){0, -distance}, BLOCKED_BY_SOLIDS);
    if (ladder_in_reach(turn))
        return;
    hit = body_move(turn->world, &actor->box, (Vec){0, distance * hit.fraction + 0.01},
                    BLOCKED_BY_PLATFORMS);
    if (hit.blocked)
        footing_stand(actor, hit);
}

static void climb_down(const Turn *turn, double distance, bool centred)
{
    /* Platforms let a climber through only where the ladder goes on beneath them. */
    Blockers blockers =
        ladder_under_feet(turn, distance) ? BLOCKED_BY_SOLIDS : BLOCKED_BY_PLATFORMS;
    Hit hit = body_move(turn->world, &turn->actor->box, (Vec){0, distance}, blockers);
    if (hit.blocked && centred)
        footing_stand(turn->actor, hit);
}

void ladder_climb(const Turn *turn, Vec axes)
{
    Actor *actor = turn->actor;
    bool centred = false;
    if ((axes.x != 0 && axes.y == 0) || !centre_on_ladder(turn, &centred)) {
        actor->platformer.climbing = false;
        return;
    }
    double from = actor->box.y, distance = turn_speed(turn, turn->tuning->climb_speed).y;
    if (axes.y < 0)
        climb_up(turn, distance);
    else if (axes.y > 0)
        climb_down(turn, distance, centred);
    actor->motion = actor->grounded ? MOTION_IDLE : MOTION_CLIMB;
    actor->pace = actor->grounded || actor->box.y != from;
    actor->sink = 0;
}
