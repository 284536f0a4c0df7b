/* Compressed data that is padded with blocks is refused, and what compressors write is not. */
#include "../maps/encode.h"
#include "support.h"

#include "formats/padding.h"
#include "gambol/map.h"
#include "gambol/sheet_loader.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

static const char too_many[] = "limit of 100000 surplus blocks";

typedef struct {
    Bytes bytes;
    size_t bit_count;
} Bits;

static void put(Bits *bits, uint32_t value, int count)
{
    if (!bits->bytes.data)
        assert_non_null(bits->bytes.data = calloc(8, MEBIBYTE));
    uint8_t *data = (uint8_t *)bits->bytes.data;
    for (int i = 0; i < count; i++, bits->bit_count++)
        data[bits->bit_count / 8] |= (uint8_t)((value >> i & 1) << bits->bit_count % 8);
    bits->bytes.size = (bits->bit_count + 7) / 8;
}

static void put_bytes(Bits *bits, const void *data, size_t size)
{
    put(bits, 0, (int)(-bits->bit_count % 8));
    for (size_t i = 0; i < size; i++)
        put(bits, ((const uint8_t *)data)[i], 8);
}

/* Its tables have codes only for a zero and for the block's end. */
static void put_empty_block(Bits *bits)
{
    put(bits, 4 | 14 << 13, 17);
    for (int i = 0; i < 18; i++)
        put(bits, i == 2 || i == 17, 3);
    put(bits, 2 | 127 << 2 | 1 << 9 | 106 << 10 | 1 << 19, 20);
}

static void put_stored_block(Bits *bits, const void *data, uint32_t size, bool is_last)
{
    put(bits, is_last, 3);
    put_bytes(bits, nullptr, 0);
    put(bits, size | ~size << 16, 32);
    put_bytes(bits, data, size);
}

/* zlib data that gives `data` after so many empty blocks. Some are followed by one without tables,
 * so that they start at every bit of a byte. */
static Bytes padded(int block_count, const char *data, uint32_t size)
{
    Dice dice = {(uint64_t)block_count};
    Bits bits = {};
    put(&bits, 0x9c78, 16);
    for (int i = 0; i < block_count; i++) {
        put_empty_block(&bits);
        put(&bits, 2, dice_roll(&dice, 8) ? 0 : 10);
    }
    put_stored_block(&bits, data, size, true);
    put(&bits, __builtin_bswap32((uint32_t)adler32(1, (const Bytef *)data, size)), 32);
    return bits.bytes;
}

static size_t blocks_taken(const Allowance *allowance)
{
    return allowance_room(&(Allowance){}, SHARE_BLOCKS) - allowance_room(allowance, SHARE_BLOCKS);
}

static void empty_blocks_are_counted_in_data_of_any_size(void **)
{
    for (int count = 8; count < 80000; count *= 3) {
        Error error;
        Allowance allowance = {};
        Bytes data = padded(count, "", 0);
        assert_done(padding_take_deflate(&allowance, data, 0, &error), error);
        assert_in_range(blocks_taken(&allowance), count, count + count / 4 + 8);
        free(data.data);
    }
}

static void compressed_data_takes_next_to_nothing(void **)
{
    enum { SIZE = 300'000 };
    static Bytef plain[SIZE], packed[2 * SIZE];
    Dice dice = {1};
    for (int round = 0; round < 60; round++) {
        int period = 1 << dice_roll(&dice, 20), sides = 2 << dice_roll(&dice, 8);
        for (int i = 0; i < SIZE; i++)
            plain[i] = i < period ? (Bytef)dice_roll(&dice, sides) : plain[i - period];
        uLongf size = sizeof packed;
        assert_int_equal(compress2(packed, &size, plain, SIZE, round % 10), Z_OK);
        Error error;
        Allowance allowance = {};
        Bytes data = {(char *)packed, size};
        assert_done(padding_take_deflate(&allowance, data, SIZE, &error), error);
        assert_true(allowance.total < 0.002);

        data.size = ZSTD_compress(packed, sizeof packed, plain, SIZE >> round % 20, 3);
        assert_done(padding_take_zstd(&allowance, data, &error), error);
        assert_true(allowance.total < 0.002);
    }
}

static void data_that_only_looks_like_blocks_is_not_refused(void **)
{
    Bytes lookalike = padded(5000, "", 0);
    Bits bits = {};
    put(&bits, 0x9c78, 16);
    for (int i = 0; i <= 40; i++)
        put_stored_block(&bits, lookalike.data, (uint32_t)lookalike.size, i == 40);
    put(&bits, 0, 32);
    Error error;
    Allowance allowance = {};
    assert_done(padding_take_deflate(&allowance, bits.bytes, bits.bytes.size, &error), error);
    assert_true(allowance.total < 0.02);
    free(lookalike.data);
    free(bits.bytes.data);
}

/* Frees the data, which each of the layers holds. */
static bool map_loads(const char *compression, Bytes data, int layer_count, Error *error)
{
    char *digits = encode_base64(data.data, data.size);
    const char *path = scratch_path("padded.tmx");
    FILE *stream = file_create(path, error);
    assert_non_null(stream);
    fputs("<map width='4' height='4' tilewidth='32' tileheight='32'>", stream);
    for (int i = 0; i < layer_count; i++)
        fprintf(stream,
                "<layer width='1' height='1'><data encoding='base64' compression='%s'>%s</data>"
                "</layer>",
                compression, digits);
    fputs("</map>", stream);
    assert_true(file_close(stream, path, error));
    Map *map = map_load(path, &(MapOptions){}, error);
    bool loaded = map != nullptr;
    map_free(map);
    free(digits);
    free(data.data);
    return loaded;
}

static void a_map_adds_up_its_zlib_blocks(void **)
{
    Error error;
    assert_done(map_loads("zlib", padded(20000, "\0\0\0", 4), 1, &error), error);
    assert_false(map_loads("zlib", padded(20000, "\0\0\0", 4), 6, &error));
    assert_contains(error.message, too_many);
    assert_false(map_loads("zlib", padded(150, "\0\0\0", 4), 1000, &error));
    assert_contains(error.message, too_many);
}

/* Frames of empty blocks, of which the last also gives four zeros. */
static Bytes padded_zstd(int frame_count, int block_count)
{
    Bits bits = {};
    for (int frame = 1; frame <= frame_count; frame++) {
        put_bytes(&bits, "\x28\xb5\x2f\xfd\0\0", 6);
        for (int i = 1; i < block_count; i++)
            put(&bits, 0, 24);
        put(&bits, frame == frame_count ? 4 << 3 | 3 : 3, 32);
    }
    return bits.bytes;
}

static void a_map_adds_up_its_zstd_blocks_and_frames(void **)
{
    Error error;
    assert_done(map_loads("zstd", padded_zstd(300, 300), 1, &error), error);
    assert_false(map_loads("zstd", padded_zstd(1, 60000), 2, &error));
    assert_contains(error.message, too_many);
    assert_false(map_loads("zstd", padded_zstd(110000, 1), 1, &error));
    assert_contains(error.message, too_many);
}

static void put_chunk(Bits *png, const char *type, const char *data, uint32_t size)
{
    put(png, __builtin_bswap32(size), 32);
    put_bytes(png, type, 4);
    put_bytes(png, data, size);
    uLong sum = crc32(0, (const Bytef *)png->bytes.data + png->bytes.size - size - 4, size + 4);
    put(png, __builtin_bswap32((uint32_t)sum), 32);
}

/* Frees the file's bytes. */
static bool sheet_loads(Bits file, Error *error)
{
    const char *path = scratch_bytes("padded.png", file.bytes.data, file.bytes.size);
    Sheet *sheet = sheet_load(path, &(SheetOptions){}, error);
    bool loaded = sheet != nullptr;
    sheet_free(sheet);
    free(file.bytes.data);
    return loaded;
}

/* One grey pixel, in chunks that are shorter than a block. */
static Bits padded_png(int block_count)
{
    enum { CHUNK = 7 };
    Bits png = {};
    put_bytes(&png, "\x89PNG\r\n\x1a\n", 8);
    put_chunk(&png, "IHDR", "\0\0\0\x01\0\0\0\x01\x08\0\0\0", 13);
    Bytes data = padded(block_count, "\0\x80", 2);
    for (size_t at = 0; at < data.size; at += CHUNK)
        put_chunk(&png, "IDAT", data.data + at, (uint32_t)lesser(CHUNK, (double)(data.size - at)));
    free(data.data);
    return png;
}

static void a_bare_png_has_its_blocks_counted(void **)
{
    Error error;
    assert_done(sheet_loads(padded_png(1000), &error), error);
    assert_false(sheet_loads(padded_png(100000), &error));
    assert_contains(error.message, too_many);
}

/* A square with a clear code before each pixel. */
static Bits padded_gif(uint32_t side)
{
    enum { CLEAR = 4, BLOCK = 255 };
    Bits gif = {};
    put_bytes(&gif, "GIF89a\0\0\0\0\x80\0\0\xff\0\0\0\0\0,\0\0\0", 24);
    put(&gif, side | side << 16, 32);
    put_bytes(&gif, "\0\x02", 2);
    for (uint32_t pixels = 0; pixels < side * side; pixels += BLOCK * 8 / 6) {
        put(&gif, BLOCK, 8);
        for (int i = 0; i < BLOCK * 8 / 6; i++)
            put(&gif, CLEAR, 6);
    }
    put_bytes(&gif, "\0;", 2);
    return gif;
}

static void a_bare_gif_has_its_clear_codes_counted(void **)
{
    Error error;
    assert_done(sheet_loads(padded_gif(32), &error), error);
    assert_false(sheet_loads(padded_gif(1001), &error));
    assert_contains(error.message, "limit of 1 million clear codes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(empty_blocks_are_counted_in_data_of_any_size),
        cmocka_unit_test(compressed_data_takes_next_to_nothing),
        cmocka_unit_test(data_that_only_looks_like_blocks_is_not_refused),
        cmocka_unit_test(a_map_adds_up_its_zlib_blocks),
        cmocka_unit_test(a_map_adds_up_its_zstd_blocks_and_frames),
        cmocka_unit_test(a_bare_png_has_its_blocks_counted),
        cmocka_unit_test(a_bare_gif_has_its_clear_codes_counted),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
