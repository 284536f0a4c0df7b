#include "gambol/map.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

/* Paths and options need not be UTF-8, and JSON must be. */
static json_t *describe_text(const char *text)
{
    char *copy = strdup(text);
    if (copy)
        text_make_printable(copy);
    json_t *string = json_string(copy);
    free(copy);
    return string;
}

static json_t *describe_list(const TextList *list)
{
    json_t *array = json_array();
    for (int i = 0; i < list->count; i++)
        json_array_append_new(array, describe_text(list->items[i]));
    return array;
}

static json_t *describe_settings(const Map *map)
{
    json_t *object = json_object();
    for (int i = 0; i < map->setting_count; i++) {
        json_t *name = describe_text(map->settings[i].name);
        json_object_set_new(object, json_string_value(name), describe_text(map->settings[i].value));
        json_decref(name);
    }
    return object;
}

static json_t *describe_pair(double x, double y)
{
    return json_pack("[I,I]", (json_int_t)ceil(x), (json_int_t)ceil(y));
}

json_t *map_describe(const Map *map)
{
    const Terrain *terrain = &map->terrain[map->likely_view];
    Box bounds = terrain->bounds;
    Vec cell = terrain->cell;
    json_t *description = json_pack(
        "{s:s, s:o, s:o, s:o, s:s}", "format", map->is_plain ? "plain" : "tiled", "size",
        describe_pair(bounds.w / cell.x, bounds.h / cell.y), "cell", describe_pair(cell.x, cell.y),
        "first_cell", describe_pair(bounds.x / cell.x, bounds.y / cell.y), "view",
        map->likely_view == VIEW_SIDE ? "side" : "top");
    Box start = terrain->start;
    json_object_set_new(description, "start",
                        terrain->has_start
                            ? json_pack("[f,f,f,f]", start.x, start.y, start.w, start.h)
                            : json_null());
    json_object_update(description, map->findings);
    json_object_set_new(description, "properties", describe_settings(map));
    json_object_set_new(description, "guesses", describe_list(&map->guesses));
    json_object_set_new(description, "files", describe_list(&map->files));
    return description;
}
