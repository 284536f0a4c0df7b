/* A draft's pictures, whose files are read and counted as they are added, and decoded later. */
#include "draft.h"

#include "gambol/array.h"

#include <stdlib.h>

/* It is empty until it is given a size. */
static bool add_picture(Draft *draft, Error *error)
{
    if (draft->sheet->picture_count == MOST_FRAMES)
        return FAIL(error, "there are more pictures than the limit of %d", MOST_FRAMES);
    return (ARRAY_APPEND(draft->picture_files, draft->picture_file_count) &&
            ARRAY_APPEND(draft->sheet->pictures, draft->sheet->picture_count)) ||
           FAIL_NO_MEMORY(error);
}

static bool size_last_picture(Draft *draft, Size size, Error *error)
{
    draft->sheet->pictures[draft->sheet->picture_count - 1] = (Picture){.w = size.w, .h = size.h};
    return add_up_pixels(&draft->picture_pixels, size, MOST_SHEET_PIXELS, "pictures", error);
}

bool draft_read_file(Draft *draft, const char *path, Bytes *bytes, Error *error)
{
    return allowance_take_file(&draft->allowance, SHARE_PICTURE_BYTES, path, error) &&
           file_read(path, PICTURE_MOST_FILE_SIZE, bytes, error);
}

bool draft_add_picture(Draft *draft, const char *path, PictureMeasure *measure, Error *error)
{
    if (!add_picture(draft, error))
        return FAIL_IN(error, "%s", path);
    PictureFile *file = &draft->picture_files[draft->picture_file_count - 1];
    file->path = path;
    if (!draft_read_file(draft, path, &file->bytes, error))
        return false;
    if (!picture_measure(file->bytes, measure, error) ||
        !size_last_picture(draft, measure->size, error))
        return FAIL_IN(error, "%s", path);
    file->is_animation = measure->has_more_frames;
    return true;
}

bool draft_plan_picture(Draft *draft, Size size, Error *error)
{
    return picture_check_size(size.w, size.h, error) && add_picture(draft, error) &&
           size_last_picture(draft, size, error);
}

bool draft_decode_picture(Draft *draft, int picture, Error *error)
{
    PictureFile *file = &draft->picture_files[picture];
    if (!picture_decode(&draft->sheet->pictures[picture], file->bytes, error))
        return FAIL_IN(error, "%s", file->path);
    if (file->is_animation)
        draft_say(draft, &draft->sheet->warnings,
                  "%s is an animation, of which only the first frame is read",
                  path_name(file->path));
    free(file->bytes.data);
    file->bytes = (Bytes){};
    return true;
}
