#include "gambol/cells.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_SLOT_COUNT = 4 };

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
        return NULL;
    }
    return grid;
}

void cells_free(CellGrid *grid)
{
    if (!grid)
        return;
    for (int i = 0; i < grid->slot_count; i++)
        free(grid->slots[i].cells);
    free(grid->slots);
    free(grid);
}

const Cell *cells_chunk(const CellGrid *grid, int chunk_x, int chunk_y)
{
    return find_slot(grid, (Point){chunk_x, chunk_y})->cells;
}

static Cell *add_chunk(CellGrid *grid, Point at)
{
    if (2 * (grid->chunk_count + 1) > grid->slot_count && !resize(grid, 2 * grid->slot_count))
        return NULL;
    Cell *cells = calloc((size_t)CHUNK_SIDE * CHUNK_SIDE, sizeof *cells);
    if (cells) {
        *find_slot(grid, at) = (Chunk){at, cells};
        grid->chunk_count++;
    }
    return cells;
}

bool cells_set_row(CellGrid *grid, int x, int y, const Cell *row, int count)
{
    static const Cell empty[CHUNK_SIDE];
    while (count > 0) {
        int room = CHUNK_SIDE - (x & (CHUNK_SIDE - 1));
        int run = count < room ? count : room;
        size_t bytes = (size_t)run * sizeof *row;
        Point at = {x >> CHUNK_SHIFT, y >> CHUNK_SHIFT};
        Cell *cells = find_slot(grid, at)->cells;
        if (!cells && memcmp(row, empty, bytes) != 0 && !(cells = add_chunk(grid, at)))
            return false;
        if (cells)
            memcpy(cells + cell_in_chunk(x, y), row, bytes);
        x += run;
        row += run;
        count -= run;
    }
    return true;
}
