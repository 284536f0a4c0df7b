/* A platformer's contact with the ground: slopes, steps, ledges, ceilings and landings. It moves
 * the box where platformer.c has decided to go. */
#pragma once

#include "controller.h"

/* More PlatformerState.air_ticks than any coyote time. */
enum { NO_LATE_JUMP = 1000 };

/* Finds out whether a new actor stands on something. Reads no input. */
void footing_begin(const Turn *turn);
/* Goes sideways, following the ground if it is on it. Returns false if a wall stopped it. */
bool footing_walk(const Turn *turn, double dx);
/* Goes up or down by the vertical speed, and lands or bumps its head. */
void footing_fly(const Turn *turn);
void footing_stand(Actor *actor, Hit floor);
/* Sets Actor.sink. */
void footing_plant_feet(const Turn *turn);
