/* Where a map's edges are. */
#include "builder.h"

/* Tiled measures an infinite map in blocks of this many cells a side. */
enum { BLOCK_SIDE = 16 };

static Rect blocks_in_use(const CellGrid *grid, Rect blocks)
{
    for (const Chunk *chunk = grid->slots; chunk < grid->slots + grid->slot_count; chunk++) {
        Rect whole = {chunk->at.x * CHUNK_SIDE, chunk->at.y * CHUNK_SIDE, CHUNK_SIDE, CHUNK_SIDE};
        Rect known = rect_shared(whole, blocks);
        if (!chunk->cells || (known.w == CHUNK_SIDE && known.h == CHUNK_SIDE))
            continue;
        for (int y = 0; y < CHUNK_SIDE; y++)
            for (int x = 0; x < CHUNK_SIDE; x++)
                if (chunk_get(chunk, x, y))
                    blocks = rect_around(blocks, (Rect){whole.x + (x & -BLOCK_SIDE),
                                                        whole.y + (y & -BLOCK_SIDE), BLOCK_SIDE,
                                                        BLOCK_SIDE});
    }
    return blocks;
}

bool find_bounds(Builder *builder)
{
    Fields fields = {builder->root, builder->error, false};
    builder->is_infinite = field_flag(&fields, KEY_INFINITE, false);
    Rect cells = builder->is_infinite ? (Rect){} : field_cells(&fields, false);
    if (builder->is_infinite) {
        for (int i = 0; i < builder->store.layer_count; i++)
            cells = blocks_in_use(builder->store.layers[i].grid, cells);
        cells = cells.w > 0 ? cells : (Rect){0, 0, BLOCK_SIDE, BLOCK_SIDE};
    } else if (fields.failed || !store_check_size((Size){cells.w, cells.h}, builder->error)) {
        return false;
    }
    if (cells.w == 0 || cells.h == 0)
        return FAIL(builder->error, "the map has no width or no height");
    Vec cell = {builder->cell.w, builder->cell.h};
    builder->bounds = (Box){cells.x * cell.x, cells.y * cell.y, cells.w * cell.x, cells.h * cell.y};
    return check_reach(builder->bounds, builder->error);
}

/* An infinite map has no edge for its start or its ground to be beyond. */
void take_in_objects(Builder *builder)
{
    Box bounds = builder->bounds;
    Vec cell = {builder->cell.w, builder->cell.h};
    for (int i = 0; builder->is_infinite && i < builder->object_count; i++)
        if (builder->objects[i].has_role)
            bounds = box_union(bounds, builder->map->objects[i].box);
    Vec first = {floor(bounds.x / cell.x) * cell.x, floor(bounds.y / cell.y) * cell.y};
    builder->bounds =
        (Box){first.x, first.y, ceil((bounds.x + bounds.w) / cell.x) * cell.x - first.x,
              ceil((bounds.y + bounds.h) / cell.y) * cell.y - first.y};
    for (int view = 0; view < VIEW_COUNT; view++)
        builder->map->terrain[view].bounds = builder->bounds;
}
