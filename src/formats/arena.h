/* Memory for many small things that are all freed together. Taking some is a few instructions,
 * where malloc and free would be most of the time that it takes to read a map's objects. */
#pragma once

#include <stddef.h>

typedef struct Arena Arena;

/* Each returns null if memory is short. */
Arena *arena_create(void);
/* Not zeroed; aligned for pointers and doubles. */
void *arena_take(Arena *arena, size_t size);
/* A copy of the text, cut to `most` bytes. */
char *arena_text(Arena *arena, const char *text, size_t most);

void arena_free(Arena *arena);
