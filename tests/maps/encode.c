#include "encode.h"

#include <SDL_endian.h>
#include <libdeflate.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

static void *allocate(size_t size)
{
    void *memory = calloc(size + 1, 1);
    if (!memory)
        abort();
    return memory;
}

char *encode_csv(const uint32_t *ids, size_t count)
{
    char *text = allocate(count * sizeof "4294967295,"), *next = text;
    for (size_t i = 0; i < count; i++)
        next += sprintf(next, i > 0 ? ",%u" : "%u", ids[i]);
    return text;
}

char *encode_base64(const void *data, size_t size)
{
    static const char digits[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    const uint8_t *bytes = data;
    char *text = allocate((size + 2) / 3 * 4), *next = text;
    for (size_t i = 0; i < size; i += 3) {
        uint32_t bits = 0;
        for (size_t k = 0; k < 3; k++)
            bits = bits << 8 | (i + k < size ? bytes[i + k] : 0);
        for (size_t k = 0; k < 4; k++)
            *next++ = digits[i + k <= size ? bits >> (18 - 6 * k) & 63 : 64];
    }
    return text;
}

void *encode_packed(const uint32_t *ids, size_t count, const char *compression, size_t *size)
{
    size_t bytes = count * sizeof *ids, room = bytes + bytes / 8 + 1024;
    uint32_t *plain = allocate(bytes);
    for (size_t i = 0; i < count; i++)
        plain[i] = SDL_SwapLE32(ids[i]);
    void *packed = allocate(room);
    struct libdeflate_compressor *deflate = libdeflate_alloc_compressor(3);
    if (strcmp(compression, "zlib") == 0)
        bytes = libdeflate_zlib_compress(deflate, plain, bytes, packed, room);
    else if (strcmp(compression, "gzip") == 0)
        bytes = libdeflate_gzip_compress(deflate, plain, bytes, packed, room);
    else if (strcmp(compression, "zstd") == 0)
        bytes = ZSTD_compress(packed, room, plain, bytes, 3);
    else
        memcpy(packed, plain, bytes);
    libdeflate_free_compressor(deflate);
    free(plain);
    *size = bytes;
    return packed;
}

char *encode_cells(const uint32_t *ids, size_t count, const char *compression)
{
    size_t size;
    void *packed = encode_packed(ids, count, compression, &size);
    char *text = encode_base64(packed, size);
    free(packed);
    return text;
}
