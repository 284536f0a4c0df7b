/* Walks over the bytes of a binary file. Reading past the end gives zeros and sets `overrun`, so a
 * reader takes a whole record and checks once. */
#pragma once

#include "gambol/file.h"

#include <stdint.h>

typedef struct {
    const uint8_t *at;
    size_t left;
    bool overrun;
} Cursor;

static inline Cursor cursor_over(Bytes bytes)
{
    return (Cursor){(const uint8_t *)bytes.data, bytes.size, false};
}

static inline Cursor take(Cursor *cursor, size_t size)
{
    cursor->overrun |= size > cursor->left;
    Cursor part = {cursor->at, cursor->overrun ? 0 : size, cursor->overrun};
    cursor->at += part.left;
    cursor->left -= part.left;
    return part;
}

/* Of up to four bytes, the lowest first. */
static inline uint32_t take_number(Cursor *cursor, size_t size)
{
    Cursor bytes = take(cursor, size);
    uint32_t number = 0;
    while (bytes.left > 0)
        number = number << 8 | bytes.at[--bytes.left];
    return number;
}

/* The same with the highest byte first. */
static inline uint32_t take_big_endian(Cursor *cursor, size_t size)
{
    Cursor bytes = take(cursor, size);
    uint32_t number = 0;
    for (size_t i = 0; i < bytes.left; i++)
        number = number << 8 | bytes.at[i];
    return number;
}

static inline int take_byte(Cursor *cursor)
{
    return (int)take_number(cursor, 1);
}

static inline int take_word(Cursor *cursor)
{
    return (int)take_number(cursor, 2);
}
