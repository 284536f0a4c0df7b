/* The order of the builder's steps, and what concerns the map as a whole. */
#include "tiled.h"

#include "builder.h"
#include "gambol/array.h"
#include "map_limits.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Tiled measures an infinite map in blocks of this many cells a side. */
enum { BLOCK_SIDE = 16 };

bool tiled_recognise(const char *path, const char *start)
{
    static const char *const xml_marks[] = {"<map", "<tileset", "<template"};
    static const char *const json_marks[] = {
        "\"tilewidth\"",   "\"tilesets\"",   "\"infinite\"",        "\"tilelayer\"",
        "\"objectgroup\"", "\"imagelayer\"", "\"compressionlevel\""};
    char first = start[strspn(start, " \t\r\n")];
    bool found = false;
    for (int i = 0; first == '<' && i < COUNT_OF(xml_marks); i++)
        found |= strstr(start, xml_marks[i]) != NULL;
    for (int i = 0; first == '{' && i < COUNT_OF(json_marks); i++)
        found |= strstr(start, json_marks[i]) != NULL;
    /* In an old file, the first layer's cells come before all of those. */
    found |= first == '{' && strstr(start, "\"layers\"") && strstr(start, "\"data\"") &&
             !strstr(start, "\"frames\"");
    return found || text_ends_with(path, ".tmx") || text_ends_with(path, ".tmj");
}

static bool read_header(Builder *builder)
{
    const json_t *root = builder->root;
    const char *orientation = node_text(root, "orientation");
    if (*orientation && !text_equal(orientation, "orthogonal"))
        return FAIL(builder->error, "the map is %.40s; only orthogonal maps can be played",
                    orientation);
    Fields fields = {root, builder->error, false};
    Map *map = builder->map;
    builder->cell.w = field_int(&fields, "tilewidth", 0, 1, MOST_CELL_SIDE);
    builder->cell.h = field_int(&fields, "tileheight", 0, 1, MOST_CELL_SIDE);
    map->parallax_origin.x = field_position(&fields, "parallaxoriginx");
    map->parallax_origin.y = field_position(&fields, "parallaxoriginy");
    map->background[VIEW_SIDE] = map->background[VIEW_TOP] =
        read_colour(builder, root, "backgroundcolor", 0);
    map->draws_leftward = text_starts_with(node_text(root, "renderorder"), "left");
    map->draws_upward = text_ends_with(node_text(root, "renderorder"), "up");
    return !fields.failed && ((builder->cell.w > 0 && builder->cell.h > 0) ||
                              FAIL(builder->error, "the map has no tilewidth or no tileheight"));
}

static Rect blocks_in_use(const CellGrid *grid, Rect blocks)
{
    for (const Chunk *chunk = grid->slots; chunk < grid->slots + grid->slot_count; chunk++) {
        Rect whole = {chunk->at.x * CHUNK_SIDE, chunk->at.y * CHUNK_SIDE, CHUNK_SIDE, CHUNK_SIDE};
        Rect known = rect_shared(whole, blocks);
        if (!chunk->cells || (known.w == CHUNK_SIDE && known.h == CHUNK_SIDE))
            continue;
        for (int y = 0; y < CHUNK_SIDE; y++)
            for (int x = 0; x < CHUNK_SIDE; x++)
                if (chunk_get(chunk, x, y))
                    blocks = rect_around(blocks, (Rect){whole.x + (x & -BLOCK_SIDE),
                                                        whole.y + (y & -BLOCK_SIDE), BLOCK_SIDE,
                                                        BLOCK_SIDE});
    }
    return blocks;
}

static bool find_bounds(Builder *builder)
{
    Fields fields = {builder->root, builder->error, false};
    builder->is_infinite = field_flag(&fields, "infinite", false);
    Rect cells = {0};
    if (builder->is_infinite) {
        for (int i = 0; i < builder->store.layer_count; i++)
            cells = blocks_in_use(builder->store.layers[i].grid, cells);
        cells = cells.w > 0 ? cells : (Rect){0, 0, BLOCK_SIDE, BLOCK_SIDE};
    } else if (fields.failed || !document_cells(builder->root, false, &cells, builder->error) ||
               !store_check_size((Size){cells.w, cells.h}, builder->error)) {
        return false;
    }
    if (cells.w == 0 || cells.h == 0)
        return FAIL(builder->error, "the map has no width or no height");
    Vec cell = {builder->cell.w, builder->cell.h};
    builder->bounds = (Box){cells.x * cell.x, cells.y * cell.y, cells.w * cell.x, cells.h * cell.y};
    return check_reach(builder->bounds, builder->error);
}

/* An infinite map has no edge for its start or its ground to be beyond. */
static void take_in_objects(Builder *builder)
{
    Box bounds = builder->bounds;
    Vec cell = {builder->cell.w, builder->cell.h};
    for (int i = 0; builder->is_infinite && i < builder->object_count; i++)
        if (builder->objects[i].has_role)
            bounds = box_union(bounds, builder->map->objects[i].box);
    Vec first = {floor(bounds.x / cell.x) * cell.x, floor(bounds.y / cell.y) * cell.y};
    builder->bounds =
        (Box){first.x, first.y, ceil((bounds.x + bounds.w) / cell.x) * cell.x - first.x,
              ceil((bounds.y + bounds.h) / cell.y) * cell.y - first.y};
    for (int view = 0; view < VIEW_COUNT; view++)
        builder->map->terrain[view].bounds = builder->bounds;
}

/* A sheet may be named in a plain string, and is then either a file or a built-in character. */
static bool read_settings(Builder *builder)
{
    Map *map = builder->map;
    if (!copy_properties(builder, json_object_get(builder->root, "properties"), &map->settings,
                         &map->setting_count))
        return false;
    for (int i = 0; i < map->setting_count; i++) {
        MapSetting *setting = &map->settings[i];
        if (!text_equal(setting->name, "sheet") && !text_equal(setting->name, "head"))
            continue;
        char *path = *setting->value ? path_beside(builder->path, setting->value) : NULL;
        bool exists = path && (path_is_file(path) || path_is_folder(path));
        free(exists ? setting->value : path);
        setting->value = exists ? path : setting->value;
    }
    return true;
}

static bool build(Builder *builder)
{
    if (!read_header(builder) || !find_bounds(builder) || !read_settings(builder) ||
        !build_tile_sets(builder) || !build_layers(builder) || !find_marked_start(builder) ||
        !build_terrain(builder, VIEW_SIDE) || !build_terrain(builder, VIEW_TOP))
        return false;
    take_in_objects(builder);
    choose_layers_over(builder);
    return find_safe_start(builder, VIEW_SIDE) && find_safe_start(builder, VIEW_TOP) &&
           guess_view(builder) && finish_notes(builder);
}

static bool start_building(Builder *builder)
{
    builder->pictures = json_object();
    builder->templates = json_object();
    builder->object_tiles = json_object();
    bool done = builder->pictures && builder->templates && builder->object_tiles &&
                start_notes(builder) && store_create(&builder->store);
    return (done || FAIL_NO_MEMORY(builder->error)) && record_file(builder, builder->path);
}

static void stop_building(Builder *builder)
{
    free_notes(builder);
    free_tile_sets(builder);
    for (int i = 0; i < builder->layer_count; i++)
        free(builder->layers[i].counts);
    free(builder->layers);
    free(builder->tiles);
    free(builder->objects);
    store_free(&builder->store);
    json_decref(builder->pictures);
    json_decref(builder->templates);
    json_decref(builder->object_tiles);
    file_finder_free(&builder->finder);
    json_decref(builder->root);
}

bool tiled_read(Map *map, const char *path, const MapOptions *options, Error *error)
{
    Builder builder = {.map = map, .path = path, .options = options, .error = error};
    if (start_building(&builder))
        builder.root = document_load(path, "map", &builder.store, error);
    store_close(&builder.store);
    bool done = builder.root && (build(&builder) || FAIL_IN(error, "%s", path));
    stop_building(&builder);
    return done;
}
