/* All that depends on the operating system or on how Gambol was installed. */
#pragma once

#include "gambol/error.h"

/* Free with data_paths_free. */
typedef struct {
    char *assets, *font;
} DataPaths;

/* Looks beside the program, then where it would have been installed. */
bool data_paths_find(DataPaths *paths, Error *error);
void data_paths_free(DataPaths *paths);

/* The player's settings file, for the caller to free; null if there is no home folder. */
char *platform_settings_path(void);

/* False only where it is certain, and cheap to know, that there is no GPU. */
bool platform_may_have_gpu(void);
/* Call before starting SDL's video: spares it drivers that would only print complaints. */
void platform_choose_video_drivers(void);
