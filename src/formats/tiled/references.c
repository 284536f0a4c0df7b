/* Finds and loads the files that a map names. Maps travel between machines, so a file that is not
 * where it was may be spelt in another letter case, or lie beside the file that names it. */
#include "builder.h"

#include "../picture/decoders.h"
#include "base64.h"
#include "gambol/array.h"
#include "map_limits.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void make_lower_case(char *text)
{
    for (; *text; text++)
        *text = (char)tolower((unsigned char)*text);
}

/* A folder's names, each under its lower-case form. The folder is read only the first time. */
static const json_t *names_in(Builder *builder, const char *folder)
{
    json_t *known = json_object_get(builder->folders, folder);
    if (known || builder->copied_items > MOST_COPIED_ITEMS)
        return known;
    known = json_object();
    TextList names = {0};
    folder_list(folder, &names, &(Error){0});
    builder->copied_items += (size_t)names.count;
    for (int i = names.count - 1; i >= 0; i--) {
        json_t *name = json_string_nocheck(names.items[i]);
        make_lower_case(names.items[i]);
        json_object_set_new_nocheck(known, names.items[i], name);
    }
    text_list_free(&names);
    return json_object_set_new_nocheck(builder->folders, folder, known) == 0 ? known : NULL;
}

/* Gives the last part of the path the letter case that it has in its folder. */
static bool respell_name(Builder *builder, char *path)
{
    char *name = path + (path_name(path) - path);
    char *folder = text_format("%.*s.", (int)(name - path), path), *key = strdup(name);
    const char *found = NULL;
    if (folder && key) {
        make_lower_case(key);
        found = json_string_value(json_object_get(names_in(builder, folder), key));
    }
    if (found)
        memcpy(name, found, strlen(name));
    free(folder);
    free(key);
    return found != NULL;
}

/* What it finds may yet be no file, which its reader will say. */
static bool respell(Builder *builder, char *path)
{
    if (path_is_file(path))
        return true;
    for (char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        bool found = path_is_folder(path) || respell_name(builder, path);
        *slash = '/';
        if (!found)
            return false;
    }
    return respell_name(builder, path);
}

char *find_file(Builder *builder, const char *holder, const char *reference, Error *error)
{
    char *path = path_beside(holder, reference);
    if (path && respell(builder, path))
        return path;
    char *beside = path ? path_beside(holder, path_name(path)) : NULL;
    free(path);
    if (beside && respell(builder, beside))
        return beside;
    free(beside);
    error_set(error, "cannot find \"%.300s\"", reference);
    return NULL;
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
    uint32_t clear = node_colour(node, "transparentcolor", 0);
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
