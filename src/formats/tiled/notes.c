/* What --inspect and the notice at the start say of how a map was read. */
#include "builder.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NOTES = 1000, SENTENCE_SIZE = 512 };

/* Until the end, each list of sentences is an object whose keys they are, so that none repeats. */
bool start_notes(Builder *builder)
{
    for (int view = 0; view < VIEW_COUNT; view++)
        builder->findings[view] = json_pack("{s:{},s:{},s:{},s:{},s:{}}", "signs", "solid",
                                            "one_way", "ladder", "not_felt");
    builder->over = json_object();
    builder->ignored = json_object();
    return builder->findings[VIEW_SIDE] && builder->findings[VIEW_TOP] && builder->over &&
           builder->ignored;
}

void free_notes(Builder *builder)
{
    for (int view = 0; view < VIEW_COUNT; view++)
        json_decref(builder->findings[view]);
    json_decref(builder->over);
    json_decref(builder->ignored);
}

void add_sentence(json_t *list, const char *sentence)
{
    char text[SENTENCE_SIZE];
    snprintf(text, sizeof text, "%s", json_object_size(list) < MOST_NOTES ? sentence : "and more");
    text_make_printable(text);
    json_object_set_new(list, text, json_null());
}

void set_sentence(json_t *findings, const char *key, const char *sentence)
{
    char text[SENTENCE_SIZE];
    snprintf(text, sizeof text, "%s", sentence);
    text_make_printable(text);
    json_object_set_new(findings, key, json_string(text));
}

void note_ignored(Builder *builder, const char *format, ...)
{
    if (json_object_size(builder->ignored) > MOST_NOTES)
        return;
    char text[SENTENCE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    add_sentence(builder->ignored, text);
}

uint32_t read_colour(Builder *builder, const Node *node, Key key, uint32_t fallback)
{
    const char *text = node_text(node, key), *digits = text + (*text == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (!digits[length] && (length == 6 || length == 8))
        return (uint32_t)strtoul(digits, nullptr, 16) | (length == 6 ? 0xff000000 : 0);
    if (*text)
        note_ignored(builder, "the %s \"%.40s\", which is not #RRGGBB or #AARRGGBB", key_names[key],
                     text);
    return fallback;
}

int read_choice(Builder *builder, const Node *node, Key key, const char *const *names)
{
    int choice = 0;
    Error fault;
    if (node_field(node, key) && !text_to_choice(node_text(node, key), names, &choice, &fault))
        note_ignored(builder, "the %s: %s", key_names[key], fault.message);
    return choice;
}

static json_t *listed(json_t *sentences)
{
    json_t *list = json_array(), *unused;
    const char *sentence;
    json_object_foreach (sentences, sentence, unused)
        json_array_append_new(list, json_string(sentence));
    return list;
}

static json_t *describe_view(const Builder *builder, View view)
{
    json_t *description = json_object(), *value;
    const char *key;
    json_object_foreach (builder->findings[view], key, value)
        json_object_set_new(description, key,
                            json_is_object(value) ? listed(value) : json_incref(value));
    Box start = builder->map->terrain[view].start;
    json_object_set_new(description, "start_box",
                        json_pack("[f,f,f,f]", start.x, start.y, start.w, start.h));
    return description;
}

/* `told` has the labels that this layer has been noted for, since wording a note is slow. */
static void note_idle_object(Builder *builder, const MapObject *object, const char *layer,
                             json_t *told)
{
    const char *label = *object->class_name ? object->class_name : object->name;
    if (object->form == OBJECT_TEXT) {
        note_ignored(builder, "text in layer \"%.255s\"", layer);
        return;
    }
    if (json_object_size(told) > MOST_NOTES || json_object_get(told, label))
        return;
    json_object_set_new_nocheck(told, label, json_null());
    if (*label)
        note_ignored(builder, "the object \"%s\" in layer \"%.255s\"", label, layer);
    else
        note_ignored(builder, "nameless objects in layer \"%.255s\"", layer);
}

static void note_idle_objects(Builder *builder, const SourceLayer *layer)
{
    json_t *told = json_object();
    for (int i = layer->first_object; i < layer->first_object + layer->object_count; i++)
        if (!builder->objects[i].has_role)
            note_idle_object(builder, &builder->map->objects[i], layer->name, told);
    json_decref(told);
}

static bool add_guesses(const Builder *builder)
{
    Map *map = builder->map;
    bool done = true;
    if (builder->guessed_ground)
        done = text_list_add(
            &map->guesses,
            "From the side, layer \"%.40s\" is taken as the ground (--solid corrects that)",
            builder->guessed_ground);
    else if (!has_shapes(&map->terrain[VIEW_SIDE]) && !has_shapes(&map->terrain[VIEW_TOP]))
        done = text_list_add(&map->guesses, "Nothing is marked as solid (--solid LAYER does that)");
    if (builder->start == NO_INDEX && !builder->options->start)
        done = done && text_list_add(&map->guesses, "No start is marked (--start X,Y sets one)");
    if (builder->lacks_tiles)
        done = done && text_list_add(&map->guesses, "Some tiles are not in their tile set's "
                                                    "picture (--inspect names them)");
    if (builder->has_text)
        done = done && text_list_add(&map->guesses, "The map's text objects are not drawn");
    if (builder->has_blending)
        done =
            done && text_list_add(&map->guesses, "Layers with a blend mode are drawn without it");
    return done;
}

bool finish_notes(Builder *builder)
{
    note_missing_pictures(builder);
    for (int i = 0; i < builder->layer_count; i++)
        note_idle_objects(builder, &builder->layers[i]);
    if (builder->documents.has_lists)
        note_ignored(builder, "properties that are lists");
    Map *map = builder->map;
    map->findings =
        json_pack("{s:b,s:i,s:i,s:o,s:o,s:o,s:o}", "infinite", builder->is_infinite, "layers",
                  map->layer_count, "objects", map->object_count, "side",
                  describe_view(builder, VIEW_SIDE), "top", describe_view(builder, VIEW_TOP),
                  "over", listed(builder->over), "ignored", listed(builder->ignored));
    return (map->findings && add_guesses(builder)) || FAIL_NO_MEMORY(builder->error);
}

bool note_unknown_properties(Builder *builder, const Node *node, const char *owner)
{
    Properties properties = node_properties(node);
    for (int i = 0; i < properties.count; i++)
        if (!is_conventional_property(&builder->lexicon, properties.items[i]))
            note_ignored(builder, "the %s property \"%s\"", owner, properties.items[i].name);
    return properties_count(&builder->documents, properties);
}
