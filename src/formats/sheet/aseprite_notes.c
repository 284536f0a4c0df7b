/* The tags and slices of an Aseprite file, which speak of frames that come after them. */
#include "aseprite.h"
#include "readers.h"

#include "gambol/array.h"

bool aseprite_keep_note(Aseprite *file, Chunk *chunk, Error *error)
{
    file->slice_count += chunk->type == CHUNK_SLICE;
    if (file->slice_count > MOST_REELS || file->note_count > 2 * MOST_REELS)
        return FAIL(error, "there are more slices or tags than the limit of %d", MOST_REELS);
    Chunk *note = ARRAY_APPEND(file->notes, file->note_count);
    if (note)
        *note = *chunk;
    return note || FAIL_NO_MEMORY(error);
}

static bool read_tags(Aseprite *file, Cursor *data, Error *error)
{
    int count = take_word(data);
    take(data, 8);
    for (int i = 0; i < count; i++) {
        Tag tag = {.from = take_word(data)};
        tag.to = take_word(data);
        int play = take_byte(data);
        tag.play = play <= PLAY_PING_PONG_REVERSE ? (Play)play : PLAY_FORWARD;
        tag.repeats = take_word(data);
        take(data, 10);
        tag.name = aseprite_take_text(file, data, error);
        if (data->overrun)
            return FAIL(error, "the file is damaged: its tags are cut off");
        if (!tag.name || !art_add_tag(file->draft, file->art, tag, error))
            return false;
    }
    return true;
}

static int take_long(Cursor *cursor)
{
    return (int)clamp((int32_t)take_number(cursor, 4), -PICTURE_MOST_SIDE, PICTURE_MOST_SIDE);
}

static bool read_slice(Aseprite *file, Cursor *data, Error *error)
{
    enum { HAS_CENTRE = 1, HAS_PIVOT = 2 };
    uint32_t count = take_number(data, 4), flags = take_number(data, 4);
    take(data, 4);
    const char *name = aseprite_take_text(file, data, error);
    if (!name || !draft_count_name(file->draft, name, error))
        return false;
    SliceUse use = slice_use(name);
    for (; use != SLICE_UNUSED && count > 0; count--) {
        SliceKey key = {.frame = take_long(data), .pivot.known = flags & HAS_PIVOT};
        int *const fields[] = {&key.bounds.x, &key.bounds.y, &key.bounds.w, &key.bounds.h};
        for (int i = 0; i < COUNT_OF(fields); i++)
            *fields[i] = take_long(data);
        take(data, flags & HAS_CENTRE ? 16 : 0);
        key.pivot.at.x = key.pivot.known ? take_long(data) : 0;
        key.pivot.at.y = key.pivot.known ? take_long(data) : 0;
        if (data->overrun)
            return FAIL(error, "the file is damaged: slice '%.60s' is cut off", name);
        Cursor ahead = *data;
        if (!art_apply_slice(file->draft, file->art, use, key,
                             count > 1 ? take_long(&ahead) : MOST_FRAMES, error))
            return false;
    }
    return true;
}

bool aseprite_read_notes(Aseprite *file, Error *error)
{
    for (int i = 0; i < file->note_count; i++) {
        Chunk *note = &file->notes[i];
        if (!(note->type == CHUNK_TAGS ? read_tags : read_slice)(file, &note->data, error))
            return false;
    }
    return file->art->reel_count > 0 || art_add_only_reel(file->draft, file->art, error);
}
