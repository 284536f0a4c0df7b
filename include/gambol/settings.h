/* The player's settings: an INI file in the configuration folder. docs/game.md gives the format.
 * One table describes every preference, for the file and the menu alike. */
#pragma once

#include "gambol/buttons.h"

enum { SETTINGS_VERSION = 1 };

typedef enum {
    PREFER_MUSIC,
    PREFER_EFFECTS,
    PREFER_FULLSCREEN,
    PREFER_CHARACTER,
    PREFER_SPEED,
    PREFER_INVULNERABLE,
    PREFER_SHAKE,
    PREFER_FLASHES,
} Preference;
enum { PREFERENCE_COUNT = PREFER_FLASHES + 1 };

typedef struct {
    const char *section, *name;
    enum { PREFERENCE_PERCENT, PREFERENCE_SWITCH, PREFERENCE_CHOICE } kind;
    int low, high, usual;
    const char *const *choices; /* ending with null */
} PreferenceRule;

extern const PreferenceRule preference_rules[PREFERENCE_COUNT];

typedef struct {
    Bindings bindings;
    ButtonMap buttons;
    int values[PREFERENCE_COUNT];
} Settings;

Settings settings_default(void);
/* A file that does not exist gives the defaults. So does a bad one, with the error. */
bool settings_load(Settings *settings, const char *path, Error *error);
/* Writes only what differs between the two, so that all else in the file stays as it is. A file
 * that settings_load refuses is left alone. */
bool settings_save(const Settings *before, const Settings *after, const char *path, Error *error);

/* A key's label as a list of keys must spell it: "Comma" for ",". */
const char *key_name_in_list(const char *label);
