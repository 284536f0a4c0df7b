#include "gambol/params.h"

#include <string.h>

const char *const mode_names[] = {"grid", "hero", "box", "platformer", nullptr};
const char *const feel_names[] = {"modern", "classic", nullptr};
static const char *const key_order_names[] = {"last", "fixed", "cancel", nullptr};

enum {
    GRID = 1 << MODE_GRID,
    FREE = 1 << MODE_HERO | 1 << MODE_BOX,
    SIDE = 1 << MODE_PLATFORMER,
    ALL = GRID | FREE | SIDE,
    OFF = 0,
    ON = 1,
};

/* A row is: name, kind with its range and unit, modes, modern and classic values, help. */
// clang-format off
#define NAMED(field) #field, offsetof(Tuning, field)
#define NUMBER(low, high, unit) low, high, unit, nullptr, PARAM_NUMBER
#define WHOLE(low, high) low, high, "", nullptr, PARAM_WHOLE
#define SWITCH 0, 1, "", nullptr, PARAM_SWITCH
#define CHOICE(names, last) 0, last, "", names, PARAM_CHOICE
#define COLOUR 0, 0xffffff, "", nullptr, PARAM_COLOUR
#define EACH(value) {value, value, value, value}

const Param params[] = {
    {NAMED(speed), NUMBER(0.1, 200, "cells/s"), ALL, {{5, 6, 9, 9}, {60.0 / 42, 3, 7.5, 6}},
     "Walking speed"},
    {NAMED(width), NUMBER(0, 16, "cells"), ALL, {{0.75, 0, 0, 0}, {0.75, 0.8, 1.25, 0}},
     "Width of the collision box; 0 takes it from the sheet. On the grid, 1 at most"},
    {NAMED(height), NUMBER(0, 16, "cells"), ALL, {{0.75, 0, 0, 0}, {0.75, 0.8, 1.25, 0}},
     "Height of the collision box, likewise"},
    {NAMED(scale), NUMBER(0, 16, "times"), ALL, {EACH(0), EACH(0)},
     "How large the sheet is drawn; 0 suits it to the cells"},
    {NAMED(colour), COLOUR, ALL,
     {{0x0000ff, 0xf2c14e, 0x44ee11, 0xe5484d}, {0x0000ff, 0xf2c14e, 0x44ee11, 0xe5484d}},
     "Colour of the character with `--sheet none`"},
    {NAMED(outline), SWITCH, ALL, {EACH(ON), EACH(OFF)},
     "That plain character has a dark line round it, to show on any ground"},
    {NAMED(key_order), CHOICE(key_order_names, KEYS_CANCEL), ALL,
     {EACH(KEYS_LAST), {KEYS_FIXED, KEYS_LAST, KEYS_CANCEL, KEYS_FIXED}},
     "Which held key wins: the last pressed; the first of up, down, left, right; or neither of "
     "two opposites"},
    {NAMED(start_time), NUMBER(0, 5, "s"), FREE | SIDE, {{0, 0.06, 0.1, 0.09}, EACH(0)},
     "Time from rest to full speed"},
    {NAMED(stop_time), NUMBER(0, 5, "s"), FREE | SIDE, {{0, 0.05, 0.08, 0.06}, EACH(0)},
     "Time from full speed to rest"},
    {NAMED(paced_clips), SWITCH, ALL, {EACH(ON), EACH(OFF)},
     "The walk plays slower below full speed, and stops against a wall"},

    {NAMED(queue_taps), SWITCH, GRID, {EACH(ON), EACH(OFF)},
     "Taps during a step are kept for after it"},
    {NAMED(whole_pixels), SWITCH, GRID, {EACH(OFF), EACH(ON)},
     "A step moves by whole pixels"},

    {NAMED(diagonals), SWITCH, FREE, {EACH(ON), {OFF, OFF, ON, OFF}},
     "Moving along both axes at once is allowed"},
    {NAMED(even_diagonals), SWITCH, FREE, {EACH(ON), EACH(OFF)},
     "A diagonal is no faster than a straight line"},
    {NAMED(corner_nudge), NUMBER(0, 1, "bodies"), FREE, {EACH(0.5), EACH(0)},
     "How much of the body may clip a corner and still be steered round it"},

    {NAMED(jump_height), NUMBER(0.1, 40, "cells"), SIDE, {EACH(3.35), EACH(5.5)},
     "Nominal height of a full jump"},
    {NAMED(jump_time), NUMBER(0.05, 5, "s"), SIDE, {EACH(0.36), EACH(1.0 / 3)},
     "Time to the top. With the height, it sets gravity"},
    {NAMED(air_speed), NUMBER(0, 4, "times"), SIDE, {EACH(1), EACH(1.5)},
     "Speed in the air, against walking"},
    {NAMED(air_control), NUMBER(0, 1, "times"), SIDE, {EACH(0.65), EACH(1)},
     "Acceleration and braking in the air, against the ground"},
    {NAMED(release_gravity), NUMBER(1, 20, "times"), SIDE, {EACH(3), EACH(1)},
     "Gravity on the way up once the key is let go"},
    {NAMED(apex_gravity), NUMBER(0.1, 1, "times"), SIDE, {EACH(0.5), EACH(1)},
     "Gravity near the top while the key is held"},
    {NAMED(apex_speed), NUMBER(0, 50, "cells/s"), SIDE, {EACH(2.5), EACH(0)},
     "Below this vertical speed a jump is near its top"},
    {NAMED(fall_speed), NUMBER(0.1, 600, "cells/s"), SIDE, {EACH(19), EACH(600)},
     "Fastest fall"},
    {NAMED(fast_fall_speed), NUMBER(0.1, 600, "cells/s"), SIDE, {EACH(28), EACH(0.1)},
     "Fastest fall while down is held, if that is faster"},
    {NAMED(coyote_time), NUMBER(0, 1, "s"), SIDE, {EACH(0.1), EACH(0)},
     "A jump still works this long after leaving a ledge"},
    {NAMED(jump_buffer), NUMBER(0, 1, "s"), SIDE, {EACH(0.08), EACH(0)},
     "A jump pressed this long before landing is remembered"},
    {NAMED(corner_slide), NUMBER(0, 1, "bodies"), SIDE, {EACH(0.5), EACH(0)},
     "How much of the head may clip a corner and still slide past"},
    {NAMED(auto_jump), SWITCH, SIDE, {EACH(OFF), EACH(ON)},
     "Holding the key jumps again on landing"},
    {NAMED(max_slope), NUMBER(0, 8, "rise/run"), SIDE, {EACH(2), EACH(2)},
     "Steepest ground that can be walked on; 1 is 45 degrees"},
    {NAMED(step_height), NUMBER(0, 1, "cells"), SIDE, {EACH(0.26), EACH(0)},
     "Highest step that is walked up or down without a jump"},
    {NAMED(climb_speed), NUMBER(0.1, 60, "cells/s"), SIDE, {EACH(5), EACH(4.5)},
     "Speed on a ladder"},
    {NAMED(wall_slide), NUMBER(0, 60, "cells/s"), SIDE, {EACH(0), EACH(0)},
     "Fastest fall while pushing at a wall; 0 for no wall slide"},
    {NAMED(wall_jump), SWITCH, SIDE, {EACH(OFF), EACH(OFF)},
     "Jumping off walls is allowed"},
    {NAMED(air_jumps), WHOLE(0, 99), SIDE, {EACH(0), EACH(0)},
     "Extra jumps in the air"},
    {NAMED(fall_clip), SWITCH, SIDE, {EACH(ON), EACH(OFF)},
     "Falling has a clip of its own; otherwise the jump's goes on"},
    {NAMED(dust), SWITCH, SIDE, {EACH(ON), EACH(OFF)},
     "Running, jumping and landing raise dust"},
    {NAMED(squash), NUMBER(0, 0.5, "bodies"), SIDE, {EACH(0.16), EACH(0)},
     "How much a hard landing flattens the character"},

    {NAMED(invulnerable), SWITCH, ALL, {EACH(OFF), EACH(OFF)},
     "Hazards, pits and creatures do no harm"},
    {NAMED(shake), SWITCH, ALL, {EACH(ON), EACH(ON)},
     "Dying shakes the view"},
    {NAMED(flashes), SWITCH, ALL, {EACH(ON), EACH(ON)},
     "Passing a gate flashes the view"},

    {NAMED(camera_zone), NUMBER(0, 20, "cells"), ALL, {EACH(0.75), EACH(0.75)},
     "How far the character strays before the `follow` camera moves"},
    {NAMED(camera_lead), NUMBER(0, 20, "cells"), ALL, {{1, 1.5, 1.5, 3}, {1, 1.5, 1.5, 3}},
     "How far that camera looks ahead"},
    {NAMED(camera_ease), NUMBER(0, 5, "s"), ALL, {EACH(0.12), EACH(0.12)},
     "How long that camera takes to cover two thirds of its way"},
};
// clang-format on

void overrides_set(Overrides *overrides, int param, double value)
{
    overrides->given[param] = true;
    overrides->value[param] = value;
}

void overrides_merge(Overrides *overrides, const Overrides *top)
{
    for (int i = 0; i < PARAM_COUNT; i++)
        if (top->given[i])
            overrides_set(overrides, i, top->value[i]);
}

double param_value(int param, Feel feel, Mode mode, const Overrides *overrides)
{
    return overrides->given[param] ? overrides->value[param] : params[param].preset[feel][mode];
}

Tuning tuning_make(Feel feel, Mode mode, const Overrides *overrides)
{
    Tuning tuning = {};
    for (int i = 0; i < PARAM_COUNT; i++) {
        double value = param_value(i, feel, mode, overrides);
        char *field = (char *)&tuning + params[i].offset;
        if (params[i].kind == PARAM_NUMBER)
            memcpy(field, &value, sizeof value);
        else if (params[i].kind == PARAM_SWITCH)
            memcpy(field, &(bool){value != 0}, sizeof(bool));
        else
            memcpy(field, &(int){(int)value}, sizeof(int));
    }
    return tuning;
}
