/* Flattens the tree of groups and layers into the map's list. */
#include "builder.h"

#include "gambol/array.h"
#include "map_limits.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PARALLAX = 1000, CHUNKS_TO_COUNT = 64 };

static uint32_t multiplied(uint32_t a, uint32_t b)
{
    uint32_t result = 0;
    for (int shift = 0; shift < 32; shift += 8)
        result |= ((a >> shift & 0xff) * (b >> shift & 0xff) + 127) / 255 << shift;
    return result;
}

static bool read_look(Builder *builder, const json_t *node, MapLayer *look)
{
    Fields fields = {node, builder->error, false};
    if (!field_flag(&fields, "visible", true))
        look->shown = 0;
    look->offset.x += field_position(&fields, "offsetx");
    look->offset.y += field_position(&fields, "offsety");
    if (json_object_get(node, "grid")) {
        look->offset.x += field_position(&fields, "x") * builder->cell.w;
        look->offset.y += field_position(&fields, "y") * builder->cell.h;
    }
    look->parallax.x *= field_number(&fields, "parallaxx", 1, -MOST_PARALLAX, MOST_PARALLAX);
    look->parallax.y *= field_number(&fields, "parallaxy", 1, -MOST_PARALLAX, MOST_PARALLAX);
    uint32_t tint = read_colour(builder, node, "tintcolor", 0xffffffff);
    /* A clear white tint still pales soft edges, unlike opacity, so it is kept just off white. */
    tint -= tint != 0xffffffff && (tint & 0xffffff) == 0xffffff;
    look->tint = multiplied(look->tint, tint);
    look->tint = multiplied(look->tint, (uint32_t)field_opacity(&fields) << 24 | 0xffffff);
    look->repeat_x = field_flag(&fields, "repeatx", false);
    look->repeat_y = field_flag(&fields, "repeaty", false);
    return !fields.failed &&
           check_reach((Box){look->offset.x, look->offset.y, 0, 0}, builder->error);
}

/* Counts the cells of a few chunks, so that a large layer takes no longer than a small one. */
static bool take_census(const Builder *builder, SourceLayer *layer)
{
    const CellGrid *grid = layer->look.cells;
    int *seen = calloc((size_t)builder->store.id_count, sizeof *seen), sampled = 0;
    layer->counts = calloc((size_t)layer->stored->used_count + 1, sizeof *layer->counts);
    bool done = seen && layer->counts;
    for (int slot = 0; done && slot < grid->slot_count && sampled < CHUNKS_TO_COUNT; slot++) {
        const Chunk *chunk = &grid->slots[slot];
        sampled += chunk->cells != NULL;
        for (int i = 0; chunk->cells && i < CHUNK_SIDE * CHUNK_SIDE; i++)
            seen[chunk_get(chunk, i, i >> CHUNK_SHIFT)]++;
    }
    for (int i = 0; done && sampled > 0 && i < layer->stored->used_count; i++) {
        double count = (double)seen[layer->stored->used[i]] * grid->chunk_count / sampled;
        layer->counts[i] = greater(1, count);
        layer->filled += layer->counts[i];
    }
    free(seen);
    return done || FAIL_NO_MEMORY(builder->error);
}

/* A tile that spans several cells can lie over a pixel once for each of them. */
static bool check_overlap(Builder *builder, const SourceLayer *layer)
{
    enum { SMALL_SPAN = 4 };
    double widest = 0, large = 0;
    for (int i = 0; layer->look.shown && i < layer->stored->used_count; i++) {
        Rect rect = map_tile_rect(&builder->map->tiles[layer->stored->used[i]], builder->cell.h);
        double span =
            ceil((double)rect.w / builder->cell.w) * ceil((double)rect.h / builder->cell.h);
        widest = greater(widest, span);
        large += span > SMALL_SPAN ? lesser(span, layer->counts[i]) : 0;
    }
    builder->overlap += lesser(widest, large + SMALL_SPAN);
    return builder->overlap <= MOST_OVERLAP ||
           FAIL(builder->error, "large tiles lie over one another past the limit of %d deep",
                MOST_OVERLAP);
}

bool fills_map(const Builder *builder, const SourceLayer *layer, double share)
{
    return layer->filled * builder->cell.w * builder->cell.h >=
           share * builder->bounds.w * builder->bounds.h;
}

static MapLayer *add_drawn(Builder *builder, SourceLayer *layer, LayerKind kind)
{
    MapLayer *drawn = ARRAY_APPEND(builder->map->layers, builder->map->layer_count);
    if (!drawn) {
        error_set(builder->error, "out of memory");
        return NULL;
    }
    layer->look.kind = kind;
    layer->drawn = builder->map->layer_count - 1;
    *drawn = layer->look;
    return drawn;
}

static bool fill_tiles(Builder *builder, SourceLayer *layer)
{
    json_int_t grid = json_integer_value(json_object_get(layer->node, "grid"));
    if (grid < 0 || grid >= builder->store.layer_count || !builder->store.layers[grid].grid)
        return FAIL(builder->error, "a tile layer cannot be here");
    StoredLayer *stored = &builder->store.layers[grid];
    layer->stored = stored;
    layer->look.cells = stored->grid;
    if (!add_drawn(builder, layer, LAYER_TILES))
        return false;
    stored->grid = NULL;
    return take_census(builder, layer) && check_overlap(builder, layer);
}

static bool fill_picture(Builder *builder, SourceLayer *layer)
{
    if (!layer->look.shown || !*node_text(layer->node, "image"))
        return true;
    layer->look.picture = load_picture(builder, builder->path, layer->node);
    return layer->look.picture != NO_INDEX && add_drawn(builder, layer, LAYER_PICTURE);
}

static void judge_layer(Builder *builder, SourceLayer *layer)
{
    const SourceLayer *group = layer->group == NO_INDEX ? NULL : &builder->layers[layer->group];
    layer->meanings = layer_meanings(layer->name) | layer_meanings(node_text(layer->node, "class"));
    layer->verdict = judge(json_object_get(layer->node, "properties"), "");
    if (group)
        layer->meanings = inherit_meanings(layer->meanings, group->meanings);
    if (group && layer->verdict.stance == STANCE_UNSAID)
        layer->verdict = group->verdict;
    note_unknown_properties(builder, layer->node, "layer");
    const char *blend = node_text(layer->node, "mode");
    if (*blend && !text_equal(blend, "normal"))
        note_ignored(builder, "the blend mode \"%s\" of layer \"%s\"", blend, layer->name);
}

static bool add_layers(Builder *builder, const json_t *parent, int group, int depth);

static bool add_layer(Builder *builder, const json_t *node, int group, int depth)
{
    if (builder->layer_count == MOST_LAYERS)
        return FAIL(builder->error, "the limit is %d layers", MOST_LAYERS);
    int index = builder->layer_count;
    SourceLayer *layer = ARRAY_APPEND(builder->layers, builder->layer_count);
    if (!layer)
        return FAIL_NO_MEMORY(builder->error);
    *layer = (SourceLayer){.node = node,
                           .name = node_text(node, "name"),
                           .group = group,
                           .drawn = NO_INDEX,
                           .look = {.shown = SHOWN_ALWAYS, .parallax = {1, 1}, .tint = 0xffffffff}};
    if (group != NO_INDEX)
        layer->look = builder->layers[group].look;
    judge_layer(builder, layer);
    if (!read_look(builder, node, &layer->look))
        return fail_in_node(node, "layer", builder->error);
    const char *type = node_text(node, "type");
    bool done = true;
    if (strcmp(type, "group") == 0)
        return add_layers(builder, node, index, depth + 1);
    if (strcmp(type, "objectgroup") == 0)
        return add_drawn(builder, layer, LAYER_STAMPS) && build_objects(builder, index);
    if (strcmp(type, "tilelayer") == 0)
        done = fill_tiles(builder, layer);
    else if (strcmp(type, "imagelayer") == 0)
        done = fill_picture(builder, layer);
    else
        note_ignored(builder, "layer \"%s\", of the unknown type \"%s\"", layer->name, type);
    return done || fail_in_node(node, "layer", builder->error);
}

static bool add_layers(Builder *builder, const json_t *parent, int group, int depth)
{
    if (depth > MOST_GROUP_DEPTH) {
        error_set(builder->error, "groups are nested past the limit of %d", MOST_GROUP_DEPTH);
        return fail_in_node(parent, "layer", builder->error);
    }
    size_t i;
    const json_t *node;
    json_array_foreach (json_object_get(parent, "layers"), i, node)
        if (!add_layer(builder, node, group, depth))
            return false;
    return true;
}

bool build_layers(Builder *builder)
{
    return add_layers(builder, builder->root, NO_INDEX, 0);
}
