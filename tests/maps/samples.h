/* Small Tiled maps for tests. "tiles.png" is a picture in which every pixel tells where it is from,
 * so a test can say exactly which one must be drawn where. */
#pragma once

#include "gambol/map_export.h"
#include "gambol/world.h"
#include "support.h"

enum { SIDE = 8, TILE_COLUMNS = 4, BACKDROP = 0x0000ff, NOT_FELT = -1 };

/* Pieces of a map of SIDE px cells. The tile set has 16 tiles. */
#define TMX(columns, rows, inside)                                                                 \
    "<map orientation='orthogonal' width='" #columns "' height='" #rows                            \
    "' tilewidth='8' tileheight='8'>" inside "</map>"
#define TILE_SET(inside)                                                                           \
    "<tileset firstgid='1' name='set' tilewidth='8' tileheight='8'>"                               \
    "<image source='tiles.png'/>" inside "</tileset>"
#define DATA(cells) "<data encoding='csv'>" cells "</data>"
#define LAYER(name, cells) "<layer name='" name "'>" DATA(cells) "</layer>"
#define OBJECTS(name, inside) "<objectgroup name='" name "'>" inside "</objectgroup>"
#define PROPERTY(name, value)                                                                      \
    "<properties><property name='" name "' value='" value "'/></properties>"

#define assert_pixel(picture, x, y, rgb)                                                           \
    assert_int_equal(picture_row(&(picture), y)[x] & 0xffffff, rgb)

/* Writes the picture, and for cmocka's sake returns 0. */
int write_tiles(void **state);
void write_tiles_as(const char *name);
/* The colour of a pixel of "tiles.png", and of one of its tiles. */
uint32_t sample_colour(int x, int y);
uint32_t tile_colour(int tile, int x, int y);

/* Writes the text with each ' made ", so that JSON is easy to type. */
const char *write_quoted(const char *name, const char *text);
Map *load_with(const char *text, MapOptions options);
Map *load_sample(const char *text);
Error refusal_with(const char *text, MapOptions options);
Error refusal(const char *text);

/* The whole map on BACKDROP. It frees the map. */
Picture render_and_free(Map *map);
void assert_same_pictures(const Picture *a, const Picture *b, int within);

/* The ShapeKind at a pixel's centre, or NOT_FELT. */
int felt_at(const Map *map, View view, int x, int y);
/* A letter for each cell's middle, row after row: # solid, = one-way, H ladder, . nothing. */
void assert_felt(const Map *map, View view, const char *wanted);
/* Whether --inspect has this text. */
bool inspection_has(const Map *map, const char *text);
