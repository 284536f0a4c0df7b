/* What a picture's file says of itself, read without decoding it. SDL2_image allocates whatever a
 * header asks for, and passes over much that it cannot read, so both are checked beforehand. */
#pragma once

#include "../byte_cursor.h"

#include "gambol/geometry.h"

typedef struct {
    int64_t w, h;
    Point corner; /* of what the decoder gives: a GIF's first frame may be only a part */
    bool has_more_frames;
    int slowness;      /* see PictureMeasure */
    const char *fault; /* why decoding would give a wrong picture; or null */
    Cursor pixels; /* the file from a PNG's first IDAT, a GIF's first codes or a BMP's runs on */
    int64_t coded_pixels; /* that those codes or runs may give */
    int run_depth;        /* the bits to a pixel of a BMP that is stored as runs; or 0 */
} PictureHeader;

/* Each gives a size of zero if the file ends before it. */
PictureHeader png_header(Cursor file);
PictureHeader gif_header(Cursor file);
PictureHeader bmp_header(Cursor file);
PictureHeader jpeg_header(Cursor file);

/* Takes a PNG's next chunk if it is an IDAT, and gives its data. One that is cut off sets
 * `overrun`. */
bool png_take_pixels(Cursor *chunks, Cursor *data);
