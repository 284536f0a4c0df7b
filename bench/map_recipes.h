/* Writes the maps that the benchmarks load and draw, and their pictures, in a scratch folder. */
#pragma once

#include "gambol/map.h"

enum { TILE = 16, LAYER_COUNT = 3 };

typedef struct {
    const char *name;
    Size cells;
    const char *encoding; /* "csv", or a compression */
    bool json, animated, parallax, wraps, plain, commas;
    int objects;
    bool varied; /* the objects have names, properties and outlines, and some are solid */
} Recipe;

typedef struct {
    const char *folder, *assets;
    char path[4096];
    uint32_t dice;
    Error error;
} Bench;

/* It lasts until the next call. */
const char *path_to(Bench *bench, const char *name);
/* "tiles.png" and "hills.png". */
bool write_pictures(Bench *bench);
/* Writes and loads the file "map". */
bool write_map(Bench *bench, const Recipe *recipe);
Map *load_map(Bench *bench);
/* A layer's cells, always the same, for the caller to free. */
uint32_t *make_ids(const Recipe *recipe, int layer);
