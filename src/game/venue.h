/* Where a session is played: a user's map, or a mode's playground. */
#pragma once

#include "gambol/session.h"

/* Each fills a zeroed venue, which the caller frees even on failure. */
bool venue_load_map(Venue *venue, const Session *session, const char *path, Error *error);
bool venue_load_playground(Venue *venue, const Session *session, Mode mode, Error *error);
