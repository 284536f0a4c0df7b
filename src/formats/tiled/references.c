/* Finds and loads the files that a map names. Maps travel between machines, so a file that is not
 * where it was may be spelt in another letter case, or lie beside the file that names it. */
#include "builder.h"

#include "../picture/decoders.h"
#include "base64.h"
#include "gambol/array.h"
#include "map_limits.h"

#include <stdlib.h>
#include <string.h>

char *find_file(Builder *builder, const char *holder, const char *reference, Error *error)
{
    char *path = file_finder_find_moved(&builder->finder, holder, reference);
    if (!path)
        error_set(error, "cannot find \"%.300s\"", reference);
    return path;
}

bool record_file(Builder *builder, const char *path)
{
    if (builder->map->files.count == MOST_FILES)
        return FAIL(builder->error, "the limit is %d files for a map", MOST_FILES);
    return text_list_add(&builder->map->files, "%s", path) || FAIL_NO_MEMORY(builder->error);
}

json_t *load_document(Builder *builder, const char *path, const char *kind)
{
    builder->named_bytes += file_size(path);
    if (builder->named_bytes > MOST_NAMED_SIZE) {
        error_set(builder->error,
                  "%s: the tile sets and templates are together past the limit of %d MiB", path,
                  MOST_NAMED_SIZE / MEBIBYTE);
        return NULL;
    }
    json_t *document =
        record_file(builder, path) ? document_load(path, kind, NULL, builder->error) : NULL;
    if (!document || count_node(builder, document))
        return document;
    json_decref(document);
    return NULL;
}

static bool decode_embedded(Picture *picture, const char *digits, Error *error)
{
    Bytes bytes = {strdup(digits), strlen(digits)};
    bool done = bytes.data ? base64_decode(&bytes, error) && picture_decode(picture, bytes, error)
                           : FAIL_NO_MEMORY(error);
    free(bytes.data);
    return done || FAIL_IN(error, "the embedded picture");
}

static bool read_picture(Builder *builder, Picture *picture, const char *holder,
                         const char *reference)
{
    if (text_starts_with(reference, "data:") && strchr(reference, ','))
        return decode_embedded(picture, strchr(reference, ',') + 1, builder->error);
    char *path = find_file(builder, holder, reference, builder->error);
    bool done = path && record_file(builder, path) && picture_load(picture, path, builder->error);
    free(path);
    return done;
}

static bool add_picture(Builder *builder, const char *holder, const char *reference, uint32_t clear)
{
    Map *map = builder->map;
    Picture *picture = ARRAY_APPEND(map->pictures, map->picture_count);
    if (!picture)
        return FAIL_NO_MEMORY(builder->error);
    if (!read_picture(builder, picture, holder, reference))
        return false;
    if (clear)
        picture_clear_colour(picture, clear);
    builder->picture_bytes += (size_t)picture->w * (size_t)picture->h * sizeof *picture->pixels;
    return builder->picture_bytes <= (size_t)MOST_PICTURE_MEBIBYTES * MEBIBYTE ||
           FAIL(builder->error, "the pictures are together past the limit of %d MiB of pixels",
                MOST_PICTURE_MEBIBYTES);
}

int load_picture(Builder *builder, const char *holder, const json_t *node)
{
    const char *reference = node_text(node, "image");
    uint32_t clear = read_colour(builder, node, "transparentcolor", 0);
    char *key =
        text_format("%x %.*s%s", clear, (int)(path_name(holder) - holder), holder, reference);
    if (!key) {
        error_set(builder->error, "out of memory");
        return NO_INDEX;
    }
    const json_t *known = json_object_get(builder->pictures, key);
    int index = known ? (int)json_integer_value(known) : builder->map->picture_count;
    if (!known && add_picture(builder, holder, reference, clear))
        json_object_set_new_nocheck(builder->pictures, key, json_integer(index));
    else if (!known)
        index = NO_INDEX;
    free(key);
    return index;
}
