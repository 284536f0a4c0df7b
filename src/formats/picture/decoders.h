/* What the picture readers share. Errors about bytes leave the file's name to the caller. */
#pragma once

#include "../allowance.h"
#include "../byte_cursor.h"

#include "gambol/file.h"
#include "gambol/picture.h"

enum { PICTURE_MOST_FILE_SIZE = 256 * MEBIBYTE };

bool picture_check_size(int64_t w, int64_t h, Error *error);
/* As picture_create, for a decoder that sets every pixel. */
bool picture_allocate(Picture *picture, int w, int h, Error *error);

typedef struct {
    Size size;    /* that decoding would give */
    int slowness; /* 0, or more for a 16-bit PNG or a progressive JPEG: 1 takes twice as long */
    bool has_more_frames; /* than the first, which is all that is decoded */
} PictureMeasure;

bool picture_measure(Bytes bytes, PictureMeasure *measure, Error *error);
/* The same, reading little of the file where it can. Its errors name the file. */
bool picture_measure_file(const char *path, PictureMeasure *measure, Error *error);
/* Takes what its decoder would spend on other things than pixels. */
bool picture_take_padding(Bytes bytes, Allowance *allowance, Error *error);

/* On failure the picture may hold pixels, which the caller frees. */
bool picture_decode(Picture *picture, Bytes bytes, Error *error);
/* `chunks` are the same bytes from the first IDAT on. */
bool picture_decode_png(Picture *picture, Bytes bytes, Cursor chunks, Error *error);
