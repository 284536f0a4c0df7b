/* The built-in look: a meadow from the side, a walled garden from above. */
#include "look.h"

#include "gambol/array.h"
#include "tiles.h"

#include <stdlib.h>

constexpr uint32_t SKY_COLOUR = 0xffa5dcf0;
constexpr uint32_t BEYOND_GARDEN_COLOUR = 0xff24614e;

/* A strip of the backdrop. `top` is measured from the middle of the view at the parallax origin;
 * `drift` is the share of the camera's movement that the strip shows. */
typedef struct {
    const char *name;
    double top, drift;
} Strip;

static const Strip strips[] = {
    {"clouds", -300, 0.1},
    {"mountains", -150, 0.2},
    {"woods", -10, 0.4},
};

/* The strips move up and down together, so that no gap opens between them. However tall the map,
 * they sink by no more than MOST_SINKING pixels. */
constexpr double VERTICAL_DRIFT = 0.2;
enum { MOST_SINKING = 240, EYE_HEIGHT = 8 * PLAIN_CELL_SIDE };

/* Below the woods their shade goes on, in bands, past the bottom of any window. */
enum { SHADE_WIDTH = 320, SHADE_HEIGHT = 160, SHADE_BANDS = 12 };

static const Picture *add_picture(Map *map, const char *assets, const char *name, Error *error)
{
    char *path = text_format("%s/tiles/%s.png", assets, name);
    Picture *picture = path ? ARRAY_APPEND(map->pictures, map->picture_count) : nullptr;
    bool loaded = picture ? picture_load(picture, path, error) : FAIL_NO_MEMORY(error);
    free(path);
    return loaded ? picture : nullptr;
}

/* Cuts a picture into tiles, each of which stands centred on the bottom of its cell. */
static bool add_tiles(Map *map, const char *assets, const char *name, Size count, Size cells,
                      Error *error)
{
    const Picture *picture = add_picture(map, assets, name, error);
    if (!picture)
        return false;
    Size size = {cells.w * PLAIN_CELL_SIDE, cells.h * PLAIN_CELL_SIDE};
    if (picture->w != count.w * size.w || picture->h != count.h * size.h)
        return FAIL(error, "%s/tiles/%s.png: is %dx%d pixels, but should be %dx%d", assets, name,
                    picture->w, picture->h, count.w * size.w, count.h * size.h);
    for (int i = 0; i < count.w * count.h; i++) {
        MapTile *tile = ARRAY_APPEND(map->tiles, map->tile_count);
        if (!tile)
            return FAIL_NO_MEMORY(error);
        *tile = (MapTile){.picture = map->picture_count - 1,
                          .source = {i % count.w * size.w, i / count.w * size.h, size.w, size.h},
                          .offset = {(PLAIN_CELL_SIDE - size.w) / 2, 0}};
    }
    return true;
}

/* Shows the last picture as a strip across the side view. */
static bool add_strip(Map *map, double top, Vec parallax, Error *error)
{
    MapLayer *layer = ARRAY_APPEND(map->layers, map->layer_count);
    if (!layer)
        return FAIL_NO_MEMORY(error);
    *layer = (MapLayer){.kind = LAYER_PICTURE,
                        .shown = SHOWN_FROM_SIDE,
                        .offset = {0, map->parallax_origin.y + top},
                        .parallax = parallax,
                        .tint = 0xffffffff,
                        .picture = map->picture_count - 1,
                        .repeat_x = true};
    return true;
}

/* Carries the bottom colour of the last strip on downward. */
static bool add_shade(Map *map, double strip_top, double vertical_drift, Error *error)
{
    Picture strip = map->pictures[map->picture_count - 1];
    Picture *shade = ARRAY_APPEND(map->pictures, map->picture_count);
    if (!shade)
        return FAIL_NO_MEMORY(error);
    if (!picture_create(shade, SHADE_WIDTH, SHADE_HEIGHT, error))
        return false;
    uint32_t colour = *picture_row(&strip, strip.h - 1);
    for (int i = 0; i < SHADE_WIDTH * SHADE_HEIGHT; i++)
        shade->pixels[i] = colour;
    for (int band = 0; band < SHADE_BANDS; band++)
        if (!add_strip(map, strip_top + strip.h + band * SHADE_HEIGHT, (Vec){0, vertical_drift},
                       error))
            return false;
    return true;
}

static bool add_backdrop(Map *map, const char *assets, Error *error)
{
    double height = map->plain->rows * PLAIN_CELL_SIDE;
    double vertical_drift = lesser(VERTICAL_DRIFT, MOST_SINKING / height);
    map->parallax_origin = (Vec){0, greater(height / 2, height - EYE_HEIGHT)};
    for (int i = 0; i < COUNT_OF(strips); i++)
        if (!add_picture(map, assets, strips[i].name, error) ||
            !add_strip(map, strips[i].top, (Vec){strips[i].drift, vertical_drift}, error))
            return false;
    return add_shade(map, strips[COUNT_OF(strips) - 1].top, vertical_drift, error);
}

static bool add_ground(Map *map)
{
    return plain_add_layer(map, SHOWN_FROM_SIDE, (TileRule){plain_side_tile, TILE_TREE}) &&
           plain_add_layer(map, SHOWN_FROM_SIDE, (TileRule){plain_trim_tile, map->tile_count}) &&
           plain_add_layer(map, SHOWN_FROM_TOP, (TileRule){plain_top_tile, TILE_TREE});
}

bool plain_dress(Map *map, const char *assets, Error *error)
{
    const Size atlas = {ATLAS_COLUMNS, ATLAS_ROWS}, one_cell = {1, 1};
    plain_number_blocks(map->plain);
    map->background[VIEW_SIDE] = SKY_COLOUR;
    map->background[VIEW_TOP] = BEYOND_GARDEN_COLOUR;
    map->mover_look = (MoverLook){.left = TILE_MOVER + PIECE_LEFT,
                                  .middle = TILE_MOVER + PIECE_MIDDLE,
                                  .right = TILE_MOVER + PIECE_RIGHT,
                                  .single = TILE_MOVER + PIECE_SINGLE};
    return add_tiles(map, assets, "side", atlas, one_cell, error) &&
           add_tiles(map, assets, "top", atlas, one_cell, error) &&
           add_tiles(map, assets, "trees", (Size){TREE_COUNT, 1}, (Size){TREE_COLUMNS, TREE_ROWS},
                     error) &&
           add_backdrop(map, assets, error) && (add_ground(map) || FAIL_NO_MEMORY(error));
}
