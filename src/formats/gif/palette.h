/* Counts the colours of a frame and finds a few to stand for them all: the colours themselves if
 * there is room, and otherwise the means of groups, made by splitting the most varied in two. */
#pragma once

#include <stdint.h>

enum { PALETTE_SIZE = 256 };

typedef struct {
    uint32_t *slots;   /* for every 0xRRGGBB: its count, and after choosing, its index */
    uint32_t *colours; /* those that were counted */
    int colour_count;
    uint8_t entries[PALETTE_SIZE][3];
    int entry_count;
} Palette;

/* Free it even if this fails, which it does if memory is short. */
bool palette_create(Palette *palette, int most_colours);
void palette_free(Palette *palette);
void palette_clear(Palette *palette);
void palette_choose(Palette *palette, int most_entries);

static inline void palette_count(Palette *palette, uint32_t pixel, uint32_t times)
{
    uint32_t *slot = &palette->slots[pixel & 0xffffff];
    if (*slot == 0)
        palette->colours[palette->colour_count++] = pixel & 0xffffff;
    *slot += times;
}

static inline uint8_t palette_index(const Palette *palette, uint32_t pixel)
{
    return (uint8_t)palette->slots[pixel & 0xffffff];
}
