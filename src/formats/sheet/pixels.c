#include "gambol/sheet_picture.h"

#include "ink.h"

uint32_t pixel_over(uint32_t under, uint32_t over)
{
    int top = (int)pixel_alpha(over), bottom = (int)pixel_alpha(under);
    if (top == 0)
        return under;
    if (top == 0xff || bottom == 0)
        return over;
    int alpha = top + bottom - (top * bottom + 127) / 255;
    uint32_t pixel = (uint32_t)alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        int from = (int)(under >> shift & 0xff), to = (int)(over >> shift & 0xff);
        pixel |= (uint32_t)(from + (to - from) * top / alpha) << shift;
    }
    return pixel;
}

const uint32_t *frame_row(const Sheet *sheet, const SheetFrame *frame, int y, ptrdiff_t *step)
{
    const Picture *picture = &sheet->pictures[frame->picture];
    Rect source = frame->source;
    int right = source.x + source.w - 1, bottom = source.y + source.h - 1;
    const Point starts[] = {{source.x, source.y + y},
                            {source.x + y, bottom},
                            {right, bottom - y},
                            {right - y, source.y}};
    const ptrdiff_t steps[] = {1, -picture->w, -1, picture->w};
    Point start = starts[frame->quarter_turns];
    *step = steps[frame->quarter_turns];
    return picture_row(picture, start.y) + start.x;
}

static void lay_frame(const Sheet *sheet, PlacedLayer layer, Picture *target)
{
    Rect place = layer.place;
    for (int y = 0; y < place.h && place.w > 0; y++) {
        ptrdiff_t step;
        const uint32_t *from = frame_row(sheet, &sheet->frames[layer.frame], y, &step);
        uint32_t *to = picture_row(target, place.y + y) + place.x;
        for (int x = 0; x < place.w; x++)
            to[x] = pixel_over(to[x], from[step * (layer.flip ? place.w - 1 - x : x)]);
    }
}

Rect sheet_pose_area(const Sheet *sheet, Shown shown)
{
    Rect area = {};
    for (int i = 0; i < sheet_layer_count(sheet, shown); i++)
        area = rect_around(area, sheet_place_layer(sheet, shown, i).place);
    return area.w > 0 ? area : (Rect){0, -1, 1, 1};
}

bool sheet_find_reach(Sheet *sheet, Error *error)
{
    Rect reach = {};
    for (int clip = 0; clip < sheet->clip_count; clip++)
        for (int i = 0; i < 2 * sheet->clips[clip].pose_count; i++)
            reach = rect_around(reach, sheet_pose_area(sheet, (Shown){clip, i / 2, i % 2}));
    double w = greater(reach.w, 1), h = greater(reach.h, 1);
    sheet->reach = reach;
    sheet->most_scale =
        (int)lesser(PICTURE_MOST_SIDE / greater(w, h), sqrt(PICTURE_MOST_PIXELS / (w * h)));
    return sheet->most_scale > 0 ||
           FAIL(error,
                "a character of %dx%d is past the limit of %d pixels a side and %d million in all",
                reach.w, reach.h, PICTURE_MOST_SIDE, PICTURE_MOST_PIXELS / 1'000'000);
}

bool sheet_pose_picture(const Sheet *sheet, Shown shown, Picture *picture, Error *error)
{
    Rect area = sheet_pose_area(sheet, shown);
    if (!picture_create(picture, area.w, area.h, error))
        return false;
    for (int i = 0; i < sheet_layer_count(sheet, shown); i++) {
        PlacedLayer layer = sheet_place_layer(sheet, shown, i);
        layer.place.x -= area.x;
        layer.place.y -= area.y;
        lay_frame(sheet, layer, picture);
    }
    return true;
}
