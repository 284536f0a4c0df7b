#include "document.h"

#include "gambol/map.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { PEEK_SIZE = 256 };

json_t *document_load(const char *path, const char *kind, CellStore *store, Error *error)
{
    char start[PEEK_SIZE];
    if (!file_peek(path, start, sizeof start, error))
        return NULL;
    if (file_size(path) == 0) {
        error_set(error, "%s: is empty", path);
        return NULL;
    }
    /* Where the start says nothing, the name says which parser's complaint will make sense. */
    char first = start[strspn(start, " \t\r\n")];
    bool is_json = first == '{' ||
                   (first != '<' && (text_ends_with(path, "j") || text_ends_with(path, ".json")));
    return (is_json ? tmj_load : tmx_load)(path, kind, store, error);
}

bool document_add_property(json_t *properties, const char *path, const char *name, const char *type,
                           const char *value)
{
    /* Tiled writes a colour as #AARRGGBB, and Gambol's colours are opaque. */
    if (strcmp(type, "color") == 0 && text_starts_with(value, "#ff") &&
        strlen(value) == strlen("#AARRGGBB"))
        return json_object_set_new(properties, name, json_sprintf("#%s", value + strlen("#AA"))) ==
               0;
    if (strcmp(type, "file") != 0 || !*value)
        return json_object_set_new(properties, name, json_string(value)) == 0;
    char *resolved = path_beside(path, value);
    bool done = json_object_set_new(properties, name, json_string_nocheck(resolved)) == 0;
    free(resolved);
    return done;
}

bool document_cells(const json_t *node, bool is_chunk, Rect *cells, Error *error)
{
    Fields fields = {node, error, false};
    *cells = (Rect){0};
    cells->w = field_int(&fields, "width", 0, 0, INT_MAX);
    cells->h = field_int(&fields, "height", 0, 0, INT_MAX);
    if (is_chunk) {
        cells->x = field_int(&fields, "x", 0, -MAP_FARTHEST, MAP_FARTHEST);
        cells->y = field_int(&fields, "y", 0, -MAP_FARTHEST, MAP_FARTHEST);
    }
    return !fields.failed;
}

static const json_t *field_value(const Fields *fields, const char *key)
{
    const json_t *value = json_object_get(fields->node, key);
    bool empty = json_is_null(value) || (json_is_string(value) && !*json_string_value(value));
    return empty || fields->failed ? NULL : value;
}

static void note_fault(Fields *fields, const char *key)
{
    fields->failed = true;
    error_prefix(fields->error, "%s", key);
}

double field_number(Fields *fields, const char *key, double fallback, double low, double high)
{
    const json_t *value = field_value(fields, key);
    if (!value)
        return fallback;
    double number = json_number_value(value);
    bool read = json_is_string(value) ? text_to_number(json_string_value(value), -INFINITY,
                                                       INFINITY, &number, fields->error)
                                      : json_is_number(value);
    if (read && number >= low && number <= high)
        return number;
    const char *text = node_text(fields->node, key);
    if (read)
        error_set(fields->error, "%.10g is past the limits of %.10g and %.10g", number, low, high);
    else
        error_set(fields->error, "'%.60s' is not a number%s", text,
                  strchr(text, ',') ? "; write decimals with a point" : "");
    note_fault(fields, key);
    return fallback;
}

int field_int(Fields *fields, const char *key, int fallback, int low, int high)
{
    return (int)field_number(fields, key, fallback, low, high);
}

double field_position(Fields *fields, const char *key)
{
    return field_number(fields, key, 0, -MAP_FARTHEST, MAP_FARTHEST);
}

uint32_t field_id(Fields *fields, const char *key)
{
    return (uint32_t)(int64_t)field_number(fields, key, 0, INT32_MIN, UINT32_MAX);
}

bool field_flag(Fields *fields, const char *key, bool fallback)
{
    const json_t *value = field_value(fields, key);
    if (!json_is_string(value))
        return value ? json_is_true(value) || json_number_value(value) != 0 : fallback;
    bool flag = fallback;
    if (!text_to_switch(json_string_value(value), &flag, fields->error))
        note_fault(fields, key);
    return flag;
}

uint8_t field_opacity(Fields *fields)
{
    return (uint8_t)round_up_half(255 * clamp(field_number(fields, "opacity", 1, -1e9, 1e9), 0, 1));
}

const char *node_text(const json_t *node, const char *key)
{
    const char *text = json_string_value(json_object_get(node, key));
    return text ? text : "";
}

const char *node_class(const json_t *node)
{
    const char *name = node_text(node, "class");
    return *name ? name : node_text(node, "type");
}

bool fail_in_node(const json_t *node, const char *what, Error *error)
{
    const json_t *id = json_object_get(node, "id"), *line = json_object_get(node, "line");
    if (*node_text(node, "name"))
        error_prefix(error, "%s \"%.60s\"", what, node_text(node, "name"));
    else if (json_is_integer(id))
        error_prefix(error, "%s %" JSON_INTEGER_FORMAT, what, json_integer_value(id));
    else
        error_prefix(error, "%s%s%.12s", what, json_is_string(id) ? " " : "",
                     node_text(node, "id"));
    if (json_is_integer(line))
        error_prefix(error, "line %" JSON_INTEGER_FORMAT, json_integer_value(line));
    return false;
}
