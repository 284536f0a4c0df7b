/* An art's reels, and finding them and its frames by name. */
#include "draft.h"

#include "gambol/array.h"

#include <stdlib.h>
#include <string.h>

static bool index_last_reel(Art *art)
{
    int last = art->reel_count - 1;
    Reel *reel = &art->reels[last];
    int first = name_index_add(&art->reel_names, reel->name, last);
    if (first != last && first != NOT_INDEXED) {
        reel->next_namesake = art->reels[first].next_namesake;
        art->reels[first].next_namesake = last;
    }
    reel->first_of_title = name_index_add(&art->titles, reel->meaning.title, last);
    return first != NOT_INDEXED && reel->first_of_title != NOT_INDEXED;
}

Reel *art_add_reel(Draft *draft, Art *art, const char *name, Steps steps, Error *error)
{
    if (art->reel_count == MOST_REELS) {
        error_set(error, "there are more clips than the limit of %d", MOST_REELS);
        return nullptr;
    }
    if (!draft_count_name(draft, name, error))
        return nullptr;
    char *copy = draft_keep(draft, strdup(name), error);
    Reel *reel = copy ? ARRAY_APPEND(art->reels, art->reel_count) : nullptr;
    if (!reel) {
        (void)FAIL_NO_MEMORY(error);
        return nullptr;
    }
    text_make_printable(copy);
    *reel = (Reel){copy, name_meaning(name, steps.count), steps, .views = BOTH_VIEWS};
    reel->own_length = steps.count;
    return index_last_reel(art) || FAIL_NO_MEMORY(error) ? reel : nullptr;
}

Reel *art_find_reel(const Art *art, const char *name)
{
    int number = name_index_find(&art->reel_names, name);
    return number == NOT_INDEXED ? nullptr : &art->reels[number];
}

Reel *art_next_namesake(const Art *art, const Reel *reel)
{
    return reel->next_namesake ? &art->reels[reel->next_namesake] : nullptr;
}

void art_drop_reels(Art *art)
{
    free(art->reels);
    art->reels = nullptr;
    art->reel_count = 0;
    name_index_free(&art->reel_names);
    name_index_free(&art->titles);
}

int art_find_frame(Draft *draft, Art *art, const char *name)
{
    for (; art->indexed_frame_count < art->frame_count; art->indexed_frame_count++) {
        int frame = art->first_frame + art->indexed_frame_count;
        const char *own = draft->notes[frame].name;
        draft->short_of_memory |=
            own && name_index_add(&art->frame_names, own, frame) == NOT_INDEXED;
    }
    return name_index_find(&art->frame_names, name);
}
