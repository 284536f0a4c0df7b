/* An INI file that is being changed. Only the values that are set change: comments, order,
 * spelling and line ends stay as the player typed them. */
#pragma once

#include "gambol/error.h"

typedef struct {
    const char *path;
    char *text; /* null once memory has run short */
} IniDraft;

/* Starts from the file, or from `fresh_text` if there is none. */
bool ini_draft_open(IniDraft *draft, const char *path, const char *fresh_text, Error *error);
/* `section` is "" before the first heading. A null value removes the key. */
void ini_draft_set(IniDraft *draft, const char *section, const char *key, const char *value);
void ini_draft_set_number(IniDraft *draft, const char *section, const char *key, int number);
/* Replaces the file, whole or not at all, and frees the draft either way. Makes the folder if need
 * be, and refuses a read-only file. */
bool ini_draft_save(IniDraft *draft, Error *error);
