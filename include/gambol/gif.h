/* Writes a looping GIF, a picture at a time. Each frame has a palette of its own and need hold
 * only what changed, so colours are exact unless over 255 of them change at once. */
#pragma once

#include "gambol/picture.h"

/* Browsers slow down a GIF that shows a picture for every tick. */
enum { GIF_FRAME_TICKS = 2 };

typedef struct GifWriter GifWriter;

/* `path` must outlive the writer. */
GifWriter *gif_open(const char *path, Size size, Error *error);
/* Shows the picture, which is opaque and of the GIF's size, for GIF_FRAME_TICKS. */
void gif_add(GifWriter *writer, const Picture *picture);
/* Frees the writer, and fails if anything since opening it did. */
bool gif_close(GifWriter *writer, Error *error);
