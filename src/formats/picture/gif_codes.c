#include "gif_codes.h"

enum { MOST_WIDTH = 12, MOST_CODES = 1 << MOST_WIDTH, NO_CODE = MOST_CODES + 1 };

typedef struct {
    Cursor file, block;
    uint32_t bits;
    int bit_count;
} CodeReader;

static void gather_bits(CodeReader *reader, int width)
{
    for (; reader->bit_count < width && reader->block.left > 0; reader->bit_count += 8)
        reader->bits |= (uint32_t)take_byte(&reader->block) << reader->bit_count;
}

/* Like the decoder, this opens one block at most, as soon as the code would use the last one up. */
static int take_code(CodeReader *reader, int width)
{
    gather_bits(reader, width);
    if (reader->block.left == 0 && reader->bit_count <= width) {
        reader->block = take(&reader->file, (size_t)take_byte(&reader->file));
        if (reader->block.left == 0)
            reader->file.left = 0;
        gather_bits(reader, width);
    }
    if (reader->bit_count < width)
        return NO_CODE;
    int code = (int)(reader->bits & ((1U << width) - 1));
    reader->bits >>= width;
    reader->bit_count -= width;
    return code;
}

/* Follows the codes that come after a first colour. Returns the one that stops them. */
static int follow_run(CodeReader *reader, int depth, int64_t *pixels_left)
{
    uint16_t lengths[MOST_CODES];
    int clear = 1 << depth, next = clear + 2, width = depth + 1, length = 1;
    /* NOLINTBEGIN(clang-analyzer-security.ArrayBound): a code has at most MOST_WIDTH bits. */
    for (--*pixels_left; *pixels_left > 0; *pixels_left -= length) {
        int code = take_code(reader, width);
        if (code == clear || code == clear + 1 || code > next)
            return code;
        if (next < MOST_CODES)
            lengths[next++] = (uint16_t)(length + 1);
        width += next >= 1 << width && width < MOST_WIDTH;
        length = code < clear ? 1 : lengths[code];
    }
    /* NOLINTEND(clang-analyzer-security.ArrayBound) */
    return NO_CODE;
}

bool gif_follow_codes(const PictureHeader *header, size_t *clear_count, Error *error)
{
    CodeReader reader = {.file = header->pixels};
    int depth = take_byte(&reader.file);
    if (depth < 1 || depth >= MOST_WIDTH)
        return FAIL(error, "damaged GIF: it has %d bits a pixel", depth);
    int clear = 1 << depth, code;
    /* Only at the start does the decoder allow one clear code after another. */
    for (*clear_count = 0; (code = take_code(&reader, depth + 1)) == clear;)
        ++*clear_count;
    int64_t pixels_left = header->coded_pixels;
    for (; code < clear && follow_run(&reader, depth, &pixels_left) == clear; ++*clear_count)
        code = take_code(&reader, depth + 1);
    return pixels_left <= 0 || FAIL(error, "damaged GIF: the pixels are garbled or end early");
}
