/* The properties that users give to things. Like Tiled, this keeps them in the order of their
 * names, and so inheriting them is a merge. */
#include "document.h"

#include "gambol/array.h"
#include "map_limits.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct PendingProperty {
    MapSetting property;
    int order;
};

const char *property_name(Documents *documents, const char *owner, const char *name)
{
    char joined[MOST_NAME_LENGTH + 1];
    if (*owner)
        snprintf(joined, sizeof joined, "%s.%s", owner, name);
    char *kept = arena_text(documents->lasting, *owner ? joined : name, MOST_NAME_LENGTH);
    if (kept)
        text_make_printable(kept);
    else
        error_set(documents->error, "out of memory");
    return kept;
}

static const char *keep_value(Documents *documents, const char *type, const char *value)
{
    if (!*value && text_equal(type, "bool"))
        return "false";
    if (!*value)
        return text_equal(type, "int") || text_equal(type, "float") ? "0" : "";
    /* Tiled writes a colour as #AARRGGBB, and Gambol's colours are opaque. */
    bool is_opaque = *value == '#' && text_equal(type, "color") && text_starts_with(value, "#ff") &&
                     strlen(value) == strlen("#AARRGGBB");
    if (!is_opaque && !text_equal(type, "file"))
        return arena_text(documents->lasting, value, SIZE_MAX);
    char *made =
        is_opaque ? text_format("#%s", value + strlen("#AA")) : path_beside(documents->path, value);
    const char *kept = made ? arena_text(documents->lasting, made, SIZE_MAX) : nullptr;
    free(made);
    return kept;
}

bool properties_add(Documents *documents, const char *name, const char *type, const char *value)
{
    bool is_list = text_equal(type, "list");
    documents->has_lists |= is_list;
    if (is_list || text_equal(type, "class"))
        return true;
    if (documents->pending_count == MOST_PROPERTIES)
        return FAIL(documents->error, "the limit is %d properties", MOST_PROPERTIES);
    PendingProperty *added = ARRAY_APPEND(documents->pending, documents->pending_count);
    if (added)
        *added =
            (PendingProperty){{name, keep_value(documents, type, value)}, documents->pending_count};
    return (added && added->property.value) || FAIL_NO_MEMORY(documents->error);
}

/* Of two with one name, the later comes first. */
static int compare_pending(const void *first, const void *second)
{
    const PendingProperty *a = first, *b = second;
    int by_name = strcasecmp(a->property.name, b->property.name);
    return by_name ? by_name : b->order - a->order;
}

/* Tiled has sorted them already. */
static bool are_in_order(const PendingProperty *pending, size_t count)
{
    for (size_t i = 1; i < count; i++)
        if (compare_pending(&pending[i - 1], &pending[i]) > 0)
            return false;
    return true;
}

bool properties_end(Documents *documents, NodeDraft *draft)
{
    size_t given = (size_t)documents->pending_count;
    if (given == 0)
        return true;
    documents->pending_count = 0;
    if (!are_in_order(documents->pending, given))
        qsort(documents->pending, given, sizeof *documents->pending, compare_pending);
    MapSetting *items = arena_take(documents->lasting, given * sizeof *items);
    if (!items)
        return FAIL_NO_MEMORY(documents->error);
    int count = 0;
    for (size_t i = 0; i < given; i++)
        if (count == 0 || !text_equal(items[count - 1].name, documents->pending[i].property.name))
            items[count++] = documents->pending[i].property;
    node_set(draft, (Field){KEY_PROPERTIES, .count = count, .properties = items});
    return true;
}

bool properties_inherit(Documents *documents, Properties *own, Properties inherited)
{
    if (own->count == 0 || inherited.count == 0) {
        *own = own->count > 0 ? *own : inherited;
        return true;
    }
    Properties all = {
        arena_take(documents->lasting, (size_t)(own->count + inherited.count) * sizeof *all.items),
        0};
    if (!all.items)
        return FAIL_NO_MEMORY(documents->error);
    int next = 0;
    for (int i = 0; i < own->count; i++) {
        for (int order; next < inherited.count &&
                        (order = strcasecmp(inherited.items[next].name, own->items[i].name)) <= 0;
             next++)
            if (order < 0)
                all.items[all.count++] = inherited.items[next];
        all.items[all.count++] = own->items[i];
    }
    while (next < inherited.count)
        all.items[all.count++] = inherited.items[next++];
    *own = all;
    return true;
}

bool properties_count(Documents *documents, Properties properties)
{
    size_t count = 0;
    for (const MapSetting *item = properties.items; properties.count-- > 0; item++)
        count += 1 + strlen(item->name) / NAME_BYTES + strlen(item->value) / VALUE_BYTES;
    return documents_take(documents, SHARE_USES, count);
}
