#include "name_index.h"

#include <ctype.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

static char *key_of(const char *name)
{
    char *key = strdup(name);
    for (char *letter = key; letter && *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return key;
}

int name_index_find(const NameIndex *index, const char *name)
{
    char *key = key_of(name);
    const json_t *number = json_object_get(index->numbers, key);
    free(key);
    return number ? (int)json_integer_value(number) : NOT_INDEXED;
}

int name_index_add(NameIndex *index, const char *name, int number)
{
    int known = name_index_find(index, name);
    if (known != NOT_INDEXED)
        return known;
    if (!index->numbers)
        index->numbers = json_object();
    char *key = key_of(name);
    bool added = json_object_set_new_nocheck(index->numbers, key, json_integer(number)) == 0;
    free(key);
    return added ? number : NOT_INDEXED;
}

void name_index_free(NameIndex *index)
{
    json_decref(index->numbers);
    *index = (NameIndex){};
}
