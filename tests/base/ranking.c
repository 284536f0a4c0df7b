/* A ranking comes out in order, with all its things, and equal ones as they were. */
#include "support.h"

#include "gambol/ranking.h"

#include <stdlib.h>

static void check_sorting(Dice *dice, int count, int different_keys)
{
    Ranked *ranking = calloc((size_t)count + 1, sizeof *ranking);
    Ranked *spare = calloc((size_t)count + 1, sizeof *spare);
    double *keys = calloc((size_t)count + 1, sizeof *keys);
    assert_true(ranking && spare && keys);
    for (int i = 0; i < count; i++) {
        keys[i] = dice_roll(dice, different_keys) / 4.0 - 10;
        ranking[i] = (Ranked){keys[i], i};
    }
    ranking_sort(ranking, spare, count);
    for (int i = 0; i < count; i++)
        assert_true(ranking[i].key == keys[ranking[i].item]);
    for (int i = 1; i < count; i++) {
        Ranked before = ranking[i - 1], after = ranking[i];
        assert_true(before.key < after.key ||
                    (before.key == after.key && before.item < after.item));
    }
    free(ranking);
    free(spare);
    free(keys);
}

static void any_ranking_is_sorted_stably(void **)
{
    Dice dice = {5};
    for (int count = 0; count < 300; count++)
        for (int different_keys = 1; different_keys < 10000; different_keys *= 3)
            check_sorting(&dice, count, different_keys);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_ranking_is_sorted_stably),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
