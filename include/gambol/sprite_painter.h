/* Draws a character's poses onto the renderer's current target. Poses are stacked,
 * mirrored and scaled once, when first needed, so that drawing one is a plain copy. */
#pragma once

#include "gambol/sheet.h"

#include <SDL.h>

typedef struct SpritePainter SpritePainter;

/* `scale` is map pixels to a pixel of the sheet, which must outlive the painter. */
SpritePainter *sprite_painter_create(SDL_Renderer *renderer, const Sheet *sheet, double scale,
                                     Error *error);
void sprite_painter_free(SpritePainter *painter);

/* `feet` is a pixel corner of the target. `stretch` squashes the pose about the feet; {1, 1}
 * leaves it as it is. */
void sprite_painter_draw(SpritePainter *painter, Shown shown, Point feet, Vec stretch);
/* Around every pose of the sheet, mirrored or not: in map pixels, from the feet. */
Rect sprite_painter_reach(const SpritePainter *painter);
