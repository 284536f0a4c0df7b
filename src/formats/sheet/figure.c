/* The feet and the collision box, from the opaque pixels where no file gives them. */
#include "ink.h"
#include "stage.h"

/* The point by which frames of different sizes are lined up. */
static Point origin(const Draft *draft, int frame)
{
    Mark pivot = draft->notes[frame].pivot;
    Size size = draft->sheet->frames[frame].size;
    return pivot.known ? pivot.at : (Point){size.w / 2, size.h};
}

/* It is kept, since every clip may stand as one long reel does. */
static int shift_to_ground(Draft *draft, const Reel *standing)
{
    Reel *reel = &draft->body->reels[standing - draft->body->reels];
    for (int i = 0; !reel->has_ground && i < reel->steps.count; i++) {
        int frame = reel->steps.items[i].frame;
        int ground = frame_ground(draft, frame) - origin(draft, frame).y;
        reel->ground = i == 0 || ground > reel->ground ? ground : reel->ground;
    }
    reel->has_ground = true;
    return reel->ground;
}

/* A figure that is nearly in the middle of its frame was meant to be there. */
static int shift_to_centre(Draft *draft, const Reel *reel)
{
    int frame = reel->steps.items[0].frame;
    Ink ink = frame_ink(draft, frame);
    double shift = ink.centre - origin(draft, frame).x;
    double tolerance = draft->notes[frame].pivot.known ? ink.bounds.w / 2.0 : ink.core_width / 6.0;
    return fabs(shift) <= greater(tolerance, 1) ? 0 : (int)lround(shift);
}

/* Frames of one size, or with pivots, were drawn in register: a jump may then leave the ground. */
static bool in_register(const Draft *draft, const Reel *a, const Reel *b)
{
    int first = a->steps.items[0].frame, second = b->steps.items[0].frame;
    return (draft->notes[first].pivot.known && draft->notes[second].pivot.known) ||
           size_equal(draft->sheet->frames[first].size, draft->sheet->frames[second].size);
}

static Part standing_like(const Stage *stage, const Reel *reel, Direction direction)
{
    Part part = troupe_play(&stage->troupe, MOTION_IDLE, direction);
    return part.reel && in_register(stage->draft, part.reel, reel) ? part : (Part){.reel = reel};
}

static Point measure_shift(const Stage *stage, const Reel *reel)
{
    Part standing = standing_like(stage, reel, troupe_drawn_facing(&stage->troupe, reel));
    const Staging *staging = standing.reel->staging;
    bool turned = standing.reel != reel && standing.mirrored != (staging && staging->mirrored);
    int across = shift_to_centre(stage->draft, standing.reel) * (turned ? -1 : 1);
    int motion = troupe_motion(&stage->troupe, reel);
    const Reel *grounded = standing.reel;
    if (stage->view == VIEW_TOP)
        grounded = standing_like(stage, reel, DIRECTION_RIGHT).reel;
    else if (motion == MOTION_IDLE || motion == MOTION_WALK)
        grounded = reel;
    return (Point){across, shift_to_ground(stage->draft, grounded)};
}

Footing stage_footing(const Stage *stage, const Reel *reel)
{
    const Mark *feet = stage->draft->outline.feet;
    View other = stage->view == VIEW_SIDE ? VIEW_TOP : VIEW_SIDE;
    bool borrowed = !(reel->views & 1U << stage->view);
    /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): there are only two views. */
    bool shared = reel->views == BOTH_VIEWS && !feet[stage->view].known;
    Footing footing = {.fixed = feet[borrowed || shared ? other : stage->view]};
    if (reel->staging)
        footing.given = reel->staging->feet;
    if (!footing.given.count && !footing.fixed.known)
        footing.shift = measure_shift(stage, reel);
    return footing;
}

Point footing_feet(const Draft *draft, const Footing *footing, int frame, int pose)
{
    if (footing->given.count) {
        Vec feet = value_for_pose(footing->given, pose);
        return (Point){(int)lround(feet.x), (int)lround(feet.y)};
    }
    if (footing->fixed.known)
        return footing->fixed.at;
    if (draft->notes[frame].feet.known)
        return draft->notes[frame].feet.at;
    Point from = origin(draft, frame);
    return (Point){from.x + footing->shift.x, from.y + footing->shift.y};
}

Figure stage_figure(const Stage *stage, Part standing, int clip)
{
    Draft *draft = stage->draft;
    const Pose *pose = &draft->sheet->clips[clip].poses[0];
    int height = 1;
    for (int i = 0; i < pose->layer_count; i++) {
        PoseLayer layer = pose->layers[i];
        height = (int)greater(height, -layer.offset.y - frame_ink(draft, layer.frame).bounds.y);
    }
    if (draft->outline.box[stage->view].w)
        return (Figure){draft->outline.box[stage->view], height};
    int frame = standing.reel->steps.items[0].frame;
    Size box = draft->notes[frame].box;
    bool drawn_from_above = stage->troupe.faces[DIRECTION_DOWN];
    if (box.w && (stage->view == VIEW_TOP) == drawn_from_above)
        return (Figure){box, height};
    int width = box.w ? box.w : frame_ink(draft, frame).core_width;
    int depth = (int)greater(1, lesser(width * 0.7, height * 0.5));
    return (Figure){{width, stage->view == VIEW_SIDE ? height : depth}, height};
}
