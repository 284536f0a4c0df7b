/* An Aseprite file as it is parsed, before its frames are painted. The cels' pixels stay packed in
 * the file's bytes until a visible layer needs them. */
#pragma once

#include "draft.h"

enum { ASEPRITE_MOST_LAYERS = 4096, ASEPRITE_MOST_DEPTH = 32, PALETTE_SIZE = 256 };

typedef struct {
    const char *name;
    int level; /* of nesting */
    int group; /* the layer that holds it, or -1 */
    bool is_group, is_background;
    bool shown; /* it, and every group around it */
    int blend, opacity;
} AsepriteLayer;

typedef struct {
    int frame, layer;
    int z_index; /* moves it this many layers forward */
    int opacity;
    Rect place;
    bool compressed;
    const uint8_t *data;
    size_t size;
} AsepriteCel;

typedef struct {
    double ticks;
    int first_cel, cel_count;
    const uint32_t *palette;
} AsepriteFrame;

typedef struct {
    Size size;
    int pixel_bytes; /* 4 for RGBA, 2 for grey and alpha, 1 for an index */
    int clear_index;
    AsepriteLayer *layers;
    int layer_count;
    AsepriteCel *cels;
    int cel_count;
    AsepriteFrame *frames;
    int frame_count;
} Aseprite;

/* Flattens each frame into a picture of its own, trimmed to its cels, and adds it to the art. */
bool aseprite_paint(Draft *draft, Art *art, Aseprite *file, Error *error);

enum { BLEND_NORMAL };

/* Null for a mode that blend_pixel draws; otherwise its name. */
const char *blend_undrawn_name(int mode);
/* `opacity` is from 0 to 255. */
uint32_t blend_pixel(uint32_t under, uint32_t over, int mode, int opacity);
