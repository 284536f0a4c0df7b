/* A shell with eight tiny levels in two worlds, and an owner that does what it asks. In each level,
 * walking right passes a sign and one of two gems, and reaches the goal. */
#pragma once

#include "support.h"

#include "gambol/shell.h"

typedef struct {
    ShellFiles files;
    Shell *shell;
    Session *session;
    const char *option, *value; /* one more for the setup of each level; may be null */
    Request request;            /* the last one */
} Rig;

/* For cmocka's group: the keyboard's layout needs a video driver. */
int rig_start_sdl(void **state);
int rig_stop_sdl(void **state);

/* The player's files are in a new folder. The rig is not open yet. */
Rig rig_make(void);
/* At the title. */
void rig_open(Rig *rig);
void rig_close(Rig *rig);

void rig_event(Rig *rig, SDL_Event event);
/* SDL's names of keys, or of pad buttons, separated by spaces. */
void rig_keys(Rig *rig, const char *names);
void rig_buttons(Rig *rig, const char *names);

void rig_play(Rig *rig, const char *level, const char *replay);
void rig_ticks(Rig *rig, int ticks);
/* Waits so many ticks, then walks to the goal and waits for the menu. */
void rig_win(Rig *rig, int dawdle);

/* These last until the next call. */
const char *rig_heading(const Rig *rig);
const char *rig_row(const Rig *rig);
const char *rig_text(const Rig *rig);
const char *rig_file(const char *path);
