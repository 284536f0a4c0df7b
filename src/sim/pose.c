#include "gambol/sheet.h"

Size sheet_frame_upright(const SheetFrame *frame)
{
    Rect source = frame->source;
    return frame->quarter_turns % 2 ? (Size){source.h, source.w} : (Size){source.w, source.h};
}

int sheet_layer_count(const Sheet *sheet, Shown shown)
{
    return shown.clip == NO_CLIP ? 0 : sheet->clips[shown.clip].poses[shown.pose].layer_count;
}

PlacedLayer sheet_place_layer(const Sheet *sheet, Shown shown, int layer)
{
    const PoseLayer *part = &sheet->clips[shown.clip].poses[shown.pose].layers[layer];
    const SheetFrame *frame = &sheet->frames[part->frame];
    Size upright = sheet_frame_upright(frame);
    Rect place = {frame->trim.x, part->offset.y + frame->trim.y, upright.w, upright.h};
    if (part->flip)
        place.x = frame->size.w - place.x - place.w;
    place.x += part->offset.x;
    if (shown.mirrored)
        place.x = -place.x - place.w;
    return (PlacedLayer){part->frame, place, part->flip != shown.mirrored};
}

double clip_length(const Clip *clip)
{
    double length = 0;
    for (int i = 0; i < clip->pose_count; i++)
        length += clip->poses[i].ticks;
    return length;
}

int clip_pose_at(const Clip *clip, double tick, int *ticks_left)
{
    double left = -fmod(tick, clip_length(clip));
    int pose = 0;
    while ((left += clip->poses[pose].ticks) <= 0 && pose + 1 < clip->pose_count)
        pose++;
    *ticks_left = (int)greater(1, ceil(left));
    return pose;
}
