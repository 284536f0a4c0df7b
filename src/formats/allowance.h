/* The limits that stand for time. Each alone is reached in under a second, but their times add up,
 * so they are shares of one allowance: a map or character that takes half of one limit has half of
 * any other left. */
#pragma once

#include "gambol/error.h"

#include <stddef.h>

typedef enum {
    SHARE_TEXT,       /* bytes of XML and JSON files */
    SHARE_MARKUP,     /* those of them that cost their parser most */
    SHARE_XML_VALUES, /* elements, attributes and points */
    SHARE_JSON_VALUES,
    SHARE_PICTURE_BYTES, /* of the files that hold pixels */
    SHARE_FILES,
    SHARE_CELLS,
    SHARE_CELL_ELEMENTS,
    SHARE_DEFLATED_CELLS, /* bytes of zlib and gzip data */
    SHARE_BLOCKS,         /* of compressed data, beyond what is usual */
    SHARE_CLEAR_CODES,
    SHARE_USES, /* of a tile, point, property or frame, which a small file can ask for many times */
    SHARE_SHAPES,
    SHARE_SHEET_TEXT,
    SHARE_NAMES,       /* bytes of the names whose words are looked up */
    SHARE_BARE_PIXELS, /* of pictures that are decoded before all is counted */
    SHARE_BARE_BYTES,
    SHARE_COUNT
} Share;

/* Zeroed, it is whole. */
typedef struct {
    double taken[SHARE_COUNT], total; /* as fractions */
} Allowance;

/* Fails once the whole is spent, naming the limit that took the most. */
bool allowance_take(Allowance *allowance, Share share, size_t count, Error *error);
/* Takes a file's size, and names the file in its error. */
bool allowance_take_file(Allowance *allowance, Share share, const char *path, Error *error);
/* How many more could be taken. */
size_t allowance_room(const Allowance *allowance, Share share);
Share allowance_largest_share(const Allowance *allowance);
