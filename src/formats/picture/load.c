/* Picks a decoder by a file's first bytes. SDL2_image allocates whatever a header asks for, so the
 * size is read and checked here first. */
#include "decoders.h"

#include "gambol/array.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FILE_SIZE = 256 * MEBIBYTE };

typedef struct {
    int64_t w, h;
} ClaimedSize;

typedef struct {
    const char *signature;
    ClaimedSize (*read_size)(SDL_RWops *stream); /* null for PNG, which checks its own */
} Format;

static ClaimedSize gif_size(SDL_RWops *stream)
{
    SDL_RWseek(stream, 6, RW_SEEK_SET);
    int64_t w = SDL_ReadLE16(stream);
    return (ClaimedSize){w, SDL_ReadLE16(stream)};
}

static ClaimedSize bmp_size(SDL_RWops *stream)
{
    enum { OLD_HEADER_SIZE = 12 };
    SDL_RWseek(stream, 14, RW_SEEK_SET);
    bool old = SDL_ReadLE32(stream) == OLD_HEADER_SIZE;
    int64_t w = old ? SDL_ReadLE16(stream) : (int32_t)SDL_ReadLE32(stream);
    int64_t h = old ? SDL_ReadLE16(stream) : (int32_t)SDL_ReadLE32(stream);
    return (ClaimedSize){w, llabs(h)};
}

static ClaimedSize jpeg_size(SDL_RWops *stream)
{
    SDL_RWseek(stream, 2, RW_SEEK_SET);
    for (unsigned marker; (marker = SDL_ReadBE16(stream)) >= 0xffc0;) {
        int length = SDL_ReadBE16(stream);
        if (marker <= 0xffcf && marker != 0xffc4 && marker != 0xffc8 && marker != 0xffcc) {
            SDL_ReadU8(stream);
            int64_t h = SDL_ReadBE16(stream);
            return (ClaimedSize){SDL_ReadBE16(stream), h};
        }
        if (length < 2)
            break;
        SDL_RWseek(stream, length - 2, RW_SEEK_CUR);
    }
    return (ClaimedSize){0, 0};
}

static const Format *find_format(const char *start)
{
    static const Format formats[] = {
        {"\x89PNG", NULL}, {"GIF8", gif_size}, {"BM", bmp_size}, {"\xff\xd8\xff", jpeg_size}};
    for (int i = 0; i < COUNT_OF(formats); i++)
        if (strncmp(start, formats[i].signature, strlen(formats[i].signature)) == 0)
            return &formats[i];
    return NULL;
}

bool picture_recognise(const char *start)
{
    return find_format(start) != NULL;
}

static bool copy_surface(Picture *picture, SDL_Surface *surface, Error *error)
{
    if (!picture_create(picture, surface->w, surface->h, error))
        return false;
    picture->has_alpha = surface->format->Amask != 0 || SDL_HasColorKey(surface);
    SDL_Surface *target = SDL_CreateRGBSurfaceWithFormatFrom(
        picture->pixels, picture->w, picture->h, 32, picture->w * 4, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    bool done = SDL_BlitSurface(surface, NULL, target, NULL) == 0;
    SDL_FreeSurface(target);
    return done || FAIL(error, "%s", SDL_GetError());
}

static bool decode_stream(Picture *picture, const Format *format, SDL_RWops *stream, Error *error)
{
    ClaimedSize size = format->read_size(stream);
    if (!picture_check_size(size.w, size.h, error))
        return false;
    SDL_RWseek(stream, 0, RW_SEEK_SET);
    SDL_Surface *surface = IMG_Load_RW(stream, 0);
    if (!surface)
        return FAIL(error, "damaged picture: %s", IMG_GetError());
    bool done = copy_surface(picture, surface, error);
    SDL_FreeSurface(surface);
    return done;
}

bool picture_decode(Picture *picture, Bytes bytes, Error *error)
{
    const Format *format = find_format(bytes.data);
    if (!format)
        return FAIL(error, "is not a PNG, JPEG, GIF or BMP picture");
    if (!format->read_size)
        return picture_decode_png(picture, bytes, error);
    SDL_RWops *stream = SDL_RWFromConstMem(bytes.data, (int)bytes.size);
    if (!stream)
        return FAIL_NO_MEMORY(error);
    bool done = decode_stream(picture, format, stream, error);
    SDL_RWclose(stream);
    return done;
}

bool picture_load(Picture *picture, const char *path, Error *error)
{
    *picture = (Picture){0};
    Bytes bytes;
    if (!file_read(path, MOST_FILE_SIZE, &bytes, error))
        return false;
    bool done = picture_decode(picture, bytes, error);
    free(bytes.data);
    if (!done)
        picture_free(picture);
    return done || FAIL_IN(error, "%s", path);
}
