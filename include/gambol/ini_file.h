/* INI files as people type them: any line ends, any indentation, lines of any length, and comments
 * that start with ; or # (after a value, with a space before either and after a #). */
#pragma once

#include "gambol/error.h"

enum { INI_MOST_FILE_SIZE = 4 << 20 };

typedef struct {
    const char *section; /* "" before the first heading */
    const char *key;
    const char *value;
    int line;
    int section_line; /* of the heading, which tells two sections of one name apart */
} IniEntry;

/* The entry's texts last only for the call. A handler that fails need only state the cause. */
typedef bool (*IniHandler)(void *user, const IniEntry *entry, Error *error);

/* Hands over every key in order, and stops at the first fault: "FILE: line 3: cause". */
bool ini_file_read(const char *path, IniHandler handler, void *user, Error *error);
/* The same, with `text` standing in for what the file holds. */
bool ini_text_read(const char *path, const char *text, IniHandler handler, void *user,
                   Error *error);
