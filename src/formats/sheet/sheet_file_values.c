/* The lists that a sheet file's values hold: layers, points and frames. */
#include "sheet_file.h"

#include "gambol/array.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

char *entry_text(Draft *draft, const char *text, Error *error)
{
    return draft_keep(draft, strdup(text), error);
}

int draft_find_layer(const Draft *draft, const char *name)
{
    for (int i = 0; i < draft->outline.layer_count; i++)
        if (text_equal(draft->outline.layers[i], name))
            return i;
    return -1;
}

static bool add_layer(Draft *draft, const char *name, Error *error)
{
    static const char *const keys[] = {"ticks", "ms", "feet", "layers", "mirror", "loop", nullptr};
    int key;
    if (strchr(name, '.') || text_to_choice(name, keys, &key, error))
        return FAIL(error, "a layer cannot be called '%.60s'", name);
    if (draft->outline.layer_count == MOST_LAYERS)
        return FAIL(error, "there are more layers than the limit of %d", MOST_LAYERS);
    draft->outline.layers[draft->outline.layer_count++] = name;
    return true;
}

static bool order_holds(const LayerOrder *order, int layer)
{
    for (int i = 0; i < order->count; i++)
        if (order->items[i] == layer)
            return true;
    return false;
}

bool layers_parse(Draft *draft, const char *text, bool may_add, LayerOrder *order, Error *error)
{
    char *rest = entry_text(draft, text, error);
    if (!rest)
        return false;
    order->count = 0;
    for (const char *name; (name = text_next_word(&rest, " \t,"));) {
        if (may_add && draft_find_layer(draft, name) < 0 && !add_layer(draft, name, error))
            return false;
        int layer = draft_find_layer(draft, name);
        if (layer < 0)
            return FAIL(error, "'%.60s' is not among the layers under [sheet]", name);
        if (order_holds(order, layer))
            return FAIL(error, "the layer '%.60s' is named twice", name);
        order->items[order->count++] = layer;
    }
    /* --head works with any body. */
    if (may_add && !order_holds(order, LAYER_HEAD))
        order->items[order->count++] = LAYER_HEAD;
    return order_holds(order, LAYER_BODY) || FAIL(error, "one of the layers must be body");
}

bool points_parse(Draft *draft, const char *text, Values *points, Error *error)
{
    char *rest = entry_text(draft, text, error);
    *points = (Values){draft_allocate(draft, (int)strlen(text) / 3 + 1, sizeof(Vec), error), 0};
    if (!rest || !points->items)
        return false;
    /* However they are spaced or bracketed, the numbers go in pairs. */
    for (const char *x; (x = text_next_word(&rest, " \t,()"));) {
        const char *y = text_next_word(&rest, " \t,()");
        Vec *point = &points->items[points->count++];
        if (!y)
            return FAIL(error, "'%.60s' lacks its Y: write X,Y", x);
        if (!text_to_number(x, -PICTURE_MOST_SIDE, PICTURE_MOST_SIDE, &point->x, error) ||
            !text_to_number(y, -PICTURE_MOST_SIDE, PICTURE_MOST_SIDE, &point->y, error))
            return false;
    }
    return points->count > 0 || FAIL(error, "no X,Y is given");
}

typedef struct {
    Draft *draft;
    Art *art;
    Steps steps;
} FrameList;

static bool append(FrameList *list, Step step, Error *error)
{
    if (list->steps.count == MOST_FRAMES)
        return FAIL(error, "the clip is longer than the limit of %d poses", MOST_FRAMES);
    Step *slot = ARRAY_APPEND(list->steps.items, list->steps.count);
    if (slot)
        *slot = step;
    return slot || FAIL_NO_MEMORY(error);
}

static bool append_named(FrameList *list, const char *name, Error *error)
{
    const Reel *reel = art_find_reel(list->art, name);
    for (int i = 0; reel && i < reel->steps.count; i++)
        if (!append(list, reel->steps.items[i], error))
            return false;
    if (reel)
        return true;
    int frame = art_find_frame(list->draft, list->art, name);
    if (frame == NOT_INDEXED)
        return FAIL(error, "the art %s has no clip or frame called '%.60s'", list->art->name, name);
    return append(list, draft_step(list->draft, frame), error);
}

/* One number below `count`, or two with a dash between them. */
static bool parse_run(char *word, int count, int *from, int *to, Error *error)
{
    char *dash = *word ? strchr(word + 1, '-') : nullptr;
    if (dash)
        *dash = '\0';
    return text_to_int(word, 0, count - 1, from, error) &&
           text_to_int(dash ? dash + 1 : word, 0, count - 1, to, error);
}

static bool append_run(FrameList *list, char *word, Error *error)
{
    const Art *art = list->art;
    int row = 0, count = art->frame_count, from, to;
    char *colon = strchr(word, ':');
    if (colon && art->columns == 0)
        return FAIL(error, "the art %s has no rows", art->name);
    if (colon) {
        *colon = '\0';
        if (!text_to_int(word, 0, art->frame_count / art->columns - 1, &row, error))
            return FAIL_IN(error, "a row of %s", art->name);
        word = colon + 1;
        count = art->columns;
    }
    if (!parse_run(word, count, &from, &to, error))
        return FAIL_IN(error, "a %s of %s", colon ? "column" : "frame", art->name);
    for (int i = 0; i <= abs(to - from); i++) {
        int frame = art->first_frame + row * art->columns + (to < from ? from - i : from + i);
        if (!append(list, draft_step(list->draft, frame), error))
            return false;
    }
    return true;
}

static bool append_all(FrameList *list, char *rest, const char *art_name, Error *error)
{
    static const char gaps[] = " \t,";
    if (isalpha((unsigned char)*rest) || (unsigned char)*rest >= 0x80)
        art_name = text_next_word(&rest, gaps);
    list->art = draft_find_art(list->draft, art_name);
    if (!list->art)
        return FAIL(error, "there is no [art %.60s]; a clip's name goes in quotes", art_name);
    while (*(rest += strspn(rest, gaps))) {
        bool quoted = *rest == '"';
        if (quoted && (rest[1] == '"' || !strchr(rest + 1, '"')))
            return FAIL(error, "a name must stand between two quotes");
        char *word = text_next_word(&rest, quoted ? "\"" : gaps);
        if (!(quoted ? append_named(list, word, error) : append_run(list, word, error)))
            return false;
    }
    return list->steps.count > 0 || FAIL(error, "no frames are listed");
}

bool frames_parse(Draft *draft, const char *text, const char *art_name, Steps *steps, Error *error)
{
    FrameList list = {.draft = draft};
    char *copy = entry_text(draft, text, error);
    bool done = copy && append_all(&list, copy, art_name, error) &&
                draft_allocate_steps(draft, steps, list.steps.count, error);
    for (int i = 0; done && i < list.steps.count; i++)
        steps->items[i] = list.steps.items[i];
    free(list.steps.items);
    return done;
}
