/* An Aseprite file's layers, and the cels that each frame has on them. */
#include "aseprite.h"

#include "gambol/array.h"

#include <stdlib.h>

enum { MOST_CELS = 1 << 18 };
enum { LAYER_VISIBLE = 1, LAYER_BACKGROUND = 8, LAYER_REFERENCE = 64 };
enum { TYPE_IMAGE, TYPE_GROUP, TYPE_TILEMAP };
enum { CEL_RAW, CEL_LINKED, CEL_COMPRESSED, CEL_TILEMAP };

static void warn_if_undrawn(Aseprite *file, const AsepriteLayer *layer, int type)
{
    TextList *warnings = &file->draft->sheet->warnings;
    const char *mode = blend_undrawn_name(layer->blend);
    if (type >= TYPE_TILEMAP)
        draft_say(file->draft, warnings, "layer '%.60s' is %s, which is not drawn", layer->name,
                  type == TYPE_TILEMAP ? "a tilemap" : "of a later Aseprite's kind");
    else if (mode)
        draft_say(file->draft, warnings,
                  "layer '%.60s' has the blend mode %s, which is drawn as normal", layer->name,
                  mode);
}

/* A group hides what lies beneath it from its layers' blend modes. Where nothing blends, painting
 * its layers straight on comes to the same. */
static void join_group(Aseprite *file, AsepriteLayer *layer)
{
    AsepriteLayer *holder = layer->level > 0 ? file->last_at_level[layer->level - 1] : nullptr;
    AsepriteLayer *group = file->blends_groups ? holder : nullptr;
    file->last_at_level[layer->level] = layer;
    layer->shown &= !holder || holder->shown;
    layer->group = group;
    layer->rank = group ? group->child_count++ : file->top_layer_count++;
    layer->is_apart = layer->is_group && (layer->blend != BLEND_NORMAL || layer->opacity < 0xff);
    if (group && layer->shown && layer->blend != BLEND_NORMAL)
        group->is_apart = true;
}

bool aseprite_read_layer(Aseprite *file, Chunk *chunk, Error *error)
{
    Cursor *data = &chunk->data;
    int flags = take_word(data), type = take_word(data), level = take_word(data);
    take(data, 4);
    int blend = take_word(data), opacity = take_byte(data);
    take(data, 3);
    if (file->layer_count == ASEPRITE_MOST_LAYERS || level >= ASEPRITE_MOST_DEPTH)
        return FAIL(error, "the layers are past the limit of %d, nested %d deep",
                    ASEPRITE_MOST_LAYERS, ASEPRITE_MOST_DEPTH);
    AsepriteLayer *layer = &file->layers[file->layer_count];
    if (level > (file->layer_count ? layer[-1].level + layer[-1].is_group : 0))
        return FAIL(error, "layer %d is inside no group", file->layer_count);
    bool is_background = flags & LAYER_BACKGROUND;
    bool blends = !is_background && (type != TYPE_GROUP || file->blends_groups);
    *layer = (AsepriteLayer){.name = aseprite_take_text(file, data, error),
                             .level = level,
                             .is_group = type == TYPE_GROUP,
                             .is_background = is_background,
                             .shown = (flags & LAYER_VISIBLE) && !(flags & LAYER_REFERENCE),
                             .blend = blends ? blend : BLEND_NORMAL,
                             .opacity = blends && file->has_opacity ? opacity : 0xff};
    if (!layer->name)
        return false;
    file->layer_count++;
    join_group(file, layer);
    if (layer->shown)
        warn_if_undrawn(file, layer, type);
    return true;
}

static int by_layer(const void *a, const void *b)
{
    const AsepriteCel *one = a, *other = b;
    return (int)(one->layer - other->layer);
}

void aseprite_end_frame(Aseprite *file)
{
    const AsepriteFrame *frame = &file->frames[file->frame_count - 1];
    if (frame->cel_count > 1)
        qsort(file->cels + frame->first_cel, (size_t)frame->cel_count, sizeof *file->cels,
              by_layer);
}

/* A linked cel shares the pixels of an earlier frame's cel on its layer. */
static bool link_cel(const Aseprite *file, AsepriteCel *cel, int frame)
{
    if (frame >= file->frame_count - 1 || file->frames[frame].cel_count == 0)
        return false;
    const AsepriteCel *source =
        bsearch(cel, file->cels + file->frames[frame].first_cel,
                (size_t)file->frames[frame].cel_count, sizeof *cel, by_layer);
    if (!source)
        return false;
    cel->place.w = source->place.w;
    cel->place.h = source->place.h;
    cel->compressed = source->compressed;
    cel->data = source->data;
    return true;
}

static bool add_cel(Aseprite *file, AsepriteCel cel, Error *error)
{
    AsepriteFrame *frame = &file->frames[file->frame_count - 1];
    if (file->draft->cel_count++ == MOST_CELS || frame->cel_count == ASEPRITE_MOST_LAYERS)
        return FAIL(error, "there are more cels than the limit of %d, or %d a frame", MOST_CELS,
                    ASEPRITE_MOST_LAYERS);
    if ((double)cel.place.w * cel.place.h > PICTURE_MOST_PIXELS)
        return FAIL(error, "a cel of %dx%d is past the limit of %d million pixels", cel.place.w,
                    cel.place.h, PICTURE_MOST_PIXELS / 1'000'000);
    AsepriteCel *slot = ARRAY_APPEND(file->cels, file->cel_count);
    if (!slot)
        return FAIL_NO_MEMORY(error);
    *slot = cel;
    frame->cel_count++;
    return true;
}

bool aseprite_read_cel(Aseprite *file, Chunk *chunk, Error *error)
{
    Cursor *data = &chunk->data;
    int layer = take_word(data);
    if (layer >= file->layer_count)
        return FAIL(error, "a cel is on layer %d, of which there is none", layer);
    AsepriteCel cel = {.layer = &file->layers[layer], .place.x = (int16_t)take_word(data)};
    cel.place.y = (int16_t)take_word(data);
    cel.opacity = take_byte(data);
    int type = take_word(data);
    cel.z_index = (int16_t)take_word(data);
    take(data, 5);
    file->has_later_parts |= cel.layer->shown && type > CEL_TILEMAP;
    if (!cel.layer->shown || cel.layer->is_group || type > CEL_COMPRESSED)
        return true;
    /* A link that leads nowhere is to a tilemap's cel. */
    if (type == CEL_LINKED)
        return !link_cel(file, &cel, take_word(data)) || add_cel(file, cel, error);
    cel.place.w = take_word(data);
    cel.place.h = take_word(data);
    cel.compressed = type == CEL_COMPRESSED;
    cel.data = *data;
    return add_cel(file, cel, error);
}
