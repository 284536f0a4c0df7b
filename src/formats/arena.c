#include "arena.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 32 * 1024, LARGE_SIZE = BLOCK_SIZE / 8 };

typedef struct Block {
    struct Block *earlier;
    double room[];
} Block;

struct Arena {
    Block *blocks;
    char *next;
    size_t left;
};

Arena *arena_create(void)
{
    return calloc(1, sizeof(Arena));
}

static void *add_block(Arena *arena, size_t size)
{
    Block *block = malloc(sizeof *block + size);
    if (!block)
        return NULL;
    block->earlier = arena->blocks;
    arena->blocks = block;
    return block->room;
}

void *arena_take(Arena *arena, size_t size)
{
    if (size > LARGE_SIZE)
        return add_block(arena, size);
    size += -size % sizeof(double);
    if (size >= arena->left) {
        char *room = add_block(arena, BLOCK_SIZE);
        if (!room)
            return NULL;
        arena->next = room;
        arena->left = BLOCK_SIZE;
    }
    arena->left -= size;
    arena->next += size;
    return arena->next - size;
}

char *arena_text(Arena *arena, const char *text, size_t most)
{
    size_t length = strnlen(text, most);
    char *copy = arena_take(arena, length + 1);
    if (!copy)
        return NULL;
    copy[length] = '\0';
    return memcpy(copy, text, length);
}

void arena_free(Arena *arena)
{
    while (arena && arena->blocks) {
        Block *block = arena->blocks;
        arena->blocks = block->earlier;
        free(block);
    }
    free(arena);
}
