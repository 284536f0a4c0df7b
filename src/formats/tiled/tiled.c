/* The order of the builder's steps, and what concerns the map as a whole. */
#include "tiled.h"

#include "builder.h"
#include "gambol/array.h"
#include "map_limits.h"
#include "rules.h"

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
        found |= strcasestr(start, xml_marks[i]) != NULL;
    for (int i = 0; first == '{' && i < COUNT_OF(json_marks); i++)
        found |= strcasestr(start, json_marks[i]) != NULL;
    /* In an old file, the first layer's cells come before all of those. */
    found |= first == '{' && strcasestr(start, "\"layers\"") && strcasestr(start, "\"data\"") &&
             !strcasestr(start, "\"frames\"");
    return found || text_ends_with(path, ".tmx") || text_ends_with(path, ".tmj");
}

static bool read_header(Builder *builder)
{
    const Node *root = builder->root;
    const char *orientation = node_text(root, KEY_ORIENTATION);
    if (*orientation && !text_equal(orientation, "orthogonal"))
        return FAIL(builder->error, "the map is %.40s; only orthogonal maps can be played",
                    orientation);
    Fields fields = {root, builder->error, false};
    Map *map = builder->map;
    builder->cell.w = field_int(&fields, KEY_TILE_WIDTH, 0, 1, MOST_CELL_SIDE);
    builder->cell.h = field_int(&fields, KEY_TILE_HEIGHT, 0, 1, MOST_CELL_SIDE);
    map->parallax_origin.x = field_position(&fields, KEY_PARALLAX_ORIGIN_X);
    map->parallax_origin.y = field_position(&fields, KEY_PARALLAX_ORIGIN_Y);
    map->background[VIEW_SIDE] = map->background[VIEW_TOP] =
        read_colour(builder, root, KEY_BACKGROUND_COLOR, 0);
    static const char *const orders[] = {"right-down", "right-up", "left-down", "left-up", NULL};
    const char *order = orders[read_choice(builder, root, KEY_RENDER_ORDER, orders)];
    map->draws_leftward = text_starts_with(order, "left");
    map->draws_upward = text_ends_with(order, "up");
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
    builder->is_infinite = field_flag(&fields, KEY_INFINITE, false);
    Rect cells = builder->is_infinite ? (Rect){0} : field_cells(&fields, false);
    if (builder->is_infinite) {
        for (int i = 0; i < builder->store.layer_count; i++)
            cells = blocks_in_use(builder->store.layers[i].grid, cells);
        cells = cells.w > 0 ? cells : (Rect){0, 0, BLOCK_SIDE, BLOCK_SIDE};
    } else if (fields.failed || !store_check_size((Size){cells.w, cells.h}, builder->error)) {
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
    Properties properties = node_properties(builder->root);
    builder->map->settings = properties.items;
    builder->map->setting_count = properties.count;
    for (int i = 0; i < properties.count; i++) {
        MapSetting *setting = &properties.items[i];
        if (!*setting->value ||
            (!text_equal(setting->name, "sheet") && !text_equal(setting->name, "head")))
            continue;
        char *path = path_beside(builder->path, setting->value);
        if (path && (path_is_file(path) || path_is_folder(path)))
            setting->value = arena_text(builder->map->arena, path, MOST_FILE_SIZE);
        free(path);
        if (!setting->value)
            return FAIL_NO_MEMORY(builder->error);
    }
    return true;
}

static bool build(Builder *builder)
{
    if (!read_header(builder) || !find_bounds(builder) || !read_settings(builder) ||
        !build_tile_sets(builder) || !build_layer_tiles(builder) || !build_layers(builder) ||
        !find_marked_start(builder))
        return false;
    find_pieces(builder);
    tally_layers(builder);
    if (!build_terrain(builder, VIEW_SIDE) || !build_terrain(builder, VIEW_TOP) ||
        !decode_pictures(builder))
        return false;
    take_in_objects(builder);
    choose_layers_over(builder);
    return find_safe_start(builder, VIEW_SIDE) && find_safe_start(builder, VIEW_TOP) &&
           guess_view(builder) && finish_notes(builder);
}

static bool start_building(Builder *builder)
{
    learn_conventions(&builder->lexicon);
    builder->map->arena = arena_create();
    builder->picture_memo = json_object();
    builder->template_memo = json_object();
    builder->tile_memo = json_object();
    bool done = builder->picture_memo && builder->template_memo && builder->tile_memo &&
                documents_create(&builder->documents, builder->map->arena, builder->error) &&
                start_notes(builder) && store_create(&builder->store);
    return (done || FAIL_NO_MEMORY(builder->error)) && record_file(builder, builder->path);
}

static void stop_building(Builder *builder)
{
    free_notes(builder);
    for (int i = 0; i < builder->layer_count; i++)
        free(builder->layers[i].counts);
    free(builder->layers);
    free(builder->sets);
    free(builder->tiles);
    free(builder->objects);
    free(builder->pictures);
    free(builder->templates);
    store_free(&builder->store);
    json_decref(builder->picture_memo);
    json_decref(builder->template_memo);
    json_decref(builder->tile_memo);
    file_finder_free(&builder->finder);
    documents_free(&builder->documents);
}

bool tiled_read(Map *map, const char *path, const MapOptions *options, Error *error)
{
    Builder builder = {.map = map, .path = path, .options = options, .error = error};
    if (start_building(&builder))
        builder.root = documents_load(&builder.documents, path, "map", &builder.store);
    store_close(&builder.store);
    bool done = builder.root && (build(&builder) || FAIL_IN(error, "%s", path));
    stop_building(&builder);
    return done;
}
