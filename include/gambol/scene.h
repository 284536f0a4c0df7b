/* Draws a state: the map, its platforms, dust and the character. The world is drawn at the map's
 * own resolution, on whole pixels, and scaled once, so no line can open between tiles at any zoom.
 * Drawing reads the state and never changes it. */
#pragma once

#include "gambol/map.h"
#include "gambol/sim.h"

#include <SDL.h>

typedef struct {
    const Map *map;
    const Stage *stage;
    const State *state;
    unsigned map_edition, sheet_edition; /* a change tells the painter to make new textures */
    Size output;
    double zoom;
    double blend;   /* 0 shows the state before the last tick, 1 the state after it */
    uint32_t shade; /* 0xAARRGGBB, laid over all of it while it is still small */
} Scene;

/* Where a scene's things are at the moment shown. Map positions here run on across wrapping
 * edges, as the camera does. */
typedef struct {
    Vec origin; /* the map pixel (0, 0) lies this many whole output pixels before the corner */
    double zoom;
    Vec centre;
    Rect player; /* the collision box, on whole pixels */
} Viewport;

Viewport scene_viewport(const Scene *scene);
/* Where each of these is at the moment shown, on whole pixels, within the map's own bounds. */
Rect scene_actor(const Scene *scene, const Actor *actor);
Rect scene_piece(const Scene *scene, int piece);
Rect scene_mover(const Scene *scene, int mover);
Point viewport_to_output(const Viewport *viewport, Vec point);
Vec viewport_to_map(const Viewport *viewport, Point pixel);

typedef struct ScenePainter ScenePainter;

ScenePainter *scene_painter_create(SDL_Renderer *renderer);
void scene_painter_free(ScenePainter *painter);
/* Fills the renderer's output. */
bool scene_painter_draw(ScenePainter *painter, const Scene *scene, Error *error);
/* The next tick at which the scene last drawn changes by itself; INT_MAX if it never does. */
int scene_painter_next_change(const ScenePainter *painter);
