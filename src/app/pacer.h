/* When to tick and when to draw, as arithmetic on a time in seconds that the caller supplies.
 * Ticks follow the clock at 60 a second whatever the display does. Frames come at the display's
 * rate while something moves, and not at all while nothing does. Slowing and pausing change only
 * when the ticks come, never what they do. */
#pragma once

typedef struct {
    double next_tick, next_frame;
    double tick_period;
    double frame_period; /* 0 when the display keeps time with ticks at full speed */
    int quiet_ticks;     /* that will pass before anything shows; the caller keeps it up to date */
    bool sharp;          /* the last tick came from rest, and is drawn without interpolation */
    bool sharpen_next;
    bool paused;
    int steps; /* ticks asked for while paused */
} Pacer;

Pacer pacer_begin(double now);
void pacer_set_frame_rate(Pacer *pacer, int frame_rate, bool vsync);
/* 1 is full speed. For after the due ticks have been taken, as are the next two. */
void pacer_set_speed(Pacer *pacer, double speed, double now);
void pacer_set_paused(Pacer *pacer, bool paused, double now);
/* Pauses, and makes one more tick due. */
void pacer_step(Pacer *pacer, double now);

/* How many ticks to run now. */
int pacer_take_ticks(Pacer *pacer, double now);
/* For input after the due ticks have been taken: from rest, the next tick is due at once. */
void pacer_wake(Pacer *pacer, double now);

bool pacer_interpolates(const Pacer *pacer);
/* Whether a frame may be drawn now; if so, it counts as drawn. */
bool pacer_take_frame(Pacer *pacer, double now);
/* How far to draw from the state before the last tick to the state after it. */
double pacer_blend(const Pacer *pacer, double now);

/* Seconds until there is something to do. */
double pacer_wait(const Pacer *pacer, double now, bool frame_wanted);
/* Whether no event could bring anything forward during that wait. A plain sleep then costs less
 * than listening, and is not broken by a held key's repeats. */
bool pacer_is_busy(const Pacer *pacer, double wait);
