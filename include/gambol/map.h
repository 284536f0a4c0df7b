/* A map, whatever file it came from: layers to draw, and a terrain to feel in each view. A cell of
 * a tile layer is an index into the map's own list of tiles, which has one entry for each way in
 * which a tile is placed. */
#pragma once

#include "gambol/error.h"
#include "gambol/picture.h"
#include "gambol/rect.h"
#include "gambol/terrain.h"
#include "gambol/text.h"

/* The diagonal flip comes first, as in Tiled. */
enum { FLIP_HORIZONTAL = 1, FLIP_VERTICAL = 2, FLIP_DIAGONAL = 4 };

enum { SHOWN_FROM_SIDE = 1 << VIEW_SIDE, SHOWN_FROM_TOP = 1 << VIEW_TOP, SHOWN_ALWAYS = 3 };

/* No coordinate of a map is farther than this from zero, in pixels, so that sums of a few of them
 * fit an int. */
enum { MAP_FARTHEST = 1 << 28 };

typedef struct {
    int picture;
    Rect source;
    int end; /* in milliseconds from the start of the animation; INT_MAX if it stops here */
} TileFrame;

typedef struct {
    int picture;
    Rect source;  /* empty for a tile that shows nothing */
    Point offset; /* of its bottom-left corner from its cell's */
    unsigned flips;
    Size size;         /* to stretch it to, before any flip; zero for the source's own */
    TileFrame *frames; /* shown in turn in place of the source, if there are any; owned */
    int frame_count;
} MapTile;

/* A rectangle after any move, stretch and turn: its top-left corner, top edge and left edge. */
typedef struct {
    Vec corner, across, down;
} Slab;

/* A tile that is placed freely. */
typedef struct {
    int tile;
    Slab place; /* which the flipped tile fills, from the layer's offset */
    uint8_t opacity;
    bool is_piece; /* the game draws it, since it moves or goes */
} MapStamp;

struct PlainCells;

/* Gives any cell's tile from a plain map's cells, so that none is worked out until it is drawn. */
typedef struct {
    int (*tile_at)(const struct PlainCells *cells, int x, int y);
    int tile_count; /* it gives only tiles below this */
} TileRule;

typedef enum { LAYER_TILES, LAYER_PICTURE, LAYER_STAMPS } LayerKind;

typedef struct {
    LayerKind kind;
    unsigned shown; /* SHOWN_ bits; 0 for a layer that only collides */
    bool over;      /* drawn over the character */
    Vec offset;
    Vec parallax;  /* 1 moves with the map, 0 stays with the camera */
    uint32_t tint; /* 0xAARRGGBB, multiplied in; its alpha is the layer's opacity */

    CellGrid *cells; /* LAYER_TILES; owned */
    TileRule rule;   /* LAYER_TILES without cells */

    int picture; /* LAYER_PICTURE */
    bool repeat_x, repeat_y;

    MapStamp *stamps; /* LAYER_STAMPS, back to front; owned */
    int stamp_count;
} MapLayer;

/* The tiles that draw moving platforms, cell by cell. */
typedef struct {
    Cell left, middle, right, single;
} MoverLook;

/* Something that the map's author asks for: the mode, the edges, the sheet or a parameter. */
typedef struct {
    const char *name, *value;
} MapSetting;

typedef enum {
    OBJECT_RECTANGLE,
    OBJECT_ELLIPSE,
    OBJECT_CAPSULE,
    OBJECT_POINT,
    OBJECT_POLYGON,
    OBJECT_POLYLINE,
    OBJECT_TILE,
    OBJECT_TEXT,
} ObjectForm;

/* An object of a Tiled map, with all that it inherits from its template and its tile. */
typedef struct {
    int id;
    const char *name, *class_name; /* never null */
    ObjectForm form;
    Box box;     /* around it, in map pixels */
    Vec *points; /* of a polygon or polyline, in map pixels */
    int point_count;
    const MapSetting *properties;
    int property_count;
    int layer;             /* among the map's layers */
    const MapStamp *stamp; /* what draws it; null if nothing does */
} MapObject;

typedef struct {
    Terrain terrain[VIEW_COUNT]; /* both have the same bounds and cell */
    View likely_view;
    bool is_plain;
    bool draws_leftward, draws_upward; /* the order of cells, where their tiles overlap */
    struct PlainCells *plain;          /* for the layers' rules; owned */

    Picture *pictures;
    int picture_count;
    MapTile *tiles; /* tiles[0] is never drawn */
    int tile_count;
    MapLayer *layers; /* back to front */
    int layer_count;
    uint32_t background[VIEW_COUNT]; /* 0xAARRGGBB; 0 where the map has none */
    Vec parallax_origin;             /* with the view's centre here, no layer is displaced */
    MoverLook mover_look;
    const MapStamp *stand_in; /* the picture at the start, which the character replaces */

    bool shows_pieces; /* as they were placed, for a picture of the map alone */
    MapObject *objects;
    int object_count;
    MapSetting *settings;
    int setting_count;
    struct Arena *arena; /* holds the settings, and the objects with all that is theirs */
    TextList guesses;    /* short sentences for the player, each with the option that corrects it */
    TextList files;      /* every file that was read */
    struct json_t *findings; /* what the reader adds to --inspect; may be null */
} Map;

static inline Slab slab_from_rect(Rect rect)
{
    return (Slab){{rect.x, rect.y}, {rect.w, 0}, {0, rect.h}};
}

static inline Vec slab_point(Slab slab, double across, double down)
{
    return vec_add(slab.corner,
                   vec_add(vec_scale(slab.across, across), vec_scale(slab.down, down)));
}

static inline Box slab_bounds(Slab slab)
{
    return (Box){slab.corner.x + lesser(slab.across.x, 0) + lesser(slab.down.x, 0),
                 slab.corner.y + lesser(slab.across.y, 0) + lesser(slab.down.y, 0),
                 fabs(slab.across.x) + fabs(slab.down.x), fabs(slab.across.y) + fabs(slab.down.y)};
}

/* Where the top-left corner and the edges of a tile's picture go, if flipped it fills `place`. */
Slab slab_flipped(Slab place, unsigned flips);
/* What the tile covers, from the top-left corner of a cell of this height. */
Rect map_tile_rect(const MapTile *tile, int cell_height);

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

/* The value of the setting or property of this name, in any letter case; null if there is none. */
const char *map_setting(const MapSetting *settings, int count, const char *name);

/* The "map" object of --inspect. */
struct json_t *map_describe(const Map *map);
