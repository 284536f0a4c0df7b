#include "file_finder.h"

#include "gambol/file.h"

#include <ctype.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

/* One large folder can be spelt in endless ways, and would be read again for each; and a path of
 * many parts is walked again for each part. Past this effort, names are taken as they are spelt. */
enum { MOST_EFFORT = 500000, PATH_BYTES_PER_EFFORT = 8 };

static void make_lower_case(char *text)
{
    for (; *text; text++)
        *text = (char)tolower((unsigned char)*text);
}

/* A folder's names, each under its lower-case form. The folder is read only the first time. */
static const json_t *names_in(FileFinder *finder, const char *folder)
{
    json_t *known = json_object_get(finder->folders, folder);
    if (known || finder->effort > MOST_EFFORT)
        return known;
    if (!finder->folders)
        finder->folders = json_object();
    known = json_object();
    TextList names = {};
    folder_list(folder, &names, &(Error){});
    finder->effort += (size_t)names.count;
    for (int i = names.count - 1; i >= 0; i--) {
        json_t *name = json_string_nocheck(names.items[i]);
        make_lower_case(names.items[i]);
        json_object_set_new_nocheck(known, names.items[i], name);
    }
    text_list_free(&names);
    return json_object_set_new_nocheck(finder->folders, folder, known) == 0 ? known : nullptr;
}

/* Gives the last part of the path the letter case that it has in its folder. */
static bool respell_name(FileFinder *finder, char *path)
{
    char *name = path + (path_name(path) - path);
    char *folder = text_format("%.*s.", (int)(name - path), path), *key = strdup(name);
    const char *found = nullptr;
    if (folder && key) {
        make_lower_case(key);
        found = json_string_value(json_object_get(names_in(finder, folder), key));
    }
    if (found)
        memcpy(name, found, strlen(name));
    free(folder);
    free(key);
    return found != nullptr;
}

static bool respell(FileFinder *finder, char *path)
{
    if (path_is_file(path) || path_is_folder(path))
        return true;
    for (char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        if ((finder->effort += 1 + (size_t)(slash - path) / PATH_BYTES_PER_EFFORT) > MOST_EFFORT)
            return false;
        *slash = '\0';
        bool found = path_is_folder(path) || respell_name(finder, path);
        *slash = '/';
        if (!found)
            return false;
    }
    return respell_name(finder, path);
}

char *file_finder_find(FileFinder *finder, const char *holder, const char *reference)
{
    char *path = path_beside(holder, reference);
    if (path && respell(finder, path))
        return path;
    free(path);
    return nullptr;
}

char *file_finder_find_moved(FileFinder *finder, const char *holder, const char *reference)
{
    const char *name = reference + strlen(reference);
    while (name > reference && name[-1] != '/' && name[-1] != '\\')
        name--;
    char *path = *name ? file_finder_find(finder, holder, reference) : nullptr;
    return path || !*name ? path : file_finder_find(finder, holder, name);
}

void file_finder_free(FileFinder *finder)
{
    json_decref(finder->folders);
    *finder = (FileFinder){};
}
