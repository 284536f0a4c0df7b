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
    SDL_Point corner; /* of what the decoder gives: a GIF's first frame may be only a part */
} ClaimedSize;

/* IMG_Load_RW would offer a damaged file to all its other decoders, whose sizes are not checked. */
typedef struct {
    const char *signature;
    ClaimedSize (*read_size)(SDL_RWops *stream); /* null for PNG, which checks its own */
    SDL_Surface *(*decode)(SDL_RWops *stream);
} Format;

/* Leaves the stream at the first frame's place and size, or at its end. */
static void seek_gif_frame(SDL_RWops *stream)
{
    enum { HAS_PALETTE = 0x80 };
    SDL_RWseek(stream, 10, RW_SEEK_SET);
    unsigned flags = SDL_ReadU8(stream);
    SDL_RWseek(stream, 2 + (flags & HAS_PALETTE ? 6 << (flags & 7) : 0), RW_SEEK_CUR);
    for (char mark; SDL_RWread(stream, &mark, 1, 1) == 1 && mark != ',';) {
        if (mark != '!')
            continue;
        for (int length = 1; length > 0; length = SDL_ReadU8(stream))
            SDL_RWseek(stream, length, RW_SEEK_CUR);
    }
}

/* The decoder goes by the first frame's size, whatever the header says. */
static ClaimedSize gif_size(SDL_RWops *stream)
{
    SDL_RWseek(stream, 6, RW_SEEK_SET);
    int w = SDL_ReadLE16(stream), h = SDL_ReadLE16(stream);
    if (!picture_check_size(w, h, &(Error){0}))
        return (ClaimedSize){.w = w, .h = h};
    seek_gif_frame(stream);
    int x = SDL_ReadLE16(stream), y = SDL_ReadLE16(stream);
    int frame_w = SDL_ReadLE16(stream), frame_h = SDL_ReadLE16(stream);
    if (frame_w == 0 || frame_h == 0)
        return (ClaimedSize){0};
    return (ClaimedSize){SDL_max(w, x + frame_w), SDL_max(h, y + frame_h), {x, y}};
}

static ClaimedSize bmp_size(SDL_RWops *stream)
{
    enum { OLD_HEADER_SIZE = 12 };
    SDL_RWseek(stream, 14, RW_SEEK_SET);
    bool old = SDL_ReadLE32(stream) == OLD_HEADER_SIZE;
    int64_t w = old ? SDL_ReadLE16(stream) : (int32_t)SDL_ReadLE32(stream);
    int64_t h = old ? SDL_ReadLE16(stream) : (int32_t)SDL_ReadLE32(stream);
    return (ClaimedSize){.w = w, .h = llabs(h)};
}

/* Any number of 0xff may come before a marker, and the decoder passes over other stray bytes. */
static int next_jpeg_marker(SDL_RWops *stream)
{
    for (Uint8 before = 0, byte; SDL_RWread(stream, &byte, 1, 1) == 1; before = byte)
        if (before == 0xff && byte != 0xff && byte != 0)
            return byte;
    return -1;
}

static ClaimedSize jpeg_size(SDL_RWops *stream)
{
    for (int marker; (marker = next_jpeg_marker(stream)) >= 0;) {
        bool stands_alone = marker == 1 || (marker >= 0xd0 && marker <= 0xd9);
        int length = stands_alone ? 0 : SDL_ReadBE16(stream);
        if (marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc) {
            SDL_ReadU8(stream);
            int64_t h = SDL_ReadBE16(stream);
            return (ClaimedSize){.w = SDL_ReadBE16(stream), .h = h};
        }
        SDL_RWseek(stream, SDL_max(0, length - 2), RW_SEEK_CUR);
    }
    return (ClaimedSize){0};
}

static const Format *find_format(const char *start)
{
    static const Format formats[] = {{"\x89PNG", NULL, NULL},
                                     {"GIF8", gif_size, IMG_LoadGIF_RW},
                                     {"BM", bmp_size, IMG_LoadBMP_RW},
                                     {"\xff\xd8\xff", jpeg_size, IMG_LoadJPG_RW}};
    for (int i = 0; i < COUNT_OF(formats); i++)
        if (strncmp(start, formats[i].signature, strlen(formats[i].signature)) == 0)
            return &formats[i];
    return NULL;
}

bool picture_recognise(const char *start)
{
    return find_format(start) != NULL;
}

static bool copy_surface(Picture *picture, SDL_Surface *surface, ClaimedSize size, Error *error)
{
    if (!picture_create(picture, (int)size.w, (int)size.h, error))
        return false;
    picture->has_alpha = surface->format->Amask != 0 || SDL_HasColorKey(surface);
    SDL_Surface *target = SDL_CreateRGBSurfaceWithFormatFrom(
        picture->pixels, picture->w, picture->h, 32, picture->w * 4, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    bool done = SDL_BlitSurface(surface, NULL, target,
                                &(SDL_Rect){size.corner.x, size.corner.y, 0, 0}) == 0;
    SDL_FreeSurface(target);
    return done || FAIL(error, "%s", SDL_GetError());
}

static bool decode_stream(Picture *picture, const Format *format, SDL_RWops *stream, Error *error)
{
    ClaimedSize size = format->read_size(stream);
    if (!picture_check_size(size.w, size.h, error))
        return false;
    SDL_RWseek(stream, 0, RW_SEEK_SET);
    SDL_Surface *surface = format->decode(stream);
    if (!surface)
        return FAIL(error, "damaged picture: %s", IMG_GetError());
    bool done = copy_surface(picture, surface, size, error);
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
