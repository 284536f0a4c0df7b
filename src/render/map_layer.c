#include "map_layer.h"

#include "gambol/world.h"

#include <limits.h>

/* Up to here it is quicker to look at a few cells too many than to find a layer's own tiles. */
enum { SHORT_REACH_CELLS = 16 };
enum { MOST_OVERLAPPING_COPIES = 6, MOST_PILED_STAMPS = 128 };

static Size cell_size(const Map *map)
{
    return (Size){(int)map->terrain[VIEW_SIDE].cell.x, (int)map->terrain[VIEW_SIDE].cell.y};
}

static Rect map_bounds(const Map *map)
{
    Box bounds = map->terrain[VIEW_SIDE].bounds;
    return (Rect){(int)bounds.x, (int)bounds.y, (int)bounds.w, (int)bounds.h};
}

static Rect reach_with(Rect reach, const Map *map, int tile)
{
    return rect_around(reach, map_tile_rect(&map->tiles[tile], cell_size(map).h));
}

static Rect find_reach(const Map *map, const MapLayer *layer)
{
    const CellGrid *cells = layer->cells;
    Size cell = cell_size(map);
    Rect reach = {};
    for (int tile = 1; tile < (cells ? map->tile_count : layer->rule.tile_count); tile++)
        reach = reach_with(reach, map, tile);
    Rect span = rect_in_grid(reach, cell);
    if (!cells || (int64_t)span.w * span.h <= SHORT_REACH_CELLS)
        return reach;
    reach = (Rect){};
    uint8_t seen[UINT16_MAX + 1] = {};
    for (const Chunk *chunk = cells->slots; chunk < cells->slots + cells->slot_count; chunk++)
        for (int i = 0; chunk->cells && i < CHUNK_SIDE * CHUNK_SIDE; i++)
            seen[chunk_get(chunk, i, i >> CHUNK_SHIFT)] = true;
    for (int tile = 1; tile < map->tile_count && tile <= UINT16_MAX; tile++)
        if (seen[tile])
            reach = reach_with(reach, map, tile);
    return reach;
}

bool layer_prepare(ReadyLayer *ready, const Map *map, const MapLayer *layer)
{
    *ready = (ReadyLayer){
        .map = map,
        .layer = layer,
        .offset = {(int)round_up_half(layer->offset.x), (int)round_up_half(layer->offset.y)}};
    if (layer->kind == LAYER_TILES)
        ready->reach = find_reach(map, layer);
    return layer->kind != LAYER_STAMPS || stamps_index(&ready->stamps, layer);
}

void layer_release(ReadyLayer *ready)
{
    stamps_index_free(&ready->stamps);
}

static const TileFrame *current_frame(const MapTile *tile, Painting *painting)
{
    int length = tile->frames[tile->frame_count - 1].end;
    int64_t now = (int64_t)painting->tick * 1000 / TICKS_PER_SECOND;
    int64_t into = length == INT_MAX ? now : now % length;
    const TileFrame *frame = tile->frames;
    painting->animated = true;
    while (frame->end <= into && frame->end != INT_MAX)
        frame++;
    int64_t change = ((now - into + frame->end) * TICKS_PER_SECOND + 999) / 1000;
    if (frame->end != INT_MAX && change < painting->until)
        painting->until = (int)change;
    return frame;
}

static void paint_into(const Map *map, const MapTile *tile, Slab place, uint32_t tint,
                       Painting *painting)
{
    TileFrame frame = tile->frame_count > 0 ? *current_frame(tile, painting)
                                            : (TileFrame){tile->picture, tile->source, 0};
    if (!painting->patch.pixels || frame.source.w == 0)
        return;
    Cutout cutout = {&map->pictures[frame.picture], frame.source, tile->flips, tint};
    patch_draw_into(&painting->patch, &cutout, place);
}

void tile_paint(const Map *map, const MapTile *tile, Vec corner, uint32_t tint, Painting *painting)
{
    Rect rect = map_tile_rect(tile, cell_size(map).h), area = painting->patch.area;
    Slab place = slab_from_rect(rect);
    place.corner = vec_add(place.corner, corner);
    if (place.corner.x < area.x + area.w && place.corner.x + rect.w > area.x &&
        place.corner.y < area.y + area.h && place.corner.y + rect.h > area.y)
        paint_into(map, tile, place, tint, painting);
}

static int wrapped(int value, bool wraps, int first, int count)
{
    return wraps ? first + remainder_up(value - first, count) : value;
}

/* The chunk that was last looked into, which is nearly always the next one too. */
typedef struct {
    Point at;
    const Chunk *chunk;
} LastChunk;

static int tile_at(const ReadyLayer *ready, int x, int y, LastChunk *last)
{
    if (!ready->layer->cells)
        return ready->layer->rule.tile_at(ready->map->plain, x, y);
    Point at = {x >> CHUNK_SHIFT, y >> CHUNK_SHIFT};
    if (at.x != last->at.x || at.y != last->at.y)
        *last = (LastChunk){at, cells_chunk(ready->layer->cells, at.x, at.y)};
    return last->chunk ? chunk_get(last->chunk, x, y) : 0;
}

static void paint_tiles(const ReadyLayer *ready, Painting *painting)
{
    const Map *map = ready->map;
    Size cell = cell_size(map);
    Rect area = painting->patch.area, reach = ready->reach;
    Rect period = rect_in_grid(map_bounds(map), cell);
    /* The cells whose tiles may reach into the area. */
    Rect cells = rect_in_grid((Rect){area.x - ready->offset.x - reach.x - reach.w + cell.w,
                                     area.y - ready->offset.y - reach.y - reach.h + cell.h,
                                     area.w + reach.w - cell.w, area.h + reach.h - cell.h},
                              cell);
    LastChunk last = {.at = {INT_MAX, INT_MAX}};
    for (int row = 0; row < cells.h; row++) {
        int y = cells.y + (map->draws_upward ? cells.h - 1 - row : row);
        int map_y = wrapped(y, painting->wrap_y, period.y, period.h);
        for (int column = 0; column < cells.w; column++) {
            int x = cells.x + (map->draws_leftward ? cells.w - 1 - column : column);
            int tile =
                tile_at(ready, wrapped(x, painting->wrap_x, period.x, period.w), map_y, &last);
            if (tile != 0)
                tile_paint(map, &map->tiles[tile],
                           vec_add((Vec){x * cell.w, y * cell.h}, ready->layer->offset),
                           ready->layer->tint, painting);
        }
    }
}

typedef struct {
    int first, count;
} Run;

/* Of something that is many times as long as its period, only the copies on top are drawn. */
static Run copies_along(Run area, Run thing, int period)
{
    if (period == 0)
        return (Run){0, 1};
    int first = divide_down(area.first - thing.first - thing.count, period) + 1;
    int last = divide_down(area.first + area.count - 1 - thing.first, period);
    int most = area.count / period + MOST_OVERLAPPING_COPIES;
    return last - first < most ? (Run){first, last - first + 1} : (Run){last - most + 1, most};
}

/* Which copies of something reach into an area, if it repeats with this period along each axis
 * whose period is not zero. */
static Rect copies_within(Rect area, Rect first, Size period)
{
    Run across = copies_along((Run){area.x, area.w}, (Run){first.x, first.w}, period.w);
    Run down = copies_along((Run){area.y, area.h}, (Run){first.y, first.h}, period.h);
    return (Rect){across.first, down.first, across.count, down.count};
}

static Size wrap_period(const Map *map, const Painting *painting)
{
    Rect bounds = map_bounds(map);
    return (Size){painting->wrap_x ? bounds.w : 0, painting->wrap_y ? bounds.h : 0};
}

static Size picture_period(const ReadyLayer *ready, const Painting *painting)
{
    const Picture *picture = &ready->map->pictures[ready->layer->picture];
    Size period = wrap_period(ready->map, painting);
    return (Size){ready->layer->repeat_x ? picture->w : period.w,
                  ready->layer->repeat_y ? picture->h : period.h};
}

static void paint_picture(const ReadyLayer *ready, const Painting *painting)
{
    const Picture *picture = &ready->map->pictures[ready->layer->picture];
    Cutout cutout = {picture, {0, 0, picture->w, picture->h}, 0, ready->layer->tint};
    Rect first = {ready->offset.x, ready->offset.y, picture->w, picture->h};
    Size period = picture_period(ready, painting);
    Rect copies = copies_within(painting->patch.area, first, period);
    for (int y = copies.y; y < copies.y + copies.h; y++)
        for (int x = copies.x; x < copies.x + copies.w; x++)
            patch_draw(&painting->patch, &cutout,
                       (Point){first.x + x * period.w, first.y + y * period.h});
}

/* How much of the area a stamp may cover, in pixels. */
static int64_t stamp_coverage(const ReadyLayer *ready, int number, Rect area)
{
    const MapStamp *stamp = &ready->layer->stamps[number];
    if (stamp == ready->map->stand_in || (stamp->is_piece && !ready->map->shows_pieces))
        return 0;
    Rect shared = rect_shared(ready->stamps.rects[number], area);
    return (int64_t)shared.w * shared.h;
}

/* How many of the first stamps lie too deep to be drawn. Thousands would take seconds. */
static int count_buried(const ReadyLayer *ready, const StampEntry *entries, int count, Rect area)
{
    if (count <= MOST_PILED_STAMPS)
        return 0;
    for (int64_t left = (int64_t)MOST_PILED_STAMPS * area.w * area.h; count > 0 && left > 0;)
        left -= stamp_coverage(ready, entries[--count].stamp, area);
    return count;
}

/* Draws the stamps that reach into one square of their index, and only within that square. */
static void paint_square(const ReadyLayer *ready, Point square, Painting *painting)
{
    const StampIndex *index = &ready->stamps;
    Rect rect = {square.x * index->side, square.y * index->side, index->side, index->side};
    Painting part = *painting;
    part.patch = painting->patch.pixels ? patch_within(&painting->patch, rect)
                                        : (Patch){.area = rect_shared(painting->patch.area, rect)};
    int count;
    const StampEntry *entries = stamps_in_square(index, square, &count);
    int first = part.patch.pixels ? count_buried(ready, entries, count, part.patch.area) : 0;
    for (int i = first; i < count; i++) {
        const MapStamp *stamp = &ready->layer->stamps[entries[i].stamp];
        if (stamp_coverage(ready, entries[i].stamp, part.patch.area) == 0)
            continue;
        Slab place = stamp->place;
        place.corner = vec_add(place.corner, ready->layer->offset);
        uint32_t tint = ready->layer->tint;
        tint = (pixel_alpha(tint) * stamp->opacity + 127) / 255 << 24 | (tint & 0xffffff);
        paint_into(ready->map, &ready->map->tiles[stamp->tile], place, tint, &part);
    }
    painting->until = part.until;
    painting->animated = part.animated;
}

static void paint_stamps_once(const ReadyLayer *ready, Painting *painting)
{
    Rect area = rect_shared(painting->patch.area, ready->stamps.bounds);
    if (area.w == 0)
        return;
    Rect squares = rect_in_grid(area, (Size){ready->stamps.side, ready->stamps.side});
    for (int y = squares.y; y < squares.y + squares.h; y++)
        for (int x = squares.x; x < squares.x + squares.w; x++)
            paint_square(ready, (Point){x, y}, painting);
}

static void paint_stamps(const ReadyLayer *ready, Painting *painting)
{
    Size period = wrap_period(ready->map, painting);
    /* Stamps that are more than a map away from the map would be drawn countless times. */
    Rect near = map_bounds(ready->map), area = painting->patch.area;
    near = (Rect){near.x - near.w, near.y - near.h, 3 * near.w, 3 * near.h};
    Rect copies = copies_within(area, near, period);
    for (int y = copies.y; y < copies.y + copies.h; y++) {
        for (int x = copies.x; x < copies.x + copies.w; x++) {
            painting->patch.area.x = area.x - x * period.w;
            painting->patch.area.y = area.y - y * period.h;
            paint_stamps_once(ready, painting);
        }
    }
    painting->patch.area = area;
}

void layer_paint(const ReadyLayer *ready, Painting *painting)
{
    if (ready->layer->kind == LAYER_TILES && ready->reach.w > 0)
        paint_tiles(ready, painting);
    else if (ready->layer->kind == LAYER_PICTURE && painting->patch.pixels)
        paint_picture(ready, painting);
    else if (ready->layer->kind == LAYER_STAMPS)
        paint_stamps(ready, painting);
}

Rect layer_extent(const ReadyLayer *ready, const Painting *painting)
{
    Rect area = painting->patch.area, extent = ready->stamps.bounds;
    Size period = wrap_period(ready->map, painting);
    if (ready->layer->kind == LAYER_TILES)
        return area;
    if (ready->layer->kind == LAYER_PICTURE) {
        const Picture *picture = &ready->map->pictures[ready->layer->picture];
        extent = (Rect){ready->offset.x, ready->offset.y, picture->w, picture->h};
        period = picture_period(ready, painting);
    }
    if (period.w > 0)
        extent = (Rect){area.x, extent.y, area.w, extent.h};
    if (period.h > 0)
        extent = (Rect){extent.x, area.y, extent.w, area.h};
    return rect_shared(extent, area);
}
