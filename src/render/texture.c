#include "gambol/texture.h"

/* The window's own format, so that an opaque copy is a memcpy. */
#define OPAQUE_FORMAT SDL_PIXELFORMAT_RGB888

static bool is_opaque(const Picture *picture, Rect part)
{
    uint32_t all = 0xff000000;
    for (int y = part.y; all && y < part.y + part.h; y++) {
        const uint32_t *row = picture_row(picture, y) + part.x;
        for (int x = 0; x < part.w; x++)
            all &= row[x];
        all = all == 0xff000000 ? all : 0;
    }
    return all != 0;
}

SDL_Texture *texture_create_blank(SDL_Renderer *renderer, Size size, bool opaque)
{
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, opaque ? OPAQUE_FORMAT : SDL_PIXELFORMAT_ARGB8888,
                          SDL_TEXTUREACCESS_STATIC, size.w, size.h);
    if (texture)
        SDL_SetTextureBlendMode(texture, opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    return texture;
}

SDL_Texture *texture_from_picture(SDL_Renderer *renderer, const Picture *picture, Rect part)
{
    SDL_Texture *texture =
        texture_create_blank(renderer, (Size){part.w, part.h}, is_opaque(picture, part));
    if (texture)
        SDL_UpdateTexture(texture, nullptr, picture_row(picture, part.y) + part.x, picture->w * 4);
    return texture;
}

SDL_Texture *texture_create_target(SDL_Renderer *renderer, Size size)
{
    return SDL_CreateTexture(renderer, OPAQUE_FORMAT, SDL_TEXTUREACCESS_TARGET, size.w, size.h);
}

void renderer_fill(SDL_Renderer *renderer, Rect rect, uint32_t colour)
{
    Uint8 alpha = (Uint8)pixel_alpha(colour);
    SDL_SetRenderDrawBlendMode(renderer, alpha == 0xff ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, (Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour,
                           alpha);
    SDL_Rect area = sdl_rect(rect);
    if (rect.w > 0 && rect.h > 0)
        SDL_RenderFillRect(renderer, &area);
}

bool canvas_create(Canvas *canvas, Size size, Error *error)
{
    *canvas = (Canvas){};
    if (!picture_create(&canvas->picture, size.w, size.h, error))
        return false;
    canvas->surface = SDL_CreateRGBSurfaceWithFormatFrom(canvas->picture.pixels, size.w, size.h, 32,
                                                         size.w * 4, OPAQUE_FORMAT);
    canvas->renderer = SDL_CreateSoftwareRenderer(canvas->surface);
    if (canvas->renderer)
        return true;
    error_set(error, "cannot draw: %s", SDL_GetError());
    canvas_free(canvas);
    return false;
}

const Picture *canvas_finish(Canvas *canvas)
{
    SDL_RenderFlush(canvas->renderer);
    const uint32_t *end = picture_row(&canvas->picture, canvas->picture.h);
    for (uint32_t *pixel = canvas->picture.pixels; pixel < end; pixel++)
        *pixel |= 0xff000000;
    return &canvas->picture;
}

void canvas_free(Canvas *canvas)
{
    if (canvas->renderer)
        SDL_DestroyRenderer(canvas->renderer);
    SDL_FreeSurface(canvas->surface);
    picture_free(&canvas->picture);
    *canvas = (Canvas){};
}
