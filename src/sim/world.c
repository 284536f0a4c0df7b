/* Which shapes are near an area, once edges and moving platforms are counted in. */
#include "gambol/world.h"

constexpr double FAR_AWAY = 1e12;

/* Copies of a platform that is many times as long as a wrapping map only repeat one another. */
constexpr int LONGEST_MOVER_LAPS = 8;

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
    const bool *enough;
    int64_t effort;
} Relay;

static void relay_unchanged(void *context, const Shape *shape)
{
    const Relay *relay = context;
    relay->visit(relay->context, shape, NO_MOVER);
}

static void relay_copy(void *context, const Shape *shape)
{
    const Relay *relay = context;
    Shape pieces[SHAPE_MOST_PIECES];
    for (int i = 0, count = shape_clip(shape, relay->limits, pieces); i < count; i++) {
        Shape shifted = shape_moved(pieces[i], relay->shift);
        relay_unchanged(context, &shifted);
    }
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

static void visit_original(const World *world, Box area, ShapeVisitor *visit, Relay *relay)
{
    int64_t effort = terrain_visit(world->terrain, area, visit, relay, relay->enough);
    relay->effort += 1 + effort + world->block_count;
    for (int i = 0; i < world->block_count; i++) {
        if (!box_meets(world->blocks[i], area))
            continue;
        Shape shape = shape_from_box(world->blocks[i], SHAPE_SOLID);
        visit(relay, &shape);
    }
}

static void visit_copies(const World *world, Box area, Relay *relay)
{
    Box bounds = world->terrain->bounds;
    Laps across, down;
    list_laps(world, bounds, area, &across, &down);
    for (int y = down.first; y <= down.last && !*relay->enough; y++) {
        for (int x = across.first; x <= across.last; x++) {
            relay->shift = (Vec){x * bounds.w, y * bounds.h};
            visit_original(world, box_moved(area, vec_scale(relay->shift, -1)), relay_copy, relay);
        }
    }
}

static void visit_mover(const World *world, Box area, int mover, Relay *relay)
{
    Box bounds = world->terrain->bounds, first_part = world->movers[mover];
    first_part.w = lesser(first_part.w, LONGEST_MOVER_LAPS * bounds.w);
    first_part.h = lesser(first_part.h, LONGEST_MOVER_LAPS * bounds.h);
    Laps across, down;
    list_laps(world, first_part, area, &across, &down);
    for (int y = down.first; y <= down.last; y++) {
        for (int x = across.first; x <= across.last; x++) {
            Box copy = box_moved(world->movers[mover], (Vec){x * bounds.w, y * bounds.h});
            Shape shape = shape_from_box(copy, world->terrain->movers[mover].kind);
            relay->effort++;
            if (box_meets(copy, area))
                relay->visit(relay->context, &shape, mover);
        }
    }
}

/* A barrier is a wall that covers all of the area beyond the edge. */
static void visit_barriers(const World *world, Box area, Relay *relay)
{
    Box bounds = world->terrain->bounds;
    Shape inside = shape_from_box(bounds, SHAPE_SOLID);
    Shape around = shape_from_box(box_grown(area, 1), SHAPE_SOLID);
    if (world->edges.x == EDGE_BARRIER && area.x <= inside.left) {
        Shape wall = around;
        wall.right = inside.left;
        relay_unchanged(relay, &wall);
    }
    if (world->edges.x == EDGE_BARRIER && area.x + area.w >= inside.right) {
        Shape wall = around;
        wall.left = inside.right;
        relay_unchanged(relay, &wall);
    }
    if (world->edges.y == EDGE_BARRIER && area.y <= inside.top_left) {
        Shape wall = around;
        wall.bottom_left = wall.bottom_right = inside.top_left;
        relay_unchanged(relay, &wall);
    }
    if (world->edges.y == EDGE_BARRIER && area.y + area.h >= inside.bottom_left) {
        Shape wall = around;
        wall.top_left = wall.top_right = inside.bottom_left;
        relay_unchanged(relay, &wall);
    }
}

static bool is_well_inside(Box area, Box bounds)
{
    return area.x > bounds.x && area.y > bounds.y && area.x + area.w < bounds.x + bounds.w &&
           area.y + area.h < bounds.y + bounds.h;
}

void world_visit_until(const World *world, Box area, WorldVisitor *visit, void *context,
                       const bool *enough)
{
    Relay relay = {{0, 0}, visit, context, wrapping_limits(world), enough, 0};
    bool wraps = world->edges.x == EDGE_WRAP || world->edges.y == EDGE_WRAP;
    if (wraps)
        visit_copies(world, area, &relay);
    else
        visit_original(world, area, relay_unchanged, &relay);
    for (int i = 0; i < world->mover_count; i++)
        if (&world->movers[i] != world->ignored && (wraps || box_meets(world->movers[i], area)))
            visit_mover(world, area, i, &relay);
    if (!is_well_inside(area, world->terrain->bounds))
        visit_barriers(world, area, &relay);
    if (world->effort_left)
        *world->effort_left -= relay.effort;
}

void world_visit(const World *world, Box area, WorldVisitor *visit, void *context)
{
    world_visit_until(world, area, visit, context, &(bool){false});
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

bool world_boxes_overlap(const World *world, Box a, Box b, double margin)
{
    Vec gap = world_shortest_way(world, vec_sub(box_centre(a), box_centre(b)));
    return fabs(gap.x) < (a.w + b.w) / 2 - margin && fabs(gap.y) < (a.h + b.h) / 2 - margin;
}
