/* A feel of one's own: a preset and the parameters that differ from it, as an INI file.
 * docs/workbench.md gives the format. */
#pragma once

#include "gambol/params.h"

#define FEEL_FILE_ENDING ".feel"

typedef struct {
    Feel base;
    Overrides overrides;
} OwnFeel;

bool feel_file_load(OwnFeel *feel, const char *path, Error *error);
bool feel_file_save(const OwnFeel *feel, const char *path, Error *error);
