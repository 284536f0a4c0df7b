/* Small value types. The simulation measures in map pixels, as doubles (Vec, Box); pictures and
 * the screen measure in whole pixels (Point, Size, Rect). y grows downward everywhere. */
#pragma once

#include <math.h>

typedef struct {
    double x, y;
} Vec;

typedef struct {
    double x, y, w, h;
} Box;

typedef struct {
    int x, y;
} Point;

typedef struct {
    int w, h;
} Size;

typedef struct {
    int x, y, w, h;
} Rect;

typedef enum { DIRECTION_UP, DIRECTION_DOWN, DIRECTION_LEFT, DIRECTION_RIGHT } Direction;
enum { DIRECTION_COUNT = 4 };

/* The platformer sees the world from the side; the other modes see it from above. */
typedef enum { VIEW_SIDE, VIEW_TOP } View;
enum { VIEW_COUNT = 2 };

/* Unlike fmin and fmax, these compile to one instruction. */
static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high)
{
    return greater(low, lesser(value, high));
}

static inline double sign(double value)
{
    return (value > 0) - (value < 0);
}

static inline double approach(double value, double target, double step)
{
    return clamp(target, value - step, value + step);
}

/* Halves go up on both sides of zero, so that rounding never changes a distance's whole part. */
static inline double round_up_half(double value)
{
    return floor(value + 0.5);
}

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec a, double factor)
{
    return (Vec){a.x * factor, a.y * factor};
}

static inline double vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec_length(Vec a)
{
    return sqrt(vec_dot(a, a));
}

static inline bool vec_is_zero(Vec a)
{
    return a.x == 0 && a.y == 0;
}

static inline Vec direction_vec(Direction direction)
{
    return (Vec){(direction == DIRECTION_RIGHT) - (direction == DIRECTION_LEFT),
                 (direction == DIRECTION_DOWN) - (direction == DIRECTION_UP)};
}

static inline Vec box_corner(Box box)
{
    return (Vec){box.x, box.y};
}

static inline Vec box_centre(Box box)
{
    return (Vec){box.x + box.w / 2, box.y + box.h / 2};
}

static inline Vec box_feet(Box box)
{
    return (Vec){box.x + box.w / 2, box.y + box.h};
}

static inline Box box_moved(Box box, Vec by)
{
    return (Box){box.x + by.x, box.y + by.y, box.w, box.h};
}

static inline Box box_grown(Box box, double margin)
{
    return (Box){box.x - margin, box.y - margin, box.w + 2 * margin, box.h + 2 * margin};
}

static inline Box box_union(Box a, Box b)
{
    double x = lesser(a.x, b.x), y = lesser(a.y, b.y);
    return (Box){x, y, greater(a.x + a.w, b.x + b.w) - x, greater(a.y + a.h, b.y + b.h) - y};
}

/* True for boxes that only touch, too. */
static inline bool box_meets(Box a, Box b)
{
    return a.x <= b.x + b.w && b.x <= a.x + a.w && a.y <= b.y + b.h && b.y <= a.y + a.h;
}
