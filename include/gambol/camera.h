/* The camera is part of the simulation, so that it eases the same way at any frame rate. Nothing
 * else in the simulation reads it, so the size of the window never changes a trace. */
#pragma once

#include "gambol/actor.h"

typedef enum { CAMERA_CENTRE, CAMERA_FOLLOW, CAMERA_FIXED } CameraKind;

extern const char *const camera_names[];

typedef struct {
    CameraKind kind;
    Vec view; /* the size of what is shown, in map pixels */
} Lens;

typedef struct {
    Vec centre; /* runs on across wrapping edges, as over a map that repeats */
    Vec moved;  /* in the last tick */
    Vec laps;   /* added to the player's position, it gives one that runs on likewise */
    Vec anchor; /* the middle of the dead zone */
    Vec lead;
} Camera;

/* Points the camera at the actor at once. */
Camera camera_create(Lens lens, const Actor *actor, const World *world);
void camera_step(Camera *camera, Lens lens, const Actor *actor, const World *world,
                 const Tuning *tuning);
/* The zoom that suits this terrain in this window: a whole number, or one over one. */
double camera_suitable_zoom(const Terrain *terrain, Size window);
/* For a fixed camera: the zoom that shows the whole map, unless that makes it tiny. */
double camera_fitting_zoom(const Terrain *terrain, Size window);
