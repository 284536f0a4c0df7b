/* A map as a picture, drawn by the painter that draws the game: with the first frame of each
 * animation, no parallax and no character. It needs no display. */
#pragma once

#include "gambol/map.h"

/* Zeroed, it asks for the whole map, from the side. */
typedef struct {
    bool has_region;
    Rect region; /* in map pixels */
    bool has_background;
    uint32_t background_rgb;
    bool no_objects;
    View view;
} MapRendering;

/* The caller frees the picture. */
bool map_render(const Map *map, const MapRendering *rendering, Picture *picture, Error *error);
bool map_render_png(const Map *map, const MapRendering *rendering, const char *path, Error *error);
