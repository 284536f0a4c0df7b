/* A loaded sheet, given back to its artist as one picture for each frame. */
#include "ink.h"

#include "gambol/file.h"

#include <stdlib.h>

static bool export_frame(const Sheet *sheet, int frame, const char *path, Error *error)
{
    const SheetFrame *part = &sheet->frames[frame];
    Picture picture;
    if (!picture_create(&picture, part->size.w, part->size.h, error))
        return FAIL_IN(error, "%s", path);
    for (int y = 0; y < picture.h; y++) {
        for (int x = 0; x < picture.w; x++) {
            uint32_t pixel = frame_pixel(sheet, frame, x, y);
            picture_row(&picture, y)[x] = pixel_alpha(pixel) ? pixel : part->backdrop;
        }
    }
    bool done = picture_save_png(&picture, path, error);
    picture_free(&picture);
    return done;
}

bool sheet_export_frames(const Sheet *sheet, const char *folder, Error *error)
{
    bool done = folder_create(folder, error);
    for (int frame = 0, number = 0; done && frame < sheet->own_frame_count; frame++) {
        if (sheet->frames[frame].blank)
            continue;
        char *path = text_format("%s/%03d.png", folder, number++);
        done = path ? export_frame(sheet, frame, path, error) : FAIL_NO_MEMORY(error);
        free(path);
    }
    return done;
}
