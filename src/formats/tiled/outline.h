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
Slab outline_place(const Outline *outline, Box box);
/* Its points once it is turned; null if it has none. */
bool outline_points(const Outline *outline, Arena *arena, Vec **points, Error *error);

/* Adds the shapes for a form that fills `place` or, if it has points, runs through them. Returns
 * false if memory is short. */
bool shapes_add_form(ShapeList *list, ObjectForm form, Slab place, const Vec *points, int count,
                     ShapeKind kind);
/* Fails if the box is farther out than any map may be. */
bool check_reach(Box box, Error *error);
