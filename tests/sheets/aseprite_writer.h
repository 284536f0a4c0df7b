/* Builds small Aseprite files in memory. The sprite is 4x4. */
#pragma once

#include "gambol/geometry.h"

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t bytes[4096];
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
    bool raw, linked; /* a link is to the first frame */
} CelPlan;

enum { VISIBLE = 1, BACKGROUND = 8, REFERENCE = 64, GROUP = 1, TILEMAP = 2, CLEAR_INDEX = 2 };

Writer writer_start(int depth);
void write_frame(Writer *writer, int milliseconds);
void write_layer(Writer *writer, LayerPlan layer);
void write_cel(Writer *writer, CelPlan cel);
/* Entry n is the grey 0x40 n. */
void write_palette(Writer *writer, bool old);
void write_tag(Writer *writer, const char *name, int from, int to, int direction);
void write_slice(Writer *writer, const char *name, Rect bounds);

/* A file with some of everything. */
Writer writer_sample(void);
