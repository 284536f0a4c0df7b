/* Draws an area of the world at the map's own resolution, onto the renderer's current target. */
#pragma once

#include "piece_painter.h"

/* Zeroed but for the renderer, it is ready for use. */
typedef struct {
    SDL_Renderer *renderer;
    MapPainter *map;
    PiecePainter *pieces;
    SpritePainter *sprite;
    unsigned map_edition, sheet_edition;
    double sprite_scale;
} WorldPainter;

/* Makes textures anew where the scene's map, sheet or scale is not the last one's. */
bool world_painter_prepare(WorldPainter *painter, const Scene *scene, Error *error);
/* Returns the next tick at which the area's tiles change. */
int world_painter_draw(WorldPainter *painter, const Scene *scene, const Viewport *viewport,
                       Rect area);
void world_painter_free(WorldPainter *painter);
