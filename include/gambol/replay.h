/* Replays: the options that a run started with, and its commands with their ticks, as text that a
 * person can also type. docs/replays.md gives the format. */
#pragma once

#include "gambol/command.h"
#include "gambol/text.h"

#include <stdio.h>

enum { REPLAY_VERSION = 1, REPLAY_MOST_TICKS = 2'000'000'000, WINDOW_MOST_SIDE = 8192 };

/* An option by its name on the command line, without dashes. */
typedef struct {
    char *name, *value;
    int line; /* in its replay; 0 if it is not from one */
} Setting;

/* A command that comes just before a tick. */
typedef struct {
    int tick, line;
    int order; /* in the file */
    Command command;
} Cue;

/* Paths in it lead from the working directory, like those on the command line. */
typedef struct {
    char *path;
    Setting *settings;
    int setting_count;
    Cue *cues; /* in the order that they happen */
    int cue_count;
    int last_tick;
    TextList names; /* what the cues point to */
} Replay;

Replay *replay_load(const char *path, Error *error);
void replay_free(Replay *replay);
/* Whether a file that starts with this text is meant as a replay. */
bool replay_recognise(const char *start);

/* Zeroed, it writes nothing. */
typedef struct {
    FILE *stream;
    const char *path;
    char *folder; /* files in or beneath it are named from there, so they can move together */
    bool (*is_name)(const char *sheet); /* tells a built-in character from a file of that name */
} Recorder;

bool recorder_open(Recorder *recorder, const char *path, bool (*is_name)(const char *sheet),
                   Error *error);
/* All settings come before the first command. */
void recorder_write_setting(Recorder *recorder, const char *name, const char *value);
void recorder_write_command(Recorder *recorder, int tick, const Command *command);
bool recorder_close(Recorder *recorder, int last_tick, Error *error);
