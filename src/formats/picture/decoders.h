/* What the picture readers share. Errors about bytes leave the file's name to the caller. */
#pragma once

#include "gambol/file.h"
#include "gambol/picture.h"

enum { PICTURE_MOST_FILE_SIZE = 256 * MEBIBYTE };

bool picture_check_size(int64_t w, int64_t h, Error *error);
/* As picture_create, for a decoder that sets every pixel. */
bool picture_allocate(Picture *picture, int w, int h, Error *error);

typedef struct {
    Size size;    /* that decoding would give */
    bool is_slow; /* a PNG of 16 bits or a progressive JPEG, which take twice as long */
} PictureMeasure;

bool picture_measure(Bytes bytes, PictureMeasure *measure, Error *error);
/* The same, reading little of the file where it can. Its errors name the file. */
bool picture_measure_file(const char *path, PictureMeasure *measure, Error *error);
/* Whether there are more frames than the first, which is all that is decoded. */
bool picture_is_animation(Bytes bytes);

/* On failure the picture may hold pixels, which the caller frees. */
bool picture_decode(Picture *picture, Bytes bytes, Error *error);
bool picture_decode_png(Picture *picture, Bytes bytes, Error *error);
