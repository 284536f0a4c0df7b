/* A small file can ask for a template or a tile to be copied many times, so copies are counted. */
#include "builder.h"

#include "map_limits.h"

#include <stdlib.h>
#include <string.h>

bool count_copies(Builder *builder, size_t count)
{
    builder->copied_items += count;
    return builder->copied_items <= MOST_COPIED_ITEMS ||
           FAIL(builder->error, "the limit is %d points, properties and frames in all",
                MOST_COPIED_ITEMS);
}

bool copy_properties(Builder *builder, json_t *properties, MapSetting **settings, int *count)
{
    enum { BYTES_IN_AN_ITEM = 64 };
    if (json_object_size(properties) == 0)
        return true;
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
