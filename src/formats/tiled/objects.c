/* Reads the objects of a layer, with what they inherit from templates and tiles. */
#include "builder.h"

#include "gambol/array.h"
#include "map_limits.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAME_LENGTH = 255 };

/* An object's node with its template's fields filled in. */
typedef struct {
    json_t *node;
    const json_t *tile_source; /* the template whose tile it shows, if any */
} Resolved;

typedef struct {
    double depth;
    int object;
    uint8_t opacity;
} Drawn;

static const json_t *load_template(Builder *builder, const char *holder, const char *reference)
{
    char *path = find_file(builder, holder, reference, builder->error);
    json_t *template = path ? json_object_get(builder->templates, path) : NULL;
    if (path && !template && (template = load_document(builder, path, "template"))) {
        json_object_set_new(template, "path", json_string_nocheck(path));
        if (json_object_set_new_nocheck(builder->templates, path, template) != 0)
            template = NULL;
    }
    free(path);
    return template;
}

static void inherit_properties(json_t *node, const json_t *from)
{
    json_t *inherited = json_object_get(from, "properties");
    if (json_object_size(inherited) == 0)
        return;
    /* In place, since a verdict may point at one of the node's own names. */
    json_t *own = json_object_get(node, "properties");
    if (json_is_object(own))
        json_object_update_missing(own, inherited);
    else
        json_object_set_new(node, "properties", json_copy(inherited));
}

static bool says(const json_t *node, const char *key)
{
    const json_t *value = json_object_get(node, key);
    return value && !(json_is_string(value) && !*json_string_value(value));
}

static void inherit_fields(json_t *node, const json_t *from)
{
    static const char *const keys[] = {"name",    "width",   "height", "rotation",
                                       "opacity", "visible", "gid"};
    static const char *const forms[] = {"ellipse", "capsule",  "point",
                                        "polygon", "polyline", "text"};
    bool has_form = false;
    for (int i = 0; i < COUNT_OF(forms); i++)
        has_form |= says(node, forms[i]);
    for (int i = 0; !has_form && i < COUNT_OF(forms); i++)
        json_object_set(node, forms[i], json_object_get(from, forms[i]));
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (!says(node, keys[i]))
            json_object_set(node, keys[i], json_object_get(from, keys[i]));
    if (!*node_class(node))
        json_object_set_new(node, "class", json_string(node_class(from)));
    inherit_properties(node, from);
}

static bool resolve(Builder *builder, Resolved *object)
{
    const char *holder = builder->path, *reference = node_text(object->node, "template");
    for (int depth = 0; *reference; depth++) {
        if (depth == MOST_TEMPLATE_DEPTH)
            return FAIL(builder->error,
                        "%s: the template refers to itself, or is nested past the limit of %d",
                        holder, MOST_TEMPLATE_DEPTH);
        const json_t *template = load_template(builder, holder, reference);
        if (!template)
            return FAIL_IN(builder->error, "template");
        const json_t *base = json_object_get(template, "object");
        if (!count_node(builder, base))
            return false;
        if (!says(object->node, "gid"))
            object->tile_source = template;
        inherit_fields(object->node, base);
        holder = node_text(template, "path");
        reference = node_text(base, "template");
    }
    return true;
}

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
    if (!count_copies(builder, json_array_size(outline->points)) ||
        !outline_points(outline, &object->points, &object->point_count, builder->error))
        return false;
    for (int i = 0; i < object->point_count; i++) {
        Box point = {object->points[i].x, object->points[i].y, 0, 0};
        object->box = i == 0 ? point : box_union(object->box, point);
    }
    return check_reach(object->box, builder->error) &&
           check_reach(slab_bounds(source->place), builder->error);
}

static bool name_object(Builder *builder, json_t *node, MapObject *object, SourceObject *source)
{
    const json_t *tile = builder->tiles[source->tile].node;
    const char *name = node_text(node, "name"), *class_name = node_class(node);
    source->verdict = judge(json_object_get(node, "properties"), class_name);
    if (source->verdict.stance == STANCE_UNSAID)
        source->verdict = judge_name(name);
    inherit_properties(node, tile);
    object->name = strndup(name, MOST_NAME_LENGTH);
    object->class_name = strndup(*class_name ? class_name : node_class(tile), MOST_NAME_LENGTH);
    if (!object->name || !object->class_name)
        return FAIL_NO_MEMORY(builder->error);
    return copy_properties(builder, json_object_get(node, "properties"), &object->properties,
                           &object->property_count);
}

/* Sets `drawn->opacity` to 0 for an object that does not show. */
static bool add_object(Builder *builder, int layer, json_t *node, Drawn *drawn)
{
    Map *map = builder->map;
    if (map->object_count == MOST_OBJECTS)
        return FAIL(builder->error, "the limit is %d objects", MOST_OBJECTS);
    MapObject *object = ARRAY_APPEND(map->objects, map->object_count);
    SourceObject *source = ARRAY_APPEND(builder->objects, builder->object_count);
    if (!object || !source)
        return FAIL_NO_MEMORY(builder->error);
    Resolved resolved = {node, NULL};
    Outline outline;
    if (!resolve(builder, &resolved) || !outline_read(&outline, node, builder->error))
        return false;
    Fields fields = {node, builder->error, false};
    object->id = field_int(&fields, "id", 0, INT32_MIN, INT32_MAX);
    object->layer = builder->layers[layer].drawn;
    uint32_t id = field_id(&fields, "gid");
    *drawn = (Drawn){outline.position.y, map->object_count - 1, field_opacity(&fields)};
    bool visible = field_flag(&fields, "visible", true);
    int tile = id && !fields.failed ? object_tile(builder, id, resolved.tile_source) : 0;
    if (fields.failed || tile == NO_INDEX)
        return false;
    *source =
        (SourceObject){.layer = layer, .tile = builder->tiles[tile].set == NO_INDEX ? 0 : tile};
    drawn->opacity = visible && source->tile ? drawn->opacity : 0;
    outline.position = vec_add(outline.position, builder->layers[layer].look.offset);
    return place_object(builder, &outline, object, source) &&
           name_object(builder, node, object, source);
}

static int compare_depths(const void *first, const void *second)
{
    const Drawn *a = first, *b = second;
    return a->depth != b->depth ? (int)sign(a->depth - b->depth) : a->object - b->object;
}

static bool add_stamps(Builder *builder, const SourceLayer *layer, Drawn *drawn, int count)
{
    if (!text_equal(node_text(layer->node, "draworder"), "index"))
        qsort(drawn, (size_t)count, sizeof *drawn, compare_depths);
    MapLayer *target = &builder->map->layers[layer->drawn];
    target->offset = (Vec){0, 0};
    if (!(target->stamps = calloc((size_t)count + 1, sizeof *target->stamps)))
        return FAIL_NO_MEMORY(builder->error);
    for (int i = 0; i < count; i++) {
        SourceObject *source = &builder->objects[drawn[i].object];
        MapStamp *stamp = &target->stamps[target->stamp_count++];
        *stamp = (MapStamp){source->tile, source->place, .opacity = drawn[i].opacity};
        builder->map->objects[drawn[i].object].stamp = stamp;
        source->has_role = target->shown != 0;
    }
    return true;
}

bool build_objects(Builder *builder, int layer)
{
    SourceLayer *source = &builder->layers[layer];
    const json_t *nodes = json_object_get(source->node, "objects");
    Drawn *drawn = calloc(json_array_size(nodes) + 1, sizeof *drawn);
    if (!drawn)
        return FAIL_NO_MEMORY(builder->error);
    source->first_object = builder->object_count;
    int drawn_count = 0;
    bool done = true;
    for (size_t i = 0; done && i < json_array_size(nodes); i++) {
        json_t *node = json_array_get(nodes, i);
        done = add_object(builder, layer, node, &drawn[drawn_count]) ||
               fail_in_node(node, "object", builder->error);
        drawn_count += drawn[drawn_count].opacity > 0;
    }
    source->object_count = builder->object_count - source->first_object;
    done = done && add_stamps(builder, source, drawn, drawn_count);
    free(drawn);
    return done;
}
