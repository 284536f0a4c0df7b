#include "arena.h"

#include "gambol/system.h"

#include <stdlib.h>
#include <string.h>

/* A small map needs one small block, and a large one soon gets to huge pages. */
enum { FIRST_BLOCK_SIZE = 32 * 1024, GROWTH = 8, MOST_BLOCK_SIZE = 2 * 1024 * 1024 };

typedef struct Block {
    struct Block *earlier;
    double room[];
} Block;

struct Arena {
    Block *blocks;
    char *next;
    size_t left, block_size;
};

Arena *arena_create(void)
{
    return calloc(1, sizeof(Arena));
}

static void *add_block(Arena *arena, size_t size)
{
    Block *block = system_allocate_bulk(sizeof *block + size);
    if (!block)
        return nullptr;
    block->earlier = arena->blocks;
    arena->blocks = block;
    return block->room;
}

static bool renew(Arena *arena, size_t size)
{
    size_t next_size = arena->blocks ? GROWTH * arena->block_size : FIRST_BLOCK_SIZE;
    arena->block_size = next_size < MOST_BLOCK_SIZE ? next_size : MOST_BLOCK_SIZE;
    size_t room = arena->block_size - sizeof(Block);
    arena->left = size > room ? size : room;
    arena->next = add_block(arena, arena->left);
    arena->left = arena->next ? arena->left : 0;
    return arena->next != nullptr;
}

void *arena_take(Arena *arena, size_t size)
{
    size += -size % sizeof(double);
    if (size >= arena->left && !renew(arena, size))
        return nullptr;
    arena->left -= size;
    arena->next += size;
    return arena->next - size;
}

char *arena_text(Arena *arena, const char *text, size_t most)
{
    size_t length = strnlen(text, most);
    char *copy = arena_take(arena, length + 1);
    if (!copy)
        return nullptr;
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
