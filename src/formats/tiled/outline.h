/* The geometry of an object, whether it lies on the map or is one of a tile's collision shapes,
 * and the shapes that the simulation feels for it. */
#pragma once

#include "../arena.h"
#include "node.h"

/* An object as its node gives it, before it is turned. */
typedef struct {
    ObjectForm form;
    Vec position, size;
    Vec turn;           /* where the x axis points once it is turned about its position */
    const Node *points; /* from its position */
    int point_count;
} Outline;

bool outline_read(Outline *outline, const Node *node, Error *error);

/* Where a rectangle goes that is measured from the outline's position, before it is turned. */
static inline Slab outline_place(const Outline *outline, Box box)
{
    Slab axes = {outline->position, outline->turn, {-outline->turn.y, outline->turn.x}};
    return (Slab){slab_point(axes, box.x, box.y), vec_scale(axes.across, box.w),
                  vec_scale(axes.down, box.h)};
}

/* Its points once it is turned; null if it has none. */
bool outline_points(const Outline *outline, Arena *arena, Vec **points, Error *error);

/* Adds the shapes for a form that fills `place` or, if it has points, runs through them. Returns
 * false if memory is short. */
bool shapes_add_form(ShapeList *list, ObjectForm form, Slab place, const Vec *points, int count,
                     ShapeKind kind);

/* Fails if the box is farther out than any map may be. */
static inline bool check_reach(Box box, Error *error)
{
    double farthest = greater(greater(-box.x, box.x + box.w), greater(-box.y, box.y + box.h));
    return farthest <= MAP_FARTHEST ||
           FAIL(error, "it reaches past the limit of %d pixels from the origin", MAP_FARTHEST);
}
