#include "gambol/picture.h"

#include "gambol/rect.h"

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
                    (long long)w, (long long)h, PICTURE_MOST_SIDE, PICTURE_MOST_PIXELS / 1000000);
    return true;
}

bool picture_create(Picture *picture, int w, int h, Error *error)
{
    *picture = (Picture){0};
    if (!picture_check_size(w, h, error))
        return false;
    *picture = (Picture){w, h, calloc((size_t)w * (size_t)h, sizeof(uint32_t)), true};
    return picture->pixels || FAIL_NO_MEMORY(error);
}

void picture_free(Picture *picture)
{
    free(picture->pixels);
    *picture = (Picture){0};
}

void picture_clear_colour(Picture *picture, uint32_t rgb)
{
    const uint32_t *end = picture_row(picture, picture->h);
    for (uint32_t *pixel = picture->pixels; pixel < end; pixel++)
        *pixel = (*pixel & 0xffffff) == (rgb & 0xffffff) ? 0 : *pixel;
}

Rect picture_visible_part(const Picture *picture)
{
    Rect part = {0};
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
