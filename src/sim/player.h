/* The ways in which a tick itself puts the player somewhere. */
#pragma once

#include "gambol/sim.h"

/* After dying: at the last checkpoint, with the pieces as they were there. */
void player_revive(State *state, const Stage *stage);
void player_pass_gate(State *state, const Stage *stage, Mode mode);
