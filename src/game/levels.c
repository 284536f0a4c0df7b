#include "gambol/levels.h"

#include "gambol/array.h"
#include "gambol/ini_file.h"
#include "gambol/text.h"

#include <stdlib.h>
#include <string.h>

static bool take_level(void *user, const IniEntry *entry, Error *error)
{
    LevelList *levels = user;
    Level *level = ARRAY_APPEND(levels->items, levels->count);
    if (level)
        *level = (Level){strdup(entry->key), strdup(entry->value), strdup(entry->section)};
    return (level && level->name && level->title && level->world) || FAIL_NO_MEMORY(error);
}

bool levels_load(LevelList *levels, const char *assets, Error *error)
{
    *levels = (LevelList){};
    char *path = text_format("%s/levels/levels.ini", assets);
    bool done = path ? ini_file_read(path, take_level, levels, error) : FAIL_NO_MEMORY(error);
    free(path);
    return done;
}

void levels_free(LevelList *levels)
{
    for (int i = 0; i < levels->count; i++) {
        free(levels->items[i].name);
        free(levels->items[i].title);
        free(levels->items[i].world);
    }
    free(levels->items);
    *levels = (LevelList){};
}

int levels_find(const LevelList *levels, const char *name)
{
    for (int i = 0; i < levels->count; i++)
        if (text_equal(levels->items[i].name, name))
            return i;
    return -1;
}

char *level_find_map(const char *name, const char *assets, Error *error)
{
    LevelList levels;
    char *path = nullptr;
    if (levels_load(&levels, assets, error)) {
        int index = levels_find(&levels, name);
        if (index < 0)
            error_set(error, "there is no level '%.60s'; --list-levels names them", name);
        else if (!(path = text_format("%s/levels/%s.tmx", assets, levels.items[index].name)))
            error_set(error, "out of memory");
    }
    levels_free(&levels);
    return path;
}
