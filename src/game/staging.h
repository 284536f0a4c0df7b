/* Changes a session's map, sheet, mode or parameters, all or nothing: what is new is loaded and
 * tried beside what is old, which is dropped only once the player has a place. */
#pragma once

#include "gambol/session.h"

/* Zeroed, it keeps the files and the mode, and takes up the session's parameters anew. */
typedef struct {
    bool has_mode;
    Mode mode;
    const char *map;   /* to load, or load again */
    const char *sheet; /* likewise */
    bool resizes_field;
} Change;

bool staging_change(Session *session, Change change, Error *error);
/* Takes up the session's window size. */
void staging_fit_lens(Session *session);
