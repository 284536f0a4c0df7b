#include "gambol/ranking.h"

#include <string.h>

/* From both ends at once, and with no branch that depends on a key. */
static void merge_halves(const Ranked *from, Ranked *to, int count)
{
    int half = count / 2;
    const Ranked *left = from, *right = from + half;
    const Ranked *left_last = right - 1, *right_last = from + count - 1;
    for (int i = 0; i < half; i++) {
        bool right_is_first = right->key < left->key;
        to[i] = *(right_is_first ? right : left);
        right += right_is_first;
        left += !right_is_first;
        bool left_is_last = right_last->key < left_last->key;
        to[count - 1 - i] = *(left_is_last ? left_last : right_last);
        left_last -= left_is_last;
        right_last -= !left_is_last;
    }
    if (count % 2)
        to[half] = *(left <= left_last ? left : right);
}

/* Both start with the same things. */
static void sort_into(Ranked *to, Ranked *from, int count)
{
    int half = count / 2;
    if (half > 1)
        sort_into(from, to, half);
    if (count - half > 1)
        sort_into(from + half, to + half, count - half);
    merge_halves(from, to, count);
}

void ranking_sort(Ranked *ranking, Ranked *spare, int count)
{
    if (count > 1)
        sort_into(ranking, memcpy(spare, ranking, (size_t)count * sizeof *spare), count);
}
