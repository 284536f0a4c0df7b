#include "cell_store.h"

#include "base64.h"
#include "expander.h"
#include "gambol/array.h"
#include "gambol/system.h"
#include "id_list.h"
#include "map_limits.h"

#include <SDL_endian.h>
#include <SDL_timer.h>
#include <stdlib.h>
#include <string.h>

enum {
    FLIP_BITS = 3,
    LOW_ID_COUNT = 8192 << FLIP_BITS, /* with each of their flips */
    SLOT_COUNT = 2 * (MOST_PLACED_TILES + 1),
    UNSEEN = UINT16_MAX,
    RUN_LENGTH = 32,
    USUAL_CHUNK_CELLS = 16 * 16
};

struct CellWriter {
    StoredLayer layer;
    Allowance *allowance;
    size_t cells_counted, chunks_kept;
    uint32_t salt; /* so that no file can choose ids that all fall in one slot */
    uint32_t *ids; /* on their way in */
    size_t id_room;
    Expander expander;
    Cell low[LOW_ID_COUNT]; /* by low_place, the values of the ids seen in this layer; or UNSEEN */
    Cell slots[SLOT_COUNT]; /* a hash table of all the values */
    uint16_t last_layer[MOST_PLACED_TILES + 1]; /* to use each value, counted from 1 */
    Cell row[MOST_LAYER_SIDE];
};

/* With its flips moved to the bottom, a low id is a small number however it is flipped. */
static uint32_t low_place(uint32_t id)
{
    return id << FLIP_BITS | id >> (32 - FLIP_BITS);
}

static void forget_low_ids(CellWriter *writer)
{
    memset(writer->low, (uint8_t)UNSEEN, sizeof writer->low);
    writer->low[0] = 0;
}

bool store_create(CellStore *store, Allowance *allowance)
{
    *store = (CellStore){.writer = calloc(1, sizeof *store->writer)};
    if (!store->writer)
        return false;
    store->writer->allowance = store->writer->expander.allowance = allowance;
    store->writer->salt = (uint32_t)SDL_GetPerformanceCounter();
    forget_low_ids(store->writer);
    return ARRAY_APPEND(store->ids, store->id_count) &&
           (store->writer->layer.grid = cells_create());
}

static void free_layer(StoredLayer *layer)
{
    cells_free(layer->grid);
    free(layer->used);
}

void store_close(CellStore *store)
{
    if (!store->writer)
        return;
    free_layer(&store->writer->layer);
    expander_free(&store->writer->expander);
    free(store->writer->ids);
    free(store->writer);
    store->writer = nullptr;
}

void store_free(CellStore *store)
{
    store_close(store);
    for (int i = 0; i < store->layer_count; i++)
        free_layer(&store->layers[i]);
    free(store->layers);
    free(store->ids);
    *store = (CellStore){};
}

bool store_check_size(Size cells, Error *error)
{
    if (cells.w <= MOST_LAYER_SIDE && cells.h <= MOST_LAYER_SIDE &&
        (int64_t)cells.w * cells.h <= MOST_LAYER_CELLS)
        return true;
    return FAIL(error, "a size of %dx%d is past the limit of %dx%d cells in all and %d a side",
                cells.w, cells.h, MOST_SQUARE_LAYER_SIDE, MOST_SQUARE_LAYER_SIDE, MOST_LAYER_SIDE);
}

static size_t cell_count(Rect cells)
{
    return (size_t)cells.w * (size_t)cells.h;
}

/* Cells that lie apart cost the chunks that they are in, though those are seldom half full. A few
 * cells cost as much as Tiled's usual chunk, since their decoder builds the same tables. */
static bool admit(CellWriter *writer, Rect cells, Error *error)
{
    if (!store_check_size((Size){cells.w, cells.h}, error))
        return false;
    size_t chunks = writer->chunks_kept + (size_t)writer->layer.grid->chunk_count;
    size_t before = writer->cells_counted;
    writer->cells_counted = SDL_max(before, chunks * CHUNK_SIDE * CHUNK_SIDE / 2) +
                            SDL_max(cell_count(cells), USUAL_CHUNK_CELLS);
    return allowance_take(writer->allowance, SHARE_CELLS, writer->cells_counted - before, error);
}

/* Returns 0 on failure. */
static Cell find_value(CellStore *store, uint32_t id, Error *error)
{
    CellWriter *writer = store->writer;
    uint32_t place = (id ^ writer->salt) * 0x9e3779b1U >> 15;
    while (writer->slots[place] && store->ids[writer->slots[place]] != id)
        place = (place + 1) % SLOT_COUNT;
    if (!writer->slots[place]) {
        if (store->id_count > MOST_PLACED_TILES)
            return FAIL(error, "the limit is %d different tiles and flips", MOST_PLACED_TILES);
        uint32_t *added = ARRAY_APPEND(store->ids, store->id_count);
        if (!added)
            return FAIL_NO_MEMORY(error);
        *added = id;
        writer->slots[place] = (Cell)(store->id_count - 1);
    }
    Cell value = writer->slots[place];
    if (writer->last_layer[value] != store->layer_count + 1) {
        Cell *used = ARRAY_APPEND(writer->layer.used, writer->layer.used_count);
        if (!used)
            return FAIL_NO_MEMORY(error);
        *used = value;
        writer->last_layer[value] = (uint16_t)(store->layer_count + 1);
    }
    return value;
}

/* A run that is empty, or has ids that are high, is seen as such at a glance. */
static void look_up_run(Cell *restrict run, const Cell *restrict low, const uint32_t *restrict ids)
{
    uint32_t bits = 0;
    for (int i = 0; i < RUN_LENGTH; i++)
        bits |= ids[i];
    if (bits == 0 || low_place(bits) >= LOW_ID_COUNT) {
        memset(run, bits == 0 ? 0 : (uint8_t)UNSEEN, RUN_LENGTH * sizeof *run);
        return;
    }
#pragma GCC unroll 32
    for (int i = 0; i < RUN_LENGTH; i++)
        run[i] = low[low_place(ids[i])];
}

static bool has_unseen(const Cell *row, int count)
{
    Cell unseen = 0;
    for (int i = 0; i < count; i++)
        unseen |= (Cell) - (row[i] == UNSEEN);
    return unseen;
}

static bool find_values(CellStore *store, Cell *run, const uint32_t *ids, int count, Error *error)
{
    Cell *low = store->writer->low;
    for (int i = 0; i < count; i++) {
        uint32_t place = low_place(ids[i]);
        if (place < LOW_ID_COUNT && (run[i] = low[place]) != UNSEEN)
            continue;
        if (!(run[i] = find_value(store, ids[i], error)))
            return false;
        if (place < LOW_ID_COUNT)
            low[place] = run[i];
    }
    return true;
}

/* A large layer does not fit the cache, so the `coming` row is fetched meanwhile. */
static bool put_row(CellStore *store, Point at, const uint32_t *ids, const uint32_t *coming,
                    int count, Error *error)
{
    CellWriter *writer = store->writer;
    int looked_up = count - count % RUN_LENGTH;
    for (int i = 0; i < looked_up; i += RUN_LENGTH) {
        __builtin_prefetch(coming + i);
        __builtin_prefetch(coming + i + RUN_LENGTH / 2);
        look_up_run(writer->row + i, writer->low, ids + i);
    }
    int known = has_unseen(writer->row, looked_up) ? 0 : looked_up;
    return find_values(store, writer->row + known, ids + known, count - known, error) &&
           (cells_set_row(writer->layer.grid, at.x, at.y, writer->row, count) ||
            FAIL_NO_MEMORY(error));
}

static bool check_count(Rect cells, size_t count, Error *error)
{
    if (count > cell_count(cells))
        return FAIL(error, "the data runs past the layer's size, a limit of %dx%d cells", cells.w,
                    cells.h);
    return count == cell_count(cells) ||
           FAIL(error, "the data ends after %zu of %dx%d cells", count, cells.w, cells.h);
}

static bool put_rows(CellStore *store, Rect cells, const uint32_t *ids, size_t count, Error *error)
{
    if (!check_count(cells, count, error))
        return false;
    for (int y = 0; count > 0 && y < cells.h; y++, ids += cells.w)
        if (!put_row(store, (Point){cells.x, cells.y + y}, ids,
                     y + 1 < cells.h ? ids + cells.w : ids, cells.w, error))
            return false;
    return true;
}

bool store_put_ids(CellStore *store, Rect cells, const uint32_t *ids, size_t count, Error *error)
{
    return admit(store->writer, cells, error) && put_rows(store, cells, ids, count, error);
}

static bool make_room(CellWriter *writer, size_t count, Error *error)
{
    if (writer->ids && count <= writer->id_room)
        return true;
    free(writer->ids);
    writer->id_room = count;
    writer->ids = system_allocate_bulk((count + 1) * sizeof *writer->ids);
    return writer->ids || FAIL_NO_MEMORY(error);
}

static bool put_csv(CellStore *store, Rect cells, Bytes text, Error *error)
{
    if (!make_room(store->writer, (size_t)cells.w, error))
        return false;
    uint32_t *ids = store->writer->ids;
    IdList list = id_list_of(text);
    for (int y = 0; y < cells.h; y++) {
        int count = id_list_take(&list, ids, cells.w);
        if (count < cells.w && list.next == list.end)
            return check_count(cells, (size_t)y * (size_t)cells.w + (size_t)count, error);
        if (count < cells.w) {
            id_list_explain(&list, error);
            return FAIL_IN(error, "column %d, row %d", cells.x + count, cells.y + y);
        }
        if (!put_row(store, (Point){cells.x, cells.y + y}, ids, ids, cells.w, error))
            return false;
    }
    return check_count(cells, cell_count(cells) + (list.next < list.end), error);
}

static bool put_base64(CellStore *store, Rect cells, const char *compression, Bytes text,
                       Error *error)
{
    CellWriter *writer = store->writer;
    size_t size = cell_count(cells) * sizeof *writer->ids;
    if (!base64_decode(&text, error) || !make_room(writer, cell_count(cells), error) ||
        !expand(&writer->expander, compression, text, writer->ids, &size, error))
        return false;
    size_t count = size / sizeof *writer->ids;
    for (size_t i = 0; SDL_BYTEORDER == SDL_BIG_ENDIAN && size != SIZE_MAX && i < count; i++)
        writer->ids[i] = SDL_Swap32(writer->ids[i]);
    return put_rows(store, cells, writer->ids, count, error);
}

bool store_put_text(CellStore *store, Rect cells, const char *encoding, const char *compression,
                    Bytes text, Error *error)
{
    if (!admit(store->writer, cells, error))
        return false;
    if (text_equal(encoding, "csv"))
        return put_csv(store, cells, text, error);
    if (text_equal(encoding, "base64"))
        return put_base64(store, cells, compression, text, error);
    return FAIL(error, "the encoding '%.40s' is not csv or base64", encoding);
}

bool store_end_layer(CellStore *store, Error *error)
{
    CellWriter *writer = store->writer;
    if (store->layer_count == MOST_LAYERS)
        return FAIL(error, "the limit is %d layers", MOST_LAYERS);
    CellGrid *next = cells_create();
    StoredLayer *layer = next ? ARRAY_APPEND(store->layers, store->layer_count) : nullptr;
    if (!layer) {
        cells_free(next);
        return FAIL_NO_MEMORY(error);
    }
    *layer = writer->layer;
    writer->chunks_kept += (size_t)layer->grid->chunk_count;
    writer->layer = (StoredLayer){.grid = next};
    forget_low_ids(writer);
    return true;
}
