/* A picture in memory: rows of 0xAARRGGBB pixels with straight alpha and no padding. Whatever a
 * file holds (indexed, grey, 16-bit, keyed) becomes this one form when it is loaded. */
#pragma once

#include "gambol/error.h"
#include "gambol/geometry.h"

#include <stddef.h>
#include <stdint.h>

enum { PICTURE_MOST_SIDE = 16384, PICTURE_MOST_PIXELS = 8192 * 8192 };

typedef struct Picture {
    int w, h;
    uint32_t *pixels;
    bool has_alpha; /* false only if every pixel is known to be opaque */
} Picture;

/* A clear picture. Sizes past the limits are refused. */
bool picture_create(Picture *picture, int w, int h, Error *error);
void picture_free(Picture *picture);

/* Reads PNG, JPEG, GIF or BMP, told apart by content. */
bool picture_load(Picture *picture, const char *path, Error *error);
bool picture_save_png(const Picture *picture, const char *path, Error *error);
/* Whether a file that starts with these bytes is one that picture_load reads. */
bool picture_recognise(const char *start);

/* Around the pixels that are not clear; empty if there are none. */
Rect picture_visible_part(const Picture *picture);
bool pixels_are_opaque(const uint32_t *pixels, int count);
/* Makes every pixel of this colour clear. */
void picture_clear_colour(Picture *picture, uint32_t rgb);

static inline uint32_t *picture_row(const Picture *picture, int y)
{
    return picture->pixels + (size_t)y * (size_t)picture->w;
}

/* Asks memory for pixels that will be read soon. Passes over a large picture mostly wait for it. */
static inline void picture_prefetch(const Picture *picture, const uint32_t *from, int count)
{
    enum { IN_CACHE_LINE = 16 };
    ptrdiff_t left = picture_row(picture, picture->h) - from;
    for (int i = 0; i < count && i < left; i += IN_CACHE_LINE)
        __builtin_prefetch(from + i);
}

static inline unsigned pixel_alpha(uint32_t pixel)
{
    return pixel >> 24;
}
