/* A draft's pictures. Small art is simply decoded. Before large art is, the other pictures are
 * measured and the other files rehearsed, which for a folder of small frames would cost a fifth. */
#include "../picture/decoders.h"
#include "draft.h"

#include "gambol/array.h"

#include <stdlib.h>

enum { QUICKLY_DECODED_PIXELS = 8000000 };

static bool count_picture(int64_t *total, Size size, Error *error)
{
    return add_up_pixels(total, size, MOST_SHEET_PIXELS, "pictures", error);
}

bool draft_add_picture(Draft *draft, const char *path, Error *error)
{
    if (draft->sheet->picture_count == MOST_FRAMES)
        return FAIL(error, "there are more pictures than the limit of %d", MOST_FRAMES);
    const char **slot = ARRAY_APPEND(draft->picture_paths, draft->picture_path_count);
    if (!slot || !ARRAY_APPEND(draft->sheet->pictures, draft->sheet->picture_count))
        return FAIL_NO_MEMORY(error);
    *slot = path;
    return true;
}

static bool set_size(Draft *draft, int number, Size size, Error *error)
{
    Picture *picture = &draft->sheet->pictures[number];
    if (picture->w > 0)
        return size_equal(size, (Size){picture->w, picture->h}) ||
               FAIL(error, "changed while it was being read");
    *picture = (Picture){.w = size.w, .h = size.h};
    return count_picture(&draft->picture_pixels, size, error);
}

bool draft_plan_picture(Draft *draft, Size size, Error *error)
{
    return picture_check_size(size.w, size.h, error) && draft_add_picture(draft, NULL, error) &&
           set_size(draft, draft->sheet->picture_count - 1, size, error);
}

bool draft_measure_picture(Draft *draft, int picture, Error *error)
{
    const char *path = draft->picture_paths[picture];
    Size size;
    return draft->sheet->pictures[picture].w > 0 ||
           (picture_measure_file(path, &size, error) &&
            (set_size(draft, picture, size, error) || FAIL_IN(error, "%s", path)));
}

bool draft_check_pictures(Draft *draft, Error *error)
{
    if (draft->picture_pixels <= QUICKLY_DECODED_PIXELS && !draft->is_rehearsal)
        return true;
    for (; draft->measured_count < draft->sheet->picture_count; draft->measured_count++)
        if (!draft_measure_picture(draft, draft->measured_count, error))
            return false;
    if (draft->is_rehearsal) {
        draft->is_awaiting_pixels = true;
        return FAIL(error, "a rehearsal has no pixels");
    }
    bool passes = !draft->wants_rehearsal || sheet_rehearse(draft->path, draft->options, error);
    draft->wants_rehearsal = false;
    if (!passes)
        draft->refusal = *error;
    return passes;
}

bool draft_decode_picture(Draft *draft, int picture, Error *error)
{
    const char *path = draft->picture_paths[picture];
    Picture *decoded = &draft->sheet->pictures[picture];
    Bytes bytes;
    Size size;
    if (draft->is_rehearsal)
        return draft_check_pictures(draft, error);
    if (!file_read(path, PICTURE_MOST_FILE_SIZE, &bytes, error))
        return false;
    bool done = ((picture_measure(bytes, &size, error) && set_size(draft, picture, size, error)) ||
                 FAIL_IN(error, "%s", path)) &&
                draft_check_pictures(draft, error) &&
                (picture_decode(decoded, bytes, error) || FAIL_IN(error, "%s", path));
    if (done && picture_is_animation(bytes))
        draft_say(draft, &draft->sheet->warnings,
                  "%s is an animation, of which only the first frame is read", path_name(path));
    free(bytes.data);
    return done;
}
