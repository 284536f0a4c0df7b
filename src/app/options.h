/* The command line. One table serves parsing and --help. */
#pragma once

#include "gambol/bindings.h"
#include "gambol/map_export.h"
#include "gambol/setup.h"

typedef enum { STATUS_DONE, STATUS_BAD_FILE, STATUS_BAD_USAGE } Status;

typedef enum { RENDERER_AUTO, RENDERER_SOFTWARE, RENDERER_GPU } RendererChoice;

typedef struct {
    Setup setup;
    Bindings bindings;
    bool help, version, list_params, list_levels;
    bool headless, fullscreen, fps, overlay, inspect;
    bool has_ticks;
    int ticks;
    int frame_rate; /* 0 for the display's */
    RendererChoice renderer;
    /* These point into the arguments. */
    const char *replay, *record, *trace, *screenshot, *gif, *feel_file, *export_frames, *render_map;
    MapRendering rendering;
} Options;

/* The caller frees the setup, whatever the status. */
Status options_parse(Options *options, int argc, char **argv, Error *error);
void options_print_help(FILE *stream);
