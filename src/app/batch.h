/* What Gambol does without a display. */
#pragma once

#include "options.h"
#include "platform.h"

#include "gambol/session.h"

/* Whether the options ask for a report or an export in place of play. */
bool batch_has_exports(const Options *options);
bool batch_export(const Options *options, const Session *session, Error *error);
/* --headless: runs the ticks as fast as it can, and draws only for a screenshot or a GIF. */
bool batch_play(const Options *options, const DataPaths *paths, Session *session, Error *error);
