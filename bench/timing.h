/* Processor time, which other programs on the machine disturb less than the clock. */
#pragma once

#include "gambol/geometry.h"

#include <stdlib.h>
#include <time.h>

static inline double milliseconds_used(void)
{
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static inline int compare_times(const void *a, const void *b)
{
    return (int)sign(*(const double *)a - *(const double *)b);
}

/* Sorts the times. */
static inline double percentile(double *times, int count, int percent)
{
    qsort(times, (size_t)count, sizeof *times, compare_times);
    return times[(count - 1) * percent / 100];
}
