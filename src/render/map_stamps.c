#include "map_stamps.h"

#include <limits.h>
#include <stdlib.h>

enum { LEAST_SIDE = 128, ENTRIES_FOR_A_STAMP = 16 };

static int compare_entries(const void *first, const void *second)
{
    const StampEntry *a = first, *b = second;
    if (a->square.y != b->square.y)
        return a->square.y - b->square.y;
    return a->square.x != b->square.x ? a->square.x - b->square.x : a->stamp - b->stamp;
}

static Rect squares_of(const StampIndex *index, int stamp)
{
    return rect_in_grid(index->rects[stamp], (Size){index->side, index->side});
}

static int64_t count_entries(const StampIndex *index, int stamp_count)
{
    int64_t count = 0;
    for (int stamp = 0; stamp < stamp_count; stamp++) {
        Rect squares = squares_of(index, stamp);
        count += (int64_t)squares.w * squares.h;
    }
    return count;
}

bool stamps_index(StampIndex *index, const MapLayer *layer)
{
    size_t most_entries = (size_t)layer->stamp_count * ENTRIES_FOR_A_STAMP;
    *index = (StampIndex){.rects = calloc((size_t)layer->stamp_count + 1, sizeof(Rect)),
                          .side = LEAST_SIDE,
                          .entries = malloc((most_entries + 1) * sizeof(StampEntry))};
    if (!index->rects || !index->entries)
        return false;
    for (int stamp = 0; stamp < layer->stamp_count; stamp++) {
        Box box = box_moved(slab_bounds(layer->stamps[stamp].place), layer->offset);
        index->rects[stamp] =
            (Rect){(int)floor(box.x), (int)floor(box.y), (int)box.w + 2, (int)box.h + 2};
        index->bounds = rect_around(index->bounds, index->rects[stamp]);
    }
    while (count_entries(index, layer->stamp_count) > (int64_t)most_entries)
        index->side *= 2;
    for (int stamp = 0; stamp < layer->stamp_count; stamp++) {
        Rect squares = squares_of(index, stamp);
        for (int y = squares.y; y < squares.y + squares.h; y++)
            for (int x = squares.x; x < squares.x + squares.w; x++)
                index->entries[index->entry_count++] = (StampEntry){{x, y}, stamp};
    }
    qsort(index->entries, (size_t)index->entry_count, sizeof(StampEntry), compare_entries);
    return true;
}

void stamps_index_free(StampIndex *index)
{
    free(index->rects);
    free(index->entries);
    *index = (StampIndex){};
}

static int first_not_before(const StampIndex *index, StampEntry wanted)
{
    int low = 0, high = index->entry_count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (compare_entries(&index->entries[middle], &wanted) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const StampEntry *stamps_in_square(const StampIndex *index, Point square, int *count)
{
    int first = first_not_before(index, (StampEntry){square, 0});
    *count = first_not_before(index, (StampEntry){square, INT_MAX}) - first;
    return index->entries + first;
}
