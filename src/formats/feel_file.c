#include "gambol/feel_file.h"

#include "gambol/file.h"
#include "gambol/ini_file.h"
#include "gambol/param_text.h"

#include <string.h>

#define HOW_IT_STARTS "a feel file starts with [feel] and version = 1"

enum { VERSION = 1, MOST_LINE = 160 };

typedef struct {
    OwnFeel *feel;
    bool has_version;
} Reading;

static bool take_version(Reading *reading, const IniEntry *entry, Error *error)
{
    reading->has_version = true;
    return text_equal(entry->key, "version") ? text_check_version(entry->value, VERSION, error)
                                             : FAIL(error, HOW_IT_STARTS);
}

static bool take_entry(void *user, const IniEntry *entry, Error *error)
{
    Reading *reading = user;
    if (!text_equal(entry->section, "feel"))
        return FAIL(error, "%s", reading->has_version ? "all keys go under [feel]" : HOW_IT_STARTS);
    if (!reading->has_version)
        return take_version(reading, entry, error);
    if (text_equal(entry->key, "base")) {
        int base = 0;
        bool known = text_to_choice(entry->value, feel_names, &base, error);
        reading->feel->base = base;
        return known || FAIL_IN(error, "base");
    }
    int param = param_find(entry->key);
    double value;
    if (param < 0)
        return FAIL(error, "there is no parameter '%.60s'; --set help lists them", entry->key);
    if (reading->feel->overrides.given[param])
        return FAIL(error, "%s was given already", params[param].name);
    if (!param_parse(param, entry->value, &value, error))
        return false;
    overrides_set(&reading->feel->overrides, param, value);
    return true;
}

bool feel_file_load(OwnFeel *feel, const char *path, Error *error)
{
    *feel = (OwnFeel){};
    Reading reading = {feel, false};
    return ini_file_read(path, take_entry, &reading, error) &&
           (reading.has_version || FAIL(error, "%s: " HOW_IT_STARTS, path));
}

bool feel_file_save(const OwnFeel *feel, const char *path, Error *error)
{
    char text[(PARAM_COUNT + 1) * MOST_LINE];
    snprintf(text, sizeof text, "[feel]\nversion = %d\nbase = %s\n\n", VERSION,
             feel_names[feel->base]);
    for (int i = 0; i < PARAM_COUNT; i++)
        if (feel->overrides.given[i])
            snprintf(text + strlen(text), MOST_LINE, "%s = %s\n", params[i].name,
                     param_format(i, feel->overrides.value[i]).text);
    return file_replace(path, text, error);
}
