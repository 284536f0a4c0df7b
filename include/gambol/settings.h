/* The player's settings: an INI file in the configuration folder. docs/playing.md gives the
 * format. */
#pragma once

#include "gambol/bindings.h"

enum { SETTINGS_VERSION = 1 };

/* Zeroed, it holds the defaults. */
typedef struct {
    Bindings bindings;
} Settings;

/* A file that does not exist gives the defaults. So does a bad one, with the error. */
bool settings_load(Settings *settings, const char *path, Error *error);
