/* Pictures into textures and render targets back into pictures, in the formats that SDL's
 * software renderer copies fastest. */
#pragma once

#include "gambol/picture.h"

#include <SDL.h>

/* A texture from a part of the picture. It blends only if some pixel there is not opaque. */
SDL_Texture *texture_from_picture(SDL_Renderer *renderer, const Picture *picture, Rect part);
/* A texture to fill with SDL_UpdateTexture. It blends unless it is opaque. */
SDL_Texture *texture_create_blank(SDL_Renderer *renderer, Size size, bool opaque);
/* An opaque texture to draw onto. */
SDL_Texture *texture_create_target(SDL_Renderer *renderer, Size size);

/* 0xAARRGGBB, blended unless it is opaque. */
void renderer_fill(SDL_Renderer *renderer, Rect rect, uint32_t colour);

/* A software renderer that draws into a picture, with no display. */
typedef struct {
    Picture picture;
    SDL_Surface *surface;
    SDL_Renderer *renderer;
} Canvas;

bool canvas_create(Canvas *canvas, Size size, Error *error);
/* Finishes the drawing, after which the picture holds it, opaque. */
const Picture *canvas_finish(Canvas *canvas);
void canvas_free(Canvas *canvas);

static inline SDL_Rect sdl_rect(Rect rect)
{
    return (SDL_Rect){rect.x, rect.y, rect.w, rect.h};
}
