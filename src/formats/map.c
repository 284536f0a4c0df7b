#include "gambol/map.h"

#include "arena.h"
#include "gambol/array.h"
#include "gambol/file.h"
#include "plain/plain.h"
#include "tiled/tiled.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { PEEK_SIZE = 4096, FIELD_CELL_SIDE = 40 };

static Map *finished(Map *map, bool done)
{
    if (done)
        return map;
    map_free(map);
    return nullptr;
}

static bool read_any(Map *map, const char *path, const MapOptions *options, Error *error)
{
    char start[PEEK_SIZE];
    if (!file_peek(path, start, sizeof start, error))
        return false;
    bool is_markup = strspn(start + strspn(start, " \t\r\n"), "<{") > 0;
    if (is_markup || (tiled_recognise(path, start) && !plain_recognise(start)))
        return tiled_read(map, path, options, error);
    return plain_read(map, path, options, error);
}

Map *map_load(const char *path, const MapOptions *options, Error *error)
{
    Map *map = calloc(1, sizeof *map);
    return finished(map, map ? read_any(map, path, options, error) : FAIL_NO_MEMORY(error));
}

bool map_recognise(const char *path)
{
    char start[PEEK_SIZE];
    Error error;
    return file_peek(path, start, sizeof start, &error) &&
           (plain_recognise(start) || tiled_recognise(path, start));
}

Map *map_create_field(Size size, uint32_t rgb, Error *error)
{
    Map *map = calloc(1, sizeof *map);
    bool done = map && ARRAY_APPEND(map->tiles, map->tile_count);
    for (int view = 0; done && view < VIEW_COUNT; view++) {
        map->terrain[view] =
            (Terrain){.bounds = {0, 0, size.w, size.h}, .cell = {FIELD_CELL_SIDE, FIELD_CELL_SIDE}};
        map->background[view] = 0xff000000 | rgb;
        map->likely_view = VIEW_TOP;
        map->is_plain = true;
    }
    return finished(map, done || FAIL_NO_MEMORY(error));
}

void map_free(Map *map)
{
    if (!map)
        return;
    for (int view = 0; view < VIEW_COUNT; view++)
        terrain_free(&map->terrain[view]);
    for (int i = 0; i < map->picture_count; i++)
        picture_free(&map->pictures[i]);
    for (int i = 0; i < map->tile_count; i++)
        free(map->tiles[i].frames);
    for (int i = 0; i < map->layer_count; i++) {
        cells_free(map->layers[i].cells);
        free(map->layers[i].stamps);
    }
    free(map->pictures);
    free(map->tiles);
    free(map->layers);
    plain_free(map->plain);
    arena_free(map->arena);
    text_list_free(&map->guesses);
    text_list_free(&map->files);
    json_decref(map->findings);
    free(map);
}

const char *map_setting(const MapSetting *settings, int count, const char *name)
{
    for (int i = 0; i < count; i++)
        if (text_equal(settings[i].name, name))
            return settings[i].value;
    return nullptr;
}

Slab slab_flipped(Slab place, unsigned flips)
{
    if (flips & FLIP_HORIZONTAL)
        place = (Slab){slab_point(place, 1, 0), vec_scale(place.across, -1), place.down};
    if (flips & FLIP_VERTICAL)
        place = (Slab){slab_point(place, 0, 1), place.across, vec_scale(place.down, -1)};
    return flips & FLIP_DIAGONAL ? (Slab){place.corner, place.down, place.across} : place;
}

Rect map_tile_rect(const MapTile *tile, int cell_height)
{
    Size size = tile->size.w > 0 ? tile->size : (Size){tile->source.w, tile->source.h};
    if (tile->flips & FLIP_DIAGONAL)
        size = (Size){size.h, size.w};
    return (Rect){tile->offset.x, tile->offset.y + cell_height - size.h, size.w, size.h};
}
