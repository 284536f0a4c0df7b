/* A sheet file's clips. All are read before any is added, so that each can refer to the art's own
 * clips whatever the others replace. */
#include "sheet_file.h"

#include <string.h>

typedef struct {
    const Section *section;
    Staging *staging;
    Steps steps;
} Written;

typedef enum { LIST_TICKS, LIST_MILLISECONDS, LIST_SWITCHES } ListKind;

static bool parse_item(const char *word, ListKind kind, double *value, Error *error)
{
    bool on;
    if (kind == LIST_TICKS)
        return text_to_number(word, 0.01, 1e6, value, error);
    if (kind == LIST_SWITCHES ? !text_to_switch(word, &on, error)
                              : !text_to_number(word, 1, 1e7, value, error))
        return false;
    *value = kind == LIST_SWITCHES ? on : *value * TICKS_PER_MILLISECOND;
    return true;
}

static bool parse_list(Draft *draft, const char *text, ListKind kind, Values *values, Error *error)
{
    char *rest = entry_text(draft, text, error);
    if (values->count)
        return FAIL(error, "give ticks or ms, not both");
    values->items = draft_allocate(draft, (int)strlen(text) / 2 + 1, sizeof(Vec), error);
    if (!rest || !values->items)
        return false;
    for (char *word; (word = text_next_word(&rest, " \t"));) {
        /* A comma may follow a value; within one it would be a decimal comma. */
        if (text_ends_with(word, ","))
            word[strlen(word) - 1] = '\0';
        if (!parse_item(word, kind, &values->items[values->count++].x, error))
            return false;
    }
    return values->count > 0 || FAIL(error, "no value is given");
}

static bool set_track(Draft *draft, Staging *staging, const IniEntry *entry, Error *error)
{
    static const char *const parts[] = {"at", "nudge", "flip", nullptr};
    char *name = entry_text(draft, entry->key, error);
    if (!name)
        return false;
    char *dot = strchr(name, '.');
    if (dot)
        *dot = '\0';
    int layer = draft_find_layer(draft, name), part;
    if (layer < 0)
        return FAIL(error, "is neither a layer nor one of ticks, ms, feet, layers, mirror, loop");
    Track *track = &staging->tracks[layer];
    if (!dot) {
        track->hidden = layer != LAYER_BODY && text_equal(entry->value, "none");
        return track->hidden || frames_parse(draft, entry->value, name, &track->steps, error);
    }
    if (!text_to_choice(dot + 1, parts, &part, error))
        return false;
    if (part == 2)
        return parse_list(draft, entry->value, LIST_SWITCHES, &track->flip, error);
    return points_parse(draft, entry->value, part == 0 ? &track->at : &track->nudge, error);
}

static bool set_key(Draft *draft, Staging *staging, const IniEntry *entry, Error *error)
{
    const char *key = entry->key, *value = entry->value;
    if (text_equal(key, "ticks"))
        return parse_list(draft, value, LIST_TICKS, &staging->ticks, error);
    if (text_equal(key, "ms"))
        return parse_list(draft, value, LIST_MILLISECONDS, &staging->ticks, error);
    if (text_equal(key, "feet"))
        return points_parse(draft, value, &staging->feet, error);
    if (text_equal(key, "layers"))
        return layers_parse(draft, value, false, &staging->order, error);
    if (text_equal(key, "mirror"))
        return text_to_switch(value, &staging->mirrored, error);
    if (!text_equal(key, "loop"))
        return set_track(draft, staging, entry, error);
    staging->has_loop = true;
    return text_to_switch(value, &staging->loops, error);
}

static bool check_count(const char *layer, const char *key, int count, int poses, Error *error)
{
    return count <= 1 || count == poses ||
           FAIL(error, "%s%s has %d values for %d poses; give one, or one for each", layer, key,
                count, poses);
}

static bool check_counts(const Draft *draft, const Written *clip, Error *error)
{
    const Staging *staging = clip->staging;
    int poses = clip->steps.count;
    for (int i = 0; i < draft->outline.layer_count && poses == 1; i++)
        poses = (int)greater(poses, staging->tracks[i].steps.count);
    bool done = check_count("", "ticks or ms", staging->ticks.count, poses, error) &&
                check_count("", "feet", staging->feet.count, poses, error);
    for (int i = 0; done && i < draft->outline.layer_count; i++) {
        const Track *track = &staging->tracks[i];
        const char *layer = draft->outline.layers[i];
        done = check_count(layer, "", track->steps.count, poses, error) &&
               check_count(layer, ".at", track->at.count, poses, error) &&
               check_count(layer, ".flip", track->flip.count, poses, error);
    }
    return done;
}

static bool read_clip(Draft *draft, Written *clip, Error *error)
{
    const Section *section = clip->section;
    clip->staging = draft_allocate(draft, 1, sizeof(Staging), error);
    if (!clip->staging)
        return false;
    for (int i = 0; i < section->entry_count; i++) {
        const IniEntry *entry = &section->entries[i];
        if (!set_key(draft, clip->staging, entry, error))
            return FAIL_IN(error, "line %d: %.60s", entry->line, entry->key);
    }
    clip->steps = clip->staging->tracks[LAYER_BODY].steps;
    const Reel *own = art_find_reel(draft->body, section->name);
    if (clip->steps.count == 0 && own)
        clip->steps = own->steps;
    bool done = clip->steps.count > 0 || FAIL(error,
                                              "the art has no clip '%s' to change; list "
                                              "its frames with body = ...",
                                              section->name);
    return (done && check_counts(draft, clip, error)) ||
           FAIL_IN(error, "line %d", section->entries[0].section_line);
}

/* The art's own clip gives way to one of its name, or to one that plays the same part. */
static void displace(Art *body, int own_count, const Reel *written, bool has_frames)
{
    Meaning part = written->meaning;
    bool takes_part = has_frames && part.motion != NO_MOTION && part.doubt <= 1;
    for (Reel *own = body->reels; takes_part && own < body->reels + own_count; own++)
        if (own->meaning.motion == part.motion && own->meaning.heading == part.heading &&
            !text_equal(own->name, written->name))
            own->meaning.doubt += 2;
    for (Reel *own = art_find_reel(body, written->name); own; own = art_next_namesake(body, own))
        if (own < body->reels + own_count)
            own->views &= ~written->views;
}

static bool add_clip(Draft *draft, const Written *clip, int own_count, Error *error)
{
    Art *body = draft->body;
    const Section *section = clip->section;
    Reel *own = art_find_reel(body, section->name);
    for (const Reel *other = own; other; other = art_next_namesake(body, other))
        if (other->staging && other->views == section->views)
            return FAIL(error, "the clip '%s' was given already", section->name);
    /* A clip that is only changed keeps its place, and so its part and its number key. */
    if (own && own->views == section->views && own->steps.items == clip->steps.items) {
        own->staging = clip->staging;
        return true;
    }
    Reel *reel = art_add_reel(draft, body, section->name, clip->steps, error);
    if (!reel)
        return false;
    reel->views = section->views;
    reel->staging = clip->staging;
    displace(body, own_count, reel, clip->staging->tracks[LAYER_BODY].steps.count > 0);
    return true;
}

bool sheet_file_add_clips(Draft *draft, const Section *sections, int count, Error *error)
{
    Written *clips = draft_allocate(draft, count, sizeof *clips, error);
    if (!clips)
        return false;
    int clip_count = 0;
    bool lists_frames = false;
    for (int i = 0; i < count; i++) {
        if (sections[i].kind != SECTION_CLIP)
            continue;
        Written *clip = &clips[clip_count++];
        clip->section = &sections[i];
        if (!read_clip(draft, clip, error))
            return false;
        lists_frames |= clip->staging->tracks[LAYER_BODY].steps.count > 0;
    }
    Art *body = draft->body;
    if (lists_frames && body->reels_guessed) {
        art_drop_reels(body);
        body->clues = (FacingClues){};
        text_list_free(&body->reel_guesses);
    }
    for (int i = 0, own_count = body->reel_count; i < clip_count; i++)
        if (!add_clip(draft, &clips[i], own_count, error))
            return FAIL_IN(error, "line %d", clips[i].section->entries[0].section_line);
    return true;
}
