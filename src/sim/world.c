/* Which shapes are near an area, once edges and moving platforms are counted in. */
#include "gambol/world.h"

#define FAR_AWAY 1e12

/* A run of copies along one axis; 0 is the original. */
typedef struct {
    int first, last;
} Laps;

/* Passes the shapes of one copy of the map on to the caller's visitor. */
typedef struct {
    Vec shift;
    WorldVisitor *visit;
    void *context;
    Box limits; /* what sticks out past a wrapping edge is not part of the pattern */
} Relay;

static void relay_shape(const Relay *relay, const Shape *shape)
{
    Shape shifted = shape_moved(*shape, relay->shift);
    relay->visit(relay->context, &shifted, NO_MOVER);
}

static void relay_within_limits(void *context, const Shape *shape)
{
    const Relay *relay = context;
    Shape pieces[SHAPE_MOST_PIECES];
    for (int i = 0, count = shape_clip(shape, relay->limits, pieces); i < count; i++)
        relay_shape(relay, &pieces[i]);
}

/* The copies of a thing, `period` apart, that meet an area. `gap` is from the thing to the area. */
static Laps laps_touched(Edge edge, double gap, double thing, double area, double period)
{
    if (edge != EDGE_WRAP)
        return (Laps){0, 0};
    return (Laps){(int)ceil((gap - thing) / period), (int)floor((gap + area) / period)};
}

static void list_laps(const World *world, Box thing, Box area, Laps *across, Laps *down)
{
    Box bounds = world->terrain->bounds;
    *across = laps_touched(world->edges.x, area.x - thing.x, thing.w, area.w, bounds.w);
    *down = laps_touched(world->edges.y, area.y - thing.y, thing.h, area.h, bounds.h);
}

static Box wrapping_limits(const World *world)
{
    Box bounds = world->terrain->bounds, limits = box_grown(bounds, FAR_AWAY);
    if (world->edges.x == EDGE_WRAP)
        limits = (Box){bounds.x, limits.y, bounds.w, limits.h};
    if (world->edges.y == EDGE_WRAP)
        limits = (Box){limits.x, bounds.y, limits.w, bounds.h};
    return limits;
}

static void visit_blocks(const World *world, Box area, Relay *relay)
{
    for (int i = 0; i < world->block_count; i++) {
        if (!box_meets(world->blocks[i], area))
            continue;
        Shape shape = shape_from_box(world->blocks[i], SHAPE_SOLID);
        relay_within_limits(relay, &shape);
    }
}

static void visit_terrain(const World *world, Box area, Relay relay)
{
    Box bounds = world->terrain->bounds;
    Laps across, down;
    list_laps(world, bounds, area, &across, &down);
    for (int y = down.first; y <= down.last; y++) {
        for (int x = across.first; x <= across.last; x++) {
            relay.shift = (Vec){x * bounds.w, y * bounds.h};
            Box within = box_moved(area, vec_scale(relay.shift, -1));
            terrain_visit(world->terrain, within, relay_within_limits, &relay);
            visit_blocks(world, within, &relay);
        }
    }
}

static void visit_mover(const World *world, Box area, int mover, Relay relay)
{
    Box bounds = world->terrain->bounds;
    Laps across, down;
    list_laps(world, world->movers[mover], area, &across, &down);
    for (int y = down.first; y <= down.last; y++) {
        for (int x = across.first; x <= across.last; x++) {
            Box copy = box_moved(world->movers[mover], (Vec){x * bounds.w, y * bounds.h});
            Shape shape = shape_from_box(copy, world->terrain->movers[mover].kind);
            if (box_meets(copy, area))
                relay.visit(relay.context, &shape, mover);
        }
    }
}

/* A barrier is a wall that covers all of the area beyond the edge. */
static void visit_barriers(const World *world, Box area, Relay relay)
{
    Box bounds = world->terrain->bounds;
    Shape inside = shape_from_box(bounds, SHAPE_SOLID);
    Shape around = shape_from_box(box_grown(area, 1), SHAPE_SOLID);
    if (world->edges.x == EDGE_BARRIER && area.x <= inside.left) {
        Shape wall = around;
        wall.right = inside.left;
        relay_shape(&relay, &wall);
    }
    if (world->edges.x == EDGE_BARRIER && area.x + area.w >= inside.right) {
        Shape wall = around;
        wall.left = inside.right;
        relay_shape(&relay, &wall);
    }
    if (world->edges.y == EDGE_BARRIER && area.y <= inside.top_left) {
        Shape wall = around;
        wall.bottom_left = wall.bottom_right = inside.top_left;
        relay_shape(&relay, &wall);
    }
    if (world->edges.y == EDGE_BARRIER && area.y + area.h >= inside.bottom_left) {
        Shape wall = around;
        wall.top_left = wall.top_right = inside.bottom_left;
        relay_shape(&relay, &wall);
    }
}

void world_visit(const World *world, Box area, WorldVisitor *visit, void *context)
{
    const Relay relay = {{0, 0}, visit, context, wrapping_limits(world)};
    visit_terrain(world, area, relay);
    for (int i = 0; i < world->mover_count; i++)
        if (&world->movers[i] != world->ignored)
            visit_mover(world, area, i, relay);
    visit_barriers(world, area, relay);
}

Vec world_wrap_shift(const World *world, Vec point)
{
    Box bounds = world->terrain->bounds;
    Laps across, down;
    list_laps(world, bounds, (Box){point.x, point.y, 0, 0}, &across, &down);
    return (Vec){-across.last * bounds.w, -down.last * bounds.h};
}

static double shortest(Edge edge, double way, double period)
{
    bool roundabout = edge == EDGE_WRAP && fabs(way) > period / 2;
    return roundabout ? way - period * round_up_half(way / period) : way;
}

Vec world_shortest_way(const World *world, Vec way)
{
    Box bounds = world->terrain->bounds;
    return (Vec){shortest(world->edges.x, way.x, bounds.w),
                 shortest(world->edges.y, way.y, bounds.h)};
}
