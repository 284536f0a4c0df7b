/* Keeps what a band of layers looks like around the view, so that drawing it is a plain copy. The
 * plane is cut into small blocks, and each has one place in a texture a little larger than the
 * view, as if that texture were repeated over the plane. Moving paints only the blocks that come
 * into sight, and an animated tile only those that it touches. */
#pragma once

#include "map_layer.h"

#include <SDL.h>

/* Neighbouring layers that move as one. */
typedef struct {
    const ReadyLayer *const *layers;
    int layer_count;
    uint32_t background; /* opaque, or 0 for none */
} Band;

typedef struct CachedBlock CachedBlock;

/* Zeroed, it is empty. */
typedef struct {
    Size size; /* in blocks */
    CachedBlock *blocks;
    SDL_Texture *textures[2]; /* for blocks that blend and for opaque ones; made when needed */
    const Band *band;
    bool wrap_x, wrap_y;
} BandCache;

/* The most that a cache's textures are larger than the area that it draws. */
enum { CACHE_MARGIN = 64 };

/* Makes room for an area of this size, ahead of need. */
bool cache_reserve(BandCache *cache, Size area);
/* Draws the painting's area of the band, with its corner at this pixel of the target. */
void cache_draw(BandCache *cache, SDL_Renderer *renderer, const Band *band,
                const Painting *painting, Point corner);
void cache_free(BandCache *cache);
