/* PNG goes straight through libpng. SDL2_image misreads grey pictures with a clear colour, lets
 * libpng print to the terminal, needs a second copy of the pixels, and saves five times slower. */
#include "decoders.h"

#include <SDL_endian.h>
#include <png.h>
#include <string.h>

#define LITTLE_END (SDL_BYTEORDER == SDL_LIL_ENDIAN)

static void on_error(png_structp png, const char *message)
{
    error_set(png_get_error_ptr(png), "damaged PNG: %s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp, const char *)
{
}

static void on_read(png_structp png, png_bytep data, size_t size)
{
    Bytes *rest = png_get_io_ptr(png);
    if (size > rest->size)
        png_error(png, "the file is cut off");
    memcpy(data, rest->data, size);
    rest->data += size;
    rest->size -= size;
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

static bool read_pixels(png_structp png, png_infop info, Picture *picture, Error *error)
{
    /* Of the optional chunks only the clear colour matters; others can inflate to gigabytes. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
#ifdef PNG_IGNORE_ADLER32
    /* Each chunk's CRC still finds damage. The sum over the pixels is a quarter of the time. */
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
    png_read_info(png, info);
    if (!picture_allocate(picture, (int)png_get_image_width(png, info),
                          (int)png_get_image_height(png, info), error))
        return false;
    bool may_be_clear = (png_get_color_type(png, info) & PNG_COLOR_MASK_ALPHA) ||
                        png_get_valid(png, info, PNG_INFO_tRNS);
    picture->has_alpha = false;
    ask_for_argb(png);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 1; pass <= passes; pass++) {
        for (int y = 0; y < picture->h; y++) {
            png_read_row(png, (png_bytep)picture_row(picture, y), nullptr);
            /* While the row is in the cache, this costs a fifth of what it would later. */
            if (may_be_clear && pass == passes && !picture->has_alpha)
                picture->has_alpha = !pixels_are_opaque(picture_row(picture, y), picture->w);
        }
    }
    return true;
}

static bool read_or_catch(png_structp png, png_infop info, Picture *picture, Error *error)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    return read_pixels(png, info, picture, error);
}

bool picture_decode_png(Picture *picture, Bytes bytes, Error *error)
{
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    /* Lifting libpng's own limit lets ours speak, with the size in the message. */
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_read_fn(png, &bytes, on_read);
    bool done = info ? read_or_catch(png, info, picture, error) : FAIL_NO_MEMORY(error);
    png_destroy_read_struct(&png, &info, nullptr);
    return done;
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
