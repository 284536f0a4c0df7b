/* A loaded sheet, as the JSON of --inspect. */
#include "names.h"

#include "gambol/sheet_loader.h"

#include <jansson.h>
#include <stdlib.h>

static json_t *describe_texts(char *const *texts, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        char *text = text_format("%s", texts[i]);
        if (text)
            text_make_printable(text);
        json_array_append_new(list, json_string(text));
        free(text);
    }
    return list;
}

static json_t *describe_clip(const Clip *clip)
{
    json_t *frames = json_array(), *ticks = json_array();
    for (int i = 0; i < clip->pose_count; i++) {
        json_array_append_new(frames, json_integer(clip->poses[i].layers[0].frame));
        json_array_append_new(ticks, json_real(clip->poses[i].ticks));
    }
    Point corner = clip->poses[0].layers[0].offset;
    return json_pack("{ss so so s[ii] si}", "name", clip->name, "frames", frames, "ticks", ticks,
                     "feet", -corner.x, -corner.y, "layers", clip->poses[0].layer_count);
}

static json_t *describe_roles(const Sheet *sheet, const Role *roles)
{
    json_t *directions = json_object();
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        Role role = roles[direction];
        if (role.clip != NO_CLIP)
            json_object_set_new(directions, heading_names[direction],
                                json_sprintf("%s%s", sheet->clips[role.clip].name,
                                             role.mirrored ? ", mirrored" : ""));
    }
    return directions;
}

static json_t *describe_view(const Sheet *sheet, View view)
{
    Figure figure = sheet->figure[view];
    json_t *object =
        json_pack("{s[ii] si}", "box", figure.box.w, figure.box.h, "height", figure.height);
    for (int motion = 0; motion < MOTION_COUNT; motion++)
        json_object_set_new(object, motion_names[motion],
                            describe_roles(sheet, sheet->cast[view][motion]));
    json_t *extras = json_array();
    for (int i = 0; i < sheet->extra_count[view]; i++)
        json_array_append_new(extras, describe_roles(sheet, sheet->extras[view][i]));
    json_object_set_new(object, "number_keys", extras);
    return object;
}

json_t *sheet_describe(const Sheet *sheet)
{
    int count = 0;
    for (int i = 0; i < sheet->own_frame_count; i++)
        count += !sheet->frames[i].blank;
    json_t *clips = json_array();
    for (int i = 0; i < sheet->clip_count; i++)
        json_array_append_new(clips, describe_clip(&sheet->clips[i]));
    const Clip *standing = &sheet->clips[sheet->cast[VIEW_SIDE][MOTION_IDLE][DIRECTION_RIGHT].clip];
    Size size = sheet->frames[standing->poses[0].layers[0].frame].size;
    return json_pack(
        "{ss si s[ii] so so so so so ss so so so}", "format", sheet->format, "frames", count,
        "frame_size", size.w, size.h, "tags", describe_texts(sheet->tags, sheet->tag_count),
        "characters", describe_texts(sheet->characters.items, sheet->characters.count), "guesses",
        describe_texts(sheet->guesses.items, sheet->guesses.count), "warnings",
        describe_texts(sheet->warnings.items, sheet->warnings.count), "files",
        describe_texts(sheet->files.items, sheet->files.count), "view",
        sheet->likely_view == VIEW_TOP ? "top" : "side", "side", describe_view(sheet, VIEW_SIDE),
        "top", describe_view(sheet, VIEW_TOP), "clips", clips);
}
