/* Tiled's XML syntax. Each element becomes a node, or a part of its parent's, as it closes, and a
 * layer's cells go straight to the store. */
#include "document.h"

#include "../xml_file.h"
#include "gambol/array.h"
#include "tmx_places.h"

#include <stdlib.h>
#include <string.h>

enum { NUMBER_SIZE = 128 };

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
    int id_count;
} Reader;

static void copy_field(NodeDraft *draft, Key key, const Node *from, Key from_key)
{
    const Field *field = node_field(from, from_key);
    if (!field)
        return;
    Field copy = *field;
    copy.key = (uint8_t)key;
    node_set(draft, copy);
}

static bool parts_numbers(char character)
{
    return character == ',' || (unsigned char)character <= ' ';
}

/* Copies the next of a list's numbers. If it is cut short, it is still too long to be read. */
static const char *take_number(const char *list, char number[NUMBER_SIZE])
{
    while (*list && parts_numbers(*list))
        list++;
    int length = 0;
    for (; !parts_numbers(*list); list++)
        if (length < NUMBER_SIZE - 1)
            number[length++] = *list;
    number[length] = '\0';
    return list;
}

static bool add_points(Reader *reader, NodeDraft *object, Key key, const char *list)
{
    Documents *documents = reader->documents;
    node_set(object, (Field){.key = (uint8_t)key, .first = nullptr});
    for (char x[NUMBER_SIZE], y[NUMBER_SIZE]; list;) {
        list = take_number(take_number(list, x), y);
        if (!*x)
            break;
        NodeDraft point;
        node_start(&point, 0);
        if (!documents_take(documents, SHARE_XML_VALUES, 1) ||
            !document_set(documents, &point, KEY_X, x) ||
            !document_set(documents, &point, KEY_Y, *y ? y : "?") ||
            !document_append(documents, object, key, &point))
            return false;
    }
    return true;
}

static bool name_property(Documents *documents, Open *open)
{
    const char *owner =
        open[-1].place->tag == TAG_MEMBERS ? node_text(&open[-2].draft.node, KEY_NAME) : "";
    const char *name = property_name(documents, owner, node_text(&open->draft.node, KEY_NAME));
    node_set(&open->draft, (Field){KEY_NAME, .text = name});
    return name != nullptr;
}

/* Reads what the attributes say that has no key. */
static bool read_particulars(Reader *reader, Open *open, XmlElement *element)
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
    case TAG_CELL:
        element->value_count -= 1 + open->draft.node.field_count;
        return documents_take(reader->documents, SHARE_CELL_ELEMENTS, 1);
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
    Open *open = &reader->open[element->depth + 1];
    if (!(open->place = find_place(open[-1].place, element->name)))
        return true;
    node_start(&open->draft, element->line);
    return document_set_all(documents, &open->draft, element->attributes) &&
           read_particulars(reader, open, element);
}

static bool take_cell(Reader *reader, const Node *cell)
{
    Fields fields = {cell, reader->documents->error, false};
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

static bool on_close(void *context, int depth, Bytes text, Error *)
{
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
    bool done = xml_file_read(documents->path, &documents->allowance,
                              (XmlVisitor){&reader, on_open, on_close}, documents->error);
    free(reader.ids);
    return done ? node_first(&open->draft.node, KEY_OBJECT) : nullptr;
}
