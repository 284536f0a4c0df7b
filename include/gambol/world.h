/* The world is a terrain at one moment, with its edges. It answers the only two questions that
 * movement asks: how far can this box go, and does this box overlap anything? Barriers, wrapping
 * and moving platforms are dealt with inside the answers, so no controller knows of them. */
#pragma once

#include "gambol/terrain.h"

enum { TICKS_PER_SECOND = 60, NO_MOVER = -1 };

/* An overlap of up to this many pixels is only a touch. It is what keeps rounding errors from
 * snagging a box on the seam between two tiles. */
constexpr double WORLD_TOUCH = 1e-6;

typedef enum { EDGE_BARRIER, EDGE_WRAP, EDGE_OPEN } Edge;

typedef struct {
    Edge x, y;
} Edges;

/* {.terrain = t} is that terrain with barriers all round and no moving platforms. */
typedef struct {
    const Terrain *terrain;
    Edges edges;
    const Box *movers; /* where each of the terrain's movers is now */
    int mover_count;
    const Box *ignored; /* one of those to leave out, or null */
    const Box *blocks;  /* solids that come and go, such as doors and crates */
    int block_count;
    int64_t *effort_left; /* each question lowers it by the shapes that it looks at; may be null */
} World;

/* A search that asks thousands of questions gives up after this much, a fraction of a second.
 * Only shapes piled on one another by the hundred take so long. */
enum { WORLD_SEARCH_EFFORT = 10'000'000 };

static inline bool world_is_exhausted(const World *world)
{
    return world->effort_left && *world->effort_left < 0;
}

/* What stops a sweep. Solids always do. */
typedef enum { BLOCKED_BY_SOLIDS, BLOCKED_BY_PLATFORMS } Blockers;

typedef struct {
    bool blocked;
    double fraction; /* of the move that is free; 1 unless blocked */
    Vec normal;      /* of unit length, pointing out of what was hit */
    ShapeKind kind;
    int mover; /* which moving platform was hit, or NO_MOVER */
} Hit;

/* Slides the box along `move` and reports the first thing in its way. */
Hit world_sweep(const World *world, Box box, Vec move, Blockers blockers);
/* Whether the box overlaps a shape of this kind. If so, `found` (which may be null) gets the
 * bounds of the one whose middle is nearest to the box's, left to right. */
bool world_overlaps(const World *world, Box box, ShapeKind kind, Box *found);

/* `mover` is NO_MOVER for a shape that stays still. */
typedef void WorldVisitor(void *context, const Shape *shape, int mover);
/* Calls `visit` for each shape near the area, with barriers and the copies that wrapping makes. */
void world_visit(const World *world, Box area, WorldVisitor *visit, void *context);
/* The same, but it may stop once the visitor has made `*enough` true. */
void world_visit_until(const World *world, Box area, WorldVisitor *visit, void *context,
                       const bool *enough);

/* The shift that brings a point back inside the bounds across wrapping edges. */
Vec world_wrap_shift(const World *world, Vec point);
/* Of all the ways that end where this one does, across wrapping edges, the shortest. */
Vec world_shortest_way(const World *world, Vec way);
/* Whether two boxes overlap by more than `margin`, across wrapping edges too. */
bool world_boxes_overlap(const World *world, Box a, Box b, double margin);
