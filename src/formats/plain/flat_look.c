/* The classic look: a flat colour for each kind of cell. */
#include "look.h"

#include "gambol/array.h"

constexpr uint32_t WALL_COLOUR = 0xff685b48;
constexpr uint32_t FLOOR_COLOUR = 0xff5aa457;
constexpr uint32_t SKY_COLOUR = 0xff9cc8e8;

MapLayer *plain_add_layer(Map *map, unsigned shown, TileRule rule)
{
    MapLayer *layer = ARRAY_APPEND(map->layers, map->layer_count);
    if (layer)
        *layer = (MapLayer){.kind = LAYER_TILES,
                            .shown = shown,
                            .parallax = {1, 1},
                            .tint = 0xffffffff,
                            .rule = rule};
    return layer;
}

static int flat_tile(const PlainCells *cells, int x, int y)
{
    return (int)plain_kind_at(cells, x, y);
}

static bool is_covered(PlainKind kind, int x, int y)
{
    enum { SIDE = PLAIN_CELL_SIDE, BAR = SIDE / 10 };
    switch (kind) {
    case PLAIN_ONE_WAY:
        return y < SIDE / 4;
    case PLAIN_LADDER:
        return x / BAR == 1 || x / BAR == 8 || (y % (SIDE / 4) < BAR && x >= BAR && x < SIDE - BAR);
    case PLAIN_SLOPE_UP:
        return x + y >= SIDE - 1;
    case PLAIN_SLOPE_DOWN:
        return y >= x;
    default:
        return true;
    }
}

bool plain_dress_flat(Map *map, Error *error)
{
    Picture *picture = ARRAY_APPEND(map->pictures, map->picture_count);
    if (!picture)
        return FAIL_NO_MEMORY(error);
    if (!picture_create(picture, PLAIN_KIND_COUNT * PLAIN_CELL_SIDE, PLAIN_CELL_SIDE, error))
        return false;
    for (PlainKind kind = PLAIN_SOLID; kind < PLAIN_KIND_COUNT; kind++) {
        MapTile *tile = ARRAY_APPEND(map->tiles, map->tile_count);
        if (!tile)
            return FAIL_NO_MEMORY(error);
        tile->source = (Rect){(int)kind * PLAIN_CELL_SIDE, 0, PLAIN_CELL_SIDE, PLAIN_CELL_SIDE};
        for (int y = 0; y < PLAIN_CELL_SIDE; y++)
            for (int x = 0; x < PLAIN_CELL_SIDE; x++)
                picture_row(picture, y)[tile->source.x + x] =
                    is_covered(kind, x, y) ? WALL_COLOUR : 0;
    }
    map->background[VIEW_SIDE] = SKY_COLOUR;
    map->background[VIEW_TOP] = FLOOR_COLOUR;
    map->mover_look = (MoverLook){PLAIN_SOLID, PLAIN_SOLID, PLAIN_SOLID, PLAIN_SOLID};
    return plain_add_layer(map, SHOWN_ALWAYS, (TileRule){flat_tile, PLAIN_KIND_COUNT}) ||
           FAIL_NO_MEMORY(error);
}
