/* Picks a decoder by a file's first bytes, once its header has been checked. */
#include "coding.h"
#include "decoders.h"
#include "headers.h"

#include "gambol/array.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

/* IMG_Load_RW would offer a damaged file to all its other decoders, whose sizes are not checked. */
typedef struct {
    const char *signature;
    PictureHeader (*read_header)(Cursor file);
    SDL_Surface *(*decode)(SDL_RWops *stream); /* null for PNG */
    bool (*check_pixels)(const PictureHeader *header, Error *error);
    bool (*take_padding)(const PictureHeader *header, Allowance *allowance, Error *error);
} Format;

static const Format *find_format(const char *start)
{
    static const Format formats[] = {
        {"\x89PNG", png_header, .take_padding = png_take_padding},
        {"GIF8", gif_header, IMG_LoadGIF_RW, gif_check_codes, gif_take_padding},
        {"BM", bmp_header, IMG_LoadBMP_RW, .check_pixels = bmp_check_runs},
        {"\xff\xd8\xff", jpeg_header, .decode = IMG_LoadJPG_RW}};
    for (int i = 0; i < COUNT_OF(formats); i++)
        if (strncmp(start, formats[i].signature, strlen(formats[i].signature)) == 0)
            return &formats[i];
    return nullptr;
}

bool picture_recognise(const char *start)
{
    return find_format(start) != nullptr;
}

static bool check_header(Bytes bytes, PictureHeader *header, Error *error)
{
    const Format *format = find_format(bytes.data);
    if (!format)
        return FAIL(error, "is not a PNG, JPEG, GIF or BMP picture");
    *header = format->read_header(cursor_over(bytes));
    bool ends_before_size = header->fault && (header->w == 0 || header->h == 0);
    return (ends_before_size || picture_check_size(header->w, header->h, error)) &&
           (!header->fault || FAIL(error, "%s", header->fault));
}

bool picture_measure(Bytes bytes, PictureMeasure *measure, Error *error)
{
    PictureHeader header;
    if (!check_header(bytes, &header, error))
        return false;
    *measure =
        (PictureMeasure){{(int)header.w, (int)header.h}, header.slowness, header.has_more_frames};
    return true;
}

bool picture_measure_file(const char *path, PictureMeasure *measure, Error *error)
{
    char start[4096] = "";
    if (!file_peek(path, start, sizeof start, error))
        return false;
    if (picture_measure((Bytes){start, sizeof start}, measure, error))
        return true;
    /* The start was not enough to tell by. */
    Bytes bytes;
    bool done = file_read(path, PICTURE_MOST_FILE_SIZE, &bytes, error) &&
                (picture_measure(bytes, measure, error) || FAIL_IN(error, "%s", path));
    free(bytes.data);
    return done;
}

bool picture_take_padding(Bytes bytes, Allowance *allowance, Error *error)
{
    const Format *format = find_format(bytes.data);
    PictureHeader header;
    return !format || !format->take_padding ||
           (check_header(bytes, &header, error) && format->take_padding(&header, allowance, error));
}

static bool copy_surface(Picture *picture, SDL_Surface *surface, PictureHeader header, Error *error)
{
    if (!picture_create(picture, (int)header.w, (int)header.h, error))
        return false;
    picture->has_alpha = surface->format->Amask != 0 || SDL_HasColorKey(surface) ||
                         surface->w < picture->w || surface->h < picture->h;
    SDL_Surface *target = SDL_CreateRGBSurfaceWithFormatFrom(
        picture->pixels, picture->w, picture->h, 32, picture->w * 4, SDL_PIXELFORMAT_ARGB8888);
    SDL_Rect place = {header.corner.x, header.corner.y, 0, 0};
    bool done = target && SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE) == 0 &&
                SDL_BlitSurface(surface, nullptr, target, &place) == 0;
    SDL_FreeSurface(target);
    return done || FAIL(error, "%s", SDL_GetError());
}

static bool decode_with_sdl(Picture *picture, Bytes bytes, PictureHeader header, Error *error)
{
    /* Only JPEG has a library to load, and its decoder says so if that has failed. */
    IMG_Init(find_format(bytes.data)->decode == IMG_LoadJPG_RW ? IMG_INIT_JPG : 0);
    SDL_RWops *stream = SDL_RWFromConstMem(bytes.data, (int)bytes.size);
    if (!stream)
        return FAIL_NO_MEMORY(error);
    SDL_Surface *surface = find_format(bytes.data)->decode(stream);
    bool done = surface ? copy_surface(picture, surface, header, error)
                        : FAIL(error, "damaged picture: %s", IMG_GetError());
    SDL_FreeSurface(surface);
    SDL_RWclose(stream);
    return done;
}

bool picture_decode(Picture *picture, Bytes bytes, Error *error)
{
    PictureHeader header;
    if (!check_header(bytes, &header, error))
        return false;
    const Format *format = find_format(bytes.data);
    if (format->check_pixels && !format->check_pixels(&header, error))
        return false;
    return format->decode ? decode_with_sdl(picture, bytes, header, error)
                          : picture_decode_png(picture, bytes, header.pixels, error);
}

bool picture_load(Picture *picture, const char *path, Error *error)
{
    *picture = (Picture){};
    Bytes bytes;
    if (!file_read(path, PICTURE_MOST_FILE_SIZE, &bytes, error))
        return false;
    bool done = picture_decode(picture, bytes, error);
    free(bytes.data);
    if (!done)
        picture_free(picture);
    return done || FAIL_IN(error, "%s", path);
}
