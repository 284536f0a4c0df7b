/* All that depends on the operating system or on how Gambol was installed, but for background.h. */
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

/* False only where it is certain, and cheap to know, that there is no GPU. */
bool platform_may_have_gpu(void);
/* Call before starting SDL's video: spares it needless work and needless complaints. */
void platform_prepare_video(void);
