/* A whole session, from options as text, for tests. */
#pragma once

#include "support.h"

#include "gambol/session.h"

/* `options` is lines of "name value", as at the top of a replay. Either may be null. */
Session *play_try(const char *options, const char *replay_path, Error *error);
Session *play_open(const char *options, const char *replay_path);
/* "map PATH" for a plain map whose rows are separated by spaces, then more options. */
const char *play_options(const char *rows, const char *more);

void play_command(Session *session, Command command);
void play_ticks(Session *session, int ticks);
