/* Tiled's JSON syntax, old and new. As a tree, a layer's cells would take 40 bytes each, so the
 * parser is given the text with each "data" replaced by a number that stands for it, and the store
 * reads the cells from where they lie. */
#include "document.h"

#include "../json_file.h"
#include "gambol/array.h"
#include "map_limits.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Bytes text; /* without its brackets or quotes; null once it has been read */
    bool is_array;
} Lifted;

typedef struct {
    const char *path;
    CellStore *store;
    Lifted *lifted;
    int lifted_count;
    Error *error;
} Reader;

static char *skip_space(char *text)
{
    return text + strspn(text, " \t\r\n");
}

/* The quote that ends the string, or the end of the text. */
static char *string_end(char *quote)
{
    char *next = quote + 1;
    while (*(next += strcspn(next, "\"\\")) == '\\')
        next += next[1] ? 2 : 1;
    return next;
}

static bool is_key(const char *quote, const char *key)
{
    return strncmp(quote + 1, key, strlen(key)) == 0 && quote[1 + strlen(key)] == '"';
}

/* Finds the next "data" whose value is a string or a flat array, and is no user's property. */
static bool find_data(char *next, char **first, char **last)
{
    int depth = 0; /* within properties */
    bool properties_follow = false;
    for (; *(next += strcspn(next, "\"[]{}")); next++) {
        if (*next != '"') {
            bool opens = *next == '[' || *next == '{';
            depth += opens ? depth > 0 || properties_follow : -(depth > 0);
            properties_follow = false;
            continue;
        }
        char *quote = next;
        if (!*(next = string_end(quote)))
            break;
        properties_follow = is_key(quote, "properties") || is_key(quote, "tileproperties");
        if (depth > 0 || !is_key(quote, "data") || *skip_space(next + 1) != ':')
            continue;
        *first = skip_space(skip_space(next + 1) + 1);
        if (**first == '"' && *(*last = string_end(*first)))
            return true;
        if (**first == '[' && *(*last = *first + 1 + strcspn(*first + 1, "\"[]{}")) == ']')
            return true;
    }
    return false;
}

/* Writes the text without its data, but with all its lines, so that errors name the right one. */
static bool lift_data(Reader *reader, char *text, FILE *rest)
{
    size_t kept = 0;
    for (char *first, *last; find_data(text, &first, &last); text = last + 1) {
        if ((kept += (size_t)(first - text)) > MOST_JSON_SIZE)
            break;
        Lifted *lifted = ARRAY_APPEND(reader->lifted, reader->lifted_count);
        if (!lifted)
            return FAIL_NO_MEMORY(reader->error);
        *lifted = (Lifted){{first + 1, (size_t)(last - first - 1)}, *first == '['};
        fprintf(rest, "%.*s%d ", (int)(first - text), text, reader->lifted_count - 1);
        for (char *line = first; (line = memchr(line, '\n', (size_t)(last - line))); line++)
            fputc_unlocked('\n', rest);
    }
    if (kept + strlen(text) > MOST_JSON_SIZE)
        return FAIL(reader->error, "is larger than the limit of %d MiB, not counting its cells",
                    MOST_JSON_SIZE / MEBIBYTE);
    return fputs(text, rest) >= 0 || FAIL_NO_MEMORY(reader->error);
}

static json_t *parse(Reader *reader, char *text)
{
    Bytes rest = {0};
    FILE *stream = open_memstream(&rest.data, &rest.size);
    bool lifted = stream ? lift_data(reader, text, stream) : FAIL_NO_MEMORY(reader->error);
    if (stream && fclose(stream) != 0)
        lifted = FAIL_NO_MEMORY(reader->error);
    json_t *root = lifted ? json_file_parse(reader->path, rest, reader->error) : NULL;
    if (!lifted)
        error_prefix(reader->error, "%s", reader->path);
    free(rest.data);
    return root;
}

static bool add_property(const Reader *reader, json_t *properties, const char *name,
                         const char *type, json_t *value)
{
    char text[256];
    const char *member;
    json_t *item;
    json_object_foreach (value, member, item) {
        snprintf(text, sizeof text, "%s.%s", name, member);
        text_make_printable(text);
        if (!add_property(reader, properties, text, "", item))
            return false;
    }
    if (json_is_object(value) || json_is_array(value))
        return true;
    if (json_is_number(value))
        snprintf(text, sizeof text, "%.15g", json_number_value(value));
    else
        snprintf(text, sizeof text, "%s", json_is_true(value) ? "true" : "false");
    return document_add_property(properties, reader->path, name, type,
                                 json_is_string(value) ? json_string_value(value) : text);
}

/* Properties are a list, or in old files an object, with their types in another. */
static bool tidy_properties(const Reader *reader, json_t *node)
{
    json_t *given = json_object_get(node, "properties"), *item;
    if (!given)
        return true;
    json_t *properties = json_object(), *types = json_object_get(node, "propertytypes");
    bool done = true;
    const char *name;
    json_object_foreach (given, name, item)
        done = done && add_property(reader, properties, name, node_text(types, name), item);
    size_t i;
    json_array_foreach (given, i, item)
        done = done && add_property(reader, properties, node_text(item, "name"),
                                    node_text(item, "type"), json_object_get(item, "value"));
    return json_object_set_new(node, "properties", properties) == 0 && done;
}

/* Old files have an object of tiles by id, and their properties in another. */
static bool tidy_old_tiles(json_t *set)
{
    json_t *tiles = json_object_get(set, "tiles"), *item;
    json_t *properties = json_object_get(set, "tileproperties");
    if (json_is_array(tiles) || (!tiles && !properties))
        return true;
    json_t *list = json_array();
    const char *id;
    json_object_foreach (properties, id, item)
        if (!json_object_get(tiles, id))
            json_array_append_new(list, json_pack("{s:s,s:O}", "id", id, "properties", item));
    json_object_foreach (tiles, id, item) {
        json_object_set_new(item, "id", json_string(id));
        json_object_set(item, "properties", json_object_get(properties, id));
        json_array_append(list, item);
    }
    return json_object_set_new(set, "tiles", list) == 0;
}

static bool take_data(Reader *reader, const json_t *layer, const json_t *holder)
{
    const json_t *number = json_object_get(holder, "data");
    if (!number || json_is_null(number))
        return true;
    json_int_t index = json_is_integer(number) ? json_integer_value(number) : -1;
    if (index < 0 || index >= reader->lifted_count || !reader->lifted[index].text.data)
        return FAIL(reader->error, "the data is neither a list of numbers nor base64");
    Lifted lifted = reader->lifted[index];
    reader->lifted[index].text.data = NULL;
    Rect cells;
    return document_cells(holder, holder != layer, &cells, reader->error) &&
           (lifted.text.size == 0 ||
            store_put_text(reader->store, cells, lifted.is_array ? "csv" : "base64",
                           node_text(layer, "compression"), lifted.text, reader->error));
}

static bool take_cells(Reader *reader, json_t *layer)
{
    bool done = take_data(reader, layer, layer);
    size_t i;
    const json_t *chunk;
    json_array_foreach (json_object_get(layer, "chunks"), i, chunk)
        done = done && take_data(reader, layer, chunk);
    json_object_set_new(layer, "grid", json_integer(reader->store->layer_count));
    return (done && store_end_layer(reader->store, reader->error)) ||
           fail_in_node(layer, "layer", reader->error);
}

static bool tidy(Reader *reader, json_t *node)
{
    static const char *const inner[] = {"layers",  "objects", "tilesets",   "tiles",
                                        "tileset", "object",  "objectgroup"};
    size_t i;
    json_t *item;
    json_array_foreach (node, i, item)
        if (!tidy(reader, item))
            return false;
    if (!json_is_object(node))
        return true;
    if (!tidy_old_tiles(node) || !tidy_properties(reader, node))
        return FAIL_NO_MEMORY(reader->error);
    if (reader->store && strcmp(node_text(node, "type"), "tilelayer") == 0)
        return take_cells(reader, node);
    for (int key = 0; key < COUNT_OF(inner); key++)
        if (!tidy(reader, json_object_get(node, inner[key])))
            return false;
    return true;
}

/* Old files do not say what they are. */
static const char *kind_of(const json_t *root)
{
    if (json_object_get(root, "layers") && json_object_get(root, "tilewidth"))
        return "map";
    if (json_object_get(root, "object"))
        return "template";
    return json_object_get(root, "tilewidth") ? "tileset" : "";
}

json_t *tmj_load(const char *path, const char *kind, CellStore *store, Error *error)
{
    Bytes text;
    if (!file_read_text(path, MOST_FILE_SIZE, &text, error))
        return NULL;
    Reader reader = {.path = path, .store = store, .error = error};
    json_t *root = parse(&reader, text.data);
    if (root && !(strcmp(kind_of(root), kind) == 0 ? tidy(&reader, root)
                                                   : FAIL(error, "is not a Tiled %s", kind))) {
        error_prefix(error, "%s", path);
        json_decref(root);
        root = NULL;
    }
    free(reader.lifted);
    free(text.data);
    return root;
}
