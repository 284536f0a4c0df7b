/* Draws one layer of a map onto a patch, at a cost that follows the patch. Coordinates are the
 * map's, with the layer's offset and without parallax. */
#pragma once

#include "map_patch.h"
#include "map_stamps.h"

/* A layer, and what is worked out once to draw it quickly. */
typedef struct {
    const Map *map;
    const MapLayer *layer;
    Point offset;
    Rect reach; /* around any of its tiles, from the corner of that tile's cell */
    StampIndex stamps;
} ReadyLayer;

typedef struct {
    Patch patch; /* without pixels, nothing is drawn but `until` is still found */
    bool wrap_x, wrap_y;
    int tick;
    int until;     /* lowered to the tick at which anything drawn changes */
    bool animated; /* set if anything drawn has frames */
} Painting;

/* Returns false if memory is short. */
bool layer_prepare(ReadyLayer *ready, const Map *map, const MapLayer *layer);
void layer_release(ReadyLayer *ready);

void layer_paint(const ReadyLayer *ready, Painting *painting);
/* The part of the area outside which the layer surely has nothing. */
Rect layer_extent(const ReadyLayer *ready, const Painting *painting);
/* Draws a tile in the cell whose top-left corner is given. */
void tile_paint(const Map *map, const MapTile *tile, Vec corner, uint32_t tint, Painting *painting);
