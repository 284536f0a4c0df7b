/* Where Gambol and the player keep their files, and the terminal that it was started from. */
#pragma once

#include "gambol/error.h"

#include <stdio.h>

/* Free with data_paths_free. */
typedef struct {
    char *assets, *font;
} DataPaths;

/* Looks beside the program, then where it would have been installed. */
bool data_paths_find(DataPaths *paths, Error *error);
void data_paths_free(DataPaths *paths);

/* The player's files, for the caller to free; null if there is no home folder. */
char *platform_settings_path(void);
char *platform_progress_path(void);

/* Whether a person is watching this stream, so that a line on it may be rewritten. */
bool platform_is_terminal(FILE *stream);
/* Makes closing the terminal a request to quit, as SIGTERM is once SDL has started. */
void platform_survive_hangup(void);
