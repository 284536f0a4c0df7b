/* An unbounded grid of 16-bit cells at signed coordinates, in which 0 is empty. Cells are kept in
 * square chunks, and only chunks that hold something exist, so memory follows the tiles and not
 * the distance between them. A chunk takes one byte a cell until it needs two. Drawing and
 * collision read the same grid. */
#pragma once

#include "gambol/geometry.h"

#include <stdint.h>

enum { CHUNK_SHIFT = 5, CHUNK_SIDE = 1 << CHUNK_SHIFT };

typedef uint16_t Cell;

typedef struct {
    Point at;    /* in chunks */
    void *cells; /* CHUNK_SIDE rows; null in an unused slot */
    int pitch;   /* cells from one row to the next */
    bool wide;   /* each is a Cell, not a byte */
    bool borrowed;
} Chunk;

typedef struct {
    Chunk *slots; /* a hash table; walk over all the slots to see every chunk */
    int slot_count;
    int chunk_count;
} CellGrid;

CellGrid *cells_create(void);
void cells_free(CellGrid *grid);

/* Writes `count` cells rightward from (x, y). Returns false if memory is short. */
bool cells_set_row(CellGrid *grid, int x, int y, const Cell *row, int count);
/* Makes an empty grid show these bytes, row by row from (0, 0). They must outlast it, and it may
 * not be written to again. Returns false if memory is short. */
bool cells_borrow(CellGrid *grid, uint8_t *bytes, Size size);
/* The chunk at these chunk coordinates, or null where all cells are empty. */
const Chunk *cells_chunk(const CellGrid *grid, int chunk_x, int chunk_y);
/* Reads `count` cells rightward from (x, y). */
void cells_get_row(const CellGrid *grid, int x, int y, Cell *row, int count);

static inline int cell_in_chunk(const Chunk *chunk, int x, int y)
{
    return (y & (CHUNK_SIDE - 1)) * chunk->pitch + (x & (CHUNK_SIDE - 1));
}

/* Cell (x, y) of the grid, which must lie in this chunk. */
static inline Cell chunk_get(const Chunk *chunk, int x, int y)
{
    int place = cell_in_chunk(chunk, x, y);
    return chunk->wide ? ((const Cell *)chunk->cells)[place]
                       : ((const uint8_t *)chunk->cells)[place];
}

static inline Cell cells_get(const CellGrid *grid, int x, int y)
{
    const Chunk *chunk = cells_chunk(grid, x >> CHUNK_SHIFT, y >> CHUNK_SHIFT);
    return chunk ? chunk_get(chunk, x, y) : 0;
}
