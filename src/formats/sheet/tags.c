/* Aseprite's tags and slices, which its own files and its JSON both hold. */
#include "readers.h"

#include <stdio.h>
#include <string.h>

static bool add_run(Draft *draft, Art *art, const char *name, int from, int to, Play play,
                    Error *error)
{
    int length = to - from + 1;
    bool returns = play == PLAY_PING_PONG || play == PLAY_PING_PONG_REVERSE;
    bool backward = play == PLAY_REVERSE || play == PLAY_PING_PONG_REVERSE;
    Steps steps;
    if (!draft_allocate_steps(draft, &steps, returns && length > 2 ? 2 * length - 2 : length,
                              error))
        return false;
    for (int i = 0; i < steps.count; i++) {
        int along = i < length ? i : 2 * length - 2 - i;
        steps.items[i] =
            draft_step(draft, art->first_frame + (backward ? to - along : from + along));
    }
    return art_add_reel(draft, art, name, steps, error) != NULL;
}

bool art_add_tag(Draft *draft, Art *art, const char *name, int from, int to, Play play,
                 Error *error)
{
    /* Exporting only some frames leaves tags that reach past them. */
    int last = (int)lesser(to, art->frame_count - 1);
    if (from < 0 || from > to)
        return FAIL(error, "tag '%.60s' runs from frame %d to %d", name, from, to);
    if (last < to)
        draft_say(draft, &draft->sheet->warnings, "tag '%.60s' reaches past the last frame", name);
    if (draft->sheet->tag_count == MOST_REELS)
        return FAIL(error, "there are more tags than the limit of %d", MOST_REELS);
    return draft_add_tag(draft, art, name, error) &&
           (from > last || add_run(draft, art, name, from, last, play, error));
}

bool art_add_only_reel(Draft *draft, Art *art, Error *error)
{
    art->reels_guessed = true;
    return add_run(draft, art, "walk", 0, art->frame_count - 1, PLAY_FORWARD, error);
}

SliceUse slice_use(const char *name)
{
    static const char *const names[] = {
        [SLICE_HEAD] = ",head,",
        [SLICE_FEET] = ",feet,foot,ground,",
        [SLICE_PIVOT] = ",pivot,origin,anchor,",
        [SLICE_BOX] = ",box,body,hitbox,hit box,collision,collision box,collider,bounds,bbox,"};
    char wanted[NAME_SIZE + 2];
    snprintf(wanted, sizeof wanted, ",%s,", name_meaning(name, 1).title);
    for (int use = SLICE_HEAD; use <= SLICE_BOX; use++)
        if (strstr(names[use], wanted))
            return (SliceUse)use;
    return SLICE_UNUSED;
}

bool art_apply_slice(Draft *draft, const Art *art, SliceUse use, SliceKey key, int end,
                     Error *error)
{
    Rect bounds = key.bounds;
    Mark pivot = {true, {bounds.x + key.pivot.at.x, bounds.y + key.pivot.at.y}};
    Mark middle = {true, {bounds.x + bounds.w / 2, bounds.y + bounds.h / 2}};
    Mark bottom = {true, {middle.at.x, bounds.y + bounds.h}};
    if (bounds.w <= 0 || bounds.h <= 0 || key.frame < 0)
        return true;
    end = (int)clamp(end, key.frame, greater(key.frame, art->frame_count));
    if ((draft->sliced_frames += end - key.frame) > MOST_SLICED_FRAMES)
        return FAIL(error, "the slices cover more than the limit of %d frames in all",
                    MOST_SLICED_FRAMES);
    for (int frame = key.frame; frame < end; frame++) {
        FrameNotes *notes = &draft->notes[art->first_frame + frame];
        if (use == SLICE_HEAD)
            notes->head = key.pivot.known ? pivot : middle;
        if (use == SLICE_PIVOT)
            notes->pivot = key.pivot.known ? pivot : bottom;
        if (use == SLICE_FEET)
            notes->feet = key.pivot.known ? pivot : bottom;
        if (use == SLICE_BOX)
            notes->box = (Size){bounds.w, bounds.h};
        if (use == SLICE_BOX && !notes->feet.known)
            notes->feet = bottom;
    }
    return true;
}
