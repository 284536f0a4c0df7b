#include "rules.h"

#include <stdlib.h>
#include <string.h>

/* A layer with a tile in this share of the cells is a backdrop or a floor, whatever its name. */
constexpr double NEARLY_ALL = 0.95;

static Rule rule_from_layer(const SourceLayer *layer)
{
    Rule rule = {.takes_marks = !(layer->meanings & (MEANS_PIECES | MEANS_NOT)),
                 .is_unfelt = layer->look.parallax.x != 1 || layer->look.parallax.y != 1};
    Stance said = layer->verdict.stance;
    if (said < STANCE_ONE_WAY && (layer->meanings & (MEANS_LADDER | MEANS_ONE_WAY))) {
        rule.whole = layer->meanings & MEANS_LADDER ? STANCE_LADDER : STANCE_ONE_WAY;
        rule.why = "the layer's name";
    } else if (said != STANCE_UNSAID) {
        rule.whole = said;
        rule.why = "a property of the layer";
    } else if (!layer->stored && (layer->meanings & (MEANS_SOLID | MEANS_WALL))) {
        rule.whole = STANCE_SOLID;
        rule.why = "the layer's name";
    }
    return rule;
}

static bool is_undecided(const SourceLayer *layer, const Rule *rule)
{
    return rule->whole == STANCE_UNSAID && !rule->is_unfelt &&
           (layer->filled > 0 || layer->object_count > 0);
}

static void make_solid(Rule *rule, const char *why)
{
    rule->whole = STANCE_SOLID;
    rule->why = why;
}

static void apply_exemptions(const Builder *builder, Rule *rules)
{
    bool any = false;
    for (int i = 0; i < builder->layer_count; i++)
        any |= builder->layers[i].stored && rules[i].whole == STANCE_EXEMPT &&
               strcasestr(builder->layers[i].verdict.word, "no");
    for (int i = 0; any && i < builder->layer_count; i++)
        if (builder->layers[i].stored && rules[i].whole == STANCE_UNSAID)
            make_solid(&rules[i], "having no nocollide mark, which others have");
}

/* Scenery is often drawn with the same tiles as the ground, marks and all. */
static void spare_scenery(const Builder *builder, View view, Rule *rules)
{
    Meanings scenery = view == VIEW_SIDE ? MEANS_OVERHEAD | MEANS_SCENERY : MEANS_OVERHEAD;
    double total = 0;
    for (int i = 0; i < builder->layer_count; i++)
        total += measure(&builder->layers[i], &rules[i]).solid;
    for (int i = 0; i < builder->layer_count; i++)
        if ((builder->layers[i].meanings & scenery) && builder->layers[i].stored &&
            4 * measure(&builder->layers[i], &rules[i]).solid < total)
            rules[i].takes_marks = false;
}

static void apply_collision_names(const Builder *builder, Rule *rules)
{
    for (int i = 0; i < builder->layer_count; i++) {
        const SourceLayer *layer = &builder->layers[i];
        if (layer->stored && is_undecided(layer, &rules[i]) && (layer->meanings & MEANS_SOLID) &&
            measure(layer, &rules[i]).marked == 0) {
            make_solid(&rules[i], "the layer's name");
            rules[i].may_be_mask = true;
        }
    }
}

/* Whether the author has said what is solid. A few objects, or shapes on the tiles of some layer,
 * say nothing of the other layers. */
static bool has_exact_marks(const Builder *builder, const Rule *rules)
{
    for (int i = 0; i < builder->layer_count; i++) {
        Amounts amounts = measure(&builder->layers[i], &rules[i]);
        if ((rules[i].whole == STANCE_SOLID && !rules[i].may_be_mask && amounts.solid > 0) ||
            (builder->layers[i].stored && amounts.marked > 0))
            return true;
    }
    return false;
}

/* Judges by a few chunks whether many of one layer's tiles lie on the other's. */
static bool lies_on(const CellGrid *mask, const CellGrid *art)
{
    enum { CHUNKS_TO_TRY = 16 };
    int tried = 0, filled = 0, shared = 0;
    for (int slot = 0; slot < mask->slot_count && tried < CHUNKS_TO_TRY; slot++) {
        const Chunk *chunk = &mask->slots[slot];
        const Chunk *other = chunk->cells ? cells_chunk(art, chunk->at.x, chunk->at.y) : nullptr;
        tried += chunk->cells != nullptr;
        for (int i = 0; chunk->cells && i < CHUNK_SIDE * CHUNK_SIDE; i++) {
            bool is_filled = chunk_get(chunk, i, i >> CHUNK_SHIFT);
            filled += is_filled;
            shared += is_filled && other && chunk_get(other, i, i >> CHUNK_SHIFT);
        }
    }
    return 10 * shared > filled;
}

/* A collision layer that is painted over another speaks for it. One that lies beside it adds to it.
 * Only the first few are looked at, or a map of many layers would take long. */
static bool is_masked(const Builder *builder, const Rule *rules, const SourceLayer *layer)
{
    for (int i = 0, masks_left = 4; i < builder->layer_count && masks_left > 0; i++) {
        if (!rules[i].may_be_mask)
            continue;
        if (!layer->stored || lies_on(builder->layers[i].look.cells, layer->look.cells))
            return true;
        masks_left--;
    }
    return false;
}

static void apply_ground_names(const Builder *builder, View view, Rule *rules)
{
    Meanings names = view == VIEW_SIDE ? MEANS_WALL | MEANS_GROUND : MEANS_WALL;
    for (int i = 0; i < builder->layer_count; i++) {
        const SourceLayer *layer = &builder->layers[i];
        if (!is_undecided(layer, &rules[i]) || !(layer->meanings & names) ||
            (layer->meanings & MEANS_PLATFORM) || fills_map(builder, layer, NEARLY_ALL))
            continue;
        Amounts own = measure(layer, &rules[i]);
        if (own.marked == 0 && !is_masked(builder, rules, layer) &&
            (!layer->stored || 2 * own.shaped < layer->filled))
            make_solid(&rules[i], "the layer's name, with nothing more exact in the map");
    }
}

static bool is_platforms(const Builder *builder, const Rule *rules, int layer)
{
    const SourceLayer *source = &builder->layers[layer];
    return is_undecided(source, &rules[layer]) && (source->meanings & MEANS_PLATFORM) &&
           measure(source, &rules[layer]).marked == 0;
}

static void apply_platform_names(const Builder *builder, Rule *rules)
{
    const Rule all_solid = {.whole = STANCE_SOLID};
    double platforms = 0, ground = 0;
    bool has_one_way = false;
    for (int i = 0; i < builder->layer_count; i++) {
        if (is_platforms(builder, rules, i))
            platforms += measure(&builder->layers[i], &all_solid).solid;
        else
            ground += measure(&builder->layers[i], &rules[i]).solid;
        has_one_way |= rules[i].whole == STANCE_ONE_WAY;
    }
    bool are_ground = 2 * ground < platforms || (has_one_way && ground < platforms);
    for (int i = 0; i < builder->layer_count; i++) {
        if (!is_platforms(builder, rules, i))
            continue;
        rules[i].whole = are_ground ? STANCE_SOLID : STANCE_ONE_WAY;
        rules[i].why = are_ground ? "the layer's name, with little else to stand on"
                                  : "the layer's name, with solid ground elsewhere";
    }
}

/* A map that was only drawn, and never marked, still needs something to stand on. */
static void guess_ground(Builder *builder, Rule *rules)
{
    const Meanings others = MEANS_SCENERY | MEANS_PIECES | MEANS_OVERHEAD | MEANS_NOT | MEANS_OPEN |
                            MEANS_FROM_SIDE | MEANS_FROM_TOP;
    const Rule all_solid = {.whole = STANCE_SOLID};
    int best = NO_INDEX;
    double most = 0;
    for (int i = 0; i < builder->layer_count; i++) {
        const SourceLayer *layer = &builder->layers[i];
        if (rules[i].whole == STANCE_ONE_WAY || measure(layer, &rules[i]).solid > 0)
            return;
        double cells = layer->stored ? measure(layer, &all_solid).solid : 0;
        if (cells > most && is_undecided(layer, &rules[i]) && layer->look.shown &&
            !(layer->meanings & others) && !fills_map(builder, layer, NEARLY_ALL)) {
            most = cells;
            best = i;
        }
    }
    if (best == NO_INDEX)
        return;
    make_solid(&rules[best], "a guess, since nothing is marked");
    builder->guessed_ground = builder->layers[best].name;
}

static bool force_layer(const Builder *builder, const char *name, Rule *rules)
{
    bool found = false;
    for (int i = 0; i < builder->layer_count; i++) {
        int named = i;
        while (named != NO_INDEX && !text_equal(builder->layers[named].name, name))
            named = builder->layers[named].group;
        if (named != NO_INDEX)
            rules[i] = (Rule){.whole = STANCE_SOLID, .why = "--solid", .is_forced = true};
        found |= named != NO_INDEX;
    }
    return found;
}

static bool fail_without_layer(const Builder *builder, const char *name)
{
    char names[400] = "";
    for (int i = 0; i < builder->layer_count; i++)
        snprintf(names + strlen(names), sizeof names - strlen(names), "%s%s", i ? ", " : "",
                 builder->layers[i].name);
    return FAIL(builder->error, "--solid: no layer is named \"%.60s\" (there are: %s)", name,
                names);
}

static bool apply_option(const Builder *builder, Rule *rules)
{
    for (int i = 0; i < builder->layer_count; i++) {
        rules[i].takes_marks = false;
        rules[i].whole = rules[i].whole == STANCE_SOLID ? STANCE_UNSAID : rules[i].whole;
    }
    /* A layer's own name may hold a comma. */
    if (force_layer(builder, builder->options->solid, rules))
        return true;
    char *names = strdup(builder->options->solid), *rest = names;
    bool done = names || FAIL_NO_MEMORY(builder->error);
    for (char *name; done && (name = text_next_word(&rest, ","));)
        done = force_layer(builder, text_trim(name), rules) ||
               fail_without_layer(builder, text_trim(name));
    free(names);
    return done;
}

bool choose_rules(Builder *builder, View view, Rule *rules)
{
    for (int i = 0; i < builder->layer_count; i++)
        rules[i] = rule_from_layer(&builder->layers[i]);
    if (builder->options->solid) {
        if (!apply_option(builder, rules))
            return false;
    } else {
        apply_exemptions(builder, rules);
        apply_collision_names(builder, rules);
        spare_scenery(builder, view, rules);
        if (!has_exact_marks(builder, rules))
            apply_ground_names(builder, view, rules);
    }
    if (view == VIEW_SIDE)
        apply_platform_names(builder, rules);
    if (view == VIEW_SIDE && !builder->options->solid)
        guess_ground(builder, rules);
    for (int i = 0; builder->options->solid && i < builder->layer_count; i++)
        if (!rules[i].is_forced && rules[i].whole == STANCE_SOLID)
            rules[i].whole = STANCE_UNSAID;
    return true;
}
