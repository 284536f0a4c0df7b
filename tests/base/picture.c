#include "support.h"

#include "gambol/file.h"
#include "gambol/gif.h"

#include <SDL_image.h>
#include <png.h>
#include <stdlib.h>
#include <zlib.h>

static const char *save_noise(Picture *picture, const char *name)
{
    Error error;
    Dice dice = {1};
    assert_done(picture_create(picture, 19, 7, &error), error);
    for (int i = 0; i < picture->w * picture->h; i++)
        picture->pixels[i] = (uint32_t)dice_between(&dice, 0, UINT32_MAX);
    const char *path = scratch_path(name);
    assert_done(picture_save_png(picture, path, &error), error);
    return path;
}

static void png_keeps_every_pixel(void **)
{
    Error error;
    Picture saved, loaded;
    assert_done(picture_load(&loaded, save_noise(&saved, "noise.png"), &error), error);
    assert_true(loaded.w == saved.w && loaded.h == saved.h);
    assert_memory_equal(loaded.pixels, saved.pixels, sizeof(uint32_t) * 19 * 7);
    picture_free(&saved);
    picture_free(&loaded);
}

static void cut_off_png_is_refused_by_name(void **)
{
    Error error;
    Picture picture;
    Bytes bytes;
    assert_done(file_read(save_noise(&picture, "whole.png"), MEBIBYTE, &bytes, &error), error);
    picture_free(&picture);
    for (size_t size = 0; size < bytes.size - 24; size += 13) {
        assert_false(picture_load(&picture, scratch_bytes("cut.png", bytes.data, size), &error));
        assert_contains(error.message, "cut.png");
    }
    free(bytes.data);
}

static void png_with_any_byte_changed_is_refused_or_unharmed(void **)
{
    Error error;
    Picture saved, loaded;
    Bytes bytes;
    assert_done(file_read(save_noise(&saved, "sound.png"), MEBIBYTE, &bytes, &error), error);
    size_t refusals = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        bytes.data[i] ^= 0x10;
        if (picture_load(&loaded, scratch_bytes("harmed.png", bytes.data, bytes.size), &error))
            assert_memory_equal(loaded.pixels, saved.pixels, sizeof(uint32_t) * 19 * 7);
        else
            refusals++;
        picture_free(&loaded);
        bytes.data[i] ^= 0x10;
    }
    assert_true(refusals > sizeof(uint32_t) * 19 * 7);
    picture_free(&saved);
    free(bytes.data);
}

typedef struct {
    const char *path;
    FILE *stream;
    png_structp png;
    png_infop info;
} PngFile;

static PngFile start_png(Size size, int colour_type, int interlace)
{
    PngFile file = {.path = scratch_path("written.png")};
    assert_non_null(file.stream = file_create(file.path, &(Error){}));
    file.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    file.info = png_create_info_struct(file.png);
    png_init_io(file.png, file.stream);
    png_set_IHDR(file.png, file.info, (png_uint_32)size.w, (png_uint_32)size.h, 8, colour_type,
                 interlace, 0, 0);
    return file;
}

static const char *end_png(PngFile file)
{
    png_write_chunk(file.png, (png_const_bytep) "IEND", nullptr, 0);
    png_destroy_write_struct(&file.png, &file.info);
    assert_true(file_close(file.stream, file.path, &(Error){}));
    return file.path;
}

static void grey_png_keeps_its_clear_colour(void **)
{
    Error error;
    PngFile file = start_png((Size){2, 1}, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE);
    png_set_tRNS(file.png, file.info, nullptr, 0, &(png_color_16){.gray = 0x10});
    png_write_info(file.png, file.info);
    png_write_row(file.png, (const png_byte[]){0x10, 0x80});

    Picture picture;
    assert_done(picture_load(&picture, end_png(file), &error), error);
    assert_int_equal(pixel_alpha(picture.pixels[0]), 0);
    assert_int_equal(picture.pixels[1], 0xff808080);
    picture_free(&picture);
}

static const char *save_interlaced(Picture *picture)
{
    PngFile file =
        start_png((Size){picture->w, picture->h}, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_ADAM7);
    png_write_info(file.png, file.info);
    png_set_bgr(file.png);
    for (int passes = png_set_interlace_handling(file.png); passes > 0; passes--)
        for (int y = 0; y < picture->h; y++)
            png_write_row(file.png, (png_bytep)picture_row(picture, y));
    return end_png(file);
}

static void interlaced_png_of_any_size_keeps_every_pixel(void **)
{
    enum { MOST_SIDE = 18 };
    Dice dice = {2};
    for (int i = 0; i < MOST_SIDE * MOST_SIDE; i++) {
        Error error;
        Picture saved, loaded;
        assert_done(picture_create(&saved, 1 + i % MOST_SIDE, 1 + i / MOST_SIDE, &error), error);
        int count = saved.w * saved.h;
        for (int j = 0; j < count; j++)
            saved.pixels[j] = 0xff000000 | (uint32_t)dice_roll(&dice, 1 << 24);
        bool has_alpha = dice_roll(&dice, 2);
        saved.pixels[dice_roll(&dice, count)] >>= has_alpha;
        assert_done(picture_load(&loaded, save_interlaced(&saved), &error), error);
        assert_memory_equal(loaded.pixels, saved.pixels, sizeof(uint32_t) * (size_t)count);
        assert_int_equal(loaded.has_alpha, has_alpha);
        picture_free(&saved);
        picture_free(&loaded);
    }
}

/* One grey pixel wide, and so tall, with `row_count` rows of black. */
static bool load_column(int height, size_t row_count, Error *error)
{
    static const Bytef rows[4096];
    Bytef packed[256];
    uLongf size = sizeof packed;
    assert_int_equal(compress(packed, &size, rows, 2 * row_count), Z_OK);
    PngFile file = start_png((Size){1, height}, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE);
    png_write_info(file.png, file.info);
    /* No sum ends the data, so a decoder that goes on past the last row fails. */
    png_write_chunk(file.png, (png_const_bytep) "IDAT", packed, size - 4);
    Picture picture;
    bool loaded = picture_load(&picture, end_png(file), error);
    picture_free(&picture);
    return loaded;
}

static void png_is_inflated_just_to_its_last_row(void **)
{
    Error error;
    assert_done(load_column(8, 2000, &error), error);
    assert_false(load_column(8, 7, &error));
    assert_contains(error.message, "the pixels end early");
}

static const char *save_gif(Picture *picture, Size size, int colours, Dice *dice)
{
    Error error;
    assert_done(picture_create(picture, size.w, size.h, &error), error);
    for (int i = 0; i < size.w * size.h; i++)
        picture->pixels[i] = 0xff000000 | (uint32_t)dice_roll(dice, colours) * 0x10101;
    const char *path = scratch_path("noise.gif");
    GifWriter *writer = gif_open(path, size, &error);
    assert_done(writer, error);
    gif_add(writer, picture);
    assert_done(gif_close(writer, &error), error);
    return path;
}

static void gif_keeps_every_pixel(void **)
{
    Dice dice = {3};
    for (int round = 0; round < 80; round++) {
        Error error;
        Picture saved, loaded;
        Size size = {1 + dice_roll(&dice, 250), 1 + dice_roll(&dice, 250)};
        const char *path = save_gif(&saved, size, 1 << round % 8, &dice);
        assert_done(picture_load(&loaded, path, &error), error);
        assert_memory_equal(loaded.pixels, saved.pixels,
                            sizeof(uint32_t) * (size_t)(size.w * size.h));
        picture_free(&saved);
        picture_free(&loaded);
    }
}

static void assert_damaged(const char *bytes, size_t size, const char *cause)
{
    Error error;
    Picture picture;
    assert_false(picture_load(&picture, scratch_bytes("damaged", bytes, size - 1), &error));
    assert_contains(error.message, cause);
}

#define ASSERT_DAMAGED(bytes, cause) assert_damaged(bytes, sizeof(bytes), cause)

static void gif_codes_are_checked_before_they_are_decoded(void **)
{
#define SCREEN "GIF89a\x08\0\x08\0\x80\0\0\xff\xff\xff\0\0\0"
#define FRAME ",\0\0\0\0\x08\0\x08\0\0"
    /* Two entries that name each other, which crashes SDL2_image. */
    ASSERT_DAMAGED(SCREEN FRAME "\x02\x08\x04\x6f\xdf\xf7\x0b\0\0\0\0;", "damaged GIF");
    ASSERT_DAMAGED(SCREEN FRAME "\x02\x02\x44\x01\0;", "garbled or end early");
    ASSERT_DAMAGED(SCREEN FRAME "\x0d\x02\x44\x01\0;", "13 bits a pixel");
    ASSERT_DAMAGED(SCREEN "!\xf9\0" FRAME "\x02\x02\x44\x01\0;", "no pixels");
}

static void bmp_runs_stay_within_the_picture(void **)
{
#define RUNS_4_BY_2                                                                                \
    "BM\0\0\0\0\0\0\0\0\x3e\0\0\0\x28\0\0\0\x04\0\0\0\x02\0\0\0\x01\0\x08\0\x01\0\0\0"             \
    "\0\0\0\0\0\0\0\0\0\0\0\0\x02\0\0\0\0\0\0\0\0\0\0\0\xff\0\0\0"
    /* The single pixels end in a byte of padding that would be a long run. */
    static const char sound[] = RUNS_4_BY_2 "\0\x03\0\x01\0\xff\x01\x01\0\0\x04\x01\0\x01";
    Error error;
    Picture picture;
    assert_done(picture_load(&picture, scratch_bytes("runs.bmp", sound, sizeof sound), &error),
                error);
    assert_true(picture.pixels[0] == 0xff0000ff && picture.pixels[4] == 0xff000000);
    picture_free(&picture);
    ASSERT_DAMAGED(RUNS_4_BY_2 "\0\x02\0\x01\xff\x01\0\x01", "more pixels than its size holds");
}

static void bmp_and_jpeg_load_opaque(void **)
{
    const char *paths[] = {scratch_path("white.bmp"), scratch_path("white.jpg")};
    SDL_Surface *white = SDL_CreateRGBSurfaceWithFormat(0, 24, 16, 24, SDL_PIXELFORMAT_RGB24);
    SDL_FillRect(white, nullptr, 0xffffff);
    assert_int_equal(SDL_SaveBMP(white, paths[0]), 0);
    assert_int_equal(IMG_SaveJPG(white, paths[1], 100), 0);
    SDL_FreeSurface(white);
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Error error;
        Picture picture;
        assert_done(picture_load(&picture, paths[i], &error), error);
        assert_true(picture.w == 24 && picture.h == 16 && !picture.has_alpha);
        assert_int_equal(picture.pixels[0], 0xffffffff);
        picture_free(&picture);
    }
}

static void huge_size_is_refused_from_the_header(void **)
{
    Error error;
    Picture picture;
    assert_false(
        picture_load(&picture, scratch_text("huge.gif", "GIF89a\x40\x9c\x40\x9c"), &error));
    assert_contains(error.message, "40000x40000");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(png_keeps_every_pixel),
        cmocka_unit_test(cut_off_png_is_refused_by_name),
        cmocka_unit_test(png_with_any_byte_changed_is_refused_or_unharmed),
        cmocka_unit_test(grey_png_keeps_its_clear_colour),
        cmocka_unit_test(interlaced_png_of_any_size_keeps_every_pixel),
        cmocka_unit_test(png_is_inflated_just_to_its_last_row),
        cmocka_unit_test(gif_keeps_every_pixel),
        cmocka_unit_test(gif_codes_are_checked_before_they_are_decoded),
        cmocka_unit_test(bmp_runs_stay_within_the_picture),
        cmocka_unit_test(bmp_and_jpeg_load_opaque),
        cmocka_unit_test(huge_size_is_refused_from_the_header),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
