#include "draft.h"

#include "gambol/array.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool draft_start(Draft *draft, Error *error)
{
    *draft = (Draft){.sheet = calloc(1, sizeof(Sheet)),
                     .outline = {.layers = {"body", "head"},
                                 .layer_count = 2,
                                 .order = {{LAYER_BODY, LAYER_HEAD}, 2}}};
    return draft->sheet || FAIL_NO_MEMORY(error);
}

void draft_free(Draft *draft)
{
    file_finder_free(&draft->finder);
    for (int i = 0; i < draft->art_count; i++) {
        art_drop_reels(&draft->arts[i]);
        name_index_free(&draft->arts[i].frame_names);
        text_list_free(&draft->arts[i].guesses);
        text_list_free(&draft->arts[i].reel_guesses);
    }
    for (int i = 0; i < draft->block_count; i++)
        free(draft->blocks[i]);
    free(draft->blocks);
    free(draft->notes);
    for (int i = 0; i < draft->picture_file_count; i++)
        free(draft->picture_files[i].bytes.data);
    free(draft->picture_files);
}

char *draft_keep(Draft *draft, char *allocated, Error *error)
{
    void **slot = allocated ? ARRAY_APPEND(draft->blocks, draft->block_count) : nullptr;
    if (!slot) {
        free(allocated);
        (void)FAIL_NO_MEMORY(error);
        return nullptr;
    }
    *slot = allocated;
    return allocated;
}

void *draft_allocate(Draft *draft, int count, size_t size, Error *error)
{
    return draft_keep(draft, calloc(count > 0 ? (size_t)count : 1, size), error);
}

bool draft_allocate_steps(Draft *draft, Steps *steps, int count, Error *error)
{
    draft->step_count += count;
    if (draft->step_count > MOST_STEPS)
        return FAIL(error, "the clips are longer than the limit of %d poses in all", MOST_STEPS);
    *steps = (Steps){draft_allocate(draft, count, sizeof(Step), error), count};
    return steps->items != nullptr;
}

void draft_say(Draft *draft, TextList *list, const char *format, ...)
{
    char sentence[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    if (list != &draft->sheet->files && list != &draft->sheet->awaited)
        text_make_printable(sentence);
    if (!text_list_add(list, "%s", sentence))
        draft->short_of_memory = true;
}

void draft_add_file(Draft *draft, const char *path)
{
    draft->short_of_memory |= !text_list_append(&draft->sheet->files, path);
}

bool draft_count_name(Draft *draft, const char *name, Error *error)
{
    return allowance_take(&draft->allowance, SHARE_NAMES, strlen(name) + 1, error);
}

bool draft_add_tag(Draft *draft, Art *art, const char *name, Error *error)
{
    if (art->tag_count++ == MOST_REELS)
        return FAIL(error, "there are more tags than the limit of %d", MOST_REELS);
    if (art != draft->arts)
        return true;
    char **tag = ARRAY_APPEND(draft->sheet->tags, draft->sheet->tag_count);
    if (!tag || !(*tag = strdup(name)))
        return FAIL_NO_MEMORY(error);
    text_make_printable(*tag);
    return true;
}

bool add_up_pixels(int64_t *total, Size size, int64_t most, const char *what, Error *error)
{
    *total += (int64_t)size.w * size.h;
    return *total <= most || FAIL(error, "the %s are past the limit of %d million pixels in all",
                                  what, (int)(most / 1'000'000));
}

bool draft_has_room(const Draft *draft, int frames, Error *error)
{
    return draft->sheet->frame_count + draft->reserved_frames + frames <= MOST_FRAMES ||
           FAIL(error, "there are more frames than the limit of %d", MOST_FRAMES);
}

static bool check_frame(Draft *draft, SheetFrame frame, Error *error)
{
    const Picture *picture = &draft->sheet->pictures[frame.picture];
    Rect source = frame.source;
    if (!draft_has_room(draft, 1, error))
        return false;
    if (source.x < 0 || source.y < 0 || source.w < 0 || source.h < 0 ||
        source.w > picture->w - source.x || source.h > picture->h - source.y)
        return FAIL(error, "%dx%d at %d,%d reaches outside the %dx%d picture", source.w, source.h,
                    source.x, source.y, picture->w, picture->h);
    if (frame.size.w < 1 || frame.size.h < 1 || frame.size.w > PICTURE_MOST_SIDE ||
        frame.size.h > PICTURE_MOST_SIDE)
        return FAIL(error, "a frame of %dx%d is outside the limits of 1 to %d pixels a side",
                    frame.size.w, frame.size.h, PICTURE_MOST_SIDE);
    /* Frames may share pixels, and each costs time. */
    return add_up_pixels(&draft->frame_pixels, (Size){source.w, source.h},
                         4 * (int64_t)MOST_SHEET_PIXELS, "frames", error);
}

FrameNotes *draft_add_frame(Draft *draft, Art *art, SheetFrame frame, Error *error)
{
    if (!check_frame(draft, frame, error))
        return nullptr;
    FrameNotes *notes = ARRAY_APPEND(draft->notes, draft->note_count);
    SheetFrame *slot = ARRAY_APPEND(draft->sheet->frames, draft->sheet->frame_count);
    if (!notes || !slot) {
        (void)FAIL_NO_MEMORY(error);
        return nullptr;
    }
    *slot = frame;
    art->frame_count++;
    return notes;
}

Art *draft_add_art(Draft *draft, const char *name, Error *error)
{
    if (draft->art_count == MOST_ARTS) {
        error_set(error, "there is more art than the limit of %d files", MOST_ARTS);
        return nullptr;
    }
    Art *art = &draft->arts[draft->art_count++];
    *art = (Art){.name = name, .facing = DIRECTION_RIGHT};
    return art;
}

Art *draft_find_art(Draft *draft, const char *name)
{
    Art *end = draft->given_head && draft->given_head != draft->body
                   ? draft->given_head
                   : draft->arts + draft->art_count;
    for (Art *art = draft->body; art < end; art++)
        if (text_equal(art == draft->body ? "body" : art->name, name))
            return art;
    return nullptr;
}
