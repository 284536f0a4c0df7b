/* What a Tiled map may ask for. Each is checked before the memory for it is taken. */
#pragma once

#include "gambol/file.h"

enum {
    MOST_FILE_SIZE = 256 * MEBIBYTE,
    MOST_JSON_SIZE = 32 * MEBIBYTE, /* without the layers' cells */
    MOST_SQUARE_LAYER_SIDE = 4096,
    MOST_LAYER_CELLS = MOST_SQUARE_LAYER_SIDE * MOST_SQUARE_LAYER_SIDE,
    MOST_LAYER_SIDE = 65536,
    MOST_FULL_LAYERS = 3, /* all the layers together may have this many times the cells of one */
    MOST_CELL_SIDE = 4096,
    MOST_TILE_SPAN = 512, /* in cells */
    MOST_PLACED_TILES = 65535,
    MOST_TILE_ID = 0x0fffffff, /* the bits above it are flags */
    MOST_TILE_SETS = 1024,
    MOST_FRAMES = 1024,
    MOST_FILES = 8192,
    MOST_PICTURE_MEBIBYTES = 512,
    MOST_NAMED_SIZE = 64 * MEBIBYTE, /* of the files of tile sets and templates together */
    MOST_XML_POINTS = 500000,
    MOST_XML_CELLS = 2000000, /* that are each an element */
    MOST_PROPERTIES = 4096,   /* of one thing */
    MOST_OVERLAP = 4096,      /* tiles that may lie over one pixel, in all layers together */
    MOST_LAYERS = 1024,
    MOST_GROUP_DEPTH = 32,
    MOST_TEMPLATE_DEPTH = 8,
    MOST_OBJECTS = 100000,
    MOST_COUNTED_VALUES = 1000000, /* see documents_count */
    MOST_SHAPES = 1000000,
};
