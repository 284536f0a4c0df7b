/* A session is one run of the simulation with the files that it needs: it settles what the setup
 * left open, loads the map and the sheet, obeys commands, and writes the recording and the trace.
 * It knows no clock or display, so the window and --headless drive it in the same way. A command
 * that fails changes nothing. */
#pragma once

#include "gambol/piece_set.h"
#include "gambol/scene.h"
#include "gambol/setup.h"

typedef struct {
    Map *map;
    char *map_path; /* null in a playground */
    Setup wishes;   /* the map's, or the playground's */
    PieceSet pieces;
    TextList warnings;
    bool fills_window;
} Venue;

void venue_free(Venue *venue);

typedef struct Session Session;

/* Zeroed, there is none. */
typedef struct {
    void *context;
    /* Just before each step, with that tick's commands obeyed. */
    void (*see_tick)(void *context, const Session *session);
    /* Is offered what has just been replaced. It keeps a part by leaving a zeroed one instead. */
    void (*inherit)(void *context, const Session *session, Venue *venue, Sheet **sheet);
} Onlooker;

struct Session {
    const char *assets;
    Setup setup;
    Replay *replay; /* null once it has been stopped */
    int next_cue;

    Venue venue;
    Sheet *sheet;        /* null for a plain rectangle */
    char *sheet_name;    /* a built-in name, a path, or "none" */
    bool sheet_chosen;   /* otherwise it follows the map and the mode */
    TextList own_sheets; /* the names of the user's characters, given or played since */
    Feel feel;
    Overrides overrides; /* the setup's, and those set since */
    bool mode_was_guessed;
    /* Each goes up when that part is replaced, for those who keep something made from it. */
    unsigned map_edition, sheet_edition;

    Size window; /* as it is */
    Size field;  /* the window as the simulation knows it, which during a replay is the replay's */
    double zoom;

    Stage stage;
    State state;
    Input input;
    unsigned news; /* the NEWS_ bits of every tick since whoever plays sounds cleared them */

    Recorder recorder;
    FILE *trace;
    const char *trace_path;

    Onlooker onlooker;
    unsigned interventions; /* counts the commands that did more than change the input */
};

/* Takes over the setup and the replay, which may be null, even if it fails. */
Session *session_open(Setup *setup, Replay *replay, const char *assets, Error *error);
/* Starts the recording and the trace; either path may be null, and "-" is standard output. */
bool session_write_to(Session *session, const char *record, const char *trace, Error *error);
/* Completes those files. */
bool session_finish(Session *session, Error *error);
void session_free(Session *session);

bool session_command(Session *session, const Command *command, Error *error);
/* Obeys the replay's commands for the next tick, runs it and traces it. */
bool session_tick(Session *session, Error *error);
/* How many ticks will pass, with no more commands, before anything shows a change. */
int session_quiet_ticks(const Session *session, int most);

void session_set_window(Session *session, Size window);
bool session_is_replaying(const Session *session);
/* Hands over to the player, letting go of the replay's keys. */
void session_stop_replay(Session *session);

/* The character after this one, among the user's and the built-in ones. */
const char *session_sheet_after(const Session *session, const char *current_name);
/* The options with which the character of this name is loaded. */
SheetOptions session_sheet_options(const Session *session, const char *name);
/* What there is to draw, `blend` of the way through the last tick. */
Scene session_scene(const Session *session, double blend);
/* Refuses a path for output if the session was read from that file. */
bool session_check_output(const Session *session, const char *path, Error *error);

static inline Mode session_mode(const Session *session)
{
    return session->state.actors[PLAYER].mode;
}
