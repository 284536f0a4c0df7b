/* Aseprite's own files, after its published docs/ase-file-specs.md: a header, then frames, each a
 * row of chunks. Chunks that do not bear on the picture are passed over by their size. */
#include "aseprite.h"

#include "backdrop.h"
#include "readers.h"

#include "gambol/array.h"
#include "gambol/file.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FILE_SIZE = 256 * MEBIBYTE, MOST_CELS = 1 << 18, FRAME_MAGIC = 0xf1fa };
enum { HAS_LAYER_OPACITY = 1, HAS_GROUP_OPACITY = 2 };
enum { LAYER_VISIBLE = 1, LAYER_BACKGROUND = 8, LAYER_REFERENCE = 64 };
enum { TYPE_IMAGE, TYPE_GROUP, TYPE_TILEMAP };
enum { CEL_RAW, CEL_LINKED, CEL_COMPRESSED };
enum {
    CHUNK_OLD_PALETTE = 0x0004,
    CHUNK_OLD_DIM_PALETTE = 0x0011,
    CHUNK_LAYER = 0x2004,
    CHUNK_CEL = 0x2005,
    CHUNK_TAGS = 0x2018,
    CHUNK_PALETTE = 0x2019,
    CHUNK_SLICE = 0x2022,
};

/* Reading past its end gives zeros and sets `overrun`, which is checked once for each chunk. */
typedef struct {
    const uint8_t *at;
    size_t left;
    bool overrun;
} Cursor;

typedef struct {
    unsigned type;
    Cursor data;
} Chunk;

typedef struct {
    Draft *draft;
    Art *art;
    Aseprite file;
    unsigned flags, usual_milliseconds;
    int groups[ASEPRITE_MOST_DEPTH]; /* the last layer at each level */
    uint32_t *palette;
    bool palette_is_new, has_full_palette;
    Chunk *notes; /* tags and slices, which wait for the frames */
    int note_count;
} Parser;

static Cursor take(Cursor *cursor, size_t size)
{
    cursor->overrun |= size > cursor->left;
    Cursor part = {cursor->at, cursor->overrun ? 0 : size, cursor->overrun};
    cursor->at += part.left;
    cursor->left -= part.left;
    return part;
}

static uint32_t take_number(Cursor *cursor, size_t size)
{
    Cursor bytes = take(cursor, size);
    uint32_t number = 0;
    while (bytes.left > 0)
        number = number << 8 | bytes.at[--bytes.left];
    return number;
}

static int take_byte(Cursor *cursor)
{
    return (int)take_number(cursor, 1);
}

static int take_word(Cursor *cursor)
{
    return (int)take_number(cursor, 2);
}

static int take_short(Cursor *cursor)
{
    return (int16_t)take_number(cursor, 2);
}

static int take_long(Cursor *cursor)
{
    return (int)clamp((int32_t)take_number(cursor, 4), -PICTURE_MOST_SIDE, PICTURE_MOST_SIDE);
}

static uint32_t take_colour(Cursor *cursor, unsigned brightest)
{
    uint32_t colour = 0;
    for (int channel = 0; channel < 3; channel++)
        colour = colour << 8 | (take_number(cursor, 1) * 0xff / brightest & 0xff);
    return colour;
}

static const char *take_text(Parser *parser, Cursor *cursor, Error *error)
{
    Cursor text = take(cursor, (size_t)take_word(cursor));
    return draft_keep(parser->draft, strndup((const char *)text.at, text.left), error);
}

static void warn_if_undrawn(Parser *parser, const AsepriteLayer *layer, int type)
{
    TextList *warnings = &parser->draft->sheet->warnings;
    const char *mode = blend_undrawn_name(layer->blend);
    if (layer->shown && type >= TYPE_TILEMAP)
        draft_say(parser->draft, warnings, "layer '%.60s' is a tilemap, which is not drawn",
                  layer->name);
    else if (layer->shown && mode)
        draft_say(parser->draft, warnings,
                  "layer '%.60s' has the blend mode %s, which is drawn as normal", layer->name,
                  mode);
}

static bool read_layer(Parser *parser, Cursor *data, Error *error)
{
    Aseprite *file = &parser->file;
    int flags = take_word(data), type = take_word(data), level = take_word(data);
    take(data, 4);
    int blend = take_word(data), opacity = take_byte(data);
    take(data, 3);
    if (file->layer_count == ASEPRITE_MOST_LAYERS || level >= ASEPRITE_MOST_DEPTH)
        return FAIL(error, "the layers are past the limit of %d, nested %d deep",
                    ASEPRITE_MOST_LAYERS, ASEPRITE_MOST_DEPTH);
    const AsepriteLayer *last = file->layer_count ? &file->layers[file->layer_count - 1] : NULL;
    if (level > (last ? last->level + last->is_group : 0))
        return FAIL(error, "layer %d is inside no group", file->layer_count);
    bool blends = parser->flags & (type == TYPE_GROUP ? HAS_GROUP_OPACITY : HAS_LAYER_OPACITY);
    AsepriteLayer read = {.name = take_text(parser, data, error),
                          .level = level,
                          .group = level > 0 ? parser->groups[level - 1] : -1,
                          .is_group = type == TYPE_GROUP,
                          .is_background = flags & LAYER_BACKGROUND,
                          .shown = (flags & LAYER_VISIBLE) && !(flags & LAYER_REFERENCE) &&
                                   (level == 0 || file->layers[parser->groups[level - 1]].shown),
                          .blend = blends || type != TYPE_GROUP ? blend : BLEND_NORMAL,
                          .opacity = blends ? opacity : 0xff};
    parser->groups[level] = file->layer_count;
    AsepriteLayer *layer = read.name ? ARRAY_APPEND(file->layers, file->layer_count) : NULL;
    if (!layer)
        return FAIL_NO_MEMORY(error);
    *layer = read;
    warn_if_undrawn(parser, layer, type);
    return true;
}

/* A linked cel shares the pixels of an earlier frame's cel on its layer. */
static bool link_cel(const Aseprite *file, AsepriteCel *cel, int frame)
{
    const AsepriteFrame *source = frame < cel->frame ? &file->frames[frame] : NULL;
    for (int i = 0; source && i < source->cel_count; i++) {
        AsepriteCel linked = file->cels[source->first_cel + i];
        if (linked.layer == cel->layer) {
            *cel = (AsepriteCel){cel->frame,
                                 cel->layer,
                                 cel->z_index,
                                 cel->opacity,
                                 {cel->place.x, cel->place.y, linked.place.w, linked.place.h},
                                 linked.compressed,
                                 linked.data,
                                 linked.size};
            return true;
        }
    }
    return false;
}

static bool read_cel(Parser *parser, Cursor *data, Error *error)
{
    Aseprite *file = &parser->file;
    AsepriteFrame *frame = &file->frames[file->frame_count - 1];
    AsepriteCel cel = {.frame = file->frame_count - 1, .layer = take_word(data)};
    cel.place.x = take_short(data);
    cel.place.y = take_short(data);
    cel.opacity = take_byte(data);
    int type = take_word(data);
    cel.z_index = take_short(data);
    take(data, 5);
    if (cel.layer >= file->layer_count)
        return FAIL(error, "a cel is on layer %d, of which there is none", cel.layer);
    const AsepriteLayer *layer = &file->layers[cel.layer];
    if (!layer->shown || layer->is_group || type > CEL_COMPRESSED)
        return true;
    /* A link that leads nowhere is to a tilemap's cel. */
    if (type == CEL_LINKED && !link_cel(file, &cel, take_word(data)))
        return true;
    if (type != CEL_LINKED) {
        cel.place.w = take_word(data);
        cel.place.h = take_word(data);
        cel.compressed = type == CEL_COMPRESSED;
        cel.data = data->at;
        cel.size = data->left;
    }
    if (file->cel_count == MOST_CELS || frame->cel_count == ASEPRITE_MOST_LAYERS)
        return FAIL(error, "there are more cels than the limit of %d, or %d a frame", MOST_CELS,
                    ASEPRITE_MOST_LAYERS);
    AsepriteCel *slot = ARRAY_APPEND(file->cels, file->cel_count);
    if (!slot)
        return FAIL_NO_MEMORY(error);
    *slot = cel;
    frame->cel_count++;
    return true;
}

static void read_full_palette(Cursor *data, uint32_t *palette)
{
    enum { HAS_NAME = 1 };
    take(data, 4);
    uint32_t first = take_number(data, 4), last = take_number(data, 4);
    take(data, 8);
    for (uint32_t index = first; index <= last && index < PALETTE_SIZE; index++) {
        int flags = take_word(data);
        palette[index] = take_colour(data, 0xff);
        palette[index] |= take_number(data, 1) << 24;
        if (flags & HAS_NAME)
            take(data, (size_t)take_word(data));
    }
}

static void read_old_palette(Cursor *data, unsigned brightest, uint32_t *palette)
{
    for (int packets = take_word(data), index = 0; packets > 0 && !data->overrun; packets--) {
        index += take_byte(data);
        int count = take_byte(data);
        for (int end = index + (count ? count : PALETTE_SIZE); index < end; index++)
            palette[index % PALETTE_SIZE] = 0xff000000 | take_colour(data, brightest);
    }
}

/* A frame may change the palette for itself and those after it. */
static bool read_palette(Parser *parser, Chunk *chunk, Error *error)
{
    if (chunk->type != CHUNK_PALETTE && parser->has_full_palette && parser->palette_is_new)
        return true;
    if (!parser->palette_is_new) {
        uint32_t *copy = draft_allocate(parser->draft, PALETTE_SIZE, sizeof *copy, error);
        if (!copy)
            return false;
        parser->palette = memcpy(copy, parser->palette, PALETTE_SIZE * sizeof *copy);
    }
    parser->palette_is_new = true;
    parser->has_full_palette = chunk->type == CHUNK_PALETTE;
    if (parser->has_full_palette)
        read_full_palette(&chunk->data, parser->palette);
    else
        read_old_palette(&chunk->data, chunk->type == CHUNK_OLD_PALETTE ? 0xff : 63,
                         parser->palette);
    return true;
}

static bool read_chunk(Parser *parser, Chunk *chunk, Error *error)
{
    if (chunk->type == CHUNK_LAYER)
        return read_layer(parser, &chunk->data, error);
    if (chunk->type == CHUNK_CEL)
        return read_cel(parser, &chunk->data, error);
    if (chunk->type == CHUNK_PALETTE || chunk->type == CHUNK_OLD_PALETTE ||
        chunk->type == CHUNK_OLD_DIM_PALETTE)
        return read_palette(parser, chunk, error);
    if (chunk->type != CHUNK_TAGS && chunk->type != CHUNK_SLICE)
        return true;
    if (parser->note_count == MOST_REELS)
        return FAIL(error, "there are more slices than the limit of %d", MOST_REELS);
    Chunk *note = ARRAY_APPEND(parser->notes, parser->note_count);
    if (note)
        *note = *chunk;
    return note || FAIL_NO_MEMORY(error);
}

/* A frame's or a chunk's size counts the four bytes that hold it. */
static Cursor take_sized(Cursor *cursor)
{
    return take(cursor, take_number(cursor, 4) - 4U);
}

static bool read_frame(Parser *parser, Cursor *rest, Error *error)
{
    Aseprite *file = &parser->file;
    Cursor data = take_sized(rest);
    if (rest->overrun)
        return FAIL(error, "the file is cut off");
    if (take_word(&data) != FRAME_MAGIC)
        return FAIL(error, "the file is damaged: no frame starts here");
    uint32_t old_count = take_number(&data, 2), milliseconds = take_number(&data, 2);
    take(&data, 2);
    uint32_t count = take_number(&data, 4);
    AsepriteFrame *frame = &file->frames[file->frame_count++];
    frame->ticks =
        (milliseconds ? milliseconds : parser->usual_milliseconds) * TICKS_PER_MILLISECOND;
    frame->first_cel = file->cel_count;
    parser->palette_is_new = false;
    for (count = count ? count : old_count; count > 0; count--) {
        Chunk chunk = {.data = take_sized(&data)};
        chunk.type = take_number(&chunk.data, 2);
        if (!read_chunk(parser, &chunk, error) && !chunk.data.overrun)
            return false;
        if (chunk.data.overrun)
            return FAIL(error, "the file is damaged: a chunk is cut off");
    }
    frame->palette = parser->palette;
    return true;
}

static bool read_tags(Parser *parser, Cursor *data, Error *error)
{
    int count = take_word(data);
    take(data, 8);
    for (int i = 0; i < count; i++) {
        int from = take_word(data), to = take_word(data), play = take_byte(data);
        take(data, 12);
        const char *name = take_text(parser, data, error);
        if (data->overrun)
            return FAIL(error, "the file is damaged: its tags are cut off");
        if (!name ||
            !art_add_tag(parser->draft, parser->art, name, from, to,
                         play <= PLAY_PING_PONG_REVERSE ? (Play)play : PLAY_FORWARD, error))
            return false;
    }
    return true;
}

static bool read_slice(Parser *parser, Cursor *data, Error *error)
{
    enum { HAS_CENTRE = 1, HAS_PIVOT = 2 };
    uint32_t count = take_number(data, 4), flags = take_number(data, 4);
    take(data, 4);
    const char *name = take_text(parser, data, error);
    if (!name)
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
        if (!art_apply_slice(parser->draft, parser->art, use, key,
                             count > 1 ? take_long(&ahead) : MOST_FRAMES, error))
            return false;
    }
    return true;
}

static bool read_header(Parser *parser, Cursor *rest, int *frame_count, Error *error)
{
    Aseprite *file = &parser->file;
    Cursor header = take(rest, 128);
    take(&header, 6);
    *frame_count = take_word(&header);
    file->size.w = take_word(&header);
    file->size.h = take_word(&header);
    int depth = take_word(&header);
    file->pixel_bytes = depth / 8;
    parser->flags = take_number(&header, 4);
    parser->usual_milliseconds = take_number(&header, 2);
    take(&header, 8);
    file->clear_index = take_byte(&header);
    if (header.overrun)
        return FAIL(error, "the file is cut off");
    if (depth != 8 && depth != 16 && depth != 32)
        return FAIL(error, "has %d bits a pixel, which is not RGBA, greyscale or indexed", depth);
    if (*frame_count < 1 || *frame_count > MOST_FRAMES)
        return FAIL(error, "%d frames are outside the limits of 1 to %d", *frame_count,
                    MOST_FRAMES);
    file->frames = draft_allocate(parser->draft, *frame_count, sizeof *file->frames, error);
    parser->palette = draft_allocate(parser->draft, PALETTE_SIZE, sizeof *parser->palette, error);
    return file->frames && parser->palette;
}

static bool parse(Parser *parser, Cursor rest, Error *error)
{
    int frame_count;
    if (!read_header(parser, &rest, &frame_count, error))
        return false;
    for (int frame = 0; frame < frame_count; frame++)
        if (!read_frame(parser, &rest, error))
            return FAIL_IN(error, "frame %d", frame + 1);
    if (!aseprite_paint(parser->draft, parser->art, &parser->file, error))
        return false;
    art_clear_backdrop(parser->draft, parser->art);
    for (int i = 0; i < parser->note_count; i++) {
        Chunk *note = &parser->notes[i];
        if (!(note->type == CHUNK_TAGS ? read_tags : read_slice)(parser, &note->data, error))
            return false;
    }
    return parser->art->reel_count > 0 || art_add_only_reel(parser->draft, parser->art, error);
}

bool aseprite_read(Draft *draft, Art *art, Error *error)
{
    Bytes bytes;
    if (!file_read(art->path, MOST_FILE_SIZE, &bytes, error))
        return false;
    art->format = "Aseprite";
    Parser parser = {.draft = draft, .art = art};
    bool done = parse(&parser, (Cursor){(const uint8_t *)bytes.data, bytes.size, false}, error);
    free(parser.file.layers);
    free(parser.file.cels);
    free(parser.notes);
    free(bytes.data);
    return done || FAIL_IN(error, "%s", art->path);
}
