/* Flattening an Aseprite file's frames. */
#include "aseprite.h"

#include "gambol/rect.h"

#include <libdeflate.h>
#include <stdlib.h>

typedef struct {
    const Aseprite *file;
    struct libdeflate_decompressor *inflater;
    uint8_t *unpacked; /* room for the largest cel */
    Rgba *row;         /* and for one row of the canvas */
    const Rgba *palette;
    Rect area; /* of the canvas, that the frame's picture covers */
    const AsepriteCel *next_cel, *end;
} Easel;

static size_t cel_bytes(const Aseprite *file, const AsepriteCel *cel)
{
    return (size_t)cel->place.w * (size_t)cel->place.h * (size_t)file->pixel_bytes;
}

static const uint8_t *unpack(const Easel *easel, const AsepriteCel *cel)
{
    size_t size = cel_bytes(easel->file, cel);
    if (!cel->compressed)
        return cel->data.left >= size ? cel->data.at : nullptr;
    return libdeflate_zlib_decompress(easel->inflater, cel->data.at, cel->data.left,
                                      easel->unpacked, size, nullptr) == LIBDEFLATE_SUCCESS
               ? easel->unpacked
               : nullptr;
}

static const Rgba *read_row(const Easel *easel, const AsepriteLayer *layer, const uint8_t *from,
                            int width)
{
    Rgba *to = easel->row;
    int clear = layer->is_background ? -1 : easel->file->clear_index;
    if (easel->file->pixel_bytes == sizeof *to)
        return (const Rgba *)from;
    if (easel->file->pixel_bytes == 2)
        for (ptrdiff_t x = 0; x < width; x++)
            to[x] = (Rgba){from[2 * x], from[2 * x], from[2 * x], from[2 * x + 1]};
    else
        for (int x = 0; x < width; x++)
            to[x] = from[x] == clear ? (Rgba){} : easel->palette[from[x]];
    return to;
}

static bool paint_cel(const Easel *easel, const AsepriteCel *cel, Picture *picture, Error *error)
{
    Rect part = rect_shared(cel->place, easel->area);
    if (part.w == 0)
        return true;
    const uint8_t *pixels = unpack(easel, cel);
    if (!pixels)
        return FAIL(error, "layer '%.60s': the pixels are damaged", cel->layer->name);
    int opacity = (cel->opacity * cel->layer->opacity + 127) / 255;
    for (int y = part.y; y < part.y + part.h; y++) {
        ptrdiff_t first = (ptrdiff_t)(y - cel->place.y) * cel->place.w + part.x - cel->place.x;
        const Rgba *row =
            read_row(easel, cel->layer, pixels + first * easel->file->pixel_bytes, part.w);
        blend_row(picture_row(picture, y - easel->area.y) + part.x - easel->area.x, row, part.w,
                  cel->layer->blend, opacity);
    }
    return true;
}

/* Whether the layer is inside the group, which is null for the whole sprite. If so, `*apart` is the
 * outermost group between them that is painted apart, or null. */
static bool is_inside(const AsepriteLayer *layer, const AsepriteLayer *group,
                      const AsepriteLayer **apart)
{
    *apart = nullptr;
    for (layer = layer->group; layer && layer != group; layer = layer->group)
        *apart = layer->is_apart ? layer : *apart;
    return layer == group;
}

static bool paint_group(Easel *easel, const AsepriteLayer *group, Picture *picture, Error *error);

static bool paint_apart(Easel *easel, const AsepriteLayer *group, Picture *picture, Error *error)
{
    Picture apart;
    bool done = picture_create(&apart, picture->w, picture->h, error) &&
                paint_group(easel, group, &apart, error);
    for (int i = 0; done && i < picture->w * picture->h; i++)
        if (pixel_alpha(apart.pixels[i]))
            picture->pixels[i] =
                blend_pixel(picture->pixels[i], apart.pixels[i], group->blend, group->opacity);
    picture_free(&apart);
    return done;
}

/* Paints cels for as long as they are inside the group. */
static bool paint_group(Easel *easel, const AsepriteLayer *group, Picture *picture, Error *error)
{
    bool done = true;
    for (const AsepriteLayer *apart;
         done && easel->next_cel < easel->end && is_inside(easel->next_cel->layer, group, &apart);)
        done = apart ? paint_apart(easel, apart, picture, error)
                     : paint_cel(easel, easel->next_cel++, picture, error);
    return done;
}

/* A cel's place among its layer's neighbours, or that of a group around it. */
typedef struct {
    const AsepriteLayer *layer;
    int z_index;
} Standing;

/* A z-index moves a cel neither out of its group nor behind the background. */
static int back_to_front(const void *a, const void *b)
{
    const AsepriteCel *first = a, *second = b;
    Standing one = {first->layer, first->z_index}, other = {second->layer, second->z_index};
    while (one.layer->group != other.layer->group) {
        Standing *deeper = one.layer->level > other.layer->level ? &one : &other;
        *deeper = (Standing){deeper->layer->group, 0};
    }
    if (one.layer->is_background != other.layer->is_background)
        return other.layer->is_background - one.layer->is_background;
    int order = one.layer->rank + one.z_index - other.layer->rank - other.z_index;
    return order ? order : one.z_index - other.z_index;
}

static Rect painted_area(const Aseprite *file, const AsepriteFrame *frame)
{
    Rect canvas = {0, 0, file->size.w, file->size.h}, area = {};
    for (int i = 0; i < frame->cel_count; i++)
        area = rect_around(area, rect_shared(file->cels[frame->first_cel + i].place, canvas));
    return area.w > 0 ? area : (Rect){0, 0, 1, 1};
}

/* Each group that is painted apart costs a picture as large as the frame's. */
static bool count_work(const Aseprite *file, const AsepriteFrame *frame, Size area, Error *error)
{
    int64_t *work = &file->draft->cel_pixels;
    for (int i = 0; i < frame->cel_count; i++) {
        const AsepriteCel *cel = &file->cels[frame->first_cel + i];
        int64_t held = 0;
        for (const AsepriteLayer *group = cel->layer->group; group; group = group->group)
            if (group->is_apart &&
                !add_up_pixels(&held, area, PICTURE_MOST_PIXELS, "groups within groups", error))
                return false;
        *work += held;
        if (!add_up_pixels(work, (Size){cel->place.w, cel->place.h}, 8 * (int64_t)MOST_SHEET_PIXELS,
                           "cels", error))
            return false;
    }
    return true;
}

bool aseprite_add_frames(Aseprite *file, Error *error)
{
    Draft *draft = file->draft;
    for (int i = 0; i < file->frame_count; i++) {
        Rect area = painted_area(file, &file->frames[i]);
        SheetFrame frame = {.picture = draft->sheet->picture_count,
                            .source = {0, 0, area.w, area.h},
                            .trim = {area.x, area.y},
                            .size = file->size};
        FrameNotes *notes = nullptr;
        if (!draft_plan_picture(draft, (Size){area.w, area.h}, error) ||
            !count_work(file, &file->frames[i], (Size){area.w, area.h}, error) ||
            !(notes = draft_add_frame(draft, file->art, frame, error)))
            return FAIL_IN(error, "frame %d", i + 1);
        notes->ticks = file->frames[i].ticks;
    }
    return true;
}

static bool paint_frame(Easel easel, int number, Error *error)
{
    const Aseprite *file = easel.file;
    const AsepriteFrame *frame = &file->frames[number];
    Sheet *sheet = file->draft->sheet;
    Picture *picture = &sheet->pictures[sheet->frames[file->art->first_frame + number].picture];
    easel.area = painted_area(file, frame);
    easel.palette = frame->palette;
    if (!picture_create(picture, easel.area.w, easel.area.h, error))
        return false;
    if (frame->cel_count == 0)
        return true;
    AsepriteCel *cels = file->cels + frame->first_cel;
    qsort(cels, (size_t)frame->cel_count, sizeof *cels, back_to_front);
    easel.next_cel = cels;
    easel.end = cels + frame->cel_count;
    return paint_group(&easel, nullptr, picture, error);
}

bool aseprite_paint(Aseprite *file, Error *error)
{
    double largest_cel = 1;
    for (int i = 0; i < file->cel_count; i++)
        largest_cel = greater(largest_cel, (double)cel_bytes(file, &file->cels[i]));
    Easel easel = {file, libdeflate_alloc_decompressor(), malloc((size_t)largest_cel),
                   .row = malloc((size_t)file->size.w * sizeof *easel.row)};
    bool done = (easel.inflater && easel.unpacked && easel.row) || FAIL_NO_MEMORY(error);
    for (int i = 0; done && i < file->frame_count; i++)
        done = paint_frame(easel, i, error) || FAIL_IN(error, "frame %d", i + 1);
    libdeflate_free_decompressor(easel.inflater);
    free(easel.unpacked);
    free(easel.row);
    return done;
}
