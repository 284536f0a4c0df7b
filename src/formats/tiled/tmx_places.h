/* The elements of Tiled's XML that Gambol reads, and where each may be. */
#pragma once

#include "node.h"

/* What an element is, as a bit, so that a set of them can be named. */
typedef enum {
    TAG_FILE = 1 << 0,
    TAG_MAP = 1 << 1,
    TAG_TILE_SET = 1 << 2,
    TAG_TEMPLATE = 1 << 3,
    TAG_GROUP = 1 << 4,
    TAG_TILE_LAYER = 1 << 5,
    TAG_OBJECT_LAYER = 1 << 6,
    TAG_IMAGE_LAYER = 1 << 7,
    TAG_OBJECT = 1 << 8,
    TAG_TILE = 1 << 9,
    TAG_LEAF = 1 << 10, /* a node that is only its attributes */
    TAG_MARK = 1 << 11,
    TAG_POINTS = 1 << 12,
    TAG_ANIMATION = 1 << 13,
    TAG_IMAGE = 1 << 14,
    TAG_IMAGE_DATA = 1 << 15,
    TAG_DATA = 1 << 16,
    TAG_CHUNK = 1 << 17,
    TAG_CELL = 1 << 18,
    TAG_PROPERTIES = 1 << 19,
    TAG_PROPERTY = 1 << 20,
    TAG_MEMBERS = 1 << 21,
} Tag;

/* Where an element may be, and the key that it has in its parent's node. */
typedef struct {
    unsigned parents;
    const char *name;
    Tag tag;
    Key key;
    const char *layer_type;
} Place;

/* Null for an element that means nothing there, and for all within such a one. */
const Place *find_place(const Place *parent, const char *name);
