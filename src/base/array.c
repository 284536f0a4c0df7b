#include "gambol/array.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

void *array_append(void *items_address, int *count, size_t item_size)
{
    char *items;
    memcpy(&items, items_address, sizeof items);
    size_t used = (size_t)*count;
    bool full = (used & (used - 1)) == 0;
    if (full) {
        items = *count < INT_MAX / 2 ? realloc(items, (used ? 2 * used : 1) * item_size) : nullptr;
        if (!items)
            return nullptr;
        memcpy(items_address, &items, sizeof items);
    }
    ++*count;
    return memset(items + used * item_size, 0, item_size);
}
