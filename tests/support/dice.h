/* Seeded random numbers that are the same on every machine. */
#pragma once

#include <stdint.h>

/* Start with any seed: Dice dice = {7}. */
typedef struct {
    uint64_t state;
} Dice;

/* From 0 to `sides - 1`. */
int dice_roll(Dice *dice, int sides);
double dice_between(Dice *dice, double low, double high);
