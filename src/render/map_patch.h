/* A patch is a few pixels in memory that stand for a rectangle of a map. Layers are put together
 * on patches by the processor, once, so that every renderer shows the same pixels and none has to
 * flip, tint or turn anything. A patch's alpha is premultiplied. */
#pragma once

#include "gambol/map.h"

typedef struct {
    uint32_t *pixels; /* the top-left one of the area */
    int pitch;        /* in pixels */
    Rect area;
} Patch;

/* A part of a picture, and how it is to be shown. */
typedef struct {
    const Picture *picture;
    Rect source;
    unsigned flips;
    uint32_t tint;
} Cutout;

typedef enum { COVER_NONE, COVER_SOME, COVER_ALL } Cover;

void patch_fill(const Patch *patch, uint32_t pixel);
/* The same pixels, as far as they lie within the rectangle. The area may come out empty. */
Patch patch_within(const Patch *patch, Rect rect);
void patch_draw(const Patch *patch, const Cutout *cutout, Point corner);
/* Stretches and turns the cutout to fill the slab, with no smoothing. */
void patch_draw_into(const Patch *patch, const Cutout *cutout, Slab place);
/* Makes the alpha straight, as SDL needs it, and says how much of the patch is opaque. */
Cover patch_finish(const Patch *patch);

static inline Rect rect_shared(Rect a, Rect b)
{
    int x = a.x > b.x ? a.x : b.x, y = a.y > b.y ? a.y : b.y;
    int right = a.x + a.w < b.x + b.w ? a.x + a.w : b.x + b.w;
    int bottom = a.y + a.h < b.y + b.h ? a.y + a.h : b.y + b.h;
    return right > x && bottom > y ? (Rect){x, y, right - x, bottom - y} : (Rect){0};
}

/* Division that rounds down, and its remainder, on both sides of zero. */
static inline int divide_down(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

static inline int remainder_up(int value, int divisor)
{
    return value - divide_down(value, divisor) * divisor;
}

/* The squares of a grid that a rectangle reaches into. */
static inline Rect rect_in_grid(Rect rect, Size square)
{
    int x = divide_down(rect.x, square.w), y = divide_down(rect.y, square.h);
    return (Rect){x, y, divide_down(rect.x + rect.w - 1, square.w) - x + 1,
                  divide_down(rect.y + rect.h - 1, square.h) - y + 1};
}

/* An empty rectangle adds nothing. */
static inline Rect rect_around(Rect a, Rect b)
{
    if (a.w == 0 || b.w == 0)
        return a.w == 0 ? b : a;
    int x = a.x < b.x ? a.x : b.x, y = a.y < b.y ? a.y : b.y;
    int right = a.x + a.w > b.x + b.w ? a.x + a.w : b.x + b.w;
    int bottom = a.y + a.h > b.y + b.h ? a.y + a.h : b.y + b.h;
    return (Rect){x, y, right - x, bottom - y};
}
