#include "headers.h"

#include <stdlib.h>
#include <string.h>

static const char cut_off[] = "damaged picture: the file is cut off";

static bool is_chunk(Cursor type, const char *name)
{
    return !type.overrun && memcmp(type.at, name, type.left) == 0;
}

/* Returns its type. */
static Cursor take_chunk(Cursor *file, Cursor *data)
{
    uint32_t size = take_big_endian(file, 4);
    Cursor type = take(file, 4);
    *data = take(file, size);
    take(file, 4);
    return type;
}

bool png_take_pixels(Cursor *chunks, Cursor *data)
{
    Cursor rest = *chunks;
    if (!is_chunk(take_chunk(&rest, data), "IDAT"))
        return false;
    *chunks = rest;
    return !rest.overrun;
}

PictureHeader png_header(Cursor file)
{
    PictureHeader header = {};
    take(&file, 8);
    while (!file.overrun) {
        header.pixels = file;
        Cursor data, type = take_chunk(&file, &data);
        if (is_chunk(type, "IDAT"))
            return header;
        if (is_chunk(type, "acTL"))
            header.has_more_frames = take_big_endian(&data, 4) > 1;
        if (is_chunk(type, "IHDR") && header.w == 0) {
            header.w = take_big_endian(&data, 4);
            header.h = take_big_endian(&data, 4);
            header.slowness = take_byte(&data) > 8;
        }
    }
    header.fault = "damaged PNG: the file is cut off";
    return header;
}

static void skip_gif_palette(Cursor *file, int flags)
{
    enum { HAS_PALETTE = 0x80 };
    take(file, flags & HAS_PALETTE ? (size_t)6 << (flags & 7) : 0);
}

/* An extension or a frame's pixels: one byte, and then blocks up to an empty one. */
static void skip_gif_blocks(Cursor *file)
{
    for (int length = 1; length > 0; length = take_byte(file))
        take(file, (size_t)length);
}

/* The decoder reads on past the end of a control extension that is empty, and so could find a frame
 * that was never checked. */
static bool is_empty_control(Cursor extension)
{
    return take_word(&extension) == 0x00f9;
}

/* Leaves the cursor at the next frame's place and size. */
static bool find_gif_frame(Cursor *file)
{
    for (int mark; (mark = take_byte(file)) != ',';) {
        if (file->overrun || mark == ';' || (mark == '!' && is_empty_control(*file)))
            return false;
        if (mark == '!')
            skip_gif_blocks(file);
    }
    return true;
}

/* The decoder goes by the first frame's size, whatever the screen's is. */
PictureHeader gif_header(Cursor file)
{
    take(&file, 6);
    PictureHeader header = {.w = take_word(&file)};
    header.h = take_word(&file);
    int flags = take_byte(&file);
    take(&file, 2);
    skip_gif_palette(&file, flags);
    if (!find_gif_frame(&file)) {
        header.fault = file.overrun ? cut_off : "the picture has no pixels";
        return header;
    }
    header.corner.x = take_word(&file);
    header.corner.y = take_word(&file);
    int w = take_word(&file), h = take_word(&file);
    header.w = w ? (int64_t)greater((double)header.w, header.corner.x + w) : 0;
    header.h = h ? (int64_t)greater((double)header.h, header.corner.y + h) : 0;
    header.coded_pixels = (int64_t)w * h;
    skip_gif_palette(&file, take_byte(&file));
    header.pixels = file;
    skip_gif_blocks(&file);
    header.fault = file.overrun ? cut_off : nullptr;
    header.has_more_frames = find_gif_frame(&file);
    return header;
}

PictureHeader bmp_header(Cursor file)
{
    enum { OLD_HEADER_SIZE = 12, BYTE_RUNS = 1, NIBBLE_RUNS = 2, MOST_ROW_PADDING = 7 };
    PictureHeader header = {.pixels = file};
    take(&file, 10);
    take(&header.pixels, take_number(&file, 4));
    bool is_old = take_number(&file, 4) == OLD_HEADER_SIZE;
    header.w = (int32_t)take_number(&file, is_old ? 2 : 4);
    header.h = llabs((int32_t)take_number(&file, is_old ? 2 : 4));
    header.fault = file.overrun ? cut_off : nullptr;
    header.coded_pixels = (header.w + MOST_ROW_PADDING) * header.h;
    take(&file, 4);
    uint32_t coding = is_old ? 0 : take_number(&file, 4);
    header.run_depth = coding == BYTE_RUNS ? 8 : coding == NIBBLE_RUNS ? 4 : 0;
    return header;
}

/* Any number of 0xff may come before a marker, and the decoder passes over other stray bytes. */
static int next_jpeg_marker(Cursor *file)
{
    while (file->left > 0) {
        const uint8_t *mark = *file->at == 0xff ? file->at : memchr(file->at, 0xff, file->left);
        if (!mark)
            break;
        take(file, (size_t)(mark - file->at));
        int byte = 0xff;
        while (byte == 0xff)
            byte = take_byte(file);
        if (file->overrun || byte != 0)
            return file->overrun ? -1 : byte;
    }
    return -1;
}

/* SDL2_image takes inks for red, green, blue and alpha. Arithmetic coding, which browsers do not
 * read either, can spend seconds on a few bytes. */
static PictureHeader read_jpeg_frame(int marker, Cursor data)
{
    enum { INKS = 4, ARITHMETIC = 8 };
    take(&data, 1);
    PictureHeader header = {.h = take_big_endian(&data, 2)};
    header.w = take_big_endian(&data, 2);
    header.fault = take_byte(&data) == INKS ? "is a CMYK JPEG; save it as RGB" : nullptr;
    if (marker & ARITHMETIC)
        header.fault = "is a JPEG with arithmetic coding; save it as a PNG or an ordinary JPEG";
    return header;
}

/* The decoder makes up the rest of a short file, and goes over all the pixels for each scan, which
 * may be a few bytes. */
PictureHeader jpeg_header(Cursor file)
{
    enum { END = 0xd9, SCAN = 0xda, MOST_SCANS = 50, SCANS_TO_A_DECODING = 16 };
    PictureHeader header = {};
    bool has_frame = false;
    for (int marker, scans = 0; !header.fault && (marker = next_jpeg_marker(&file)) >= 0;) {
        if (has_frame && marker == END)
            return header;
        bool stands_alone = marker == 1 || (marker >= 0xd0 && marker <= END);
        uint32_t length = stands_alone ? 0 : take_big_endian(&file, 2);
        if (!has_frame && marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 &&
            marker != 0xcc) {
            header = read_jpeg_frame(marker, file);
            has_frame = true;
        }
        scans += marker == SCAN;
        header.slowness = scans > 1 ? 1 + scans / SCANS_TO_A_DECODING : 0;
        if (scans > MOST_SCANS)
            header.fault = "has more scans than the limit of 50 for a progressive JPEG";
        take(&file, length > 2 ? length - 2 : 0);
    }
    header.fault = header.fault ? header.fault : cut_off;
    return header;
}
