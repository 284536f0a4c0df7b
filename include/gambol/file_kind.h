/* Tells what a file given without an option is, by what it holds. */
#pragma once

#include "gambol/error.h"

typedef enum { FILE_MAP, FILE_SHEET, FILE_REPLAY, FILE_FEEL } FileKind;

/* Fails only if the file cannot be read. A built-in character's name counts as a sheet. */
bool file_kind_find(const char *path, FileKind *kind, Error *error);
