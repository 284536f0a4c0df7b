/* Everything that can be collided with is a trapezoid with upright sides. That one form covers
 * rectangles, slopes of any angle and bare lines, and any polygon can be sliced into it, so the
 * collision code knows no other. */
#pragma once

#include "gambol/geometry.h"

typedef enum {
    SHAPE_SOLID,
    SHAPE_ONE_WAY, /* holds up what lands on it from above */
    SHAPE_LADDER,  /* can be climbed; its upper end is a one-way platform */
} ShapeKind;

typedef struct {
    double left, right;
    double top_left, top_right; /* the y of each corner */
    double bottom_left, bottom_right;
    ShapeKind kind;
} Shape;

/* Zeroed, it is empty. Free `items`. */
typedef struct {
    Shape *items;
    int count;
} ShapeList;

enum { POLYGON_MOST_POINTS = 1024, SHAPE_MOST_PIECES = 5 };

Shape shape_from_box(Box box, ShapeKind kind);
Box shape_bounds(const Shape *shape);
Shape shape_moved(Shape shape, Vec by);
/* The part of the shape that is inside the box. Returns how many pieces that takes. */
int shape_clip(const Shape *shape, Box box, Shape pieces[SHAPE_MOST_PIECES]);

/* Each returns false if memory is short. */
bool shapes_add(ShapeList *list, Shape shape);
/* An open line through the points. */
bool shapes_add_line(ShapeList *list, const Vec *points, int count, ShapeKind kind);
/* A filled polygon, convex or not, of at most POLYGON_MOST_POINTS points. */
bool shapes_add_polygon(ShapeList *list, const Vec *points, int count, ShapeKind kind);
