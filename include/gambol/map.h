/* A map, whatever file it came from: layers to draw, and a terrain to feel in each view. A cell of
 * a tile layer is an index into the map's own list of tiles, which has one entry for each way in
 * which a tile is placed. */
#pragma once

#include "gambol/error.h"
#include "gambol/picture.h"
#include "gambol/terrain.h"
#include "gambol/text.h"

/* The diagonal flip comes first, as in Tiled. */
enum { FLIP_HORIZONTAL = 1, FLIP_VERTICAL = 2, FLIP_DIAGONAL = 4 };

enum { SHOWN_FROM_SIDE = 1 << VIEW_SIDE, SHOWN_FROM_TOP = 1 << VIEW_TOP, SHOWN_ALWAYS = 3 };

typedef struct {
    int picture;
    Rect source;
    Point offset; /* of its bottom-left corner from its cell's */
    unsigned flips;
} MapTile;

typedef enum { LAYER_TILES, LAYER_PICTURE } LayerKind;

typedef struct {
    LayerKind kind;
    unsigned shown; /* SHOWN_ bits; 0 for a layer that only collides */
    bool over;      /* drawn over the character */
    Vec offset;
    Vec parallax;  /* 1 moves with the map, 0 stays with the camera */
    uint32_t tint; /* 0xAARRGGBB, multiplied in; its alpha is the layer's opacity */

    CellGrid *cells; /* LAYER_TILES; owned */

    int picture; /* LAYER_PICTURE */
    bool repeat_x, repeat_y;
} MapLayer;

/* The tiles that draw moving platforms, cell by cell. */
typedef struct {
    Cell left, middle, right, single;
} MoverLook;

/* Something that the map's author asks for: the mode, the edges, the sheet or a parameter. */
typedef struct {
    char *name, *value;
} MapSetting;

typedef struct {
    Terrain terrain[VIEW_COUNT]; /* both have the same bounds and cell */
    View likely_view;
    bool is_plain;

    Picture *pictures;
    int picture_count;
    MapTile *tiles; /* tiles[0] is never drawn */
    int tile_count;
    MapLayer *layers; /* back to front */
    int layer_count;
    uint32_t background[VIEW_COUNT]; /* 0xAARRGGBB; 0 where the map has none */
    Vec parallax_origin;             /* with the view's centre here, no layer is displaced */
    MoverLook mover_look;

    MapSetting *settings;
    int setting_count;
    TextList guesses; /* short sentences for the player, each with the option that corrects it */
    TextList files;   /* every file that was read */
} Map;

/* Zeroed, it asks for nothing special. */
typedef struct {
    const char *assets; /* the folder with the built-in tiles; without it a plain map is flat */
    const char *solid;  /* --solid */
    const char *start;  /* --start */
} MapOptions;

/* Reads a plain or a Tiled map, told apart by content. */
Map *map_load(const char *path, const MapOptions *options, Error *error);
/* Whether the file looks like a map of any kind, sound or not. */
bool map_recognise(const char *path);
/* A map with nothing in it: `size` pixels of one colour. */
Map *map_create_field(Size size, uint32_t rgb, Error *error);
void map_free(Map *map);

/* The "map" object of --inspect. */
struct json_t *map_describe(const Map *map);
