/* Loads what the options name. Connecting to a display takes about as long as that, and neither
 * needs the other, so for a window they are done side by side. */
#pragma once

#include "options.h"

#include "gambol/session.h"

/* Takes over the options' setup. */
Session *launch_session(Options *options, const char *assets, Error *error);
