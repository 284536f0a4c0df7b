/* Flattens the tree of groups and layers into the map's list. */
#include "builder.h"

#include "gambol/array.h"
#include "map_limits.h"

#include <stdlib.h>

enum { MOST_PARALLAX = 1000, CHUNKS_TO_COUNT = 64 };

static uint32_t multiplied(uint32_t a, uint32_t b)
{
    uint32_t result = 0;
    for (int shift = 0; shift < 32; shift += 8)
        result |= ((a >> shift & 0xff) * (b >> shift & 0xff) + 127) / 255 << shift;
    return result;
}

static bool read_look(Builder *builder, const Node *node, MapLayer *look)
{
    Fields fields = {node, builder->error, false};
    if (!field_flag(&fields, KEY_VISIBLE, true))
        look->shown = 0;
    look->offset.x += field_position(&fields, KEY_OFFSET_X);
    look->offset.y += field_position(&fields, KEY_OFFSET_Y);
    if (node_field(node, KEY_STORED_LAYER)) {
        look->offset.x += field_position(&fields, KEY_X) * builder->cell.w;
        look->offset.y += field_position(&fields, KEY_Y) * builder->cell.h;
    }
    look->parallax.x *= field_number(&fields, KEY_PARALLAX_X, 1, -MOST_PARALLAX, MOST_PARALLAX);
    look->parallax.y *= field_number(&fields, KEY_PARALLAX_Y, 1, -MOST_PARALLAX, MOST_PARALLAX);
    uint32_t tint = read_colour(builder, node, KEY_TINT_COLOR, 0xffffffff);
    /* A clear white tint still pales soft edges, unlike opacity, so it is kept just off white. */
    tint -= tint != 0xffffffff && (tint & 0xffffff) == 0xffffff;
    look->tint = multiplied(look->tint, tint);
    look->tint = multiplied(look->tint, (uint32_t)field_opacity(&fields) << 24 | 0xffffff);
    look->repeat_x = field_flag(&fields, KEY_REPEAT_X, false);
    look->repeat_y = field_flag(&fields, KEY_REPEAT_Y, false);
    return !fields.failed &&
           check_reach((Box){look->offset.x, look->offset.y, 0, 0}, builder->error);
}

/* Counts the cells of a few chunks, so that a large layer takes no longer than a small one. */
static bool take_census(const Builder *builder, SourceLayer *layer)
{
    const CellGrid *grid = layer->look.cells;
    /* Neighbours tend to be alike, and would wait for each other at a single counter. */
    int (*seen)[4] = calloc((size_t)builder->store.id_count, sizeof *seen), sampled = 0;
    layer->counts = calloc((size_t)layer->stored->used_count + 1, sizeof *layer->counts);
    bool done = seen && layer->counts;
    for (int slot = 0; done && slot < grid->slot_count && sampled < CHUNKS_TO_COUNT; slot++) {
        const Chunk *chunk = &grid->slots[slot];
        sampled += chunk->cells != nullptr;
        for (int i = 0; chunk->cells && i < CHUNK_SIDE * CHUNK_SIDE; i++)
            seen[chunk_get(chunk, i, i >> CHUNK_SHIFT)][i % 4]++;
    }
    for (int i = 0; done && sampled > 0 && i < layer->stored->used_count; i++) {
        const int *own = seen[layer->stored->used[i]];
        double count = (double)(own[0] + own[1] + own[2] + own[3]) * grid->chunk_count / sampled;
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
        return nullptr;
    }
    layer->look.kind = kind;
    layer->drawn = builder->map->layer_count - 1;
    *drawn = layer->look;
    return drawn;
}

static bool fill_tiles(Builder *builder, SourceLayer *layer)
{
    StoredLayer *stored =
        &builder->store.layers[(int)node_field(layer->node, KEY_STORED_LAYER)->number];
    layer->stored = stored;
    layer->look.cells = stored->grid;
    if (!add_drawn(builder, layer, LAYER_TILES))
        return false;
    stored->grid = nullptr;
    return take_census(builder, layer) && check_overlap(builder, layer);
}

static bool fill_picture(Builder *builder, SourceLayer *layer)
{
    if (!layer->look.shown || !*node_text(layer->node, KEY_IMAGE))
        return true;
    layer->look.picture = find_picture(builder, builder->path, layer->node);
    return layer->look.picture != NO_INDEX && add_drawn(builder, layer, LAYER_PICTURE);
}

static bool judge_layer(Builder *builder, SourceLayer *layer)
{
    const SourceLayer *group = layer->group == NO_INDEX ? nullptr : &builder->layers[layer->group];
    layer->meanings = layer_meanings(&builder->lexicon, layer->name) |
                      layer_meanings(&builder->lexicon, node_text(layer->node, KEY_CLASS));
    layer->verdict = judge(&builder->lexicon, node_properties(layer->node), "");
    if (group)
        layer->meanings = inherit_meanings(layer->meanings, group->meanings);
    if (group && layer->verdict.stance == STANCE_UNSAID)
        layer->verdict = group->verdict;
    return note_unknown_properties(builder, layer->node, "layer");
}

static void note_blending(Builder *builder, const SourceLayer *layer)
{
    const char *blend = node_text(layer->node, KEY_MODE);
    if (!*blend || text_equal(blend, "normal"))
        return;
    note_ignored(builder, "the blend mode \"%s\" of layer \"%s\"", blend, layer->name);
    builder->has_blending |= layer->look.shown != 0;
}

static bool add_layers(Builder *builder, const Node *parent, int group, int depth);

static bool add_layer(Builder *builder, const Node *node, int group, int depth)
{
    if (builder->layer_count == MOST_LAYERS)
        return FAIL(builder->error, "the limit is %d layers", MOST_LAYERS);
    int index = builder->layer_count;
    SourceLayer *layer = ARRAY_APPEND(builder->layers, builder->layer_count);
    if (!layer)
        return FAIL_NO_MEMORY(builder->error);
    *layer = (SourceLayer){.node = node,
                           .name = node_text(node, KEY_NAME),
                           .group = group,
                           .drawn = NO_INDEX,
                           .look = {.shown = SHOWN_ALWAYS, .parallax = {1, 1}, .tint = 0xffffffff}};
    if (group != NO_INDEX)
        layer->look = builder->layers[group].look;
    if (!judge_layer(builder, layer) || !read_look(builder, node, &layer->look))
        return fail_in_node(node, "layer", builder->error);
    note_blending(builder, layer);
    const char *type = node_text(node, KEY_TYPE);
    bool done = true;
    if (text_equal(type, "group"))
        return add_layers(builder, node, index, depth + 1);
    if (text_equal(type, "objectgroup"))
        return add_drawn(builder, layer, LAYER_STAMPS) && build_objects(builder, index);
    if (text_equal(type, "tilelayer"))
        done = fill_tiles(builder, layer);
    else if (text_equal(type, "imagelayer"))
        done = fill_picture(builder, layer);
    else
        note_ignored(builder, "layer \"%s\", of the unknown type \"%s\"", layer->name, type);
    return done || fail_in_node(node, "layer", builder->error);
}

static bool add_layers(Builder *builder, const Node *parent, int group, int depth)
{
    if (depth > MOST_GROUP_DEPTH) {
        error_set(builder->error, "groups are nested past the limit of %d", MOST_GROUP_DEPTH);
        return fail_in_node(parent, "layer", builder->error);
    }
    for (const Node *node = node_first(parent, KEY_LAYERS); node; node = node->next)
        if (!add_layer(builder, node, group, depth))
            return false;
    return true;
}

bool build_layers(Builder *builder)
{
    return reserve_objects(builder) && add_layers(builder, builder->root, NO_INDEX, 0);
}
