/* The rules of pieces, as sim.c and their own files share them. */
#pragma once

#include "gambol/sim.h"

/* One tick of a level: all that its rules may see and change. */
typedef struct {
    State *state;
    const Stage *stage;
    const World *world; /* the player's */
    WorldSpace *space;  /* that it points into */
} Round;

/* Puts every piece back as the map has it. */
void play_begin(State *state, const Stage *stage, Mode mode);
/* Puts pieces back as they were at the last checkpoint. */
void play_restore(State *state, const Stage *stage);
/* What the player touches after moving. Returns the gate passed through, or null. */
const Piece *play_touch(const Round *round);
void play_kill(State *state);
/* Whether the player stands where a walk on the grid must end. */
bool play_ends_walk(const Round *round);
void play_switch(State *state, int piece, bool on);

/* The player's StepRule: pushes crates and remembers how to undo. The context is a Round. */
bool crates_try_step(void *context, Vec step);
bool crates_or_actors_fill(const Round *round, Box box);
/* Presses plates, and opens and shuts doors and shutters. */
void machines_work(const Round *round);

void creatures_begin(State *state, const Stage *stage);
void creatures_step(State *state, const Stage *stage);
