/* The pictures that a map names. Building needs only their sizes, so each is decoded last of all,
 * and a map that is past any limit is refused before that time is spent. */
#include "builder.h"

#include "../picture/decoders.h"
#include "base64.h"
#include "gambol/array.h"
#include "map_limits.h"

#include <stdlib.h>
#include <string.h>

/* Pictures of tiles that are not placed, which are looked for only to say if they are missing. */
enum { MOST_SOUGHT = 8192 };

struct SourcePicture {
    const Node *node;
    const char *path; /* null if it is embedded */
    uint32_t clear;
};

/* Null if the node names a file. */
static const char *embedded_digits(const Node *node)
{
    const char *reference = node_text(node, KEY_IMAGE);
    const char *comma = text_starts_with(reference, "data:") ? strchr(reference, ',') : nullptr;
    return comma ? comma + 1 : nullptr;
}

static bool read_embedded(const Node *node, Bytes *bytes, Error *error)
{
    if (!(bytes->data = strdup(embedded_digits(node))))
        return FAIL_NO_MEMORY(error);
    bytes->size = strlen(bytes->data);
    return base64_decode(bytes, error);
}

static bool decode_embedded(Picture *picture, const Node *node, Error *error)
{
    Bytes bytes;
    bool done = read_embedded(node, &bytes, error) && picture_decode(picture, bytes, error);
    free(bytes.data);
    return done || fail_in_node(node, "the embedded picture of", error);
}

static bool decode(Picture *picture, const SourcePicture *source, Error *error)
{
    if (!(source->path ? picture_load(picture, source->path, error)
                       : decode_embedded(picture, source->node, error)))
        return false;
    if (source->clear)
        picture_clear_colour(picture, source->clear);
    return true;
}

static bool measure(Picture *picture, const SourcePicture *source, Error *error)
{
    PictureMeasure found = {};
    Bytes bytes = {};
    bool done = source->path ? picture_measure_file(source->path, &found, error)
                             : (read_embedded(source->node, &bytes, error) &&
                                picture_measure(bytes, &found, error)) ||
                                   fail_in_node(source->node, "the embedded picture of", error);
    free(bytes.data);
    *picture = (Picture){.w = found.size.w, .h = found.size.h};
    return done;
}

static bool add_picture(Builder *builder, SourcePicture given)
{
    Picture *picture = ARRAY_APPEND(builder->map->pictures, builder->map->picture_count);
    SourcePicture *source = ARRAY_APPEND(builder->pictures, builder->picture_count);
    if (!picture || !source)
        return FAIL_NO_MEMORY(builder->error);
    *source = given;
    if (source->path && !(record_file(builder, source->path) &&
                          allowance_take_file(&builder->documents.allowance, SHARE_PICTURE_BYTES,
                                              source->path, builder->error)))
        return false;
    if (!measure(picture, source, builder->error))
        return false;
    builder->picture_bytes += (size_t)picture->w * (size_t)picture->h * sizeof *picture->pixels;
    return builder->picture_bytes <= (size_t)MOST_PICTURE_MEBIBYTES * MEBIBYTE ||
           FAIL(builder->error, "the pictures are together past the limit of %d MiB of pixels",
                MOST_PICTURE_MEBIBYTES);
}

int find_picture(Builder *builder, const char *holder, const Node *node)
{
    SourcePicture source = {node, nullptr, read_colour(builder, node, KEY_TRANSPARENT_COLOR, 0)};
    const char *reference = node_text(node, KEY_IMAGE);
    char look[16];
    snprintf(look, sizeof look, "%x", source.clear);
    if (!embedded_digits(node) &&
        !(reference = source.path = find_file(builder, holder, reference)))
        return NO_INDEX;
    int index = memo_find(builder->picture_memo, look, reference);
    if (index != NO_INDEX || !add_picture(builder, source))
        return index;
    memo_add(builder->picture_memo, look, reference, builder->picture_count - 1);
    return builder->picture_count - 1;
}

bool decode_pictures(Builder *builder)
{
    for (int i = 0; i < builder->picture_count; i++) {
        Picture *picture = &builder->map->pictures[i], measured = *picture;
        if (!decode(picture, &builder->pictures[i], builder->error))
            return false;
        if (picture->w != measured.w || picture->h != measured.h)
            return FAIL(builder->error, "a picture changed while it was being read");
    }
    return true;
}

static void note_if_missing(Builder *builder, const TileSet *set, const Node *node, int *sought)
{
    const char *reference = node_text(node, KEY_IMAGE);
    if (*reference && !embedded_digits(node) && ++*sought <= MOST_SOUGHT &&
        !find_file(builder, set->path, reference))
        note_ignored(builder, "the missing picture \"%s\", of which no tile is placed", reference);
}

void note_missing_pictures(Builder *builder)
{
    int sought = 0;
    for (int i = 0; i < builder->set_count; i++) {
        const TileSet *set = &builder->sets[i];
        note_if_missing(builder, set, set->node, &sought);
        for (const Node *tile = node_first(set->node, KEY_TILES); tile; tile = tile->next)
            note_if_missing(builder, set, tile, &sought);
    }
}
