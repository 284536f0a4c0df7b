/* Tiled's XML syntax. Cells go to the store as each <data> or <chunk> closes; the rest of the tree
 * becomes a document afterwards. */
#include "document.h"

#include "../xml_file.h"
#include "gambol/array.h"
#include "map_limits.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *path;
    CellStore *store;
    uint32_t *ids; /* from the <tile> elements of the open <data> or <chunk> */
    int id_count;
    int grid_count, point_count;
} Reader;

/* Where an element goes in its parent's node. */
typedef struct {
    const char *parent, *name;
    const char *key;
    bool is_list;
    const char *layer_type;
} Place;

static const Place places[] = {
    {"objectgroup", "object", "objects", true, NULL},
    {"tileset", "tile", "tiles", true, NULL},
    {"tile", "objectgroup", "objectgroup", false, NULL},
    {"tileset", "tileoffset", "tileoffset", false, NULL},
    {"object", "ellipse", "ellipse", false, NULL},
    {"object", "capsule", "capsule", false, NULL},
    {"object", "point", "point", false, NULL},
    {"object", "text", "text", false, NULL},
    {"map", "tileset", "tilesets", true, NULL},
    {"template", "tileset", "tileset", false, NULL},
    {"template", "object", "object", false, NULL},
    {"animation", "frame", "animation", true, NULL},
    {NULL, "layer", "layers", true, "tilelayer"},
    {NULL, "objectgroup", "layers", true, "objectgroup"},
    {NULL, "imagelayer", "layers", true, "imagelayer"},
    {NULL, "group", "layers", true, "group"},
};

static bool is_named(const XmlElement *element, const char *name)
{
    return element && strcmp(element->name, name) == 0;
}

static bool holds_layers(const XmlElement *element)
{
    while (is_named(element, "group"))
        element = element->parent;
    return is_named(element, "map") && !element->parent;
}

static bool is_tile_layer(const XmlElement *element)
{
    return is_named(element, "layer") && holds_layers(element->parent);
}

static const char *attribute_or(const XmlElement *element, const char *name, const char *fallback)
{
    const char *value = xml_attribute(element, name);
    return value ? value : fallback;
}

static json_t *node_from_attributes(const XmlElement *element)
{
    json_t *node = json_object();
    int faults = 0;
    for (const char **pair = element->attributes; *pair; pair += 2)
        faults |= json_object_set_new_nocheck(node, pair[0], json_string_nocheck(pair[1]));
    if (!faults && json_object_set_new_nocheck(node, "line", json_integer(element->line)) == 0)
        return node;
    json_decref(node);
    return NULL;
}

/* The <data> of a tile layer, if this is one or a chunk of one. */
static const XmlElement *data_of(const XmlElement *element)
{
    if (is_named(element, "chunk"))
        element = element->parent;
    return is_named(element, "data") && is_tile_layer(element->parent) ? element : NULL;
}

static bool take_tile(Reader *reader, const XmlElement *tile, Error *error)
{
    double id;
    if (!text_to_number(attribute_or(tile, "gid", "0"), INT32_MIN, UINT32_MAX, &id, error))
        return FAIL_IN(error, "gid");
    if (reader->id_count == MOST_LAYER_CELLS)
        return FAIL(error, "the limit is %d cells in a layer", MOST_LAYER_CELLS);
    uint32_t *added = ARRAY_APPEND(reader->ids, reader->id_count);
    if (added)
        *added = (uint32_t)(int64_t)id;
    return added || FAIL_NO_MEMORY(error);
}

static bool take_cells(Reader *reader, const XmlElement *element, const XmlElement *data,
                       Error *error)
{
    size_t count = (size_t)reader->id_count;
    reader->id_count = 0;
    if (count == 0 && !element->text.data)
        return true;
    const XmlElement *sized = element == data ? data->parent : element;
    while (sized->parent && !xml_attribute(sized, "width"))
        sized = sized->parent;
    json_t *node = node_from_attributes(sized);
    Rect cells;
    bool placed = document_cells(node, element != data, &cells, error);
    json_decref(node);
    if (!placed)
        return false;
    if (count > 0)
        return store_put_ids(reader->store, cells, reader->ids, count, error);
    return store_put_text(reader->store, cells, attribute_or(data, "encoding", ""),
                          attribute_or(data, "compression", ""), element->text, error);
}

static bool visit(void *context, XmlElement *element, bool *drop, Error *error)
{
    Reader *reader = context;
    if (is_tile_layer(element))
        return store_end_layer(reader->store, error);
    bool is_tile = is_named(element, "tile");
    const XmlElement *data = data_of(is_tile ? element->parent : element);
    *drop = data != NULL;
    if (!data)
        return true;
    return (is_tile ? take_tile(reader, element, error)
                    : take_cells(reader, element, data, error)) ||
           FAIL_IN(error, "layer \"%.60s\"", attribute_or(data->parent, "name", ""));
}

static bool add_properties(const Reader *reader, json_t *properties, const XmlElement *list,
                           const char *owner)
{
    bool done = true;
    for (const XmlElement *item = list->first_child; done && item; item = item->next) {
        char name[256];
        snprintf(name, sizeof name, "%s%s%s", owner, *owner ? "." : "",
                 attribute_or(item, "name", ""));
        text_make_printable(name);
        const XmlElement *members = xml_child(item, "properties");
        const char *type = attribute_or(item, "type", "");
        const char *value = attribute_or(item, "value", item->text.data ? item->text.data : "");
        if (members)
            done = add_properties(reader, properties, members, name);
        else if (strcmp(type, "class") != 0 && strcmp(type, "list") != 0)
            done = document_add_property(properties, reader->path, name, type, value);
    }
    return done;
}

static bool add_image(json_t *node, const XmlElement *image)
{
    const XmlElement *data = xml_child(image, "data");
    json_t *source = data && data->text.data ? json_sprintf("data:;base64,%s", data->text.data)
                                             : json_string(attribute_or(image, "source", ""));
    return json_object_set_new(node, "image", source) == 0 &&
           json_object_set_new(node, "transparentcolor",
                               json_string(attribute_or(image, "trans", ""))) == 0;
}

static bool add_points(Reader *reader, json_t *node, const XmlElement *element)
{
    json_t *points = json_array();
    char *text = strdup(attribute_or(element, "points", "")), *rest = text;
    bool done = json_object_set_new(node, element->name, points) == 0 && text;
    for (char *x; done && (x = text_next_word(&rest, ", \t\r\n"));) {
        const char *y = text_next_word(&rest, ", \t\r\n");
        done = ++reader->point_count <= MOST_XML_POINTS &&
               json_array_append_new(points, json_pack("{s:s,s:s}", "x", x, "y", y ? y : "?")) == 0;
    }
    free(text);
    return done;
}

static const Place *find_place(const XmlElement *element)
{
    for (const Place *place = places; place < places + COUNT_OF(places); place++)
        if (is_named(element, place->name) &&
            (place->parent ? is_named(element->parent, place->parent)
                           : holds_layers(element->parent)))
            return place;
    return NULL;
}

static bool add_children(Reader *reader, json_t *node, const XmlElement *element);

static bool add_placed(Reader *reader, json_t *parent, const XmlElement *element,
                       const Place *place)
{
    json_t *node = node_from_attributes(element);
    if (place->is_list && !json_is_array(json_object_get(parent, place->key)))
        json_object_set_new(parent, place->key, json_array());
    if (place->is_list ? json_array_append_new(json_object_get(parent, place->key), node)
                       : json_object_set_new(parent, place->key, node))
        return false;
    if (place->layer_type)
        json_object_set_new(node, "type", json_string(place->layer_type));
    if (is_tile_layer(element))
        json_object_set_new(node, "grid", json_integer(reader->grid_count++));
    /* Before Tiled had offsets, it moved an image layer by its position. */
    if (is_named(element, "imagelayer") && !xml_attribute(element, "offsetx")) {
        json_object_set(node, "offsetx", json_object_get(node, "x"));
        if (!xml_attribute(element, "offsety"))
            json_object_set(node, "offsety", json_object_get(node, "y"));
    }
    return add_children(reader, node, element);
}

static bool add_child(Reader *reader, json_t *node, const XmlElement *child)
{
    if (is_named(child, "properties")) {
        json_t *properties = json_object();
        return json_object_set_new(node, "properties", properties) == 0 &&
               add_properties(reader, properties, child, "");
    }
    if (is_named(child, "image"))
        return add_image(node, child);
    if (is_named(child, "polygon") || is_named(child, "polyline"))
        return add_points(reader, node, child);
    if (is_named(child, "animation"))
        return add_children(reader, node, child);
    const Place *place = find_place(child);
    return !place || add_placed(reader, node, child, place);
}

static bool add_children(Reader *reader, json_t *node, const XmlElement *element)
{
    for (const XmlElement *child = element->first_child; child; child = child->next)
        if (!add_child(reader, node, child))
            return false;
    return true;
}

static json_t *convert(Reader *reader, const XmlElement *root, const char *kind, Error *error)
{
    if (!is_named(root, kind)) {
        error_set(error, "%s: is not a Tiled %s: it holds <%.40s>", reader->path, kind, root->name);
        return NULL;
    }
    json_t *document = node_from_attributes(root);
    if (document && add_children(reader, document, root))
        return document;
    json_decref(document);
    if (reader->point_count > MOST_XML_POINTS)
        error_set(error, "%s: holds more than the limit of %d points", reader->path,
                  MOST_XML_POINTS);
    else
        error_set(error, "%s: out of memory", reader->path);
    return NULL;
}

json_t *tmx_load(const char *path, const char *kind, CellStore *store, Error *error)
{
    Reader reader = {.path = path, .store = store};
    XmlElement *root = xml_file_stream(path, MOST_FILE_SIZE, store ? visit : NULL, &reader, error);
    free(reader.ids);
    json_t *document = root ? convert(&reader, root, kind, error) : NULL;
    xml_free(root);
    return document;
}
