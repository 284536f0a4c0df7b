/* A small file can ask for a template or a tile to be copied many times, so copies are counted. */
#include "builder.h"

#include "map_limits.h"

#include <stdlib.h>
#include <string.h>

enum { BYTES_IN_AN_ITEM = 64 };

bool count_copies(Builder *builder, size_t count)
{
    builder->copied_items += count;
    return builder->copied_items <= MOST_COPIED_ITEMS ||
           FAIL(builder->error,
                "the limit is %d values taken from tile sets, templates and properties",
                MOST_COPIED_ITEMS);
}

static size_t weigh(json_t *node)
{
    size_t weight = 1 + json_string_length(node) / BYTES_IN_AN_ITEM;
    for (size_t i = 0; i < json_array_size(node); i++)
        weight += weigh(json_array_get(node, i));
    for (void *at = json_object_iter(node); at; at = json_object_iter_next(node, at))
        weight +=
            json_object_iter_key_len(at) / BYTES_IN_AN_ITEM + weigh(json_object_iter_value(at));
    return weight;
}

bool count_node(Builder *builder, const json_t *node)
{
    return count_copies(builder, weigh((json_t *)node));
}

bool copy_properties(Builder *builder, json_t *properties, MapSetting **settings, int *count)
{
    if (json_object_size(properties) == 0)
        return true;
    if (json_object_size(properties) > MOST_PROPERTIES)
        return FAIL(builder->error, "the limit is %d properties", MOST_PROPERTIES);
    if (!(*settings = calloc(json_object_size(properties), sizeof **settings)))
        return FAIL_NO_MEMORY(builder->error);
    const char *name;
    json_t *value;
    json_object_foreach (properties, name, value) {
        const char *text = node_text(properties, name);
        if (!count_copies(builder, 1 + (strlen(name) + strlen(text)) / BYTES_IN_AN_ITEM))
            return false;
        MapSetting *setting = &(*settings)[(*count)++];
        *setting = (MapSetting){strdup(name), strdup(text)};
        if (!setting->name || !setting->value)
            return FAIL_NO_MEMORY(builder->error);
    }
    return true;
}
