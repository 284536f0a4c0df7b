/* Tiled's XML syntax. Each element becomes a node, or a part of its parent's, as it closes, and a
 * layer's cells go straight to the store. */
#include "document.h"

#include "../xml_file.h"
#include "gambol/array.h"
#include "map_limits.h"

#include <stdlib.h>
#include <string.h>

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

    HOLDERS_OF_LAYERS = TAG_MAP | TAG_GROUP,
    HOLDERS_OF_PROPERTIES = TAG_LEAF - TAG_MAP,
} Tag;

/* Where an element may be, and the key that it has in its parent's node. */
typedef struct {
    unsigned parents;
    const char *name;
    Tag tag;
    Key key;
    const char *layer_type;
} Place;

/* The most common come first. */
static const Place places[] = {
    {TAG_DATA | TAG_CHUNK, "tile", TAG_CELL, KEY_UNKNOWN, NULL},
    {TAG_OBJECT_LAYER, "object", TAG_OBJECT, KEY_OBJECTS, NULL},
    {TAG_PROPERTIES | TAG_MEMBERS, "property", TAG_PROPERTY, KEY_UNKNOWN, NULL},
    {HOLDERS_OF_PROPERTIES, "properties", TAG_PROPERTIES, KEY_UNKNOWN, NULL},
    {TAG_PROPERTY, "properties", TAG_MEMBERS, KEY_UNKNOWN, NULL},
    {TAG_OBJECT, "polygon", TAG_POINTS, KEY_POLYGON, NULL},
    {TAG_OBJECT, "polyline", TAG_POINTS, KEY_POLYLINE, NULL},
    {TAG_OBJECT, "point", TAG_MARK, KEY_POINT, NULL},
    {TAG_OBJECT, "ellipse", TAG_MARK, KEY_ELLIPSE, NULL},
    {TAG_OBJECT, "capsule", TAG_MARK, KEY_CAPSULE, NULL},
    {TAG_OBJECT, "text", TAG_MARK, KEY_TEXT, NULL},
    {TAG_TILE_SET, "tile", TAG_TILE, KEY_TILES, NULL},
    {TAG_TILE_SET, "tileoffset", TAG_LEAF, KEY_TILE_OFFSET, NULL},
    {TAG_TILE, "objectgroup", TAG_OBJECT_LAYER, KEY_OBJECT_GROUP, NULL},
    {TAG_TILE, "animation", TAG_ANIMATION, KEY_ANIMATION, NULL},
    {TAG_ANIMATION, "frame", TAG_LEAF, KEY_ANIMATION, NULL},
    {TAG_TILE_SET | TAG_TILE | TAG_IMAGE_LAYER, "image", TAG_IMAGE, KEY_UNKNOWN, NULL},
    {TAG_IMAGE, "data", TAG_IMAGE_DATA, KEY_UNKNOWN, NULL},
    {TAG_TILE_LAYER, "data", TAG_DATA, KEY_UNKNOWN, NULL},
    {TAG_DATA, "chunk", TAG_CHUNK, KEY_UNKNOWN, NULL},
    {HOLDERS_OF_LAYERS, "layer", TAG_TILE_LAYER, KEY_LAYERS, "tilelayer"},
    {HOLDERS_OF_LAYERS, "objectgroup", TAG_OBJECT_LAYER, KEY_LAYERS, "objectgroup"},
    {HOLDERS_OF_LAYERS, "imagelayer", TAG_IMAGE_LAYER, KEY_LAYERS, "imagelayer"},
    {HOLDERS_OF_LAYERS, "group", TAG_GROUP, KEY_LAYERS, "group"},
    {TAG_MAP, "tileset", TAG_TILE_SET, KEY_TILE_SETS, NULL},
    {TAG_TEMPLATE, "tileset", TAG_TILE_SET, KEY_TILE_SET, NULL},
    {TAG_TEMPLATE, "object", TAG_OBJECT, KEY_OBJECT, NULL},
    {TAG_FILE, "map", TAG_MAP, KEY_OBJECT, NULL},
    {TAG_FILE, "tileset", TAG_TILE_SET, KEY_OBJECT, NULL},
    {TAG_FILE, "template", TAG_TEMPLATE, KEY_OBJECT, NULL},
};

/* An element that has not closed yet. Its parent is the one before it. */
typedef struct {
    const Place *place; /* null if it is of no use */
    NodeDraft draft;
} Open;

typedef struct {
    Documents *documents;
    const char *kind;
    Open *open;    /* the first stands for the file, and the root is its object */
    uint32_t *ids; /* from the <tile> elements of the open <data> or <chunk> */
    int id_count, point_count;
} Reader;

static const Place *find_place(const Place *parent, const char *name)
{
    for (const Place *place = places; parent && place < places + COUNT_OF(places); place++)
        if ((place->parents & parent->tag) && text_equal(place->name, name))
            return place;
    return NULL;
}

static void copy_field(NodeDraft *draft, Key key, const Node *from, Key from_key)
{
    const Field *field = node_field(from, from_key);
    if (!field)
        return;
    Field copy = *field;
    copy.key = (uint8_t)key;
    node_set(draft, copy);
}

static bool add_points(Reader *reader, NodeDraft *object, Key key, const char *given)
{
    Documents *documents = reader->documents;
    char *text = strdup(given ? given : ""), *rest = text;
    bool done = text || FAIL_NO_MEMORY(documents->error);
    node_set(object, (Field){.key = (uint8_t)key, .first = NULL});
    for (char *x; done && (x = text_next_word(&rest, ", \t\r\n"));) {
        const char *y = text_next_word(&rest, ", \t\r\n");
        NodeDraft point;
        node_start(&point, 0);
        done = (++reader->point_count <= MOST_XML_POINTS ||
                FAIL(documents->error, "more than the limit of %d points", MOST_XML_POINTS)) &&
               document_set(documents, &point, KEY_X, x) &&
               document_set(documents, &point, KEY_Y, y ? y : "?") &&
               document_append(documents, object, key, &point);
    }
    free(text);
    return done;
}

static bool name_property(Documents *documents, Open *open)
{
    const char *owner =
        open[-1].place->tag == TAG_MEMBERS ? node_text(&open[-2].draft.node, KEY_NAME) : "";
    const char *name = property_name(documents, owner, node_text(&open->draft.node, KEY_NAME));
    node_set(&open->draft, (Field){KEY_NAME, .text = name});
    return name != NULL;
}

/* Reads what the attributes say that has no key. */
static bool read_particulars(Reader *reader, Open *open, const XmlElement *element)
{
    const char *colour;
    switch (open->place->tag) {
    case TAG_POINTS:
        return add_points(reader, &open[-1].draft, open->place->key,
                          xml_attribute(element, "points"));
    case TAG_IMAGE:
        colour = xml_attribute(element, "trans");
        return !colour ||
               document_set(reader->documents, &open[-1].draft, KEY_TRANSPARENT_COLOR, colour);
    case TAG_PROPERTY:
        return name_property(reader->documents, open);
    default:
        return true;
    }
}

static bool on_open(void *context, XmlElement *element, Error *error)
{
    Reader *reader = context;
    Documents *documents = reader->documents;
    if (element->depth == 0 && !text_equal(element->name, reader->kind))
        return FAIL(error, "is not a Tiled %s: it holds <%.40s>", reader->kind, element->name);
    if (!documents->store && !documents_count(documents, 1 + (size_t)element->attribute_count))
        return false;
    Open *open = &reader->open[element->depth + 1];
    if (!(open->place = find_place(open[-1].place, element->name)))
        return true;
    element->is_counted = !(open->place->tag & (TAG_CHUNK | TAG_CELL));
    node_start(&open->draft, element->line);
    for (const char **pair = element->attributes; *pair; pair += 2)
        if (!document_set(documents, &open->draft, document_key(documents, pair[0]), pair[1]))
            return false;
    return read_particulars(reader, open, element);
}

static bool take_cell(Reader *reader, const Node *cell)
{
    Fields fields = {cell, reader->documents->error, false};
    if (reader->id_count == MOST_LAYER_CELLS)
        return FAIL(fields.error, "the limit is %d cells in a layer", MOST_LAYER_CELLS);
    uint32_t *id = ARRAY_APPEND(reader->ids, reader->id_count);
    if (!id)
        return FAIL_NO_MEMORY(fields.error);
    *id = field_gid(&fields);
    return !fields.failed;
}

static bool is_blank(Bytes text)
{
    return strspn(text.data, " \t\r\n") == text.size;
}

/* `open` is the <data>, or a <chunk> of it. A layer with no size has the map's. */
static bool take_cells(Reader *reader, const Open *open, const Open *data, Bytes text)
{
    size_t count = (size_t)reader->id_count;
    reader->id_count = 0;
    if (count == 0 && is_blank(text))
        return true;
    const Open *sized = open == data ? data - 1 : open;
    while (sized->place->tag != TAG_MAP && !node_field(&sized->draft.node, KEY_WIDTH))
        sized--;
    Fields fields = {&sized->draft.node, reader->documents->error, false};
    Rect cells = field_cells(&fields, open != data);
    if (fields.failed)
        return false;
    if (count > 0)
        return store_put_ids(reader->documents->store, cells, reader->ids, count, fields.error);
    return store_put_text(reader->documents->store, cells,
                          node_text(&data->draft.node, KEY_ENCODING),
                          node_text(&data->draft.node, KEY_COMPRESSION), text, fields.error);
}

static bool close_cells(Reader *reader, const Open *open, Bytes text)
{
    const Open *data = open;
    while (data->place->tag != TAG_DATA)
        data--;
    return (open->place->tag == TAG_CELL ? take_cell(reader, &open->draft.node)
                                         : take_cells(reader, open, data, text)) ||
           FAIL_IN(reader->documents->error, "layer \"%.60s\"",
                   node_text(&data[-1].draft.node, KEY_NAME));
}

static bool close_node(Documents *documents, Open *open)
{
    NodeDraft *draft = &open->draft;
    if (open->place->layer_type)
        node_set(draft, (Field){KEY_TYPE, .text = open->place->layer_type});
    if (open->place->tag == TAG_TILE_LAYER && !document_end_layer(documents, draft))
        return false;
    /* Before Tiled had offsets, it moved an image layer by its position. */
    if (open->place->tag == TAG_IMAGE_LAYER && !node_field(&draft->node, KEY_OFFSET_X)) {
        copy_field(draft, KEY_OFFSET_X, &draft->node, KEY_X);
        if (!node_field(&draft->node, KEY_OFFSET_Y))
            copy_field(draft, KEY_OFFSET_Y, &draft->node, KEY_Y);
    }
    return document_append(documents, &open[-1].draft, open->place->key, draft);
}

static bool embed_image(Documents *documents, NodeDraft *image, Bytes digits)
{
    char *address = text_format("data:;base64,%s", digits.data);
    bool done = address ? document_set(documents, image, KEY_SOURCE, address)
                        : FAIL_NO_MEMORY(documents->error);
    free(address);
    return done;
}

static bool on_close(void *context, int depth, Bytes text, Error *error)
{
    (void)error;
    Reader *reader = context;
    Documents *documents = reader->documents;
    Open *open = &reader->open[depth + 1];
    if (!open->place)
        return true;
    const Node *node = &open->draft.node;
    NodeDraft *parent = &open[-1].draft;
    switch (open->place->tag) {
    case TAG_DATA:
    case TAG_CHUNK:
    case TAG_CELL:
        return close_cells(reader, open, text);
    case TAG_PROPERTY:
        return properties_add(
            documents, node_text(node, KEY_NAME), node_text(node, KEY_TYPE),
            node_field(node, KEY_VALUE) || is_blank(text) ? node_text(node, KEY_VALUE) : text.data);
    case TAG_MEMBERS:
        node_set(parent, (Field){KEY_TYPE, .text = "class"});
        return true;
    case TAG_PROPERTIES:
        return properties_end(documents, parent);
    case TAG_IMAGE_DATA:
        return is_blank(text) || embed_image(documents, parent, text);
    case TAG_IMAGE:
        copy_field(parent, KEY_IMAGE, node, KEY_SOURCE);
        return true;
    case TAG_ANIMATION:
        copy_field(parent, KEY_ANIMATION, node, KEY_ANIMATION);
        return true;
    case TAG_MARK:
        node_set(parent, (Field){(uint8_t)open->place->key, .number = 1});
        return true;
    case TAG_POINTS:
        return true;
    default:
        return close_node(documents, open);
    }
}

const Node *tmx_load(Documents *documents, const char *kind)
{
    static const Place file = {.tag = TAG_FILE};
    Open open[XML_MOST_DEPTH + 1];
    open->place = &file;
    node_start(&open->draft, 0);
    Reader reader = {.documents = documents, .kind = kind, .open = open};
    bool done = xml_file_read(documents->path, MOST_FILE_SIZE,
                              (XmlVisitor){&reader, on_open, on_close}, documents->error);
    free(reader.ids);
    return done ? node_first(&open->draft.node, KEY_OBJECT) : NULL;
}
