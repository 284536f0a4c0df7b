/* The simulation is a pure step: a stage, a state and one tick's input in, the next state out, 60
 * times a second. It reads no clock, file or global, and allocates nothing. The stage is what
 * stays the same from tick to tick; the state is what changes, and can be copied flat. */
#pragma once

#include "gambol/camera.h"
#include "gambol/pieces.h"

enum { MOST_ACTORS = 256, PLAYER = 0, MOST_PUFFS = 24, PUFF_TICKS = 20, SQUASH_TICKS = 10 };

typedef struct {
    const Terrain *terrain[VIEW_COUNT];
    const Sheet *sheet; /* null for a plain rectangle */
    bool fits_sheet;    /* a character far out of scale with the cells is scaled to suit */
    Tuning tuning[MODE_COUNT];
    Edges edges[MODE_COUNT];
    Lens lens;
    const Piece *pieces;
    int piece_count;
    int gem_count;
    bool has_goal;
    const Sheet *piece_look; /* has a clip for each look of each piece */
} Stage;

/* A speck of dust. */
typedef struct {
    Vec origin, reach;
    int ticks_left;
} Puff;

typedef struct {
    int tick;
    int clock;    /* ticks for which the platforms have moved since they were last put back */
    bool changed; /* whether the last tick changed anything that shows */
    Camera camera;
    Puff puffs[MOST_PUFFS];
    int next_puff;
    int squash_ticks; /* left of the player's squash on landing */
    unsigned news;    /* NEWS_ bits */
    int actor_count;
    Actor actors[MOST_ACTORS];
    Play play;
} State;

extern const char *const edge_names[];

/* Map pixels to a pixel of the sheet. */
double stage_scale(const Stage *stage, Mode mode);
/* The size of the player's collision box. */
Vec stage_body(const Stage *stage, Mode mode);

/* What a World of the moment points into. */
typedef struct {
    Box movers[TERRAIN_MOST_MOVERS], blocks[MOST_PIECES];
} WorldSpace;

/* The world as an actor of this mode feels it now or, with no state, as it begins. */
World sim_world(const State *state, const Stage *stage, Mode mode, WorldSpace *space);
/* Where a piece that is no mover or creature is now. */
Box sim_piece_box(const State *state, const Stage *stage, int piece);

/* Puts the player at the start and every piece back, keeping the tick count. Returns false if the
 * player fits nowhere. */
bool sim_start(State *state, const Stage *stage, Mode mode);
/* The same, in the mode that play began in. */
bool sim_restart(State *state, const Stage *stage);
/* After a change of mode, sheet or parameters: keeps the player where it is, or at the nearest
 * place that it now fits. Fails as sim_start does. */
bool sim_refit(State *state, const Stage *stage, Mode mode);
/* The same after a change to the map, whose pieces start afresh. */
bool sim_remap(State *state, const Stage *stage, Mode mode);
/* Takes back the last step on the grid. Returns false if there is none. */
bool sim_undo(State *state, const Stage *stage);
/* Puts the player's feet at this point or the nearest free one. Fails as sim_start does. */
bool sim_place(State *state, const Stage *stage, Vec feet);
/* After a change to the lens. */
void sim_aim_camera(State *state, const Stage *stage);

/* Copies only what is in use, which is mostly a small part. */
void sim_copy(State *to, const State *from, const Stage *stage);

void sim_step(State *state, const Stage *stage, const Input *input);
/* How many ticks will pass under this input before one changes what shows, up to `most`. */
int sim_quiet_ticks(const State *state, const Stage *stage, const Input *input, int most);
