#include "dice.h"

static uint64_t dice_bits(Dice *dice)
{
    dice->state = dice->state * 6364136223846793005U + 1442695040888963407U;
    return dice->state >> 32;
}

int dice_roll(Dice *dice, int sides)
{
    return (int)(dice_bits(dice) * (uint64_t)sides >> 32);
}

double dice_between(Dice *dice, double low, double high)
{
    return low + (high - low) * (double)dice_bits(dice) / 4294967296.0;
}
