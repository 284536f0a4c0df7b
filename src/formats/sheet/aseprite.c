/* Aseprite's own files, after its published docs/ase-file-specs.md: a header, then frames, each a
 * row of chunks. Chunks that do not bear on the picture are passed over by their size. */
#include "aseprite.h"

#include "backdrop.h"
#include "readers.h"

#include <stdlib.h>
#include <string.h>

enum { HEADER_SIZE = 128, FRAME_MAGIC = 0xf1fa };
enum { HAS_LAYER_OPACITY = 1, BLENDS_GROUPS = 2 };

const char *aseprite_take_text(Aseprite *file, Cursor *cursor, Error *error)
{
    Cursor text = take(cursor, (size_t)take_word(cursor));
    return draft_keep(file->draft, strndup((const char *)text.at, text.left), error);
}

static bool read_chunk(Aseprite *file, Chunk *chunk, Error *error)
{
    switch (chunk->type) {
    case CHUNK_LAYER:
        return aseprite_read_layer(file, chunk, error);
    case CHUNK_CEL:
        return aseprite_read_cel(file, chunk, error);
    case CHUNK_PALETTE:
    case CHUNK_OLD_PALETTE:
    case CHUNK_OLD_DIM_PALETTE:
        return aseprite_read_palette(file, chunk, error);
    case CHUNK_TAGS:
    case CHUNK_SLICE:
        return aseprite_keep_note(file, chunk, error);
    case CHUNK_PROFILE:
        aseprite_read_profile(file, chunk);
        return true;
    default:
        file->has_later_parts |= chunk->type > CHUNK_LAST_KNOWN;
        return true;
    }
}

/* A frame's or a chunk's size counts the four bytes that hold it. */
static Cursor take_sized(Cursor *cursor)
{
    return take(cursor, take_number(cursor, 4) - 4U);
}

static bool read_frame(Aseprite *file, Cursor *rest, int usual_milliseconds, Error *error)
{
    Cursor data = take_sized(rest);
    if (rest->overrun)
        return FAIL(error, "the file is cut off");
    if (take_word(&data) != FRAME_MAGIC)
        return FAIL(error, "the file is damaged: no frame starts here");
    uint32_t old_count = take_number(&data, 2);
    int milliseconds = take_word(&data);
    take(&data, 2);
    uint32_t count = take_number(&data, 4);
    AsepriteFrame *frame = &file->frames[file->frame_count++];
    frame->ticks = (milliseconds ? milliseconds : usual_milliseconds) * TICKS_PER_MILLISECOND;
    frame->first_cel = file->cel_count;
    for (count = count ? count : old_count; count > 0; count--) {
        Chunk chunk = {.data = take_sized(&data)};
        chunk.type = take_number(&chunk.data, 2);
        if (!read_chunk(file, &chunk, error) && !chunk.data.overrun)
            return false;
        if (chunk.data.overrun)
            return FAIL(error, "the file is damaged: a chunk is cut off");
    }
    frame->palette = file->palette;
    aseprite_end_frame(file);
    return true;
}

/* What the header says that only the reading of frames needs. */
typedef struct {
    int frame_count, depth, usual_milliseconds;
} Header;

static Header take_header(Aseprite *file, Cursor data)
{
    take(&data, 6);
    Header header = {.frame_count = take_word(&data)};
    file->size.w = take_word(&data);
    file->size.h = take_word(&data);
    header.depth = take_word(&data);
    file->pixel_bytes = header.depth / 8;
    uint32_t flags = take_number(&data, 4);
    file->has_opacity = flags & HAS_LAYER_OPACITY;
    file->blends_groups = flags & BLENDS_GROUPS;
    header.usual_milliseconds = take_word(&data);
    take(&data, 8);
    file->clear_index = take_byte(&data);
    take(&data, 5);
    int wide = take_byte(&data), tall = take_byte(&data);
    if (wide && tall && wide != tall)
        draft_say(file->draft, &file->draft->sheet->warnings,
                  "its pixels have the ratio %d:%d, and are drawn square", wide, tall);
    return header;
}

static bool check_header(Header header, Size size, Error *error)
{
    if (header.depth != 8 && header.depth != 16 && header.depth != 32)
        return FAIL(error, "has %d bits a pixel, which is not RGBA, greyscale or indexed",
                    header.depth);
    if (header.frame_count < 1 || header.frame_count > MOST_FRAMES)
        return FAIL(error, "%d frames are outside the limits of 1 to %d", header.frame_count,
                    MOST_FRAMES);
    return (size.w && size.h && greater(size.w, size.h) <= PICTURE_MOST_SIDE) ||
           FAIL(error, "a sprite of %dx%d is outside the limits of 1 to %d pixels a side", size.w,
                size.h, PICTURE_MOST_SIDE);
}

static bool parse(Aseprite *file, Cursor rest, Error *error)
{
    Draft *draft = file->draft;
    Header header = take_header(file, take(&rest, HEADER_SIZE));
    if (rest.overrun)
        return FAIL(error, "the file is cut off");
    if (!check_header(header, file->size, error))
        return false;
    file->frames = draft_allocate(draft, header.frame_count, sizeof *file->frames, error);
    file->layers = draft_allocate(draft, ASEPRITE_MOST_LAYERS, sizeof *file->layers, error);
    file->palette = draft_allocate(draft, PALETTE_SIZE, sizeof *file->palette, error);
    if (!file->frames || !file->layers || !file->palette)
        return false;
    for (int frame = 0; frame < header.frame_count; frame++)
        if (!read_frame(file, &rest, header.usual_milliseconds, error))
            return FAIL_IN(error, "frame %d", frame + 1);
    return true;
}

static void warn_of_undrawn(const Aseprite *file)
{
    TextList *warnings = &file->draft->sheet->warnings;
    if (file->has_odd_profile)
        draft_say(file->draft, warnings, "its colour profile is not applied");
    if (file->has_later_parts)
        draft_say(file->draft, warnings, "holds parts from a later Aseprite, which are not drawn");
}

static bool paint(Draft *draft, Art *art, Error *error)
{
    if (!aseprite_paint(art->unmade, error))
        return FAIL_IN(error, "%s", art->path);
    art_clear_backdrop(draft, art);
    warn_of_undrawn(art->unmade);
    return true;
}

bool aseprite_read(Draft *draft, Art *art, Error *error)
{
    Bytes bytes;
    Aseprite *file = draft_allocate(draft, 1, sizeof *file, error);
    if (!file || !draft_read_file(draft, art->path, &bytes, error) ||
        !draft_keep(draft, bytes.data, error))
        return false;
    *file = (Aseprite){.draft = draft, .art = art};
    art->format = "Aseprite";
    art->make_pixels = paint;
    art->unmade = file;
    bool done = parse(file, cursor_over(bytes), error) && aseprite_add_frames(file, error) &&
                aseprite_read_notes(file, error);
    free(file->notes);
    file->notes = nullptr;
    bool kept = !file->cels || draft_keep(draft, (char *)file->cels, error);
    return (done && kept) || FAIL_IN(error, "%s", art->path);
}
