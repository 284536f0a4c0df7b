/* Finds the files that other files name. These travel from systems on which letter case does not
 * matter, so a name that is not there as it is spelt is looked for in any case. */
#pragma once

#include <stddef.h>

/* Remembers the folders that it has read. Zeroed, it is ready. */
typedef struct {
    struct json_t *folders;
    size_t effort; /* in names read */
} FileFinder;

/* As path_beside, but null if nothing is there. What it finds may be a folder or a pipe, which its
 * reader will say. The caller frees the path. */
char *file_finder_find(FileFinder *finder, const char *holder, const char *reference);
/* Failing that, by its last name alone beside the holder, where a moved file tends to lie. */
char *file_finder_find_moved(FileFinder *finder, const char *holder, const char *reference);
void file_finder_free(FileFinder *finder);
