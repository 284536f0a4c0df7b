/* Flattening an Aseprite file's frames. A group with an opacity or a blend mode of its own is
 * painted apart and then laid on as one layer. */
#include "aseprite.h"

#include "gambol/sheet_picture.h"

#include <libdeflate.h>
#include <stdlib.h>

typedef struct {
    const Aseprite *file;
    const AsepriteFrame *frame;
    struct libdeflate_decompressor *inflater;
    uint8_t *unpacked; /* room for the largest cel */
    Rect area;         /* of the canvas, that the frame's picture covers */
    int next_cel;
} Easel;

static Rect within(Rect rect, Rect bounds)
{
    int left = (int)greater(rect.x, bounds.x), top = (int)greater(rect.y, bounds.y);
    return (Rect){left, top, (int)greater(0, lesser(rect.x + rect.w, bounds.x + bounds.w) - left),
                  (int)greater(0, lesser(rect.y + rect.h, bounds.y + bounds.h) - top)};
}

static size_t cel_bytes(const Aseprite *file, const AsepriteCel *cel)
{
    return (size_t)cel->place.w * (size_t)cel->place.h * (size_t)file->pixel_bytes;
}

static const uint8_t *unpack(const Easel *easel, const AsepriteCel *cel)
{
    size_t size = cel_bytes(easel->file, cel);
    if (!cel->compressed)
        return cel->size >= size ? cel->data : NULL;
    return libdeflate_zlib_decompress(easel->inflater, cel->data, cel->size, easel->unpacked, size,
                                      NULL) == LIBDEFLATE_SUCCESS
               ? easel->unpacked
               : NULL;
}

static uint32_t read_pixel(const Easel *easel, const AsepriteLayer *layer, const uint8_t *at)
{
    if (easel->file->pixel_bytes == 4)
        return (uint32_t)at[3] << 24 | (uint32_t)at[0] << 16 | (uint32_t)at[1] << 8 | at[2];
    if (easel->file->pixel_bytes == 2)
        return (uint32_t)at[1] << 24 | at[0] * 0x010101U;
    bool clear = *at == easel->file->clear_index && !layer->is_background;
    return clear ? 0 : easel->frame->palette[*at];
}

static bool paint_cel(const Easel *easel, const AsepriteCel *cel, Picture *picture, Error *error)
{
    const AsepriteLayer *layer = &easel->file->layers[cel->layer];
    Rect part = within(cel->place, easel->area);
    if (part.w == 0 || part.h == 0)
        return true;
    const uint8_t *pixels = unpack(easel, cel);
    if (!pixels)
        return FAIL(error, "layer '%.60s': the pixels are damaged", layer->name);
    int opacity = (cel->opacity * layer->opacity + 127) / 255;
    ptrdiff_t bytes = easel->file->pixel_bytes;
    for (int y = part.y; y < part.y + part.h; y++) {
        const uint8_t *from =
            pixels + bytes * ((ptrdiff_t)(y - cel->place.y) * cel->place.w + part.x - cel->place.x);
        uint32_t *to = picture_row(picture, y - easel->area.y) + part.x - easel->area.x;
        for (int x = 0; x < part.w; x++) {
            uint32_t pixel = read_pixel(easel, layer, from + x * bytes);
            if (pixel_alpha(pixel))
                to[x] = blend_pixel(to[x], pixel, layer->blend, opacity);
        }
    }
    return true;
}

static const AsepriteCel *next_cel(const Easel *easel)
{
    const AsepriteFrame *frame = easel->frame;
    return easel->next_cel < frame->cel_count
               ? &easel->file->cels[frame->first_cel + easel->next_cel]
               : NULL;
}

/* The outermost group below `outer` that holds the layer and is painted apart; or -1. */
static int group_apart(const Aseprite *file, int layer, int outer)
{
    int found = -1;
    for (int group = file->layers[layer].group; group > outer; group = file->layers[group].group)
        if (file->layers[group].opacity < 0xff || file->layers[group].blend != BLEND_NORMAL)
            found = group;
    return found;
}

static bool is_inside(const Aseprite *file, int layer, int group)
{
    while (layer > group)
        layer = file->layers[layer].group;
    return layer == group;
}

static bool paint_group(Easel *easel, int group, Picture *picture, Error *error);

static bool paint_apart(Easel *easel, int group, Picture *picture, Error *error)
{
    const AsepriteLayer *layer = &easel->file->layers[group];
    Picture apart;
    bool done = picture_create(&apart, picture->w, picture->h, error) &&
                paint_group(easel, group, &apart, error);
    for (int i = 0; done && i < picture->w * picture->h; i++)
        picture->pixels[i] =
            blend_pixel(picture->pixels[i], apart.pixels[i], layer->blend, layer->opacity);
    picture_free(&apart);
    return done;
}

/* Paints cels for as long as they are inside the group, which is -1 for the whole sprite. */
static bool paint_group(Easel *easel, int group, Picture *picture, Error *error)
{
    bool done = true;
    for (const AsepriteCel *cel;
         done && (cel = next_cel(easel)) && is_inside(easel->file, cel->layer, group);) {
        int inner = group_apart(easel->file, cel->layer, group);
        easel->next_cel += inner < 0;
        done = inner < 0 ? paint_cel(easel, cel, picture, error)
                         : paint_apart(easel, inner, picture, error);
    }
    return done;
}

static int back_to_front(const void *a, const void *b)
{
    const AsepriteCel *one = a, *other = b;
    int order = one->layer + one->z_index - other->layer - other->z_index;
    return order ? order : one->z_index - other->z_index;
}

static Rect painted_area(const Aseprite *file, const AsepriteFrame *frame)
{
    Rect canvas = {0, 0, file->size.w, file->size.h}, area = {0};
    for (int i = 0; i < frame->cel_count; i++)
        area = rect_union(area, within(file->cels[frame->first_cel + i].place, canvas));
    return area.w > 0 && area.h > 0 ? area : (Rect){0, 0, 1, 1};
}

static bool paint_frame(Draft *draft, Art *art, Easel easel, Error *error)
{
    Rect area = easel.area = painted_area(easel.file, easel.frame);
    Picture *picture = draft_create_picture(draft, (Size){area.w, area.h}, error);
    if (!picture || !paint_group(&easel, -1, picture, error))
        return false;
    SheetFrame frame = {.picture = draft->sheet->picture_count - 1,
                        .source = {0, 0, area.w, area.h},
                        .trim = {area.x, area.y},
                        .size = easel.file->size};
    FrameNotes *notes = draft_add_frame(draft, art, frame, error);
    if (notes)
        notes->ticks = easel.frame->ticks;
    return notes != NULL;
}

/* Adds up the work and the memory before any of it is spent. */
static bool survey(const Aseprite *file, size_t *largest_cel, Error *error)
{
    const double most_painted = 8.0 * MOST_SHEET_PIXELS;
    double kept = 0, painted = 0;
    if (greater(file->size.w, file->size.h) > PICTURE_MOST_SIDE || !file->size.w || !file->size.h)
        return FAIL(error, "a sprite of %dx%d is outside the limits of 1 to %d pixels a side",
                    file->size.w, file->size.h, PICTURE_MOST_SIDE);
    for (int i = 0; i < file->frame_count; i++) {
        const AsepriteFrame *frame = &file->frames[i];
        Rect area = painted_area(file, frame);
        kept += (double)area.w * area.h;
        for (int j = 0; j < frame->cel_count; j++) {
            const AsepriteCel *cel = &file->cels[frame->first_cel + j];
            double pixels = (double)cel->place.w * cel->place.h;
            if (pixels > PICTURE_MOST_PIXELS)
                return FAIL(error,
                            "frame %d: a cel of %dx%d is past the limit of %d million pixels",
                            i + 1, cel->place.w, cel->place.h, PICTURE_MOST_PIXELS / 1000000);
            painted += pixels + (group_apart(file, cel->layer, -1) >= 0) * (double)area.w * area.h;
            *largest_cel = (size_t)greater((double)*largest_cel, (double)cel_bytes(file, cel));
        }
    }
    return (kept <= MOST_SHEET_PIXELS && painted <= most_painted) ||
           FAIL(error,
                "is past the limit of %d million pixels in its frames, or %.0f million in "
                "its cels",
                MOST_SHEET_PIXELS / 1000000, floor(most_painted / 1e6));
}

bool aseprite_paint(Draft *draft, Art *art, Aseprite *file, Error *error)
{
    size_t largest_cel = 1;
    if (!survey(file, &largest_cel, error))
        return false;
    Easel easel = {
        .file = file, .inflater = libdeflate_alloc_decompressor(), .unpacked = malloc(largest_cel)};
    bool done = (easel.inflater && easel.unpacked) || FAIL_NO_MEMORY(error);
    for (int i = 0; done && i < file->frame_count; i++) {
        easel.frame = &file->frames[i];
        if (easel.frame->cel_count > 1)
            qsort(file->cels + easel.frame->first_cel, (size_t)easel.frame->cel_count,
                  sizeof *file->cels, back_to_front);
        done = paint_frame(draft, art, easel, error) || FAIL_IN(error, "frame %d", i + 1);
    }
    libdeflate_free_decompressor(easel.inflater);
    free(easel.unpacked);
    return done;
}
