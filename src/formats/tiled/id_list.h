/* The ids of a layer's tiles as text: Tiled's CSV, or the inside of a JSON array. */
#pragma once

#include "gambol/file.h"

typedef struct {
    const char *start, *next, *end;
} IdList;

IdList id_list_of(Bytes text);
/* Returns how many it has read, which is fewer at the end or at a fault. */
int id_list_take(IdList *list, uint32_t *ids, int count);
/* Says what is wrong where it stopped. */
void id_list_explain(const IdList *list, Error *error);
