/* Prints a hash of each of many random runs, for compilers.sh to compare. */
#include "wander.h"

#include <inttypes.h>
#include <stdio.h>

int main(void)
{
    for (uint64_t seed = 1; seed <= 480; seed++) {
        Wandering run = wander(seed);
        printf("seed %" PRIu64 ": %d ticks, %016" PRIx64 "\n", seed, run.ticks, run.hash);
    }
    return 0;
}
