/* Numbers by name, in any letter case, so that looking up thousands of names takes no longer for
 * each than looking up a few. */
#pragma once

enum { NOT_INDEXED = -1 };

/* Zeroed, it is empty. */
typedef struct {
    struct json_t *numbers;
} NameIndex;

int name_index_find(const NameIndex *index, const char *name);
/* Returns the name's number, which is `number` only if it had none; NOT_INDEXED if memory is
 * short. */
int name_index_add(NameIndex *index, const char *name, int number);
void name_index_free(NameIndex *index);
