/* A draft's pictures, which are measured and counted as they are added, and decoded later. */
#include "draft.h"

#include "gambol/array.h"

#include <stdlib.h>

bool add_up_file(int64_t *total, const char *path, int most_mebibytes, const char *what,
                 Error *error)
{
    *total += (int64_t)file_size(path);
    return *total <= (int64_t)most_mebibytes * MEBIBYTE ||
           FAIL(error, "%s: the %s are past the limit of %d MiB in all", path, what,
                most_mebibytes);
}

static bool add_picture(Draft *draft, const char *path, Size size, Error *error)
{
    if (draft->sheet->picture_count == MOST_FRAMES)
        return FAIL(error, "there are more pictures than the limit of %d", MOST_FRAMES);
    const char **slot = ARRAY_APPEND(draft->picture_paths, draft->picture_path_count);
    Picture *picture = ARRAY_APPEND(draft->sheet->pictures, draft->sheet->picture_count);
    if (!slot || !picture)
        return FAIL_NO_MEMORY(error);
    *slot = path;
    *picture = (Picture){.w = size.w, .h = size.h};
    return add_up_pixels(&draft->picture_pixels, size, MOST_SHEET_PIXELS, "pictures", error);
}

bool draft_count_file(Draft *draft, const char *path, Error *error)
{
    return add_up_file(&draft->file_bytes, path, MOST_ART_MEBIBYTES, "art's files", error);
}

bool draft_add_picture(Draft *draft, const char *path, PictureMeasure *measure, Error *error)
{
    return draft_count_file(draft, path, error) && picture_measure_file(path, measure, error) &&
           (add_picture(draft, path, measure->size, error) || FAIL_IN(error, "%s", path));
}

bool draft_plan_picture(Draft *draft, Size size, Error *error)
{
    return picture_check_size(size.w, size.h, error) && add_picture(draft, NULL, size, error);
}

static bool decode_as_measured(Picture *picture, Bytes bytes, Error *error)
{
    PictureMeasure measure;
    return picture_measure(bytes, &measure, error) &&
           (size_equal(measure.size, (Size){picture->w, picture->h}) ||
            FAIL(error, "changed while it was being read")) &&
           picture_decode(picture, bytes, error);
}

bool draft_decode_picture(Draft *draft, int picture, Error *error)
{
    const char *path = draft->picture_paths[picture];
    Bytes bytes;
    if (!file_read(path, PICTURE_MOST_FILE_SIZE, &bytes, error))
        return false;
    bool done = decode_as_measured(&draft->sheet->pictures[picture], bytes, error) ||
                FAIL_IN(error, "%s", path);
    if (done && picture_is_animation(bytes))
        draft_say(draft, &draft->sheet->warnings,
                  "%s is an animation, of which only the first frame is read", path_name(path));
    free(bytes.data);
    return done;
}
