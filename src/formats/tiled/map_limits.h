/* What a Tiled map may ask for. Each is checked before the memory for it is taken. The limits
 * that stand for time are in allowance.h. */
#pragma once

enum {
    MOST_SQUARE_LAYER_SIDE = 4096,
    MOST_LAYER_CELLS = MOST_SQUARE_LAYER_SIDE * MOST_SQUARE_LAYER_SIDE,
    MOST_LAYER_SIDE = 65536,
    MOST_CELL_SIDE = 4096,
    MOST_TILE_SPAN = 512, /* in cells */
    MOST_PLACED_TILES = 65535,
    MOST_TILE_ID = 0x0fffffff, /* the bits above it are flags */
    MOST_TILE_SETS = 1024,
    MOST_FRAMES = 1024,
    MOST_PICTURE_MEBIBYTES = 512,
    MOST_PROPERTIES = 4096, /* of one thing */
    MOST_OVERLAP = 4096,    /* tiles that may lie over one pixel, in all layers together */
    MOST_LAYERS = 1024,
    MOST_GROUP_DEPTH = 32,
    MOST_TEMPLATE_DEPTH = 8,
    MOST_OBJECTS = 100000,
};

/* What counts as one more use. A name is read word by word, so its bytes weigh more. */
enum { NAME_BYTES = 12, VALUE_BYTES = 64 };
