#include "gambol/settings.h"

#include "gambol/file.h"
#include "gambol/ini_file.h"

static bool take_entry(void *user, const IniEntry *entry, Error *error)
{
    Settings *settings = user;
    int version;
    if (text_equal(entry->key, "version"))
        return text_to_int(entry->value, 1, 1000000, &version, error) &&
               (version <= SETTINGS_VERSION ||
                FAIL(error, "these settings are of version %d, which needs a newer Gambol",
                     version));
    if (text_equal(entry->section, "keys") || !*entry->section)
        return bindings_set(&settings->bindings, entry->key, entry->value, error);
    return FAIL(error, "there is no section [%s]; keys go under [keys]", entry->section);
}

bool settings_load(Settings *settings, const char *path, Error *error)
{
    *settings = (Settings){0};
    if (!path_is_file(path) || ini_file_read(path, take_entry, settings, error))
        return true;
    *settings = (Settings){0};
    return false;
}
