/* Aseprite's tags and slices, which its own files and its JSON both hold. */
#include "readers.h"

#include <stdio.h>
#include <string.h>

enum { MOST_REPEATS = 16 };

/* Standing, walking, falling and climbing go on for as long as the character does them. */
static bool obeys_repeats(Tag tag)
{
    int motion = name_meaning(tag.name, 1).motion;
    return motion == NO_MOTION || motion == MOTION_JUMP;
}

static bool add_run(Draft *draft, Art *art, Tag tag, Error *error)
{
    int length = tag.to - tag.from + 1;
    bool returns = length > 1 && (tag.play == PLAY_PING_PONG || tag.play == PLAY_PING_PONG_REVERSE);
    bool backward = tag.play == PLAY_REVERSE || tag.play == PLAY_PING_PONG_REVERSE;
    int cycle = returns ? 2 * length - 2 : length;
    int repeated = returns ? 1 + tag.repeats * (length - 1) : tag.repeats * length;
    Steps steps;
    if (!draft_allocate_steps(draft, &steps, tag.repeats ? repeated : cycle, error))
        return false;
    for (int i = 0; i < steps.count; i++) {
        int along = i % cycle < length ? i % cycle : cycle - i % cycle;
        steps.items[i] =
            draft_step(draft, art->first_frame + (backward ? tag.to - along : tag.from + along));
    }
    Reel *reel = art_add_reel(draft, art, tag.name, steps, error);
    if (reel)
        reel->own_length = cycle;
    return reel != nullptr;
}

bool art_add_tag(Draft *draft, Art *art, Tag tag, Error *error)
{
    TextList *warnings = &draft->sheet->warnings;
    if (tag.from < 0 || tag.from > tag.to)
        return FAIL(error, "tag '%.60s' runs from frame %d to %d", tag.name, tag.from, tag.to);
    /* Exporting only some frames leaves tags that reach past them. */
    if (tag.to >= art->frame_count)
        draft_say(draft, warnings, "tag '%.60s' reaches past the last frame", tag.name);
    tag.to = (int)lesser(tag.to, art->frame_count - 1);
    if (tag.repeats && !draft_count_name(draft, tag.name, error))
        return false;
    tag.repeats = tag.repeats && obeys_repeats(tag) ? tag.repeats : 0;
    if (tag.repeats > MOST_REPEATS)
        draft_say(draft, warnings, "tag '%.60s' repeats %d times, and is played %d times", tag.name,
                  tag.repeats, MOST_REPEATS);
    tag.repeats = (int)lesser(tag.repeats, MOST_REPEATS);
    return draft_add_tag(draft, art, tag.name, error) &&
           (tag.from > tag.to || add_run(draft, art, tag, error));
}

bool art_add_only_reel(Draft *draft, Art *art, Error *error)
{
    art->reels_guessed = true;
    return add_run(draft, art, (Tag){"walk", .to = art->frame_count - 1}, error);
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
