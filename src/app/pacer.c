#include "pacer.h"

#include "gambol/world.h"

#include <stdlib.h>

constexpr double TICK = 1.0 / TICKS_PER_SECOND;
/* Keeps a tick that is due exactly now from being lost to rounding. */
constexpr double HAIR = 1e-7;
constexpr double LONGEST_WAIT = 3600.0;

/* After a longer stall than this the game goes on from where it was, rather than racing. */
enum { MOST_LATE_TICKS = 15 };

Pacer pacer_begin(double now)
{
    return (Pacer){.next_tick = now + TICK, .next_frame = now, .tick_period = TICK, .sharp = true};
}

void pacer_set_frame_rate(Pacer *pacer, int frame_rate, bool vsync)
{
    /* With vsync, presenting sets the pace, and this is only a cap for when it does not. */
    if (vsync)
        pacer->frame_period = 0.9 / frame_rate;
    else
        pacer->frame_period = abs(frame_rate - TICKS_PER_SECOND) > 1 ? 1.0 / frame_rate : 0;
}

void pacer_set_speed(Pacer *pacer, double speed, double now)
{
    double period = TICK / speed;
    if (period != pacer->tick_period)
        pacer->next_tick = now + (pacer->next_tick - now) * period / pacer->tick_period;
    pacer->tick_period = period;
}

void pacer_set_paused(Pacer *pacer, bool paused, double now)
{
    if (paused == pacer->paused)
        return;
    pacer->paused = paused;
    pacer->sharp = true;
    pacer->steps = 0;
    pacer->next_tick = now + pacer->tick_period;
}

void pacer_step(Pacer *pacer, double now)
{
    pacer_set_paused(pacer, true, now);
    pacer->steps++;
}

/* Slowed ticks are too few to be the frames. */
static double frame_period(const Pacer *pacer)
{
    return pacer->frame_period == 0 && pacer->tick_period != TICK ? TICK : pacer->frame_period;
}

int pacer_take_ticks(Pacer *pacer, double now)
{
    if (pacer->paused) {
        int steps = pacer->steps;
        pacer->steps = 0;
        return steps;
    }
    if (now + HAIR < pacer->next_tick)
        return 0;
    double due = floor((now + HAIR - pacer->next_tick) / pacer->tick_period) + 1;
    pacer->next_tick += due * pacer->tick_period;
    pacer->sharp = pacer->sharpen_next;
    pacer->sharpen_next = false;
    int ticks = (int)lesser(due, pacer->quiet_ticks + MOST_LATE_TICKS);
    pacer->quiet_ticks -= ticks <= pacer->quiet_ticks ? ticks : pacer->quiet_ticks;
    return ticks;
}

void pacer_wake(Pacer *pacer, double now)
{
    if (pacer->quiet_ticks == 0)
        return;
    pacer->next_tick = pacer->next_frame = now;
    pacer->quiet_ticks = 0;
    pacer->sharpen_next = true;
}

bool pacer_interpolates(const Pacer *pacer)
{
    return frame_period(pacer) > 0 && !pacer->sharp;
}

bool pacer_take_frame(Pacer *pacer, double now)
{
    if (now + HAIR < pacer->next_frame)
        return false;
    bool behind = now - pacer->next_frame > frame_period(pacer);
    pacer->next_frame = (behind ? now : pacer->next_frame) + frame_period(pacer);
    return true;
}

double pacer_blend(const Pacer *pacer, double now)
{
    return pacer_interpolates(pacer)
               ? clamp(1 - (pacer->next_tick - now) / pacer->tick_period, 0, 1)
               : 1;
}

double pacer_wait(const Pacer *pacer, double now, bool frame_wanted)
{
    double until = pacer->next_tick + pacer->quiet_ticks * pacer->tick_period;
    if (pacer->paused)
        until = pacer->steps > 0 ? now : now + LONGEST_WAIT;
    return greater(0, (frame_wanted ? lesser(until, pacer->next_frame) : until) - now);
}

bool pacer_is_busy(const Pacer *pacer, double wait)
{
    return !pacer->paused && pacer->quiet_ticks == 0 && wait <= TICK + HAIR;
}
