/* What is done with whatever loads: it is described, played and drawn, as the game would. A broken
 * promise aborts, which is how a fuzzer learns of it. */
#pragma once

#include "gambol/setup.h"

/* `error`, which may be null, is shown if the promise is broken. */
void demand(bool kept, const char *promise, const Error *error);
/* A message must be one line of printable text. */
void exercise_message(const char *message);
/* Takes over the setup and the replay, which may be null. */
void exercise_session(Setup *setup, Replay *replay);
