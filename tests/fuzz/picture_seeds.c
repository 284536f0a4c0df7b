/* Writes a picture in each format and coding, for fuzzing to start from, into the named folder. */
#include "gambol/file.h"
#include "gambol/gif.h"
#include "support.h"

#include <SDL_image.h>

enum { SIDE = 24 };

static const char *folder;

static const char *seed_path(const char *name)
{
    static char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

static void write_runs(const char *name, char depth, char coding)
{
    char bytes[] = "BM\0\0\0\0\0\0\0\0\x3e\0\0\0\x28\0\0\0\x08\0\0\0\x03\0\0\0\x01\0?\0?\0\0\0"
                   "\0\0\0\0\0\0\0\0\0\0\0\0\x02\0\0\0\0\0\0\0\0\0\0\0\xff\0\0\0"
                   "\x08\x01\0\0\0\x02\x02\x01\0\x04\x01\0\0\0\0\x01";
    bytes[28] = depth;
    bytes[30] = coding;
    Error error;
    FILE *stream = file_create(seed_path(name), &error);
    assert_done(stream, error);
    fwrite(bytes, 1, sizeof bytes - 1, stream);
    assert_done(file_close(stream, name, &error), error);
}

int main(int count, char **arguments)
{
    assert_int_equal(count, 2);
    folder = arguments[1];
    Error error;
    Dice dice = {1};
    Picture picture;
    assert_done(picture_create(&picture, SIDE, SIDE, &error), error);
    for (int i = 0; i < SIDE * SIDE; i++)
        picture.pixels[i] = 0xff000000 | (uint32_t)dice_roll(&dice, 4) * 0x3f1f0f;
    assert_done(picture_save_png(&picture, seed_path("seed.png"), &error), error);

    GifWriter *gif = gif_open(seed_path("seed.gif"), (Size){SIDE, SIDE}, &error);
    assert_done(gif, error);
    gif_add(gif, &picture);
    assert_done(gif_close(gif, &error), error);

    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(picture.pixels, SIDE, SIDE, 32,
                                                              SIDE * 4, SDL_PIXELFORMAT_RGB888);
    assert_int_equal(SDL_SaveBMP(surface, seed_path("seed.bmp")), 0);
    assert_int_equal(IMG_SaveJPG(surface, seed_path("seed.jpg"), 50), 0);
    SDL_FreeSurface(surface);
    picture_free(&picture);
    write_runs("bytes.bmp", 8, 1);
    write_runs("nibbles.bmp", 4, 2);
    return 0;
}
