/* Growing arrays that are just a pointer and a count. The capacity is implied: it is the count
 * rounded up to a power of two, so an array must get all its items through array_append. Lowering
 * the count is allowed. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Adds a zeroed item and returns it, or returns null if memory is short. Earlier items may move.
 * `items_address` is the address of the array's pointer. */
void *array_append(void *items_address, int *count, size_t item_size);

#define ARRAY_APPEND(items, count)                                                                 \
    ((typeof(items))array_append(&(items), &(count), sizeof *(items)))
