/* The order of the builder's steps, and what concerns the map as a whole. */
#include "tiled.h"

#include "builder.h"
#include "decisions.h"
#include "gambol/array.h"
#include "gambol/piece_reader.h"
#include "map_limits.h"

#include <stdlib.h>
#include <string.h>

bool tiled_recognise(const char *path, const char *start)
{
    static const char *const xml_marks[] = {"<map", "<tileset", "<template"};
    static const char *const json_marks[] = {
        "\"tilewidth\"",   "\"tilesets\"",   "\"infinite\"",        "\"tilelayer\"",
        "\"objectgroup\"", "\"imagelayer\"", "\"compressionlevel\""};
    char first = start[strspn(start, " \t\r\n")];
    bool found = false;
    for (int i = 0; first == '<' && i < COUNT_OF(xml_marks); i++)
        found |= strcasestr(start, xml_marks[i]) != nullptr;
    for (int i = 0; first == '{' && i < COUNT_OF(json_marks); i++)
        found |= strcasestr(start, json_marks[i]) != nullptr;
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
    static const char *const orders[] = {"right-down", "right-up", "left-down", "left-up", nullptr};
    const char *order = orders[read_choice(builder, root, KEY_RENDER_ORDER, orders)];
    map->draws_leftward = text_starts_with(order, "left");
    map->draws_upward = text_ends_with(order, "up");
    return !fields.failed && ((builder->cell.w > 0 && builder->cell.h > 0) ||
                              FAIL(builder->error, "the map has no tilewidth or no tileheight"));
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
            setting->value = arena_text(builder->map->arena, path, SIZE_MAX);
        free(path);
        if (!setting->value)
            return FAIL_NO_MEMORY(builder->error);
    }
    return true;
}

/* A piece that is played brings its own shape, and must leave none behind in the terrain. */
static bool find_pieces(Builder *builder)
{
    const Map *map = builder->map;
    PieceContext context = piece_context_of(map, (Vec){builder->cell.w, builder->cell.h});
    PieceKind kind;
    PieceDraft draft;
    PieceTally tally = {};
    Error unused;
    bool has_pieces =
        memcmp(context.symbols, (PieceContext){}.symbols, sizeof context.symbols) != 0;
    for (int i = 0; has_pieces && i < map->object_count; i++) {
        const MapObject *object = &map->objects[i];
        if (!piece_find_kind(object, &kind) || !piece_read(&draft, object, kind, &context, &unused))
            continue;
        builder->objects[i].is_piece = kind != PIECE_SIGN;
        if (!piece_count(&tally, &draft, builder->error))
            return FAIL_IN(builder->error, "object %d", object->id);
    }
    return true;
}

static bool build(Builder *builder)
{
    if (!read_header(builder) || !find_bounds(builder) || !read_settings(builder) ||
        !build_tile_sets(builder) || !build_layer_tiles(builder) || !build_layers(builder) ||
        !find_marked_start(builder) || !find_pieces(builder))
        return false;
    tally_layers(builder);
    if (!build_terrains(builder) || !decode_pictures(builder))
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
                start_notes(builder) &&
                store_create(&builder->store, &builder->documents.allowance);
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
