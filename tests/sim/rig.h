/* A simulation on a plain map, with no sheet, for tests to press keys at. */
#pragma once

#include "support.h"

#include "gambol/map.h"
#include "gambol/sim.h"

enum { CELL = 40 };

typedef struct {
    Map *map;
    Feel feel;
    Overrides overrides;
    Stage stage;
    State state;
    Input input;
    Actor *player;
} Rig;

/* Rows of the map are separated by spaces. Edges are barriers. The rig lasts until the next. */
Rig *rig_open(Mode mode, Feel feel, const char *rows);
/* A map of this size that is open but for a floor, started at the left end of it. */
Rig *rig_open_floor(Mode mode, Feel feel, int columns, int rows);
/* As cmocka's teardown for the group. */
int rig_close(void **state);

void rig_set(Rig *rig, const char *assignment);
void rig_set_edges(Rig *rig, Edge x, Edge y);
/* Puts the player in this box, at rest. */
void rig_put(Rig *rig, Box box);
/* Presses and releases, as on a replay's line: "+right -jump". */
void rig_keys(Rig *rig, const char *keys);
void rig_run(Rig *rig, int ticks);
/* Runs until the player is, or is not, grounded. Returns the ticks that it took. */
int rig_run_until_grounded(Rig *rig, bool grounded);
/* Runs, and returns how far above their present height the feet came. */
double rig_rise_within(Rig *rig, int ticks);

double rig_feet(const Rig *rig);
bool rig_is_inside_a_solid(const Rig *rig);
