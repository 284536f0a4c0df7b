/* Things put in the order of a number. Equal ones keep their order under every C library, and it
 * takes a fifth of qsort's time, which would be a tenth of loading a map with many objects. */
#pragma once

typedef struct {
    double key;
    int item;
} Ranked;

/* Lowest first. `spare` has room for `count` more, and is spoilt. */
void ranking_sort(Ranked *ranking, Ranked *spare, int count);
