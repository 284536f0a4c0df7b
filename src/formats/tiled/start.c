/* The start that a map marks, and the layers that are drawn over the character. */
#include "builder.h"

#include <limits.h>
#include <string.h>

/* A layer with a tile in this share of the cells would hide the character. */
constexpr double MOST_CELLS = 0.75;

static int rank_object(Builder *builder, int index)
{
    const MapObject *object = &builder->map->objects[index];
    const SourceLayer *layer = &builder->layers[builder->objects[index].layer];
    if (object->form == OBJECT_TEXT)
        return 0;
    int by_name = start_rank(&builder->lexicon, object->name),
        by_class = start_rank(&builder->lexicon, object->class_name);
    int best = by_name > by_class ? by_name : by_class;
    /* A "spawn" that is named "goblin", or lies among the enemies, is a last resort. */
    bool is_doubtful = (*object->name && !by_name) || (*object->class_name && !by_class) ||
                       (layer->meanings & MEANS_PIECES);
    if (best > 0)
        return 2 * best + (is_doubtful ? 0 : 3);
    return !*object->name && !*object->class_name && layer->object_count == 1 &&
           start_rank(&builder->lexicon, layer->name) > 0;
}

static int find_best(const Builder *builder)
{
    int best = NO_INDEX, best_rank = 0;
    for (int i = 0; i < builder->object_count; i++) {
        if (builder->objects[i].start_rank > best_rank) {
            best_rank = builder->objects[i].start_rank;
            best = i;
        }
    }
    return best;
}

static int find_given(const Builder *builder, const char *given)
{
    const MapObject *objects = builder->map->objects;
    int id;
    Error ignored;
    bool is_id = text_to_int(given, 0, INT_MAX, &id, &ignored);
    for (int i = 0; is_id && i < builder->object_count; i++)
        if (objects[i].id == id)
            return i;
    for (int i = 0; i < builder->object_count; i++)
        if (text_equal(objects[i].name, given))
            return i;
    for (int i = 0; i < builder->object_count; i++)
        if (text_equal(objects[i].class_name, given))
            return i;
    return NO_INDEX;
}

static void set_start(Builder *builder, Box box, const char *why)
{
    for (int view = 0; view < VIEW_COUNT; view++) {
        builder->map->terrain[view].has_start = true;
        builder->map->terrain[view].start = box;
        set_sentence(builder->findings[view], "start", why);
    }
}

static void start_at_object(Builder *builder, int index, const char *why)
{
    const MapObject *object = &builder->map->objects[index];
    char text[400];
    snprintf(text, sizeof text, "object %d, \"%.100s\", in layer \"%.100s\": by %s", object->id,
             *object->name ? object->name : object->class_name,
             builder->layers[builder->objects[index].layer].name, why);
    builder->objects[index].has_role = true;
    set_start(builder, object->box, text);
}

/* Tiled fills in its variables only when there is something to fill them with. */
static bool is_unfilled(const char *given)
{
    return !*given || strcmp(given, "%objectid") == 0;
}

bool find_marked_start(Builder *builder)
{
    for (int i = 0; i < builder->object_count; i++)
        builder->objects[i].start_rank = rank_object(builder, i);
    builder->start = find_best(builder);
    if (builder->start != NO_INDEX)
        builder->map->stand_in = builder->map->objects[builder->start].stamp;
    const char *given = builder->options->start;
    if (!given || is_unfilled(given)) {
        if (builder->start != NO_INDEX)
            start_at_object(builder, builder->start,
                            builder->objects[builder->start].start_rank > 1 ? "its name or class"
                                                                            : "the layer's name");
        return true;
    }
    int object = find_given(builder, given);
    double point[2];
    if (object != NO_INDEX)
        start_at_object(builder, object, "--start");
    else if (text_to_numbers(given, 2, MAP_FARTHEST, point, builder->error))
        set_start(builder, (Box){point[0], point[1], 0, 0}, "by --start");
    else
        return FAIL(builder->error,
                    "--start: '%.60s' is neither X,Y nor the name, class or id of an object",
                    given);
    return true;
}

static bool would_hide_character(const Builder *builder, const SourceLayer *layer)
{
    if (layer->drawn == NO_INDEX || !layer->look.shown || pixel_alpha(layer->look.tint) < 0xff)
        return false;
    if (layer->look.kind == LAYER_PICTURE)
        return !builder->map->pictures[layer->look.picture].has_alpha ||
               (layer->meanings & MEANS_BEHIND);
    return fills_map(builder, layer, MOST_CELLS) || (layer->meanings & MEANS_BEHIND);
}

/* Every layer after one that is over the character is over it too, so the order stays Tiled's. */
void choose_layers_over(Builder *builder)
{
    int first = builder->layer_count;
    int start = builder->start == NO_INDEX ? INT_MAX : builder->objects[builder->start].layer;
    for (int i = builder->layer_count - 1; i >= 0; i--) {
        const SourceLayer *layer = &builder->layers[i];
        bool is_named = layer->meanings & MEANS_OVERHEAD;
        if (!is_named && would_hide_character(builder, layer))
            break;
        if ((is_named && layer->look.shown && i > 0) || i > start)
            first = i;
    }
    for (int i = first; i < builder->layer_count; i++) {
        const SourceLayer *layer = &builder->layers[i];
        if (layer->drawn == NO_INDEX)
            continue;
        MapLayer *drawn = &builder->map->layers[layer->drawn];
        drawn->over = true;
        if (drawn->shown && (drawn->kind != LAYER_STAMPS || drawn->stamp_count > 0))
            add_sentence(builder->over, layer->name);
    }
}
