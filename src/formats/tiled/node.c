#include "node.h"

#include <limits.h>
#include <string.h>

const char *const key_names[KEY_COUNT] = {
    [KEY_BACKGROUND_COLOR] = "backgroundcolor",
    [KEY_CLASS] = "class",
    [KEY_COMPRESSION] = "compression",
    [KEY_DRAW_ORDER] = "draworder",
    [KEY_ENCODING] = "encoding",
    [KEY_FILL_MODE] = "fillmode",
    [KEY_IMAGE] = "image",
    [KEY_MODE] = "mode",
    [KEY_NAME] = "name",
    [KEY_OBJECT_ALIGNMENT] = "objectalignment",
    [KEY_ORIENTATION] = "orientation",
    [KEY_RENDER_ORDER] = "renderorder",
    [KEY_SOURCE] = "source",
    [KEY_TEMPLATE] = "template",
    [KEY_TILE_RENDER_SIZE] = "tilerendersize",
    [KEY_TINT_COLOR] = "tintcolor",
    [KEY_TRANSPARENT_COLOR] = "transparentcolor",
    [KEY_TYPE] = "type",
    [KEY_VALUE] = "value",
    [KEY_DATA] = "data",
    [KEY_DURATION] = "duration",
    [KEY_FIRST_GID] = "firstgid",
    [KEY_GID] = "gid",
    [KEY_HEIGHT] = "height",
    [KEY_ID] = "id",
    [KEY_MARGIN] = "margin",
    [KEY_OFFSET_X] = "offsetx",
    [KEY_OFFSET_Y] = "offsety",
    [KEY_OPACITY] = "opacity",
    [KEY_PARALLAX_ORIGIN_X] = "parallaxoriginx",
    [KEY_PARALLAX_ORIGIN_Y] = "parallaxoriginy",
    [KEY_PARALLAX_X] = "parallaxx",
    [KEY_PARALLAX_Y] = "parallaxy",
    [KEY_ROTATION] = "rotation",
    [KEY_SPACING] = "spacing",
    [KEY_START_X] = "startx",
    [KEY_START_Y] = "starty",
    [KEY_TILE_HEIGHT] = "tileheight",
    [KEY_TILE_ID] = "tileid",
    [KEY_TILE_WIDTH] = "tilewidth",
    [KEY_WIDTH] = "width",
    [KEY_X] = "x",
    [KEY_Y] = "y",
    [KEY_CAPSULE] = "capsule",
    [KEY_ELLIPSE] = "ellipse",
    [KEY_INFINITE] = "infinite",
    [KEY_POINT] = "point",
    [KEY_REPEAT_X] = "repeatx",
    [KEY_REPEAT_Y] = "repeaty",
    [KEY_TEXT] = "text",
    [KEY_VISIBLE] = "visible",
    [KEY_ANIMATION] = "animation",
    [KEY_CHUNKS] = "chunks",
    [KEY_LAYERS] = "layers",
    [KEY_OBJECT] = "object",
    [KEY_OBJECT_GROUP] = "objectgroup",
    [KEY_OBJECTS] = "objects",
    [KEY_POLYGON] = "polygon",
    [KEY_POLYLINE] = "polyline",
    [KEY_TILE_OFFSET] = "tileoffset",
    [KEY_TILE_SET] = "tileset",
    [KEY_TILE_SETS] = "tilesets",
    [KEY_TILES] = "tiles",
    [KEY_PROPERTIES] = "properties",
};

const char *node_class(const Node *node)
{
    const char *name = node_text(node, KEY_CLASS);
    return *name ? name : node_text(node, KEY_TYPE);
}

const Node *node_first(const Node *node, Key key)
{
    const Field *field = node_field(node, key);
    return field ? field->first : nullptr;
}

int node_count(const Node *node, Key key)
{
    const Field *field = node_field(node, key);
    return field ? field->count : 0;
}

Properties node_properties(const Node *node)
{
    const Field *field = node_field(node, KEY_PROPERTIES);
    return field ? (Properties){field->properties, field->count} : (Properties){};
}

bool fail_in_node(const Node *node, const char *what, Error *error)
{
    const Field *id = node_field(node, KEY_ID);
    if (node_field(node, KEY_NAME))
        error_prefix(error, "%s \"%.60s\"", what, node_text(node, KEY_NAME));
    else if (id && !id->is_faulty)
        error_prefix(error, "%s %.10g", what, id->number);
    else
        error_prefix(error, "%s", what);
    if (node && node->line)
        error_prefix(error, "line %d", node->line);
    return false;
}

static void note_fault(Fields *fields, Key key)
{
    fields->failed = true;
    error_prefix(fields->error, "%s", key_names[key]);
}

void fields_refuse(Fields *fields, const Field *field, double low, double high)
{
    if (fields->failed)
        return;
    if (!field->is_faulty)
        error_set(fields->error, "%.10g is past the limits of %.10g and %.10g", field->number, low,
                  high);
    else if (key_holding(field->key) == HOLDS_FLAG)
        error_set(fields->error, "'%.60s' is neither true nor false", field->text);
    else
        error_set(fields->error, "'%.60s' is not a number%s", field->text,
                  strchr(field->text, ',') ? "; write decimals with a point" : "");
    note_fault(fields, field->key);
}

static int64_t field_whole(Fields *fields, Key key, int fallback, double low, double high)
{
    const Field *field = node_field(fields->node, key);
    if (!field)
        return fallback;
    double number = field_number(fields, key, fallback, low, high);
    if (fields->failed || (!field->may_be_thousands && number == (double)(int64_t)number))
        return (int64_t)number;
    if (field->may_be_thousands)
        error_set(fields->error, "'%.3f' " THOUSANDS_FAULT, number);
    else
        error_set(fields->error, "%.10g is not a whole number", number);
    note_fault(fields, key);
    return fallback;
}

int field_int(Fields *fields, Key key, int fallback, int low, int high)
{
    return (int)field_whole(fields, key, fallback, low, high);
}

/* Some programs write an id with its highest flag as a negative number. */
uint32_t field_gid(Fields *fields)
{
    return (uint32_t)field_whole(fields, KEY_GID, 0, INT32_MIN, UINT32_MAX);
}

bool field_flag(Fields *fields, Key key, bool fallback)
{
    return field_number(fields, key, fallback, -INFINITY, INFINITY) != 0;
}

uint8_t field_opacity(Fields *fields)
{
    return (uint8_t)round_up_half(255 *
                                  clamp(field_number(fields, KEY_OPACITY, 1, -1e9, 1e9), 0, 1));
}

Rect field_cells(Fields *fields, bool is_chunk)
{
    Rect cells;
    cells.w = field_int(fields, KEY_WIDTH, 0, 0, INT_MAX);
    cells.h = field_int(fields, KEY_HEIGHT, 0, 0, INT_MAX);
    cells.x = field_int(fields, is_chunk ? KEY_X : KEY_START_X, 0, -MAP_FARTHEST, MAP_FARTHEST);
    cells.y = field_int(fields, is_chunk ? KEY_Y : KEY_START_Y, 0, -MAP_FARTHEST, MAP_FARTHEST);
    return cells;
}

void node_start(NodeDraft *draft, int line)
{
    draft->node = (Node){.fields = draft->room, .line = line};
}

void node_set(NodeDraft *draft, Field field)
{
    *node_claim(draft, field.key) = field;
}

void node_append(NodeDraft *draft, Key key, Node *item)
{
    Field *list = node_claim(draft, key);
    *(list->count++ > 0 ? &draft->last[key]->next : &list->first) = item;
    draft->last[key] = item;
}
