/* What a session is asked to start with. The command line, a replay's first lines and a map's
 * properties all fill one in the same way: an option's name and its text. Whatever is not asked
 * for stays open, for the session to settle. */
#pragma once

#include "gambol/map.h"
#include "gambol/replay.h"
#include "gambol/sheet_loader.h"
#include "gambol/sim.h"

enum { SETUP_MOST_SHEETS = 64 };

constexpr double LEAST_ZOOM = 0.05;
constexpr double MOST_ZOOM = 32.0;

/* Zeroed, it asks for nothing. */
typedef struct {
    Setting *settings; /* as given, for recording; the texts below point into these */
    int setting_count;

    bool has_mode, has_feel, has_edges, has_camera;
    Mode mode;
    Feel feel;
    Edges edges;
    CameraKind camera;
    Overrides overrides;

    const char *map, *level;
    MapOptions map_options;
    const char *sheets[SETUP_MOST_SHEETS]; /* the first is played; a key cycles through the rest */
    int sheet_count;
    SheetOptions sheet_options;

    Size window;
    double zoom;
} Setup;

/* The error says what is wrong with the value, and leaves naming the option to the caller. */
bool setup_apply(Setup *setup, const char *name, const char *value, Error *error);
/* As its preset and its parameters, so that a recording needs no such file. Parameters that have
 * been asked for already stay. */
bool setup_apply_feel_file(Setup *setup, const char *path, Error *error);
/* Takes from the replay whatever the setup does not ask for itself. */
bool setup_adopt_replay(Setup *setup, const Replay *replay, Error *error);
/* What the map's properties ask for. They may be meant for another game, so one that cannot be
 * used is only added to `warnings`. */
Setup setup_from_map(const Map *map, TextList *warnings);
void setup_free(Setup *setup);
