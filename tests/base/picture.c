#include "support.h"

#include "gambol/file.h"
#include "gambol/picture.h"

#include <SDL_image.h>
#include <png.h>
#include <stdlib.h>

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

static void grey_png_keeps_its_clear_colour(void **)
{
    Error error;
    const char *path = scratch_path("grey.png");
    FILE *stream = file_create(path, &error);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    png_set_IHDR(png, info, 2, 1, 8, PNG_COLOR_TYPE_GRAY, 0, 0, 0);
    png_set_tRNS(png, info, nullptr, 0, &(png_color_16){.gray = 0x10});
    png_write_info(png, info);
    png_write_row(png, (const png_byte[]){0x10, 0x80});
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    assert_done(file_close(stream, path, &error), error);

    Picture picture;
    assert_done(picture_load(&picture, path, &error), error);
    assert_int_equal(pixel_alpha(picture.pixels[0]), 0);
    assert_int_equal(picture.pixels[1], 0xff808080);
    picture_free(&picture);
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
        cmocka_unit_test(bmp_and_jpeg_load_opaque),
        cmocka_unit_test(huge_size_is_refused_from_the_header),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
