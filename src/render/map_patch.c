#include "map_patch.h"

#include <string.h>

constexpr uint32_t WHITE = 0xffffffff;
constexpr uint32_t OPAQUE = 0xff000000;

/* A pixel's centre that lies just on the line between two of a stretched picture's pixels takes
 * the picture's earlier one, and one just on its left or top edge is outside it, as in Tiled. */
constexpr double TIE_BREAK = 1e-6;

/* Multiplies all four channels by `amount` / 255, two at a time. */
static inline uint32_t faded(uint32_t pixel, uint32_t amount)
{
    uint32_t even = (pixel & 0xff00ff) * amount + 0x800080;
    uint32_t odd = (pixel >> 8 & 0xff00ff) * amount + 0x800080;
    return ((even + (even >> 8 & 0xff00ff)) >> 8 & 0xff00ff) |
           ((odd + (odd >> 8 & 0xff00ff)) & 0xff00ff00);
}

static uint32_t product(uint32_t a, uint32_t b, int shift)
{
    return ((a >> shift & 0xff) * (b >> shift & 0xff) + 127) / 255 << shift;
}

static uint32_t tinted(uint32_t pixel, uint32_t tint)
{
    uint32_t alpha = product(pixel, tint, 24);
    if ((tint | OPAQUE) == WHITE)
        return alpha | (pixel & ~OPAQUE);
    /* Tiled tints a pixel as it would look on white. */
    pixel = ~faded(~pixel, pixel_alpha(pixel));
    return alpha | product(pixel, tint, 16) | product(pixel, tint, 8) | product(pixel, tint, 0);
}

static inline uint32_t blended(uint32_t beneath, uint32_t pixel)
{
    uint32_t alpha = pixel_alpha(pixel);
    return faded(pixel | OPAQUE, alpha) + faded(beneath, 255 - alpha);
}

/* Has no branch for each pixel, so that the compiler can work on several at once. */
static void draw_plain_row(uint32_t *restrict to, const uint32_t *restrict from, int count)
{
    uint32_t all = WHITE, any = 0;
    for (int x = 0; x < count; x++) {
        all &= from[x];
        any |= from[x];
    }
    if (all >= OPAQUE)
        memcpy(to, from, (size_t)count * sizeof *to);
    else if (pixel_alpha(any) != 0)
        for (int x = 0; x < count; x++)
            to[x] = blended(to[x], from[x]);
}

static void draw_pixel(uint32_t *to, uint32_t pixel, uint32_t tint)
{
    if (pixel_alpha(pixel) == 0)
        return;
    if (tint != WHITE)
        pixel = tinted(pixel, tint);
    *to = pixel >= OPAQUE ? pixel : blended(*to, pixel);
}

static uint32_t *patch_row(const Patch *patch, int row)
{
    return patch->pixels + (ptrdiff_t)row * patch->pitch;
}

void patch_fill(const Patch *patch, uint32_t pixel)
{
    int width = patch->area.w;
    for (int y = 0; y < patch->area.h; y++) {
        uint32_t *row = patch_row(patch, y);
        for (int x = 0; x < width; x++)
            row[x] = pixel;
    }
}

Patch patch_within(const Patch *patch, Rect rect)
{
    Rect area = rect_shared(patch->area, rect);
    if (area.w == 0)
        return (Patch){};
    return (Patch){patch_row(patch, area.y - patch->area.y) + (area.x - patch->area.x),
                   patch->pitch, area};
}

void patch_draw(const Patch *patch, const Cutout *cutout, Point corner)
{
    Rect source = cutout->source;
    bool turned = cutout->flips & FLIP_DIAGONAL;
    Rect place = {corner.x, corner.y, turned ? source.h : source.w, turned ? source.w : source.h};
    Patch part = patch_within(patch, place);
    if (part.area.w == 0)
        return;
    /* How far a pixel to the right, and one down, are in the picture. */
    ptrdiff_t across = turned ? cutout->picture->w : 1, down = turned ? 1 : cutout->picture->w;
    const uint32_t *first = picture_row(cutout->picture, source.y) + source.x;
    if (cutout->flips & FLIP_HORIZONTAL) {
        first += (place.w - 1) * across;
        across = -across;
    }
    if (cutout->flips & FLIP_VERTICAL) {
        first += (place.h - 1) * down;
        down = -down;
    }
    first += (part.area.x - corner.x) * across + (part.area.y - corner.y) * down;
    for (int y = 0; y < part.area.h; y++) {
        const uint32_t *from = first + y * down;
        uint32_t *to = patch_row(&part, y);
        if (across == 1 && cutout->tint == WHITE)
            draw_plain_row(to, from, part.area.w);
        else
            for (int x = 0; x < part.area.w; x++)
                draw_pixel(&to[x], from[x * across], cutout->tint);
    }
}

static bool is_merely_moved(const Cutout *cutout, Slab place)
{
    bool turned = cutout->flips & FLIP_DIAGONAL;
    bool has_ties = place.corner.x - floor(place.corner.x) == 0.5 ||
                    place.corner.y - floor(place.corner.y) == 0.5;
    return !(has_ties && cutout->flips) && place.across.y == 0 && place.down.x == 0 &&
           place.across.x == (turned ? cutout->source.h : cutout->source.w) &&
           place.down.y == (turned ? cutout->source.w : cutout->source.h);
}

static void draw_stretched(const Patch *part, const Cutout *cutout, Slab slab)
{
    Rect source = cutout->source;
    double size = slab.across.x * slab.down.y - slab.across.y * slab.down.x;
    if (size == 0)
        return;
    /* Dotted with an offset from the slab's corner, these give a column and a row of the source. */
    Vec column = vec_scale((Vec){slab.down.y, -slab.down.x}, source.w / size);
    Vec row = vec_scale((Vec){-slab.across.y, slab.across.x}, source.h / size);
    Vec edge = {sign(column.x + column.y) * TIE_BREAK / 2, sign(row.x + row.y) * TIE_BREAK / 2};
    for (int y = 0; y < part->area.h; y++) {
        uint32_t *to = patch_row(part, y);
        Vec offset = vec_sub((Vec){part->area.x + 0.5, part->area.y + y + 0.5}, slab.corner);
        Vec first = {vec_dot(offset, column), vec_dot(offset, row)};
        for (int x = 0; x < part->area.w; x++) {
            double u = first.x + x * column.x, v = first.y + x * row.x;
            if (u < edge.x || u >= source.w + edge.x || v < edge.y || v >= source.h + edge.y)
                continue;
            Point at = {source.x + (int)(u - TIE_BREAK), source.y + (int)(v - TIE_BREAK)};
            draw_pixel(&to[x], picture_row(cutout->picture, at.y)[at.x], cutout->tint);
        }
    }
}

void patch_draw_into(const Patch *patch, const Cutout *cutout, Slab place)
{
    if (is_merely_moved(cutout, place)) {
        Point corner = {(int)round_up_half(place.corner.x), (int)round_up_half(place.corner.y)};
        patch_draw(patch, cutout, corner);
        return;
    }
    Box box = slab_bounds(place);
    Patch part = patch_within(
        patch, (Rect){(int)floor(box.x), (int)floor(box.y), (int)box.w + 2, (int)box.h + 2});
    draw_stretched(&part, cutout, slab_flipped(place, cutout->flips));
}

static uint32_t straightened(uint32_t pixel)
{
    uint32_t alpha = pixel_alpha(pixel), scale = (255 << 16) / alpha, result = pixel & OPAQUE;
    for (int shift = 0; shift < 24; shift += 8)
        result |= ((pixel >> shift & 0xff) * scale + 0x8000) >> 16 << shift;
    return result;
}

Cover patch_finish(const Patch *patch)
{
    uint32_t all = WHITE, any = 0;
    for (int y = 0; y < patch->area.h; y++) {
        const uint32_t *row = patch_row(patch, y);
        for (int x = 0; x < patch->area.w; x++) {
            all &= row[x];
            any |= row[x];
        }
    }
    if (all >= OPAQUE || any == 0)
        return any ? COVER_ALL : COVER_NONE;
    for (int y = 0; y < patch->area.h; y++) {
        uint32_t *row = patch_row(patch, y);
        for (int x = 0; x < patch->area.w; x++)
            if (pixel_alpha(row[x]) != 0 && row[x] < OPAQUE)
                row[x] = straightened(row[x]);
    }
    return COVER_SOME;
}
