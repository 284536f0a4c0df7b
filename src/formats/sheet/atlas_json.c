/* Aseprite's and TexturePacker's JSON, which share their frames' form: a hash or an array, on one
 * page or on Phaser's several. A rotated frame's size is given as it is upright. */
#include "../json_file.h"
#include "atlas_tags.h"

#include <string.h>

typedef struct {
    Draft *draft;
    Art *art;
    json_t *numbers; /* of the frames, by name; null unless animations will ask for them */
    bool has_tags;
    Numbering numbering;
} Atlas;

static const char *get_text(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

/* Reads the object's members with these one-letter names. */
static bool read_members(const json_t *holder, const char *key, const char *letters, double *values,
                         Error *error)
{
    const json_t *object = json_object_get(holder, key);
    for (int i = 0; letters[i]; i++) {
        const char name[] = {letters[i], '\0'};
        const json_t *member = json_object_get(object, name);
        values[i] = json_number_value(member);
        if (!json_is_number(member) || fabs(values[i]) > PICTURE_MOST_SIDE)
            return FAIL(error, "%s.%s is not a number within the limit of %d", key, name,
                        PICTURE_MOST_SIDE);
    }
    return true;
}

static bool read_rect(const json_t *holder, const char *key, Rect *rect, Error *error)
{
    double values[4];
    if (!read_members(holder, key, "xywh", values, error))
        return false;
    *rect = (Rect){(int)values[0], (int)values[1], (int)values[2], (int)values[3]};
    return true;
}

static bool has(const json_t *object, const char *key)
{
    return json_is_object(json_object_get(object, key));
}

/* Passing over one of these because it is in quotes would silently change the frame. */
static bool check_unquoted(const json_t *entry, const char *key, Error *error)
{
    return !get_text(entry, key) || FAIL(error, "the value of \"%s\" must not be in quotes", key);
}

/* Aseprite counts its inner padding, the same all round, as a part of the frame. */
static Rect without_padding(const json_t *entry, Rect frame)
{
    const json_t *kept = json_object_get(entry, "spriteSourceSize");
    double w = json_number_value(json_object_get(kept, "w"));
    double h = json_number_value(json_object_get(kept, "h"));
    bool padded = w > 0 && h > 0 && w < frame.w && frame.w - w == frame.h - h;
    int padding = padded ? (int)(frame.w - w) / 2 : 0;
    return (Rect){frame.x + padding, frame.y + padding, frame.w - 2 * padding,
                  frame.h - 2 * padding};
}

static bool read_placing(const json_t *entry, SheetFrame *frame, Error *error)
{
    if (!check_unquoted(entry, "rotated", error) || !check_unquoted(entry, "duration", error))
        return false;
    if (!read_rect(entry, "frame", &frame->source, error))
        return false;
    Rect upright = frame->source = without_padding(entry, frame->source);
    double trim[2] = {}, size[2] = {greater(1, upright.w), greater(1, upright.h)};
    const json_t *rotated = json_object_get(entry, "rotated");
    if (json_is_true(rotated) || json_number_value(rotated) == 1) {
        frame->source = (Rect){upright.x, upright.y, upright.h, upright.w};
        frame->quarter_turns = 3;
    }
    if ((has(entry, "spriteSourceSize") &&
         !read_members(entry, "spriteSourceSize", "xy", trim, error)) ||
        (has(entry, "sourceSize") && !read_members(entry, "sourceSize", "wh", size, error)))
        return false;
    frame->trim = (Point){(int)trim[0], (int)trim[1]};
    frame->size = (Size){(int)size[0], (int)size[1]};
    return true;
}

static bool read_frame(const Atlas *atlas, const char *name, const json_t *entry, Error *error)
{
    Draft *draft = atlas->draft;
    SheetFrame frame = {.picture = draft->sheet->picture_count - 1};
    const char *pivot_key = has(entry, "anchor") ? "anchor" : "pivot";
    double pivot[2] = {};
    FrameNotes *notes = nullptr;
    if (!read_placing(entry, &frame, error) ||
        (has(entry, pivot_key) && !read_members(entry, pivot_key, "xy", pivot, error)) ||
        !(notes = draft_add_frame(draft, atlas->art, frame, error)))
        return FAIL_IN(error, "frame %d ('%.60s')", atlas->art->frame_count, name);
    if (fabs(pivot[0]) <= 2 && fabs(pivot[1]) <= 2)
        atlas_set_pivot(notes, frame.size, (Vec){pivot[0] * frame.size.w, pivot[1] * frame.size.h});
    double milliseconds = json_number_value(json_object_get(entry, "duration"));
    notes->ticks = milliseconds > 0 ? clamp(milliseconds, 1, 1e7) * TICKS_PER_MILLISECOND : 0;
    notes->name = draft_keep(draft, strdup(name), error);
    if (atlas->numbers)
        json_object_set_new(atlas->numbers, name, json_integer(draft->sheet->frame_count - 1));
    return notes->name != nullptr;
}

/* Tags count frames in the order of export, which a tool that sorts keys turns into 0, 1, 10, 2.
 * Names that are one stem and the numbers of one run give that order back. */
static void restore_order(const char **names, const char **ordered, int count)
{
    FrameName first = name_take_apart(names[0]);
    for (int i = 0; i < count; i++) {
        FrameName name = name_take_apart(names[i]);
        int place = name.number - first.number;
        if (place < 0 || place >= count || ordered[place] || strcmp(name.stem, first.stem) != 0)
            return;
        ordered[place] = names[i];
    }
    memcpy(names, ordered, (size_t)count * sizeof *names);
}

static bool read_hash(const Atlas *atlas, json_t *frames, Error *error)
{
    int count = (int)json_object_size(frames), used = 0;
    const char **names = draft_allocate(atlas->draft, 2 * count, sizeof *names, error);
    if (!names)
        return false;
    for (void *at = json_object_iter(frames); at; at = json_object_iter_next(frames, at))
        names[used++] = json_object_iter_key(at);
    if (atlas->has_tags && count > 0)
        restore_order(names, names + count, count);
    for (int i = 0; i < count; i++)
        if (!read_frame(atlas, names[i], json_object_get(frames, names[i]), error))
            return false;
    return true;
}

static bool read_page(const Atlas *atlas, json_t *frames, const char *picture, bool only_page,
                      Error *error)
{
    if (!json_is_object(frames) && !json_is_array(frames))
        return FAIL(error, "has no \"frames\", so it is no Aseprite or TexturePacker atlas");
    if (!atlas_add_picture(atlas->draft, atlas->art, picture, only_page, error))
        return false;
    if (json_is_object(frames))
        return read_hash(atlas, frames, error);
    for (size_t i = 0; i < json_array_size(frames); i++) {
        const json_t *entry = json_array_get(frames, i);
        const char *name = get_text(entry, "filename");
        name = name ? name : get_text(entry, "name");
        if (!read_frame(atlas, name ? name : "", entry, error))
            return false;
    }
    return true;
}

static int get_frame_number(const json_t *object, const char *key)
{
    const json_t *number = json_object_get(object, key);
    return json_is_number(number) ? (int)clamp(json_number_value(number), -1, MOST_FRAMES) : -1;
}

static bool read_tag(const Atlas *atlas, const json_t *entry, Error *error)
{
    static const char *const plays[] = {"forward", "reverse", "pingpong", "pingpong_reverse",
                                        nullptr};
    const char *name = get_text(entry, "name"), *direction = get_text(entry, "direction");
    const char *repeats = get_text(entry, "repeat"); /* Aseprite writes this number in quotes */
    Tag tag = {name ? name : "", get_frame_number(entry, "from"), get_frame_number(entry, "to"),
               .repeats = (int)greater(0, get_frame_number(entry, "repeat"))};
    int play = PLAY_FORWARD;
    if ((direction && !text_to_choice(direction, plays, &play, error)) ||
        (repeats && !text_to_int(repeats, 0, UINT16_MAX, &tag.repeats, error)))
        return FAIL_IN(error, "tag '%.60s'", tag.name);
    tag.play = (Play)play;
    return atlas_add_tag(atlas->draft, atlas->art, atlas->numbering, tag, error);
}

static int key_place(const Atlas *atlas, const json_t *key)
{
    return numbering_place(atlas->numbering, get_frame_number(key, "frame"));
}

static bool read_slice(const Atlas *atlas, const json_t *slice, Error *error)
{
    const char *name = get_text(slice, "name");
    if (name && !draft_count_name(atlas->draft, name, error))
        return false;
    SliceUse use = slice_use(name ? name : "");
    const json_t *keys = json_object_get(slice, "keys");
    for (size_t i = 0; use != SLICE_UNUSED && i < json_array_size(keys); i++) {
        const json_t *entry = json_array_get(keys, i), *next = json_array_get(keys, i + 1);
        SliceKey key = {.frame = key_place(atlas, entry)};
        double pivot[2] = {};
        if (!read_rect(entry, "bounds", &key.bounds, error) ||
            (has(entry, "pivot") && !read_members(entry, "pivot", "xy", pivot, error)))
            return FAIL_IN(error, "slice '%.60s'", name);
        key.pivot = (Mark){has(entry, "pivot"), {(int)pivot[0], (int)pivot[1]}};
        if (!art_apply_slice(atlas->draft, atlas->art, use, key,
                             next ? key_place(atlas, next) : MOST_FRAMES, error))
            return false;
    }
    return true;
}

/* PixiJS's form: a name, and the names of its frames. */
static bool read_animation(const Atlas *atlas, const char *name, const json_t *frames, Error *error)
{
    Steps steps;
    if (json_array_size(frames) == 0)
        return true;
    if (!draft_allocate_steps(atlas->draft, &steps, (int)json_array_size(frames), error))
        return false;
    for (int i = 0; i < steps.count; i++) {
        const char *frame = json_string_value(json_array_get(frames, (size_t)i));
        const json_t *number = frame ? json_object_get(atlas->numbers, frame) : nullptr;
        if (!number) {
            draft_say(atlas->draft, &atlas->draft->sheet->warnings,
                      "some animations name frames that are not in this atlas");
            return true;
        }
        steps.items[i] = draft_step(atlas->draft, (int)json_integer_value(number));
    }
    return art_add_reel(atlas->draft, atlas->art, name, steps, error) &&
           draft_add_tag(atlas->draft, atlas->art, name, error);
}

static bool read_frames(const Atlas *atlas, const json_t *root, Error *error)
{
    const json_t *pages = json_object_get(root, "textures");
    if (!json_is_array(pages))
        return read_page(atlas, json_object_get(root, "frames"),
                         get_text(json_object_get(root, "meta"), "image"), true, error);
    for (size_t i = 0; i < json_array_size(pages); i++) {
        const json_t *page = json_array_get(pages, i);
        if (!read_page(atlas, json_object_get(page, "frames"), get_text(page, "image"),
                       json_array_size(pages) == 1, error))
            return false;
    }
    return true;
}

static bool read_meta(Atlas *atlas, const json_t *meta, Error *error)
{
    const json_t *tags = json_object_get(meta, "frameTags");
    const json_t *slices = json_object_get(meta, "slices");
    bool done = json_array_size(tags) == 0 ||
                atlas_find_numbering(atlas->draft, atlas->art, &atlas->numbering, error);
    for (size_t i = 0; done && i < json_array_size(tags); i++)
        done = read_tag(atlas, json_array_get(tags, i), error);
    for (size_t i = 0; done && i < json_array_size(slices); i++)
        done = read_slice(atlas, json_array_get(slices, i), error);
    return done;
}

/* Animations leave out whatever has only one frame, so the frames' names are read too. */
static bool read_animations(const Atlas *atlas, json_t *animations, Error *error)
{
    for (void *at = json_object_iter(animations); at; at = json_object_iter_next(animations, at))
        if (!read_animation(atlas, json_object_iter_key(at), json_object_iter_value(at), error))
            return false;
    return json_object_size(animations) == 0 ||
           art_reels_from_frame_names(atlas->draft, atlas->art, error);
}

static bool read_atlas(Atlas *atlas, const json_t *root, Error *error)
{
    const json_t *meta = json_object_get(root, "meta");
    const char *app = get_text(meta, "app");
    atlas->art->format = app && strstr(app, "sprite.") ? "Aseprite JSON" : "TexturePacker JSON";
    atlas->has_tags = json_object_get(meta, "frameTags") != nullptr;
    return read_frames(atlas, root, error) && read_meta(atlas, meta, error) &&
           read_animations(atlas, json_object_get(root, "animations"), error) &&
           atlas_finish(atlas->draft, atlas->art, error);
}

bool json_atlas_read(Draft *draft, Art *art, Error *error)
{
    json_t *root = json_file_load(art->path, &draft->allowance, error);
    if (!root)
        return false;
    bool animated = has(root, "animations");
    Atlas atlas = {draft, art, .numbers = animated ? json_object() : nullptr};
    bool done =
        atlas.numbers || !animated ? read_atlas(&atlas, root, error) : FAIL_NO_MEMORY(error);
    json_decref(atlas.numbers);
    name_index_free(&atlas.numbering.first_marked);
    json_decref(root);
    return done || FAIL_IN(error, "%s", art->path);
}
