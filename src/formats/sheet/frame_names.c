/* Reels from the names of frames, which atlases and folders give in any order and numbered with or
 * without padding: "walk_10" follows "walk_9". */
#include "readers.h"

#include <stdlib.h>
#include <strings.h>

typedef struct {
    FrameName name;
    int frame;
    int first; /* of the frames with its stem, so that reels keep the file's order */
} Named;

static int by_stem(const void *a, const void *b)
{
    const Named *one = a, *other = b;
    int order = strcasecmp(one->name.stem, other->name.stem);
    return order ? order : one->frame - other->frame;
}

static int by_play(const void *a, const void *b)
{
    const Named *one = a, *other = b;
    if (one->first != other->first)
        return one->first - other->first;
    int order = one->name.number - other->name.number;
    return order ? order : one->frame - other->frame;
}

static bool add_reel(Draft *draft, Art *art, const Named *frames, int count, Error *error)
{
    Steps steps;
    const Reel *listed = art_find_reel(art, frames->name.stem);
    if (listed && listed->steps.count > 1)
        return true;
    if (!draft_allocate_steps(draft, &steps, count, error))
        return false;
    for (int i = 0; i < count; i++)
        steps.items[i] = draft_step(draft, frames[i].frame);
    return art_add_reel(draft, art, *frames->name.stem ? frames->name.stem : "walk", steps, error);
}

bool art_reels_from_frame_names(Draft *draft, Art *art, Error *error)
{
    Named *frames = draft_allocate(draft, art->frame_count, sizeof *frames, error);
    if (!frames)
        return false;
    int count = 0;
    for (int i = art->first_frame; i < art->first_frame + art->frame_count; i++)
        if (draft->notes[i].name)
            frames[count++] = (Named){name_take_apart(draft->notes[i].name), i, i};
    qsort(frames, (size_t)count, sizeof *frames, by_stem);
    for (int i = 1; i < count; i++)
        if (text_equal(frames[i].name.stem, frames[i - 1].name.stem))
            frames[i].first = frames[i - 1].first;
    qsort(frames, (size_t)count, sizeof *frames, by_play);
    for (int start = 0, end = 0; start < count; start = end) {
        /* "left" beside "left 1" and "left 2" stands, and is no part of their walk. */
        while (end < count && frames[end].first == frames[start].first &&
               (frames[end].name.number < 0) == (frames[start].name.number < 0))
            end++;
        if (!add_reel(draft, art, frames + start, end - start, error))
            return false;
    }
    return true;
}
