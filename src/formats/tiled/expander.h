/* Undoes any of the compressions that Tiled has for a layer's cells. */
#pragma once

#include "../allowance.h"

#include "gambol/file.h"

/* Keeps each library's state from one chunk to the next. Given an allowance, it is ready. */
typedef struct {
    Allowance *allowance;
    struct libdeflate_decompressor *deflate;
    struct ZSTD_DCtx_s *zstd;
} Expander;

/* `compression` is "" for none. `*size` is that of the room, and becomes that of the result, or
 * SIZE_MAX if it does not fit. */
bool expand(Expander *expander, const char *compression, Bytes data, void *room, size_t *size,
            Error *error);
void expander_free(Expander *expander);
