/* An actor is a box that moves by one mode's rules, and the clock of its animation. It holds no
 * pointers, so it can be copied flat. Velocities are in map pixels a tick. */
#pragma once

#include "gambol/input.h"
#include "gambol/sheet.h"
#include "gambol/world.h"

enum { GRID_MOST_TAPS = 64 };

typedef struct {
    bool stepping;
    Direction heading;
    double progress; /* through the step, from 0 to 1 */
    uint8_t taps[GRID_MOST_TAPS];
    int tap_count;
    int rest_ticks; /* before the next step may begin */
} GridState;

typedef struct {
    bool climbing;
    bool rising;     /* in a jump that letting go can still cut short */
    int air_ticks;   /* since the ground was left, while a late jump is still possible */
    int jump_memory; /* ticks for which a press of jump still counts */
    int air_jumps_used;
    int steering_lock; /* ticks for which a wall jump overrules the keys */
    Vec carried;       /* the speed of the moving platform last stood on */
    Hit floor;         /* what is underfoot, while grounded */
} PlatformerState;

typedef struct {
    Shown shown;
    double clock; /* ticks into the pose */
    int extra;    /* which of the sheet's other clips is playing, from 1; or 0 */
} Animation;

/* What happened to an actor in the last tick, for dust and sound. */
enum { EVENT_JUMPED = 1, EVENT_LANDED = 2, EVENT_PLACED = 4 };

typedef struct {
    Mode mode;
    Box box;
    Vec velocity;
    Vec moved; /* in the last tick, without the leaps of wrapping or restarting */
    Direction facing;
    Direction side; /* left or right, whichever it last faced */
    bool grounded;  /* always, from above */
    Motion motion;
    double pace;   /* how fast the clip plays; 1 at full speed */
    double sink;   /* on a slope the box rests on a corner; the feet are this much lower */
    double impact; /* of the last landing, from 0 to 1 */
    unsigned events;
    Animation animation;
    GridState grid;
    PlatformerState platformer;
} Actor;

extern const char *const direction_names[];

/* An actor at rest in this box, which must be free. */
Actor actor_create(Mode mode, Box box, const World *world, const Tuning *tuning);
/* Decides whether a step on the grid begins, and may first clear its way. */
typedef struct {
    bool (*try_step)(void *context, Vec step);
    void *context;
} StepRule;

/* One tick of movement by the actor's mode. With no rule, a step needs only a free way. */
void actor_move(Actor *actor, const Input *input, const World *world, const Tuning *tuning,
                const StepRule *rule);
/* Notes how far it has come since `from`, and wraps it. Returns the shift that wrapping made. */
Vec actor_end_move(Actor *actor, Vec from, const World *world);
bool actor_has_fallen_out(const Actor *actor, const World *world);
/* Throws a platformer this many cells up, whatever keys are held. */
void actor_launch(Actor *actor, double cells, const World *world, const Tuning *tuning);
/* Carries and pushes the actor as the platforms go from `before` to where they are in the world.
 * Returns false if they leave it no room. */
bool actor_ride(Actor *actor, const World *world, const Box *before, const Tuning *tuning);
/* One tick of animation. `extra` is Input.clip, and the sheet may be null. */
void actor_animate(Actor *actor, const Sheet *sheet, int extra);

/* A box of this size in the middle of the region or, for a platformer, on its bottom edge. */
Box place_within(Box region, Mode mode, Vec size);
/* Moves the box to the nearest place where it is free; on the grid, to a cell's centre. Returns
 * false if there is none nearby. */
bool place_nearest(const World *world, Mode mode, Box *box);
/* Finds where a box of this size starts. */
bool place_at_start(const World *world, Mode mode, Vec size, Box *box);
