/* Gives a view's terrain the shapes that the rules call for, and says where each came from. */
#include "builder.h"

#include "map_limits.h"
#include "rules.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Builder *builder;
    View view;
    Terrain *terrain;
    json_t *findings; /* a list of sentences for each kind of shape */
    const SourceLayer *layer;
    int shape_count;
    Decision reported; /* the last in this layer, since its things tend to be alike */
} Work;

static const char *const kind_names[] = {
    [SHAPE_SOLID] = "solid", [SHAPE_ONE_WAY] = "one_way", [SHAPE_LADDER] = "ladder"};

static ShapeKind kind_of(Stance stance)
{
    if (stance == STANCE_LADDER)
        return SHAPE_LADDER;
    return stance == STANCE_ONE_WAY ? SHAPE_ONE_WAY : SHAPE_SOLID;
}

static bool are_told_alike(Decision a, Decision b)
{
    return a.stance == b.stance && a.why == b.why &&
           (a.why || (a.verdict.by == b.verdict.by &&
                      strncmp(a.verdict.word, b.verdict.word, MOST_NAME_LENGTH) == 0));
}

static void report(Work *work, Decision decision)
{
    if (are_told_alike(decision, work->reported))
        return;
    work->reported = decision;
    char text[400];
    const char *things = work->layer->stored ? "tiles" : "objects";
    if (decision.why)
        snprintf(text, sizeof text, "layer \"%.100s\": by %s", work->layer->name, decision.why);
    else
        snprintf(text, sizeof text, "layer \"%.100s\": the %s with the %s \"%.100s\"",
                 work->layer->name, things, decision.verdict.by, decision.verdict.word);
    add_sentence(json_object_get(work->findings, kind_names[kind_of(decision.stance)]), text);
}

static bool add_form(Work *work, ShapeList *list, Stance stance, ObjectForm form, Slab place,
                     const Vec *points, int count)
{
    int before = list->count;
    if (is_felt(stance, work->view) &&
        !shapes_add_form(list, form, place, points, count, kind_of(stance)))
        return FAIL_NO_MEMORY(work->builder->error);
    work->shape_count += list->count - before;
    work->builder->has_side_shapes |= list->count > before && stance != STANCE_SOLID;
    return documents_take(&work->builder->documents, SHARE_SHAPES, (size_t)(list->count - before));
}

/* `pixel` is where the first pixel of the tile's picture lies. */
static bool add_tile_shape(Work *work, ShapeList *list, Stance stance, const Node *node, Slab pixel)
{
    Builder *builder = work->builder;
    Outline outline;
    Vec *points;
    const char *name = node_text(node, KEY_NAME), *class_name = node_class(node);
    size_t wordiness = (strlen(name) + strlen(class_name)) / NAME_BYTES;
    if (!outline_read(&outline, node, builder->error) ||
        !documents_take(&builder->documents, SHARE_USES,
                        1 + wordiness + (size_t)outline.point_count) ||
        !properties_count(&builder->documents, node_properties(node)) ||
        !outline_points(&outline, builder->documents.nodes, &points, builder->error))
        return false;
    Verdict own = judge_object(&builder->lexicon, node_properties(node), class_name, name);
    if (own.stance != STANCE_UNSAID && own.stance != STANCE_SOLID)
        stance = own.stance;
    if (own.stance >= STANCE_ONE_WAY && is_felt(stance, work->view))
        report(work, (Decision){stance, own, nullptr});
    for (int i = 0; i < outline.point_count; i++)
        points[i] = slab_point(pixel, points[i].x, points[i].y);
    Slab own_place = outline_place(&outline, (Box){0, 0, outline.size.x, outline.size.y});
    Slab axes = {{0, 0}, pixel.across, pixel.down};
    Slab place = {slab_point(pixel, own_place.corner.x, own_place.corner.y),
                  slab_point(axes, own_place.across.x, own_place.across.y),
                  slab_point(axes, own_place.down.x, own_place.down.y)};
    return add_form(work, list, stance, outline.form, place, points, outline.point_count);
}

static bool add_tile_shapes(Work *work, ShapeList *list, Stance stance, const SourceTile *tile,
                            Slab pixel)
{
    Builder *builder = work->builder;
    for (const Node *node = tile->shapes; node; node = node->next) {
        Resolved shape;
        if (!resolve_object(builder, builder->sets[tile->set].path, node, &shape) ||
            !add_tile_shape(work, list, stance, shape.node, pixel)) {
            fail_in_node(node, "collision shape", builder->error);
            return fail_in_tile_set(builder, &builder->sets[tile->set]);
        }
    }
    return true;
}

/* `drawn` is what the tile's picture fills, and `plain` what collides if it has no shapes. */
static bool add_tile(Work *work, ShapeList *list, Stance stance, int index, Slab drawn, Slab plain)
{
    const MapTile *tile = &work->builder->map->tiles[index];
    const SourceTile *source = &work->builder->tiles[index];
    if (!source->shapes || tile->source.w == 0)
        return add_form(work, list, stance, OBJECT_RECTANGLE, plain, nullptr, 0);
    Slab pixel = slab_flipped(drawn, tile->flips);
    pixel.across = (Vec){pixel.across.x / tile->source.w, pixel.across.y / tile->source.w};
    pixel.down = (Vec){pixel.down.x / tile->source.h, pixel.down.y / tile->source.h};
    int before = list->count;
    if (!add_tile_shapes(work, list, stance, source, pixel))
        return false;
    /* A shape that strays far from its tile would make every query slow. */
    Box near = box_grown(slab_bounds(drawn),
                         MOST_TILE_SPAN * lesser(work->terrain->cell.x, work->terrain->cell.y));
    for (int shape = before; work->layer->stored && shape < list->count; shape++) {
        Box all = box_union(near, shape_bounds(&list->items[shape]));
        if (all.w > near.w + 1 || all.h > near.h + 1)
            return FAIL(work->builder->error, "a tile's shape reaches past the limit of %d cells",
                        MOST_TILE_SPAN);
    }
    return true;
}

/* From the side, a tile that fills several cells is a block of that size. From above it is more
 * likely a tree or a wall that stands on its own cell. */
static Rect plain_rect(const Work *work, Rect drawn)
{
    Size cell = work->builder->cell;
    bool fills_cells = drawn.w > 0 && drawn.x % cell.w == 0 && drawn.y % cell.h == 0 &&
                       drawn.w % cell.w == 0 && drawn.h % cell.h == 0;
    return work->view == VIEW_SIDE && fills_cells ? drawn : (Rect){0, 0, cell.w, cell.h};
}

static bool add_cells(Work *work, const Rule *rule)
{
    const SourceLayer *layer = work->layer;
    const Builder *builder = work->builder;
    int value_count = 0;
    for (const Cell *tile = layer->stored->used, *end = tile + layer->stored->used_count;
         tile < end; tile++)
        if (is_felt(decide_tile(rule, &builder->tiles[*tile]).stance, work->view) &&
            *tile >= value_count)
            value_count = *tile + 1;
    if (value_count == 0)
        return true;
    ShapeLayer *shapes =
        terrain_add_layer(work->terrain, layer->look.cells, layer->look.offset, value_count);
    if (!shapes)
        return FAIL_NO_MEMORY(builder->error);
    for (int i = 0; i < layer->stored->used_count; i++) {
        Cell tile = layer->stored->used[i];
        Decision decision = decide_tile(rule, &builder->tiles[tile]);
        if (!is_felt(decision.stance, work->view))
            continue;
        report(work, decision);
        Rect drawn = map_tile_rect(&builder->map->tiles[tile], builder->cell.h);
        if (!add_tile(work, &shapes->by_value[tile], decision.stance, tile, slab_from_rect(drawn),
                      slab_from_rect(plain_rect(work, drawn))))
            return false;
    }
    return true;
}

static bool add_object(Work *work, const Rule *rule, int index)
{
    Decision decision = decide_object(work->builder, rule, index);
    if (!is_felt(decision.stance, work->view))
        return true;
    report(work, decision);
    SourceObject *source = &work->builder->objects[index];
    const MapObject *object = &work->builder->map->objects[index];
    ShapeList *list = &work->terrain->shapes;
    source->has_role = true;
    if (source->tile)
        return add_tile(work, list, decision.stance, source->tile, source->place, source->place);
    return add_form(work, list, decision.stance, object->form, source->place, object->points,
                    object->point_count);
}

static bool add_layer(Work *work, SourceLayer *layer, const Rule *rule)
{
    int before = work->shape_count;
    work->layer = layer;
    work->reported = (Decision){};
    bool done = !layer->stored || layer->filled == 0 || add_cells(work, rule);
    for (int i = 0; done && i < layer->object_count; i++)
        done = add_object(work, rule, layer->first_object + i);
    if (work->shape_count == before && (layer->filled > 0 || layer->object_count > 0))
        add_sentence(json_object_get(work->findings, "not_felt"), layer->name);
    return done || fail_in_node(layer->node, "layer", work->builder->error);
}

static bool fill_terrain(Builder *builder, View view)
{
    Work work = {builder, view, &builder->map->terrain[view], .findings = builder->findings[view]};
    work.terrain->bounds = builder->bounds;
    work.terrain->cell = (Vec){builder->cell.w, builder->cell.h};
    Rule *rules = calloc((size_t)builder->layer_count + 1, sizeof *rules);
    bool done = rules ? choose_rules(builder, view, rules) : FAIL_NO_MEMORY(builder->error);
    for (int i = 0; done && i < builder->layer_count; i++)
        done = add_layer(&work, &builder->layers[i], &rules[i]);
    free(rules);
    return done;
}

bool build_terrains(Builder *builder)
{
    Terrain *terrain = builder->map->terrain;
    return fill_terrain(builder, VIEW_SIDE) && fill_terrain(builder, VIEW_TOP) &&
           (terrain_finish_pair(&terrain[VIEW_SIDE], &terrain[VIEW_TOP]) ||
            FAIL_NO_MEMORY(builder->error));
}
