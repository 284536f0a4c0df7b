/* Which shapes are near an area, once edges and moving platforms are counted in. */
#include "gambol/world.h"

/* The copies of the map that an area touches along one axis. */
typedef struct {
    int first, last;
} Laps;

/* Passes the shapes of one copy of the map on to the caller's visitor. */
typedef struct {
    Vec shift;
    WorldVisitor *visit;
    void *context;
} Relay;

static void relay_shape(void *context, const Shape *shape)
{
    const Relay *relay = context;
    Shape shifted = shape_moved(*shape, relay->shift);
    relay->visit(relay->context, &shifted, NO_MOVER);
}

static Laps laps_touched(Edge edge, double from, double length, double period)
{
    if (edge != EDGE_WRAP)
        return (Laps){0, 0};
    return (Laps){(int)floor(from / period), (int)floor((from + length) / period)};
}

static void visit_copy(const World *world, Box area, Relay relay)
{
    area = box_moved(area, vec_scale(relay.shift, -1));
    terrain_visit(world->terrain, area, relay_shape, &relay);
    for (int i = 0; i < world->mover_count; i++) {
        if (!box_meets(world->movers[i], area))
            continue;
        Shape shape = shape_from_box(box_moved(world->movers[i], relay.shift),
                                     world->terrain->movers[i].kind);
        relay.visit(relay.context, &shape, i);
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
    Box bounds = world->terrain->bounds;
    Laps across = laps_touched(world->edges.x, area.x - bounds.x, area.w, bounds.w);
    Laps down = laps_touched(world->edges.y, area.y - bounds.y, area.h, bounds.h);
    for (int y = down.first; y <= down.last; y++)
        for (int x = across.first; x <= across.last; x++)
            visit_copy(world, area, (Relay){{x * bounds.w, y * bounds.h}, visit, context});
    visit_barriers(world, area, (Relay){{0, 0}, visit, context});
}

Vec world_wrap_shift(const World *world, Vec point)
{
    Box bounds = world->terrain->bounds;
    return (Vec){-laps_touched(world->edges.x, point.x - bounds.x, 0, bounds.w).first * bounds.w,
                 -laps_touched(world->edges.y, point.y - bounds.y, 0, bounds.h).first * bounds.h};
}
