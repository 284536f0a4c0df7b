/* Finds the stamps of a layer that are near a place, in their drawing order, without looking at
 * the others. The plane is cut into squares, and each lists the stamps that reach into it. */
#pragma once

#include "gambol/map.h"

typedef struct {
    Point square;
    int stamp;
} StampEntry;

typedef struct {
    Rect *rects; /* around each stamp, in map pixels */
    Rect bounds; /* around them all */
    int side;    /* of a square */
    StampEntry *entries;
    int entry_count;
} StampIndex;

/* Returns false if memory is short. Free the index either way. */
bool stamps_index(StampIndex *index, const MapLayer *layer);
void stamps_index_free(StampIndex *index);
const StampEntry *stamps_in_square(const StampIndex *index, Point square, int *count);
