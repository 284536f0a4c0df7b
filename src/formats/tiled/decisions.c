#include "decisions.h"

static Decision decide(const Rule *rule, Verdict verdict, bool has_shapes)
{
    Decision by_mark = {verdict.stance, verdict, nullptr}, by_layer = {rule->whole, {}, rule->why};
    if (rule->is_unfelt)
        return (Decision){};
    if (verdict.stance >= STANCE_ONE_WAY)
        return by_mark;
    if (rule->is_forced || rule->whole >= STANCE_ONE_WAY)
        return by_layer;
    if (verdict.stance == STANCE_OPEN || verdict.stance == STANCE_EXEMPT)
        return by_mark;
    if (rule->whole != STANCE_UNSAID || !rule->takes_marks)
        return by_layer;
    if (verdict.stance == STANCE_UNSAID && has_shapes)
        return (Decision){STANCE_SOLID, {}, "its tiles' collision shapes"};
    return by_mark;
}

Decision decide_tile(const Rule *rule, const SourceTile *tile)
{
    return tile->set == NO_INDEX ? (Decision){} : decide(rule, tile->verdict, tile->shapes);
}

Decision decide_object(const Builder *builder, const Rule *rule, int object)
{
    const SourceObject *source = &builder->objects[object];
    return source->may_collide ? decide(rule, source->verdict, builder->tiles[source->tile].shapes)
                               : (Decision){};
}

static bool may_collide(const Builder *builder, int object)
{
    const SourceObject *source = &builder->objects[object];
    ObjectForm form = builder->map->objects[object].form;
    /* A bare shape among moving things is a route, not the thing itself. */
    bool is_route = !source->tile && (builder->layers[source->layer].meanings & MEANS_MOVING);
    return source->start_rank == 0 && !source->is_piece && !is_route && form != OBJECT_POINT &&
           form != OBJECT_TEXT;
}

static void tally_layer(Builder *builder, SourceLayer *layer)
{
    for (int i = 0; layer->stored && i < layer->stored->used_count; i++) {
        const SourceTile *tile = &builder->tiles[layer->stored->used[i]];
        if (tile->set != NO_INDEX)
            layer->covered[tile->verdict.stance][tile->shapes != nullptr] += layer->counts[i];
    }
    for (int i = layer->first_object; i < layer->first_object + layer->object_count; i++) {
        SourceObject *source = &builder->objects[i];
        Box box = builder->map->objects[i].box;
        source->may_collide = may_collide(builder, i);
        if (source->may_collide)
            layer
                ->covered[source->verdict.stance][builder->tiles[source->tile].shapes != nullptr] +=
                greater(1, box.w / builder->cell.w) * greater(1, box.h / builder->cell.h);
    }
}

void tally_layers(Builder *builder)
{
    for (int i = 0; i < builder->layer_count; i++)
        tally_layer(builder, &builder->layers[i]);
}

static void add_amount(Amounts *amounts, Decision decision, const Rule *rule, double cells)
{
    if (decision.stance != STANCE_SOLID)
        return;
    amounts->solid += cells;
    if (decision.verdict.stance == STANCE_SOLID)
        amounts->marked += cells;
    else if (rule->whole == STANCE_UNSAID)
        amounts->shaped += cells;
}

Amounts measure(const SourceLayer *layer, const Rule *rule)
{
    Amounts amounts = {};
    for (int stance = 0; stance < STANCE_COUNT; stance++)
        for (int shaped = 0; shaped < 2; shaped++)
            add_amount(&amounts, decide(rule, (Verdict){.stance = stance}, shaped), rule,
                       layer->covered[stance][shaped]);
    return amounts;
}
