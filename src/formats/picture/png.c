/* PNG goes straight through libpng. SDL2_image misreads grey pictures with a clear colour, lets
 * libpng print to the terminal, needs a second copy of the pixels, and saves five times slower. */
#include "decoders.h"
#include "headers.h"

#include <SDL_endian.h>
#include <png.h>

#define LITTLE_END (SDL_BYTEORDER == SDL_LIL_ENDIAN)

typedef struct {
    Picture *picture;
    int last_pass;
    bool may_be_clear, is_whole;
} Reading;

static void on_error(png_structp png, const char *message)
{
    error_set(png_get_error_ptr(png), "damaged PNG: %s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp, const char *)
{
}

static void ask_for_argb(png_structp png)
{
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, LITTLE_END ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
    if (LITTLE_END)
        png_set_bgr(png);
    else
        png_set_swap_alpha(png);
}

static void on_info(png_structp png, png_infop info)
{
    Reading *reading = png_get_progressive_ptr(png);
    if (!picture_allocate(reading->picture, (int)png_get_image_width(png, info),
                          (int)png_get_image_height(png, info), png_get_error_ptr(png)))
        png_longjmp(png, 1);
    reading->may_be_clear = (png_get_color_type(png, info) & PNG_COLOR_MASK_ALPHA) ||
                            png_get_valid(png, info, PNG_INFO_tRNS);
    reading->picture->has_alpha = false;
    ask_for_argb(png);
    reading->last_pass = png_set_interlace_handling(png) - 1;
    png_read_update_info(png, info);
}

static void on_row(png_structp png, png_bytep pixels, png_uint_32 y, int pass)
{
    Reading *reading = png_get_progressive_ptr(png);
    Picture *picture = reading->picture;
    uint32_t *row = picture_row(picture, (int)y);
    png_progressive_combine_row(png, (png_bytep)row, pixels);
    if (pass < reading->last_pass)
        return;
    /* While the row is in the cache, this costs a fifth of what it would later. */
    if (reading->may_be_clear && !picture->has_alpha)
        picture->has_alpha = !pixels_are_opaque(row, picture->w);
    reading->is_whole = (int)y == picture->h - 1;
}

static bool read_or_catch(png_structp png, png_infop info, Bytes bytes)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    /* Lifting libpng's own limit lets ours speak, with the size in the message. */
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Of the optional chunks only the clear colour matters; others can inflate to gigabytes. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
#ifdef PNG_IGNORE_ADLER32
    /* Each chunk's CRC still finds damage. The sum over the pixels is a quarter of the time. */
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
    png_process_data(png, info, (png_bytep)bytes.data, bytes.size);
    return true;
}

/* Only the progressive reader stops at the last row. The other inflates all that follows it. */
bool picture_decode_png(Picture *picture, Bytes bytes, Cursor chunks, Error *error)
{
    for (Cursor data; png_take_pixels(&chunks, &data);)
        continue;
    if (chunks.overrun)
        return FAIL(error, "damaged PNG: the file is cut off");
    /* What follows the pixels cannot harm them. */
    bytes.size -= chunks.left;

    Reading reading = {.picture = picture};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_progressive_read_fn(png, &reading, on_info, on_row, nullptr);
    bool done = info ? read_or_catch(png, info, bytes) : FAIL_NO_MEMORY(error);
    png_destroy_read_struct(&png, &info, nullptr);
    return done && (reading.is_whole || FAIL(error, "damaged PNG: the pixels end early"));
}

bool picture_save_png(const Picture *picture, const char *path, Error *error)
{
    FILE *stream = file_create(path, error);
    if (!stream)
        return false;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)picture->w,
                       .height = (png_uint_32)picture->h,
                       .format = LITTLE_END ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB,
                       .flags = PNG_IMAGE_FLAG_FAST};
    bool encoded = png_image_write_to_stdio(&image, stream, 0, picture->pixels, 0, nullptr);
    return file_close(stream, path, error) &&
           (encoded || FAIL(error, "%s: %s", path, image.message));
}
