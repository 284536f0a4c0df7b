#include "expander.h"

#include "../padding.h"

#include <libdeflate.h>
#include <string.h>
#include <zstd.h>
#include <zstd_errors.h>

static bool expand_zstd(Expander *expander, Bytes data, void *room, size_t *size, Error *error)
{
    if (!padding_take_zstd(expander->allowance, data, error))
        return false;
    if (!expander->zstd && !(expander->zstd = ZSTD_createDCtx()))
        return FAIL_NO_MEMORY(error);
    size_t result = ZSTD_decompressDCtx(expander->zstd, room, *size, data.data, data.size);
    bool too_long = ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall;
    *size = too_long ? SIZE_MAX : result;
    return too_long || !ZSTD_isError(result) || FAIL(error, "the zstd data is damaged");
}

static bool expand_deflate(Expander *expander, bool gzip, Bytes data, void *room, size_t *size,
                           Error *error)
{
    if (!allowance_take(expander->allowance, SHARE_DEFLATED_CELLS, data.size, error) ||
        !padding_take_deflate(expander->allowance, data, *size, error))
        return false;
    if (!expander->deflate && !(expander->deflate = libdeflate_alloc_decompressor()))
        return FAIL_NO_MEMORY(error);
    enum libdeflate_result result =
        (gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress)(
            expander->deflate, data.data, data.size, room, *size, size);
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE)
        *size = SIZE_MAX;
    return result != LIBDEFLATE_BAD_DATA ||
           FAIL(error, "the %s data is damaged", gzip ? "gzip" : "zlib");
}

bool expand(Expander *expander, const char *compression, Bytes data, void *room, size_t *size,
            Error *error)
{
    if (text_equal(compression, "zstd"))
        return expand_zstd(expander, data, room, size, error);
    if (text_equal(compression, "zlib") || text_equal(compression, "gzip"))
        return expand_deflate(expander, text_equal(compression, "gzip"), data, room, size, error);
    if (*compression)
        return FAIL(error, "the compression '%.40s' is not zlib, gzip or zstd", compression);
    if (data.size <= *size)
        memcpy(room, data.data, data.size);
    *size = data.size <= *size ? data.size : SIZE_MAX;
    return true;
}

void expander_free(Expander *expander)
{
    libdeflate_free_decompressor(expander->deflate);
    ZSTD_freeDCtx(expander->zstd);
}
