/* A part of a Tiled file, from either syntax, in the shape of Tiled's current JSON: a few fields,
 * each a text, a number, a list of nodes or a set of properties. A field's name becomes a Key and
 * its digits a number as the file is read, once, and what Gambol has no key for is never kept. */
#pragma once

#include "gambol/map.h"

/* In the order of their kinds. */
typedef enum {
    KEY_UNKNOWN,

    KEY_BACKGROUND_COLOR,
    KEY_CLASS,
    KEY_COMPRESSION,
    KEY_DRAW_ORDER,
    KEY_ENCODING,
    KEY_FILL_MODE,
    KEY_IMAGE,
    KEY_MODE,
    KEY_NAME,
    KEY_OBJECT_ALIGNMENT,
    KEY_ORIENTATION,
    KEY_RENDER_ORDER,
    KEY_SOURCE,
    KEY_TEMPLATE,
    KEY_TILE_RENDER_SIZE,
    KEY_TINT_COLOR,
    KEY_TRANSPARENT_COLOR,
    KEY_TYPE,
    KEY_VALUE,

    KEY_DATA,
    KEY_DURATION,
    KEY_FIRST_GID,
    KEY_GID,
    KEY_HEIGHT,
    KEY_ID,
    KEY_MARGIN,
    KEY_OFFSET_X,
    KEY_OFFSET_Y,
    KEY_OPACITY,
    KEY_PARALLAX_ORIGIN_X,
    KEY_PARALLAX_ORIGIN_Y,
    KEY_PARALLAX_X,
    KEY_PARALLAX_Y,
    KEY_ROTATION,
    KEY_SPACING,
    KEY_START_X,
    KEY_START_Y,
    KEY_STORED_LAYER, /* in no file: which of the store's layers has a tile layer's cells */
    KEY_TILE_HEIGHT,
    KEY_TILE_ID,
    KEY_TILE_WIDTH,
    KEY_WIDTH,
    KEY_X,
    KEY_Y,

    KEY_CAPSULE,
    KEY_ELLIPSE,
    KEY_INFINITE,
    KEY_POINT,
    KEY_REPEAT_X,
    KEY_REPEAT_Y,
    KEY_TEXT,
    KEY_VISIBLE,

    KEY_ANIMATION,
    KEY_CHUNKS,
    KEY_LAYERS,
    KEY_OBJECT,
    KEY_OBJECT_GROUP,
    KEY_OBJECTS,
    KEY_POLYGON,
    KEY_POLYLINE,
    KEY_TILE_OFFSET,
    KEY_TILE_SET,
    KEY_TILE_SETS,
    KEY_TILES,

    KEY_PROPERTIES,
    KEY_COUNT
} Key;

/* As Tiled spells them. */
extern const char *const key_names[KEY_COUNT];

/* A flag is kept as a number, and a single node as a list of one. */
typedef enum {
    HOLDS_NOTHING,
    HOLDS_TEXT,
    HOLDS_NUMBER,
    HOLDS_FLAG,
    HOLDS_NODES,
    HOLDS_PROPERTIES
} Holding;

static inline Holding key_holding(Key key)
{
    return (key > KEY_UNKNOWN) + (key >= KEY_DATA) + (key >= KEY_CAPSULE) + (key >= KEY_ANIMATION) +
           (key >= KEY_PROPERTIES);
}

/* In the order of their names, each of which is there once. A member of a class is named
 * "property.member", and the path of a file is resolved. */
typedef struct {
    MapSetting *items;
    int count;
} Properties;

typedef struct Node Node;

typedef struct {
    uint8_t key;
    bool is_faulty;        /* it should hold a number or a flag, and holds this text instead */
    bool may_be_thousands; /* its number was written like 1.000 */
    int count;             /* of nodes or properties */
    union {
        const char *text; /* never empty */
        double number;
        Node *first;
        MapSetting *properties;
    };
} Field;

struct Node {
    Node *next;        /* in its list */
    uint64_t key_bits; /* of the keys that it may have, since most that are asked for are missing */
    int field_count;
    int line; /* 0 in JSON */
    Field *fields;
};

static inline uint64_t key_bit(Key key)
{
    return (uint64_t)1 << key % 64;
}

/* Each of these takes a null node as one with no fields. */
static inline const Field *node_field(const Node *node, Key key)
{
    if (!node || !(node->key_bits & key_bit(key)))
        return nullptr;
    for (int i = 0; i < node->field_count; i++)
        if (node->fields[i].key == key)
            return &node->fields[i];
    return nullptr;
}

/* Never null. */
static inline const char *node_text(const Node *node, Key key)
{
    const Field *field = node_field(node, key);
    return field ? field->text : "";
}

/* Tiled has called it both "class" and "type". */
const char *node_class(const Node *node);
const Node *node_first(const Node *node, Key key);
int node_count(const Node *node, Key key);
Properties node_properties(const Node *node);
/* Puts the node's line, if it has one, and `what` with its name before the error. Returns false. */
bool fail_in_node(const Node *node, const char *what, Error *error);

/* Reads a node's numbers and keeps the first fault, so that one check can follow many reads. */
typedef struct {
    const Node *node;
    Error *error;
    bool failed;
} Fields;

/* Says why the field is no number within these limits, unless there is a fault already. */
void fields_refuse(Fields *fields, const Field *field, double low, double high);

/* Each gives the fallback for a field that is missing or faulty. */
static inline double field_number(Fields *fields, Key key, double fallback, double low, double high)
{
    const Field *field = node_field(fields->node, key);
    if (field && !field->is_faulty && field->number >= low && field->number <= high)
        return field->number;
    if (field)
        fields_refuse(fields, field, low, high);
    return fallback;
}

/* In pixels; 0 if it is missing. */
static inline double field_position(Fields *fields, Key key)
{
    return field_number(fields, key, 0, -MAP_FARTHEST, MAP_FARTHEST);
}

int field_int(Fields *fields, Key key, int fallback, int low, int high);
uint32_t field_gid(Fields *fields);
bool field_flag(Fields *fields, Key key, bool fallback);
uint8_t field_opacity(Fields *fields);
/* Where the cells of a map, a layer or a chunk go. */
Rect field_cells(Fields *fields, bool is_chunk);

/* A node that is being put together. Start it before use; it cannot be moved. */
typedef struct {
    Node node;
    Field room[KEY_COUNT];
    Node *last[KEY_COUNT]; /* of each list */
} NodeDraft;

void node_start(NodeDraft *draft, int line);
/* The field with this key; one that was missing is added, zeroed. */
static inline Field *node_claim(NodeDraft *draft, Key key)
{
    const Field *known = node_field(&draft->node, key);
    if (known)
        return &draft->room[known - draft->room];
    Field *field = &draft->room[draft->node.field_count++];
    draft->node.key_bits |= key_bit(key);
    *field = (Field){.key = (uint8_t)key};
    return field;
}

/* In place of any field with that key. */
void node_set(NodeDraft *draft, Field field);
void node_append(NodeDraft *draft, Key key, Node *item);
