/* Reads the objects of a layer, with what they inherit from templates and tiles. */
#include "builder.h"

#include "gambol/ranking.h"
#include "map_limits.h"

#include <stdlib.h>

/* A layer's objects that show, by how far down they lie. */
typedef struct {
    Ranked *items; /* with as much room again, for sorting */
    int count;
} Drawn;

static Slab place_tile(const Builder *builder, const Outline *outline, int index)
{
    const MapTile *tile = &builder->map->tiles[index];
    const TileSet *set = &builder->sets[builder->tiles[index].set];
    Vec natural = {greater(1, tile->source.w), greater(1, tile->source.h)};
    Vec size = {outline->size.x != 0 ? outline->size.x : natural.x,
                outline->size.y != 0 ? outline->size.y : natural.y};
    Vec scale = {size.x / natural.x, size.y / natural.y}, shown = size;
    if (set->keeps_shape) {
        scale.x = scale.y = lesser(scale.x, scale.y);
        shown = vec_scale(natural, scale.x);
    }
    Vec centre = {size.x * (0.5 - set->anchor.x) + set->offset.x * scale.x,
                  size.y * (0.5 - set->anchor.y) + set->offset.y * scale.y};
    if (tile->flips & FLIP_DIAGONAL) {
        centre = vec_add(centre, (Vec){(size.y - size.x) / 2, (size.y - size.x) / 2});
        shown = (Vec){shown.y, shown.x};
    }
    return outline_place(outline,
                         (Box){centre.x - shown.x / 2, centre.y - shown.y / 2, shown.x, shown.y});
}

static bool place_object(Builder *builder, const Outline *outline, MapObject *object,
                         SourceObject *source)
{
    object->form = source->tile ? OBJECT_TILE : outline->form;
    source->place = source->tile
                        ? place_tile(builder, outline, source->tile)
                        : outline_place(outline, (Box){0, 0, outline->size.x, outline->size.y});
    object->box = slab_bounds(source->place);
    object->point_count = outline->point_count;
    if (!documents_take(&builder->documents, SHARE_USES, (size_t)outline->point_count) ||
        !outline_points(outline, builder->map->arena, &object->points, builder->error))
        return false;
    for (int i = 0; i < object->point_count; i++) {
        Box point = {object->points[i].x, object->points[i].y, 0, 0};
        object->box = i == 0 ? point : box_union(object->box, point);
    }
    return check_reach(object->box, builder->error) &&
           check_reach(slab_bounds(source->place), builder->error);
}

static const char *keep_name(const Builder *builder, const char *name)
{
    return *name ? arena_text(builder->map->arena, name, MOST_NAME_LENGTH) : "";
}

static bool name_object(Builder *builder, const Node *node, MapObject *object, SourceObject *source)
{
    const SourceTile *tile = &builder->tiles[source->tile];
    const char *name = node_text(node, KEY_NAME), *class_name = node_class(node);
    Properties properties = node_properties(node);
    source->verdict = judge_object(&builder->lexicon, properties, class_name, name);
    if (source->verdict.stance == STANCE_UNSAID)
        source->verdict = tile->verdict;
    object->name = keep_name(builder, name);
    object->class_name = keep_name(builder, *class_name ? class_name : node_class(tile->node));
    if (!object->name || !object->class_name)
        return FAIL_NO_MEMORY(builder->error);
    if (!properties_inherit(&builder->documents, &properties, node_properties(tile->node)))
        return false;
    object->properties = properties.items;
    object->property_count = properties.count;
    return properties_count(&builder->documents, properties);
}

/* Nothing of it would show, and finding its pixels would divide by next to nothing. */
static bool is_sliver(Slab place)
{
    const double thinnest = 1e-4;
    return lesser(vec_dot(place.across, place.across), vec_dot(place.down, place.down)) <
           thinnest * thinnest;
}

static bool add_object(Builder *builder, int layer, const Node *node, Drawn *drawn)
{
    Map *map = builder->map;
    MapObject *object = &map->objects[map->object_count++];
    SourceObject *source = &builder->objects[builder->object_count++];
    Resolved resolved;
    Outline outline;
    if (!resolve_object(builder, builder->path, node, &resolved) ||
        !outline_read(&outline, resolved.node, builder->error))
        return false;
    Fields fields = {resolved.node, builder->error, false};
    *object = (MapObject){.id = field_int(&fields, KEY_ID, 0, INT32_MIN, INT32_MAX),
                          .layer = builder->layers[layer].drawn};
    uint32_t id = field_gid(&fields);
    uint8_t opacity = field_opacity(&fields);
    bool visible = field_flag(&fields, KEY_VISIBLE, true);
    int tile = id && !fields.failed ? object_tile(builder, id, resolved.tile_source) : 0;
    if (fields.failed || tile == NO_INDEX)
        return false;
    *source = (SourceObject){.layer = layer,
                             .tile = builder->tiles[tile].set == NO_INDEX ? 0 : tile,
                             .opacity = opacity};
    builder->has_text |=
        outline.form == OBJECT_TEXT && visible && builder->layers[layer].look.shown;
    double depth = outline.position.y;
    outline.position = vec_add(outline.position, builder->layers[layer].look.offset);
    if (!place_object(builder, &outline, object, source))
        return false;
    if (visible && opacity > 0 && source->tile && !is_sliver(source->place))
        drawn->items[drawn->count++] = (Ranked){depth, map->object_count - 1};
    return name_object(builder, resolved.node, object, source);
}

static bool add_stamps(Builder *builder, const SourceLayer *layer, Drawn drawn)
{
    static const char *const orders[] = {"topdown", "index", nullptr};
    if (read_choice(builder, layer->node, KEY_DRAW_ORDER, orders) == 0)
        ranking_sort(drawn.items, drawn.items + drawn.count, drawn.count);
    MapLayer *target = &builder->map->layers[layer->drawn];
    target->offset = (Vec){0, 0};
    if (!(target->stamps = calloc((size_t)drawn.count + 1, sizeof *target->stamps)))
        return FAIL_NO_MEMORY(builder->error);
    for (int i = 0; i < drawn.count; i++) {
        SourceObject *source = &builder->objects[drawn.items[i].item];
        MapStamp *stamp = &target->stamps[target->stamp_count++];
        *stamp = (MapStamp){source->tile, source->place, .opacity = source->opacity};
        builder->map->objects[drawn.items[i].item].stamp = stamp;
        source->has_role = target->shown != 0;
    }
    return true;
}

static int count_objects(const Node *parent)
{
    int count = node_count(parent, KEY_OBJECTS);
    for (const Node *layer = node_first(parent, KEY_LAYERS); layer; layer = layer->next)
        count += count_objects(layer);
    return count;
}

bool reserve_objects(Builder *builder)
{
    size_t count = (size_t)count_objects(builder->root);
    if (count > MOST_OBJECTS)
        return FAIL(builder->error, "the limit is %d objects", MOST_OBJECTS);
    builder->map->objects = arena_take(builder->map->arena, count * sizeof(MapObject));
    builder->objects = arena_take(builder->documents.nodes, count * sizeof(SourceObject));
    return (builder->map->objects && builder->objects) || FAIL_NO_MEMORY(builder->error);
}

bool build_objects(Builder *builder, int layer)
{
    SourceLayer *source = &builder->layers[layer];
    int count = node_count(source->node, KEY_OBJECTS);
    Drawn drawn = {malloc((2 * (size_t)count + 1) * sizeof *drawn.items), 0};
    if (!drawn.items)
        return FAIL_NO_MEMORY(builder->error);
    source->first_object = builder->object_count;
    bool done = true;
    for (const Node *node = node_first(source->node, KEY_OBJECTS); done && node; node = node->next)
        done = add_object(builder, layer, node, &drawn) ||
               fail_in_node(node, "object", builder->error);
    source->object_count = builder->object_count - source->first_object;
    done = done && add_stamps(builder, source, drawn);
    free(drawn.items);
    return done;
}
