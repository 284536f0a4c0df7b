/* Finds and loads the files that a map names. Maps travel between machines, so a file that is not
 * where it was may be spelt in another letter case, or lie beside the file that names it. */
#include "builder.h"

#include "gambol/array.h"

#include <stdlib.h>
#include <string.h>

int memo_find(const json_t *memo, const char *holder, const char *reference)
{
    const json_t *known = json_object_get(json_object_get(memo, holder), reference);
    return known ? (int)json_integer_value(known) : NO_INDEX;
}

void memo_add(json_t *memo, const char *holder, const char *reference, int index)
{
    if (!json_object_get(memo, holder))
        json_object_set_new_nocheck(memo, holder, json_object());
    json_object_set_new_nocheck(json_object_get(memo, holder), reference, json_integer(index));
}

const char *find_file(Builder *builder, const char *holder, const char *reference)
{
    char *path = file_finder_find_moved(&builder->finder, holder, reference);
    const char *kept = path ? arena_text(builder->documents.nodes, path, SIZE_MAX) : nullptr;
    free(path);
    if (!kept)
        error_set(builder->error, "cannot find \"%.300s\"", reference);
    return kept;
}

bool record_file(Builder *builder, const char *path)
{
    return documents_take(&builder->documents, SHARE_FILES, 1) &&
           (text_list_add(&builder->map->files, "%s", path) || FAIL_NO_MEMORY(builder->error));
}

const Node *load_document(Builder *builder, const char *path, const char *kind)
{
    return record_file(builder, path) ? documents_load(&builder->documents, path, kind, nullptr)
                                      : nullptr;
}
