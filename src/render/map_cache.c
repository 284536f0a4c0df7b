#include "map_cache.h"

#include "gambol/texture.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIDE = CACHE_MARGIN / 2 };

/* Zeroed, it holds nothing. */
struct CachedBlock {
    Point at;        /* in blocks */
    int from, until; /* the ticks for which it is right */
    Cover cover;
};

void cache_free(BandCache *cache)
{
    for (int i = 0; i < 2; i++)
        if (cache->textures[i])
            SDL_DestroyTexture(cache->textures[i]);
    free(cache->blocks);
    *cache = (BandCache){};
}

bool cache_reserve(BandCache *cache, Size area)
{
    Size size = {SDL_max(cache->size.w, (area.w + CACHE_MARGIN - 2) / BLOCK_SIDE),
                 SDL_max(cache->size.h, (area.h + CACHE_MARGIN - 2) / BLOCK_SIDE)};
    if (size.w == cache->size.w && size.h == cache->size.h)
        return true;
    cache_free(cache);
    cache->blocks = calloc((size_t)size.w * (size_t)size.h, sizeof *cache->blocks);
    if (cache->blocks)
        cache->size = size;
    return cache->blocks != nullptr;
}

static void take_up(BandCache *cache, const Band *band, const Painting *painting)
{
    if (cache->band != band || cache->wrap_x != painting->wrap_x ||
        cache->wrap_y != painting->wrap_y)
        memset(cache->blocks, 0,
               (size_t)cache->size.w * (size_t)cache->size.h * sizeof *cache->blocks);
    cache->band = band;
    cache->wrap_x = painting->wrap_x;
    cache->wrap_y = painting->wrap_y;
}

static SDL_Texture *texture_for(BandCache *cache, SDL_Renderer *renderer, Cover cover)
{
    bool opaque = cover == COVER_ALL;
    /* With an odd width, SDL's software renderer copies by memcpy, which beats its own loops. */
    Size size = {cache->size.w * BLOCK_SIDE + 1, cache->size.h * BLOCK_SIDE};
    if (!cache->textures[opaque])
        cache->textures[opaque] = texture_create_blank(renderer, size, opaque);
    return cache->textures[opaque];
}

static void paint_block(BandCache *cache, SDL_Renderer *renderer, Painting painting, Point at,
                        Point slot)
{
    uint32_t pixels[BLOCK_SIDE * BLOCK_SIDE];
    const Band *band = cache->band;
    painting.patch =
        (Patch){pixels, BLOCK_SIDE, {at.x * BLOCK_SIDE, at.y * BLOCK_SIDE, BLOCK_SIDE, BLOCK_SIDE}};
    painting.until = INT_MAX;
    patch_fill(&painting.patch, band->background);
    for (int i = 0; i < band->layer_count; i++)
        layer_paint(band->layers[i], &painting);
    Cover cover = band->background ? COVER_ALL : patch_finish(&painting.patch);
    /* A finished animation leaves no `until`, but looked otherwise earlier. */
    int from = painting.animated ? painting.tick : INT_MIN;
    cache->blocks[slot.y * cache->size.w + slot.x] = (CachedBlock){at, from, painting.until, cover};
    SDL_Rect place = {slot.x * BLOCK_SIDE, slot.y * BLOCK_SIDE, BLOCK_SIDE, BLOCK_SIDE};
    if (cover != COVER_NONE)
        SDL_UpdateTexture(texture_for(cache, renderer, cover), &place, pixels, BLOCK_SIDE * 4);
}

static void refresh(BandCache *cache, SDL_Renderer *renderer, const Painting *painting, Rect blocks)
{
    for (int y = blocks.y; y < blocks.y + blocks.h; y++) {
        Point slot = {remainder_up(blocks.x, cache->size.w), remainder_up(y, cache->size.h)};
        for (int x = blocks.x; x < blocks.x + blocks.w; x++) {
            const CachedBlock *block = &cache->blocks[slot.y * cache->size.w + slot.x];
            if (block->at.x != x || block->at.y != y || painting->tick < block->from ||
                painting->tick >= block->until)
                paint_block(cache, renderer, *painting, (Point){x, y}, slot);
            slot.x = slot.x + 1 < cache->size.w ? slot.x + 1 : 0;
        }
    }
}

/* How many of these rows of blocks, from the first, are covered alike and lie together. */
static int count_like_rows(const BandCache *cache, Rect blocks)
{
    Point first = {remainder_up(blocks.x, cache->size.w), remainder_up(blocks.y, cache->size.h)};
    const CachedBlock *row = &cache->blocks[(ptrdiff_t)first.y * cache->size.w];
    int count = 1;
    for (; count < blocks.h && first.y + count < cache->size.h; count++)
        for (int i = 0, x = first.x; i < blocks.w; i++, x = x + 1 < cache->size.w ? x + 1 : 0)
            if (row[count * cache->size.w + x].cover != row[x].cover)
                return count;
    return count;
}

/* Copies each run of like blocks at once, for all of these like rows. */
static void copy_rows(const BandCache *cache, SDL_Renderer *renderer, Rect area, Rect row,
                      Point corner)
{
    int slot_y = remainder_up(row.y, cache->size.h);
    const CachedBlock *blocks = &cache->blocks[(ptrdiff_t)slot_y * cache->size.w];
    for (int x = row.x, run; x < row.x + row.w; x += run) {
        int slot_x = remainder_up(x, cache->size.w);
        int most = SDL_min(row.x + row.w - x, cache->size.w - slot_x);
        Cover cover = blocks[slot_x].cover;
        for (run = 1; run < most && blocks[slot_x + run].cover == cover;)
            run++;
        if (cover == COVER_NONE)
            continue;
        Rect part = rect_shared(
            area, (Rect){x * BLOCK_SIDE, row.y * BLOCK_SIDE, run * BLOCK_SIDE, row.h * BLOCK_SIDE});
        SDL_Rect from = {part.x + (slot_x - x) * BLOCK_SIDE, part.y + (slot_y - row.y) * BLOCK_SIDE,
                         part.w, part.h};
        SDL_Rect to = {corner.x + part.x - area.x, corner.y + part.y - area.y, part.w, part.h};
        SDL_RenderCopy(renderer, cache->textures[cover == COVER_ALL], &from, &to);
    }
}

void cache_draw(BandCache *cache, SDL_Renderer *renderer, const Band *band,
                const Painting *painting, Point corner)
{
    Rect area = painting->patch.area;
    if (area.w <= 0 || area.h <= 0 || !cache_reserve(cache, (Size){area.w, area.h}))
        return;
    take_up(cache, band, painting);
    Rect blocks = rect_in_grid(area, (Size){BLOCK_SIDE, BLOCK_SIDE});
    refresh(cache, renderer, painting, blocks);
    while (blocks.h > 0) {
        Rect rows = {blocks.x, blocks.y, blocks.w, count_like_rows(cache, blocks)};
        copy_rows(cache, renderer, area, rows, corner);
        blocks.y += rows.h;
        blocks.h -= rows.h;
    }
}
