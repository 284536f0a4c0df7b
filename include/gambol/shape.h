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

static inline Shape shape_from_box(Box box, ShapeKind kind)
{
    return (Shape){box.x, box.x + box.w, box.y, box.y, box.y + box.h, box.y + box.h, kind};
}

static inline Box shape_bounds(const Shape *shape)
{
    double top = lesser(shape->top_left, shape->top_right);
    double bottom = greater(shape->bottom_left, shape->bottom_right);
    return (Box){shape->left, top, shape->right - shape->left, bottom - top};
}

static inline Shape shape_moved(Shape shape, Vec by)
{
    return (Shape){shape.left + by.x,
                   shape.right + by.x,
                   shape.top_left + by.y,
                   shape.top_right + by.y,
                   shape.bottom_left + by.y,
                   shape.bottom_right + by.y,
                   shape.kind};
}

/* By more than a touch. */
bool shape_overlaps(const Shape *shape, Box box);
/* The part of the shape that is inside the box. Returns how many pieces that takes. */
int shape_clip(const Shape *shape, Box box, Shape pieces[SHAPE_MOST_PIECES]);

/* Each returns false if memory is short. */
bool shapes_add(ShapeList *list, Shape shape);
/* An open line through the points. */
bool shapes_add_line(ShapeList *list, const Vec *points, int count, ShapeKind kind);
/* A filled polygon, convex or not, of at most POLYGON_MOST_POINTS points. */
bool shapes_add_polygon(ShapeList *list, const Vec *points, int count, ShapeKind kind);
