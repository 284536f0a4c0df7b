/* Tiled's JSON syntax, old and new: each object of jansson's tree becomes a node. */
#include "document.h"

#include "../json_file.h"
#include "json_cells.h"

#include <stdlib.h>

enum { MOST_DEPTH = 64 };

typedef struct {
    Documents *documents;
    LiftedText lifted;
    int depth;
} Reader;

/* In any letter case; null if there is none. */
static json_t *member(json_t *object, const char *name)
{
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value)
        if (text_equal(key, name))
            return value;
    return nullptr;
}

static const char *text_of(const json_t *value)
{
    return json_is_string(value) ? json_string_value(value) : "";
}

static bool add_property(Documents *documents, const char *owner, const char *own_name,
                         const char *type, json_t *value)
{
    const char *name = property_name(documents, owner, own_name), *key;
    if (!name)
        return false;
    json_t *item;
    json_object_foreach (value, key, item)
        if (!add_property(documents, name, key, "", item))
            return false;
    if (json_is_object(value) || json_is_array(value))
        return properties_add(documents, name, json_is_array(value) ? "list" : "class", "");
    if (json_is_boolean(value))
        return properties_add(documents, name, type, json_is_true(value) ? "true" : "false");
    char digits[32];
    if (json_is_number(value))
        snprintf(digits, sizeof digits, "%.15g", json_number_value(value));
    return properties_add(documents, name, type, json_is_number(value) ? digits : text_of(value));
}

/* Properties are a list, or in old files an object, with their types in another. */
static bool read_properties(Documents *documents, NodeDraft *draft, json_t *given, json_t *types)
{
    const char *name;
    json_t *item;
    json_object_foreach (given, name, item)
        if (!add_property(documents, "", name, text_of(json_object_get(types, name)), item))
            return false;
    size_t i;
    json_array_foreach (given, i, item)
        if (!add_property(documents, "", text_of(member(item, "name")),
                          text_of(member(item, "type")), member(item, "value")))
            return false;
    return properties_end(documents, draft);
}

static bool take_data(Reader *reader, const Node *layer, const Node *holder)
{
    const Field *data = node_field(holder, KEY_DATA);
    if (!data)
        return true;
    Fields fields = {holder, reader->documents->error, false};
    int index = field_int(&fields, KEY_DATA, -1, 0, reader->lifted.count - 1);
    if (index < 0 || !reader->lifted.cells[index].text.data)
        return FAIL(fields.error, "the data is neither a list of numbers nor base64");
    LiftedCells lifted = reader->lifted.cells[index];
    /* Reading spoils it. */
    reader->lifted.cells[index].text.data = nullptr;
    Rect cells = field_cells(&fields, holder != layer);
    return !fields.failed &&
           (lifted.text.size == 0 ||
            store_put_text(reader->documents->store, cells, lifted.is_array ? "csv" : "base64",
                           node_text(layer, KEY_COMPRESSION), lifted.text, fields.error));
}

static bool take_cells(Reader *reader, NodeDraft *draft)
{
    const Node *layer = &draft->node;
    bool done = take_data(reader, layer, layer);
    for (const Node *chunk = node_first(layer, KEY_CHUNKS); done && chunk; chunk = chunk->next)
        done = take_data(reader, layer, chunk);
    return (done && document_end_layer(reader->documents, draft)) ||
           fail_in_node(layer, "layer", reader->documents->error);
}

static bool read_object(Reader *reader, NodeDraft *draft, json_t *object);

static bool add_item(Reader *reader, NodeDraft *parent, Key key, json_t *object)
{
    NodeDraft item;
    if (!read_object(reader, &item, object))
        return false;
    bool has_cells = key == KEY_LAYERS && reader->documents->store &&
                     text_equal(node_text(&item.node, KEY_TYPE), "tilelayer");
    return (!has_cells || take_cells(reader, &item)) &&
           document_append(reader->documents, parent, key, &item);
}

static bool read_list(Reader *reader, NodeDraft *draft, Key key, json_t *value)
{
    node_set(draft, (Field){.key = (uint8_t)key, .first = nullptr});
    /* An object of tiles is read with the rest of its old tile set. */
    if (json_is_object(value) && key != KEY_TILES)
        return add_item(reader, draft, key, value);
    size_t i;
    json_t *item;
    json_array_foreach (value, i, item)
        if (!add_item(reader, draft, key, item))
            return false;
    return true;
}

static bool read_value(Documents *documents, NodeDraft *draft, Key key, const json_t *value)
{
    Holding holding = key_holding(key);
    if (json_is_string(value) || holding == HOLDS_TEXT)
        return document_set(documents, draft, key, text_of(value));
    if (!json_is_number(value) && holding == HOLDS_NUMBER)
        return document_set(documents, draft, key,
                            json_is_boolean(value) ? "true or false" : "[...]");
    double number = json_is_number(value) ? json_number_value(value) : !json_is_false(value);
    node_set(draft, (Field){(uint8_t)key, .number = number});
    return true;
}

static bool read_member(Reader *reader, NodeDraft *draft, json_t *object, Key key, json_t *value)
{
    switch (json_is_null(value) ? HOLDS_NOTHING : key_holding(key)) {
    case HOLDS_NOTHING:
        return true;
    case HOLDS_NODES:
        return read_list(reader, draft, key, value);
    case HOLDS_PROPERTIES:
        return read_properties(reader->documents, draft, value,
                               json_is_object(value) ? member(object, "propertytypes") : nullptr);
    default:
        return read_value(reader->documents, draft, key, value);
    }
}

/* Old tile sets have an object of tiles by id, and their properties in another. */
static bool read_old_tiles(Reader *reader, NodeDraft *set, json_t *object)
{
    json_t *tiles = member(object, "tiles"), *properties = member(object, "tileproperties"), *item;
    json_t *types = member(object, "tilepropertytypes");
    json_t *ids = json_object();
    json_object_update(ids, properties);
    json_object_update(ids, tiles);
    bool done = true;
    const char *id;
    json_object_foreach (ids, id, item) {
        NodeDraft tile;
        done = done && read_object(reader, &tile, json_object_get(tiles, id)) &&
               document_set(reader->documents, &tile, KEY_ID, id) &&
               read_properties(reader->documents, &tile, json_object_get(properties, id),
                               json_object_get(types, id)) &&
               document_append(reader->documents, set, KEY_TILES, &tile);
    }
    json_decref(ids);
    return done;
}

static bool read_object(Reader *reader, NodeDraft *draft, json_t *object)
{
    node_start(draft, 0);
    if (++reader->depth > MOST_DEPTH)
        return FAIL(reader->documents->error, "nested deeper than the limit of %d levels",
                    MOST_DEPTH);
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        if (!read_member(reader, draft, object,
                         document_key(reader->documents, json_object_iter_key(at)),
                         json_object_iter_value(at)))
            return false;
    bool may_be_old_set =
        node_field(&draft->node, KEY_TILE_WIDTH) && !node_first(&draft->node, KEY_TILES);
    if (may_be_old_set && !read_old_tiles(reader, draft, object))
        return false;
    reader->depth--;
    return true;
}

/* Old files do not say what they are. */
static const char *kind_of(json_t *root)
{
    if (member(root, "layers") && member(root, "tilewidth"))
        return "map";
    if (member(root, "object"))
        return "template";
    return member(root, "tilewidth") ? "tileset" : "";
}

static json_t *parse(Reader *reader, char *text)
{
    Documents *documents = reader->documents;
    if (json_lift_cells(&reader->lifted, text, &documents->allowance, documents->error))
        return json_file_parse(documents->path, reader->lifted.rest, &documents->allowance,
                               documents->error);
    error_prefix(documents->error, "%s", documents->path);
    return nullptr;
}

static const Node *read_root(Reader *reader, json_t *root, const char *kind)
{
    Documents *documents = reader->documents;
    NodeDraft draft;
    bool done = text_equal(kind_of(root), kind) ? read_object(reader, &draft, root)
                                                : FAIL(documents->error, "is not a Tiled %s", kind);
    const Node *node = done ? document_keep(documents, &draft) : nullptr;
    if (!node)
        error_prefix(documents->error, "%s", documents->path);
    return node;
}

const Node *tmj_load(Documents *documents, const char *kind)
{
    Bytes text;
    if (!allowance_take_file(&documents->allowance, SHARE_TEXT, documents->path,
                             documents->error) ||
        !file_read_text(documents->path, SIZE_MAX, &text, documents->error))
        return nullptr;
    Reader reader = {.documents = documents};
    json_t *root = parse(&reader, text.data);
    const Node *node = root ? read_root(&reader, root, kind) : nullptr;
    json_decref(root);
    json_lifted_free(&reader.lifted);
    free(text.data);
    return node;
}
