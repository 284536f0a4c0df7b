/* Draws a map at its own resolution onto the renderer's current target, at a cost that follows the
 * view and never the map. The window, screenshots and --render-map all draw through it. It holds
 * every texture made from the map, so after a device reset it is simply made again. */
#pragma once

#include "gambol/map.h"
#include "gambol/world.h"

#include <SDL.h>

typedef struct MapPainter MapPainter;

typedef struct {
    /* The map pixels that fill the target from its corner. Across a wrapping edge it goes on
     * beyond the bounds, as over a map that repeats for ever. */
    Rect area;
    Vec centre; /* of the whole view, for parallax; `area` may be only a piece of that */
    View view;
    bool wrap_x, wrap_y;
    int tick; /* for animated tiles */
    /* If it is not empty, a promise that all that is drawn between the two halves of the map lies
     * within these pixels of the target. The rest is then finished in one pass. */
    Rect between;
    /* The size of the whole view, if `area` is only a piece of it, so that all of it is kept. */
    Size whole;
} MapScene;

MapPainter *map_painter_create(SDL_Renderer *renderer, const Map *map, Error *error);
void map_painter_free(MapPainter *painter);

/* The background and the layers beneath the character. Every pixel of the area becomes opaque. */
void map_painter_draw_under(MapPainter *painter, const MapScene *scene);
void map_painter_draw_over(MapPainter *painter, const MapScene *scene);
/* One of the map's tiles, in the cell whose top-left corner is at this pixel of the target. */
void map_painter_draw_tile(MapPainter *painter, Cell tile, Point corner);

/* The first tick after the scene's at which an animated tile in it changes; INT_MAX if none. */
int map_painter_next_change(const MapPainter *painter, const MapScene *scene);
