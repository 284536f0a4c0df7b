/* Builds small Aseprite files in memory. The sprite is 4x4 unless it is resized. */
#pragma once

#include "gambol/geometry.h"

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t bytes[1 << 15];
    size_t size, frame_start;
    int pixel_bytes;
} Writer;

typedef struct {
    const char *name;
    int flags, type, level, blend;
    int fade; /* 255 less its opacity */
} LayerPlan;

/* Filled with one pixel, whose bytes are given from the lowest. */
typedef struct {
    int layer;
    Rect place;
    uint32_t pixel;
    int fade, z_index;
    bool raw, linked;       /* a link is to the first frame */
    const uint32_t *pixels; /* row by row, in place of the one */
} CelPlan;

typedef struct {
    const char *name;
    int from, to, direction, repeats;
} TagPlan;

enum { VISIBLE = 1, BACKGROUND = 8, REFERENCE = 64, GROUP = 1, TILEMAP = 2, CLEAR_INDEX = 2 };

Writer writer_start(int depth);
/* For a file that is written out frame by frame, so that its header cannot count them. */
void writer_resize(Writer *writer, Size size, int frame_count);
void write_frame(Writer *writer, int milliseconds);
void write_layer(Writer *writer, LayerPlan layer);
void write_cel(Writer *writer, CelPlan cel);
/* Entry n is the grey 0x40 n. */
void write_palette(Writer *writer, bool old);
void write_tag(Writer *writer, TagPlan tag);
/* Any other chunk, of 16-bit words. */
void write_words(Writer *writer, int type, const int *words, int count);
void write_slice(Writer *writer, const char *name, Rect bounds);

/* A file with some of everything. */
Writer writer_sample(void);
