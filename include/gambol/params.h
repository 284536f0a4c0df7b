/* Every number that shapes movement is a parameter, in cells and seconds, so that a 16 px map
 * feels like a 70 px one. One table describes them all. A feel is a column of that table: classic
 * and modern run the same code. */
#pragma once

#include "gambol/error.h"
#include "gambol/geometry.h"

#include <stddef.h>

typedef enum { MODE_GRID, MODE_HERO, MODE_BOX, MODE_PLATFORMER } Mode;
enum { MODE_COUNT = 4 };

typedef enum { FEEL_MODERN, FEEL_CLASSIC } Feel;
enum { FEEL_COUNT = 2 };

/* Which of several held directions counts. */
typedef enum {
    KEYS_LAST,   /* the one pressed last */
    KEYS_FIXED,  /* the first of up, down, left, right */
    KEYS_CANCEL, /* as KEYS_LAST, but opposites cancel */
} KeyOrder;

/* The parameters of one mode. The table in params.c explains each. */
typedef struct {
    double speed, width, height, scale;
    int colour;
    bool outline;
    int key_order; /* a KeyOrder */
    double start_time, stop_time;
    bool paced_clips;

    bool queue_taps, whole_pixels;

    bool diagonals, even_diagonals;
    double corner_nudge;

    double jump_height, jump_time, air_speed, air_control;
    double release_gravity, apex_gravity, apex_speed, fall_speed, fast_fall_speed;
    double coyote_time, jump_buffer, corner_slide;
    bool auto_jump;
    double max_slope, step_height, climb_speed, wall_slide;
    bool wall_jump;
    int air_jumps;
    bool fall_clip, dust;
    double squash;

    bool invulnerable, shake, flashes;

    double camera_zone, camera_lead, camera_ease;
} Tuning;

typedef enum { PARAM_NUMBER, PARAM_WHOLE, PARAM_SWITCH, PARAM_CHOICE, PARAM_COLOUR } ParamKind;

typedef struct {
    const char *name;
    size_t offset; /* in a Tuning */
    double low, high;
    const char *unit;
    const char *const *choices;
    ParamKind kind;
    unsigned modes; /* a bit for each mode that it affects */
    double preset[FEEL_COUNT][MODE_COUNT];
    const char *help;
} Param;

enum { PARAM_COUNT = 43 };
extern const Param params[PARAM_COUNT];

/* Each list of names ends with null. */
extern const char *const mode_names[], *const feel_names[];

/* Values that replace the feel's, in every mode. Zeroed, there are none. */
typedef struct {
    bool given[PARAM_COUNT];
    double value[PARAM_COUNT];
} Overrides;

void overrides_set(Overrides *overrides, int param, double value);
/* Lays `top` over `overrides`. */
void overrides_merge(Overrides *overrides, const Overrides *top);

double param_value(int param, Feel feel, Mode mode, const Overrides *overrides);
Tuning tuning_make(Feel feel, Mode mode, const Overrides *overrides);

static inline View mode_view(Mode mode)
{
    return mode == MODE_PLATFORMER ? VIEW_SIDE : VIEW_TOP;
}
