#include "gambol/cells.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_SLOT_COUNT = 4, CHUNK_CELLS = CHUNK_SIDE * CHUNK_SIDE };

/* The slot that holds this chunk, or the unused one where it belongs. */
static Chunk *find_slot(const CellGrid *grid, Point at)
{
    uint64_t key = (uint64_t)(uint32_t)at.x << 32 | (uint32_t)at.y;
    key = (key ^ key >> 29) * 0x9e3779b97f4a7c15U;
    for (uint32_t place = (uint32_t)(key >> 32);; place++) {
        Chunk *slot = &grid->slots[place & (uint32_t)(grid->slot_count - 1)];
        if (!slot->cells || (slot->at.x == at.x && slot->at.y == at.y))
            return slot;
    }
}

static bool resize(CellGrid *grid, int slot_count)
{
    CellGrid resized = {calloc((size_t)slot_count, sizeof(Chunk)), slot_count, grid->chunk_count};
    if (!resized.slots)
        return false;
    for (int i = 0; i < grid->slot_count; i++)
        if (grid->slots[i].cells)
            *find_slot(&resized, grid->slots[i].at) = grid->slots[i];
    free(grid->slots);
    *grid = resized;
    return true;
}

CellGrid *cells_create(void)
{
    CellGrid *grid = calloc(1, sizeof *grid);
    if (grid && !resize(grid, FIRST_SLOT_COUNT)) {
        free(grid);
        return nullptr;
    }
    return grid;
}

void cells_free(CellGrid *grid)
{
    if (!grid)
        return;
    for (int i = 0; i < grid->slot_count; i++)
        if (!grid->slots[i].borrowed)
            free(grid->slots[i].cells);
    free(grid->slots);
    free(grid);
}

const Chunk *cells_chunk(const CellGrid *grid, int chunk_x, int chunk_y)
{
    const Chunk *slot = find_slot(grid, (Point){chunk_x, chunk_y});
    return slot->cells ? slot : nullptr;
}

/* It has its own cells, all empty, unless it is given some. */
static Chunk *add_chunk(CellGrid *grid, Chunk chunk)
{
    if (2 * (grid->chunk_count + 1) > grid->slot_count && !resize(grid, 2 * grid->slot_count))
        return nullptr;
    if (!chunk.borrowed)
        chunk = (Chunk){chunk.at, calloc(CHUNK_CELLS, 1), .pitch = CHUNK_SIDE};
    Chunk *slot = find_slot(grid, chunk.at);
    *slot = chunk;
    grid->chunk_count += slot->cells != nullptr;
    return slot->cells ? slot : nullptr;
}

static void widen_run(Cell *restrict cells, const uint8_t *restrict bytes, int count)
{
    for (int i = 0; i < count; i++)
        cells[i] = bytes[i];
}

static bool widen(Chunk *chunk)
{
    Cell *cells = malloc(CHUNK_CELLS * sizeof *cells);
    if (!cells)
        return false;
    widen_run(cells, chunk->cells, CHUNK_CELLS);
    free(chunk->cells);
    chunk->cells = cells;
    chunk->wide = true;
    return true;
}

/* The run lies within one chunk. */
static bool set_run(CellGrid *grid, int x, int y, const Cell *restrict run, int count)
{
    Cell bits = 0;
    for (int i = 0; i < count; i++)
        bits |= run[i];
    Point at = {x >> CHUNK_SHIFT, y >> CHUNK_SHIFT};
    Chunk *chunk = find_slot(grid, at);
    if (!chunk->cells && bits == 0)
        return true;
    if (!chunk->cells && !(chunk = add_chunk(grid, (Chunk){.at = at})))
        return false;
    if (bits > UINT8_MAX && !chunk->wide && !widen(chunk))
        return false;
    if (chunk->wide) {
        memcpy((Cell *)chunk->cells + cell_in_chunk(chunk, x, y), run, (size_t)count * sizeof *run);
        return true;
    }
    uint8_t *bytes = (uint8_t *)chunk->cells + cell_in_chunk(chunk, x, y);
    for (int i = 0; i < count; i++)
        bytes[i] = (uint8_t)run[i];
    return true;
}

/* How many of the cells from x on lie in its chunk. */
static int run_in_chunk(int x, int count)
{
    int room = CHUNK_SIDE - (x & (CHUNK_SIDE - 1));
    return count < room ? count : room;
}

bool cells_set_row(CellGrid *grid, int x, int y, const Cell *row, int count)
{
    for (int run; count > 0; x += run, row += run, count -= run) {
        run = run_in_chunk(x, count);
        if (!set_run(grid, x, y, row, run))
            return false;
    }
    return true;
}

void cells_get_row(const CellGrid *grid, int x, int y, Cell *restrict row, int count)
{
    for (int run; count > 0; x += run, row += run, count -= run) {
        run = run_in_chunk(x, count);
        const Chunk *chunk = cells_chunk(grid, x >> CHUNK_SHIFT, y >> CHUNK_SHIFT);
        if (!chunk)
            memset(row, 0, (size_t)run * sizeof *row);
        else if (chunk->wide)
            memcpy(row, (Cell *)chunk->cells + cell_in_chunk(chunk, x, y),
                   (size_t)run * sizeof *row);
        else
            widen_run(row, (uint8_t *)chunk->cells + cell_in_chunk(chunk, x, y), run);
    }
}

/* A chunk that sticks out past the bytes needs a copy of its part. */
static bool borrow_chunk(CellGrid *grid, uint8_t *bytes, Size size, Point corner)
{
    uint8_t *first = bytes + (ptrdiff_t)corner.y * size.w + corner.x;
    Size part = {(int)lesser(size.w - corner.x, CHUNK_SIDE),
                 (int)lesser(size.h - corner.y, CHUNK_SIDE)};
    Point at = {corner.x >> CHUNK_SHIFT, corner.y >> CHUNK_SHIFT};
    const Chunk *chunk =
        add_chunk(grid, (Chunk){at, first, size.w, .borrowed = part.w * part.h == CHUNK_CELLS});
    for (int y = 0; chunk && !chunk->borrowed && y < part.h; y++)
        memcpy((uint8_t *)chunk->cells + cell_in_chunk(chunk, 0, y), first + (ptrdiff_t)y * size.w,
               (size_t)part.w);
    return chunk != nullptr;
}

bool cells_borrow(CellGrid *grid, uint8_t *bytes, Size size)
{
    for (int y = 0; y < size.h; y += CHUNK_SIDE)
        for (int x = 0; x < size.w; x += CHUNK_SIDE)
            if (!borrow_chunk(grid, bytes, size, (Point){x, y}))
                return false;
    return true;
}
