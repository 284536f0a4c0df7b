/* An Aseprite file's colours: its palettes, of three ages, and its colour profile. */
#include "aseprite.h"

#include <string.h>

static Rgba take_colour(Cursor *cursor, int brightest)
{
    uint8_t channels[3];
    for (int i = 0; i < 3; i++)
        channels[i] = (uint8_t)(take_byte(cursor) * 0xff / brightest);
    return (Rgba){channels[0], channels[1], channels[2], 0xff};
}

static void read_full_palette(Cursor *data, Rgba *palette)
{
    enum { HAS_NAME = 1 };
    take(data, 4);
    uint32_t first = take_number(data, 4), last = take_number(data, 4);
    take(data, 8);
    for (uint32_t index = first; index <= last && index < PALETTE_SIZE; index++) {
        int flags = take_word(data);
        palette[index] = take_colour(data, 0xff);
        palette[index].alpha = (uint8_t)take_byte(data);
        if (flags & HAS_NAME)
            take(data, (size_t)take_word(data));
    }
}

static void read_old_palette(Cursor *data, int brightest, Rgba *palette)
{
    for (int packets = take_word(data), index = 0; packets > 0 && !data->overrun; packets--) {
        index += take_byte(data);
        int count = take_byte(data);
        for (int end = index + (count ? count : PALETTE_SIZE); index < end; index++)
            palette[index % PALETTE_SIZE] = take_colour(data, brightest);
    }
}

/* A frame may change the palette for itself and those after it. */
bool aseprite_read_palette(Aseprite *file, Chunk *chunk, Error *error)
{
    if (chunk->type != CHUNK_PALETTE && file->has_full_palette)
        return true;
    if (file->palette_frame_count < file->frame_count) {
        Rgba *copy = draft_allocate(file->draft, PALETTE_SIZE, sizeof *copy, error);
        if (!copy)
            return false;
        file->palette = memcpy(copy, file->palette, PALETTE_SIZE * sizeof *copy);
        file->palette_frame_count = file->frame_count;
    }
    file->has_full_palette = chunk->type == CHUNK_PALETTE;
    if (file->has_full_palette)
        read_full_palette(&chunk->data, file->palette);
    else
        read_old_palette(&chunk->data, chunk->type == CHUNK_OLD_PALETTE ? 0xff : 63, file->palette);
    return true;
}

/* Colours are drawn as they are, which is right for sRGB, also where it comes as a profile. */
void aseprite_read_profile(Aseprite *file, Chunk *chunk)
{
    enum { EMBEDDED = 2, HAS_GAMMA = 1 };
    Cursor *data = &chunk->data;
    int type = take_word(data), flags = take_word(data);
    file->has_odd_profile =
        type == EMBEDDED ? !memmem(data->at, data->left, "sRGB", 4) : flags & HAS_GAMMA;
}
