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
