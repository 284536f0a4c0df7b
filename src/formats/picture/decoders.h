/* What the picture readers share. Their errors leave the file's name to picture_load. */
#pragma once

#include "gambol/file.h"
#include "gambol/picture.h"

bool picture_check_size(int64_t w, int64_t h, Error *error);

/* On failure the picture may hold pixels, which the caller frees. */
bool picture_decode(Picture *picture, Bytes bytes, Error *error);
bool picture_decode_png(Picture *picture, Bytes bytes, Error *error);
