/* One pass over an area of the map, and the ways of drawing a thing in it. A thing is given in map
 * pixels and drawn wherever it shows: more than once, if edges wrap. */
#pragma once

#include "gambol/map_painter.h"
#include "gambol/scene.h"
#include "gambol/sprite_painter.h"

typedef struct {
    SDL_Renderer *renderer;
    MapPainter *map_painter;
    const Scene *scene;
    const Terrain *terrain;
    MapScene map;
} Pass;

/* After how many pixels the map repeats; 0 along an axis that does not wrap. */
Point pass_period(const Pass *pass);
void pass_fill(const Pass *pass, Rect rect, uint32_t colour);
/* `corner` is the top-left one of the tile's cell. */
void pass_draw_tile(const Pass *pass, Cell tile, Point corner);
/* Returns whether any of it could show. */
bool pass_draw_sprite(const Pass *pass, SpritePainter *painter, Shown shown, Point feet,
                      Vec stretch);
/* Around whatever the painter may draw at these feet. */
Rect pass_sprite_extent(const SpritePainter *painter, Point feet);
/* Where an actor in this box is drawn from. */
Point pass_feet(const Actor *actor, Rect box);
