#include "padding.h"

#include "byte_cursor.h"

#include <SDL_endian.h>
#include <SDL_timer.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    /* Random bits look like a block's start once in 300 bytes, so one in this many is let pass. */
    BYTES_TO_A_BLOCK = 200,
    /* Inflating this many bytes can take as long as a block's tables. */
    UNPACKED_TO_A_BLOCK = 2048
};

/* At least 57 of them, the first lowest. */
static uint64_t bits_at(const char *data, int bit)
{
    uint64_t bits;
    memcpy(&bits, data + bit / 8, sizeof bits);
    return SDL_SwapLE64(bits) >> bit % 8;
}

/* How much of a code's space two of its words fill, by their lengths of three bits each. */
#define AND_EACH(first)                                                                            \
    (first), (first) + 64, (first) + 32, (first) + 16, (first) + 8, (first) + 4, (first) + 2,      \
        (first) + 1
static const uint8_t filled_by_pair[] = {AND_EACH(0), AND_EACH(64), AND_EACH(32), AND_EACH(16),
                                         AND_EACH(8), AND_EACH(4),  AND_EACH(2),  AND_EACH(1)};

/* A block with tables starts with the lengths of a prefix code, which must fill its space exactly
 * (RFC 1951, 3.2.7). */
static bool has_whole_code(const char *data, int start)
{
    enum { COUNT_AT = 13, LENGTHS_AT = 17, MOST_LENGTHS = 19, SPACE = 128 };
    int count = 4 + (int)(bits_at(data, start + COUNT_AT) & 15), filled = 0;
    uint64_t lengths = bits_at(data, start + LENGTHS_AT) & ((1ULL << 3 * count) - 1);
#pragma GCC unroll 10
    for (int i = 0; i < MOST_LENGTHS; i += 2)
        filled += filled_by_pair[lengths >> 3 * i & 63];
    return filled == SPACE;
}

/* Counts the places that look like the start of a block with tables, other than a last block. Large
 * data is sampled, at places that no file can foresee. */
static size_t estimate_blocks(Bytes data)
{
    enum { STRETCH = 6, LOOKED_PAST = 10, SAMPLES = 4096 };
    size_t stretches = data.size > LOOKED_PAST ? (data.size - LOOKED_PAST) / STRETCH : 0;
    size_t stride = 1 + stretches / SAMPLES, found = 0;
    uint64_t dice = stride > 1 ? SDL_GetPerformanceCounter() : 0;
    for (size_t first = 0; first + stride <= stretches; first += stride) {
        dice = dice * 6364136223846793005 + 1442695040888963407;
        const char *stretch = data.data + (first + ((dice >> 32) * stride >> 32)) * STRETCH;
        uint64_t bits = bits_at(stretch, 0);
        uint64_t starts = ~bits & ~bits >> 1 & bits >> 2 & ((1ULL << 8 * STRETCH) - 1);
        for (; starts; starts &= starts - 1)
            found += has_whole_code(stretch, __builtin_ctzll(starts));
    }
    return found * stride;
}

/* zlib takes three times as long as libdeflate, but can pause after each block. */
static bool count_blocks(Bytes data, size_t unpacked, size_t most, size_t *count, Error *error)
{
    enum { EITHER_HEADER = 32, BLOCK_ENDED = 128 };
    Bytef room[32 * 1024];
    z_stream stream = {.next_in = (const Bytef *)data.data, .avail_in = (uInt)data.size};
    if (inflateInit2(&stream, MAX_WBITS + EITHER_HEADER) != Z_OK)
        return FAIL_NO_MEMORY(error);
    inflateValidate(&stream, false);
    int status = Z_OK;
    for (*count = 0; status == Z_OK && stream.total_out <= unpacked && *count <= most;) {
        stream.next_out = room;
        stream.avail_out = sizeof room;
        status = inflate(&stream, Z_BLOCK);
        *count += (stream.data_type & BLOCK_ENDED) != 0;
        *count += (sizeof room - stream.avail_out) / UNPACKED_TO_A_BLOCK;
    }
    inflateEnd(&stream);
    return status == Z_OK || status == Z_STREAM_END ||
           FAIL(error, "the compressed data is damaged");
}

/* Data that repeats can look like blocks throughout, so a large estimate is never believed. */
bool padding_take_deflate(Allowance *allowance, Bytes data, size_t unpacked, Error *error)
{
    size_t estimate = estimate_blocks(data), usual = 1 + data.size / BYTES_TO_A_BLOCK;
    size_t count = estimate > usual ? estimate - usual : 0;
    return (count <= 1 + unpacked / UNPACKED_TO_A_BLOCK ||
            count_blocks(data, unpacked, allowance_room(allowance, SHARE_BLOCKS), &count, error)) &&
           allowance_take(allowance, SHARE_BLOCKS, count, error);
}

/* RFC 8878, 3.1.1. */
static size_t skip_zstd_frame(Cursor *file)
{
    enum { RUN = 1, HAS_CHECKSUM = 4, HAS_NO_WINDOW = 32 };
    int flags = take_byte(file);
    size_t dictionary_size = 1U << (flags & 3) >> 1, count = 0;
    size_t length_size = flags >> 6 ? 1U << (flags >> 6) : (flags & HAS_NO_WINDOW) != 0;
    take(file, !(flags & HAS_NO_WINDOW) + dictionary_size + length_size);
    for (bool is_last = false; !is_last && !file->overrun; count++) {
        uint32_t header = take_number(file, 3);
        is_last = header & 1;
        take(file, (header >> 1 & 3) == RUN ? 1 : header >> 3);
    }
    take(file, flags & HAS_CHECKSUM ? 4 : 0);
    return count;
}

bool padding_take_zstd(Allowance *allowance, Bytes data, Error *error)
{
    size_t count = 0;
    Cursor file = cursor_over(data);
    do {
        if (take_number(&file, 4) != ZSTD_MAGICNUMBER)
            return FAIL(error, "the zstd data is damaged");
        count += skip_zstd_frame(&file);
    } while (file.left > 0 && !file.overrun);
    return allowance_take(allowance, SHARE_BLOCKS, count > 0 ? count - 1 : 0, error);
}
