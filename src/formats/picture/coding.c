#include "coding.h"

#include "../padding.h"
#include "gif_codes.h"

#include <stdlib.h>
#include <string.h>

bool gif_check_codes(const PictureHeader *header, Error *error)
{
    return gif_follow_codes(header, &(size_t){}, error);
}

/* At each clear code the decoder wipes its whole table. */
bool gif_take_padding(const PictureHeader *header, Allowance *allowance, Error *error)
{
    size_t clear_count;
    return gif_follow_codes(header, &clear_count, error) &&
           allowance_take(allowance, SHARE_CLEAR_CODES, clear_count, error);
}

bool bmp_check_runs(const PictureHeader *header, Error *error)
{
    enum { END = 1, MOVE = 2 };
    Cursor file = header->pixels;
    int64_t pixels_left = header->coded_pixels;
    while (header->run_depth && file.left >= 2 && !file.overrun && pixels_left >= 0) {
        int length = take_byte(&file), value = take_byte(&file);
        if (length == 0 && value == END)
            break;
        pixels_left -= length;
        /* After a length of 0, a value past MOVE counts single pixels, padded to whole words. */
        if (length == 0)
            take(&file, (size_t)(value > MOVE ? (value * header->run_depth + 15) / 16 * 2 : value));
    }
    return pixels_left >= 0 || FAIL(error, "damaged BMP: it has more pixels than its size holds");
}

bool png_take_padding(const PictureHeader *header, Allowance *allowance, Error *error)
{
    Cursor chunks = header->pixels;
    Bytes joined = {malloc(chunks.left), 0};
    if (!joined.data)
        return FAIL_NO_MEMORY(error);
    for (Cursor data; png_take_pixels(&chunks, &data); joined.size += data.left)
        memcpy(joined.data + joined.size, data.at, data.left);
    /* Each row of each pass has a byte for its filter, which one more pixel covers. */
    size_t unpacked = (size_t)((header->w + 1) * header->h) * (header->slowness ? 8 : 4);
    bool done = padding_take_deflate(allowance, joined, unpacked, error);
    free(joined.data);
    return done;
}
