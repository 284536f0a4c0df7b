/* The way through the levels. A player may leave a few unfinished and go on, so that no one level
 * blocks the game. */
#pragma once

#include "state.h"

enum { MOST_SKIPPED = 2 };

typedef struct {
    int won, gems, gem_count;
    long long ticks;
    bool assisted; /* some level has been won only with assists */
} Totals;

Record campaign_record(const Shell *shell, int level);
bool campaign_is_open(const Shell *shell, int level);
/* Where Continue leads: on from the furthest win, or else to the first level left behind. */
int campaign_next(const Shell *shell);
Totals campaign_totals(const Shell *shell);

/* The time that stands for a level: one with assists only if there is no other. */
static inline int record_time(Record record)
{
    return record.ticks > 0 ? record.ticks : record.assisted_ticks;
}
