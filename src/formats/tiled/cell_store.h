/* Takes in the cells of a map's tile layers while its file is read, in any of Tiled's encodings, so
 * that their text never has to be kept. Each different global tile id, with its flips, gets the
 * next free cell value; what it stands for is looked up afterwards. */
#pragma once

#include "../allowance.h"
#include "gambol/cells.h"
#include "gambol/file.h"

typedef struct {
    CellGrid *grid; /* whoever takes it sets this to null */
    Cell *used;     /* each value that is in it */
    int used_count;
} StoredLayer;

typedef struct CellWriter CellWriter;

typedef struct {
    StoredLayer *layers; /* those that have ended */
    int layer_count;
    uint32_t *ids; /* for each cell value */
    int id_count;
    CellWriter *writer;
} CellStore;

/* Returns false if memory is short. Free the store either way. */
bool store_create(CellStore *store, Allowance *allowance);
/* Gives back the memory that only writing needs. */
void store_close(CellStore *store);
void store_free(CellStore *store);

bool store_check_size(Size cells, Error *error);
/* Each of these fills a rectangle of the current layer. `text` is spoilt. */
bool store_put_ids(CellStore *store, Rect cells, const uint32_t *ids, size_t count, Error *error);
bool store_put_text(CellStore *store, Rect cells, const char *encoding, const char *compression,
                    Bytes text, Error *error);
bool store_end_layer(CellStore *store, Error *error);
