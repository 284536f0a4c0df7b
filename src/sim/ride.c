/* Moving platforms carry what stands on them and push what is in their way. */
#include "footing.h"

#include <stddef.h>

static Vec travelled(const World *world, const Box *before, int mover)
{
    return vec_sub(box_corner(world->movers[mover]), box_corner(before[mover]));
}

/* Moves the actor as far as everything but that one platform allows. */
static void shove(Actor *actor, const World *world, int mover, Vec by, const Tuning *tuning)
{
    World without = *world;
    without.ignored = &world->movers[mover];

    body_move(&without, &actor->box, (Vec){0, by.y}, BLOCKED_BY_PLATFORMS);
    /* As if in the air: up any slope, but not drawn down to the ground. */
    bool grounded = actor->grounded;
    actor->grounded = false;
    footing_walk(&(Turn){.actor = actor, .world = &without, .tuning = tuning}, by.x);
    actor->grounded = grounded;
}

/* Seen from the platform, it is the actor that moves, so an ordinary sweep finds the contact. */
static Hit meet(const Actor *actor, const World *world, const Box *before, int mover)
{
    const Terrain *terrain = world->terrain;
    Terrain bare = {.bounds = terrain->bounds, .movers = &terrain->movers[mover]};
    Edges edges = {world->edges.x == EDGE_WRAP ? EDGE_WRAP : EDGE_OPEN,
                   world->edges.y == EDGE_WRAP ? EDGE_WRAP : EDGE_OPEN};
    return world_sweep(&(World){&bare, edges, &before[mover], .mover_count = 1}, actor->box,
                       vec_scale(travelled(world, before, mover), -1), BLOCKED_BY_PLATFORMS);
}

static void push(Actor *actor, const World *world, const Box *before, int mover,
                 const Tuning *tuning)
{
    Hit hit = meet(actor, world, before, mover);
    if (!hit.blocked)
        return;
    double depth = vec_dot(travelled(world, before, mover), hit.normal) * (1 - hit.fraction);
    shove(actor, world, mover, vec_scale(hit.normal, depth), tuning);
    if (hit.normal.y > 0)
        actor->velocity.y = greater(actor->velocity.y, 0);
}

static bool is_near_a_mover(const Actor *actor, const World *world, const Box *before)
{
    for (int mover = 0; mover < world->mover_count; mover++) {
        Box swept = box_union(before[mover], world->movers[mover]);
        if (world_boxes_overlap(world, actor->box, swept, -1))
            return true;
    }
    return false;
}

bool actor_ride(Actor *actor, const World *world, const Box *before, const Tuning *tuning)
{
    if (actor->grounded)
        actor->platformer.carried = (Vec){0, 0};
    if (!is_near_a_mover(actor, world, before))
        return true;
    int ridden = actor->grounded ? actor->platformer.floor.mover : NO_MOVER;
    if (ridden != NO_MOVER) {
        actor->platformer.carried = travelled(world, before, ridden);
        shove(actor, world, ridden, actor->platformer.carried, tuning);
    }
    for (int mover = 0; mover < world->mover_count; mover++)
        if (mover != ridden)
            push(actor, world, before, mover, tuning);
    return !world_overlaps(world, actor->box, SHAPE_SOLID, nullptr);
}
