#include "gambol/picture.h"

#include "gambol/rect.h"
#include "gambol/system.h"

#include <stdlib.h>

#include "decoders.h"

bool picture_check_size(int64_t w, int64_t h, Error *error)
{
    if (w < 1 || h < 1)
        return FAIL(error, "the picture has no pixels");
    if (w > PICTURE_MOST_SIDE || h > PICTURE_MOST_SIDE || w * h > PICTURE_MOST_PIXELS)
        return FAIL(error,
                    "a picture of %lldx%lld is past the limit of %d pixels a side and %d million "
                    "in all",
                    (long long)w, (long long)h, PICTURE_MOST_SIDE, PICTURE_MOST_PIXELS / 1'000'000);
    return true;
}

static bool create(Picture *picture, int w, int h, bool clear, Error *error)
{
    *picture = (Picture){};
    if (!picture_check_size(w, h, error))
        return false;
    size_t size = (size_t)w * (size_t)h * sizeof *picture->pixels;
    *picture =
        (Picture){w, h, clear ? calloc(1, size) : system_allocate_bulk(size), .has_alpha = true};
    return picture->pixels || FAIL_NO_MEMORY(error);
}

bool picture_create(Picture *picture, int w, int h, Error *error)
{
    return create(picture, w, h, true, error);
}

bool picture_allocate(Picture *picture, int w, int h, Error *error)
{
    return create(picture, w, h, false, error);
}

bool pixels_are_opaque(const uint32_t *pixels, int count)
{
    uint32_t all = UINT32_MAX;
    for (int i = 0; i < count; i++)
        all &= pixels[i];
    return pixel_alpha(all) == 0xff;
}

void picture_free(Picture *picture)
{
    free(picture->pixels);
    *picture = (Picture){};
}

void picture_clear_colour(Picture *picture, uint32_t rgb)
{
    enum { RUN = 128, AHEAD = 8 * RUN };
    int count = picture->w * picture->h;
    picture->has_alpha = true;
    for (int start = 0; start < count; start += RUN) {
        uint32_t *run = picture->pixels + start;
        if (count - start > AHEAD)
            picture_prefetch(picture, run + AHEAD, RUN);
        for (int i = 0, length = (int)lesser(RUN, count - start); i < length; i++)
            run[i] = (run[i] & 0xffffff) == (rgb & 0xffffff) ? 0 : run[i];
    }
}

Rect picture_visible_part(const Picture *picture)
{
    Rect part = {};
    for (int y = 0; y < picture->h; y++) {
        const uint32_t *row = picture_row(picture, y);
        int left = 0, right = picture->w;
        while (left < right && !pixel_alpha(row[left]))
            left++;
        while (left < right && !pixel_alpha(row[right - 1]))
            right--;
        part = rect_around(part, (Rect){left, y, right - left, 1});
    }
    return part;
}
