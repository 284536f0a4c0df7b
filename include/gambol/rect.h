/* Sums with rectangles of whole pixels or cells. An empty one has a width of zero. */
#pragma once

#include "gambol/geometry.h"

static inline Rect rect_shared(Rect a, Rect b)
{
    int x = a.x > b.x ? a.x : b.x, y = a.y > b.y ? a.y : b.y;
    int right = a.x + a.w < b.x + b.w ? a.x + a.w : b.x + b.w;
    int bottom = a.y + a.h < b.y + b.h ? a.y + a.h : b.y + b.h;
    return right > x && bottom > y ? (Rect){x, y, right - x, bottom - y} : (Rect){};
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
    if (a.w == 0 || a.h == 0)
        return b;
    if (b.w == 0 || b.h == 0)
        return a;
    int x = a.x < b.x ? a.x : b.x, y = a.y < b.y ? a.y : b.y;
    int right = a.x + a.w > b.x + b.w ? a.x + a.w : b.x + b.w;
    int bottom = a.y + a.h > b.y + b.h ? a.y + a.h : b.y + b.h;
    return (Rect){x, y, right - x, bottom - y};
}
