#include "stage.h"

#include "ink.h"

#include <stdlib.h>
#include <string.h>

/* One layer's share in a clip. */
typedef struct {
    const Art *twin; /* matches the body's art frame for frame */
    Steps steps;     /* none, with no twin, if the layer is not drawn */
    bool mirrored;
} Line;

typedef struct {
    const Stage *stage;
    const Reel *reel;
    const Staging *staging;
    Footing footing;
    Line lines[MOST_LAYERS];
    int pose_count;
} Scene;

bool stage_set(Stage *stage, Draft *draft, View view, Error *error)
{
    *stage = (Stage){.draft = draft, .view = view};
    for (int i = 0; i < draft->art_count; i++) {
        stage->troupes[i] = troupe_gather(&draft->arts[i], view);
        if (!troupe_sort_titles(&stage->troupes[i]))
            return FAIL_NO_MEMORY(error);
    }
    stage->troupe = stage->troupes[draft->body - draft->arts];
    return true;
}

void stage_free(Stage *stage)
{
    for (int i = 0; i < MOST_ARTS; i++)
        free(stage->troupes[i].by_title);
}

static bool is_twin(const Draft *draft, const Art *art, const Reel *reel)
{
    const Art *body = draft->body;
    if (art->frame_count != body->frame_count || art->frame_count < 2 ||
        (!art->reels_guessed && !body->reels_guessed))
        return false;
    for (int i = 0; i < reel->steps.count; i++) {
        int number = reel->steps.items[i].frame - body->first_frame;
        if (number < 0 || number >= body->frame_count)
            return false;
    }
    return true;
}

/* The reel of another layer's art that goes with the body's. */
static Part accompany(const Scene *scene, const Art *art)
{
    const Troupe *body = &scene->stage->troupe;
    const Troupe *troupe = &scene->stage->troupes[art - scene->stage->draft->arts];
    Direction direction = troupe_drawn_facing(body, scene->reel);
    if (!troupe->faces[direction])
        direction = art->facing;
    Part part = troupe_play_title(troupe, scene->reel->meaning.title, direction);
    int motion = troupe_motion(body, scene->reel);
    return part.reel ? part
                     : troupe_play(troupe, motion == NO_MOTION ? MOTION_IDLE : motion, direction);
}

static Line find_line(const Scene *scene, int layer)
{
    Draft *draft = scene->stage->draft;
    const Track *track = &scene->staging->tracks[layer];
    Line line = {};
    const Art *given = layer == LAYER_HEAD ? draft->given_head : nullptr;
    const Art *art = given ? given : draft_find_art(draft, draft->outline.layers[layer]);
    if (track->hidden)
        return line;
    if (layer == LAYER_BODY) {
        line.steps = scene->reel->steps;
    } else if (track->steps.count && !given) {
        line.steps = track->steps;
    } else if (art && is_twin(draft, art, scene->reel)) {
        line.twin = art;
    } else if (art) {
        Part part = accompany(scene, art);
        line.steps = part.reel->steps;
        line.steps.count = part.extent == EXTENT_WHOLE ? line.steps.count : 1;
        line.mirrored = part.mirrored != (part.reel->staging && part.reel->staging->mirrored);
    }
    return line;
}

static Step step_for_pose(const Scene *scene, Steps steps, int pose)
{
    return steps.items ? steps.items[(int64_t)pose * steps.count / scene->pose_count] : (Step){};
}

static Point centred_on(Vec centre, Size size)
{
    return (Point){(int)round_up_half(centre.x - size.w / 2.0),
                   (int)round_up_half(centre.y - size.h / 2.0)};
}

/* The layer's first frame gives its chin, so that its own animation is not cancelled out. */
static Point perched_on(Draft *draft, PoseLayer layer, int first_frame, PoseLayer beneath)
{
    const SheetFrame *frames = draft->sheet->frames;
    bool in_register = size_equal(frames[layer.frame].size, frames[first_frame].size);
    Ink ink = frame_ink(draft, in_register ? first_frame : layer.frame);
    Vec neck = frame_ink(draft, beneath.frame).neck;
    double chin = layer.flip ? frames[layer.frame].size.w - ink.centre : ink.centre;
    double across = beneath.flip ? frames[beneath.frame].size.w - neck.x : neck.x;
    int overlap = 1 + ink.bounds.h / 8;
    return (Point){beneath.offset.x + (int)lround(across - chin),
                   beneath.offset.y + (int)neck.y + overlap - ink.bounds.y - ink.bounds.h};
}

/* As a paper doll's parts are: on frames like the body's, and a head high up on them. */
static bool is_drawn_in_place(const Scene *scene, int layer, int first_frame)
{
    Draft *draft = scene->stage->draft;
    int body_frame = scene->reel->steps.items[0].frame;
    if (!size_equal(draft->sheet->frames[first_frame].size, draft->sheet->frames[body_frame].size))
        return false;
    Rect head = frame_ink(draft, first_frame).bounds, body = frame_ink(draft, body_frame).bounds;
    return layer != LAYER_HEAD ||
           (scene->lines[layer].twin && head.y + head.h <= body.y + body.h * 3 / 4);
}

static int line_frame(const Scene *scene, const Line *line, int pose)
{
    if (!line->twin)
        return step_for_pose(scene, line->steps, pose).frame;
    return step_for_pose(scene, scene->reel->steps, pose).frame -
           scene->stage->draft->body->first_frame + line->twin->first_frame;
}

static Vec nudge_for_pose(Values nudges, int pose)
{
    return nudges.count == 1 || pose < nudges.count ? value_for_pose(nudges, pose) : (Vec){0, 0};
}

/* From the body frame's corner. A head goes on the body, and anything else on the head. */
static PoseLayer place_layer(const Scene *scene, int layer, int pose, PoseLayer beneath)
{
    Draft *draft = scene->stage->draft;
    const Line *line = &scene->lines[layer];
    const Track *track = &scene->staging->tracks[layer];
    bool replaced = layer == LAYER_HEAD && draft->given_head;
    bool flipped = !replaced && value_for_pose(track->flip, pose).x != 0;
    PoseLayer placed = {line_frame(scene, line, pose), {0, 0}, line->mirrored != flipped, layer};
    Size size = draft->sheet->frames[placed.frame].size;
    Mark anchor = layer == LAYER_HEAD ? draft->notes[beneath.frame].head : (Mark){};
    if (anchor.known && beneath.flip)
        anchor.at.x = draft->sheet->frames[beneath.frame].size.w - anchor.at.x;
    if (track->at.count)
        placed.offset = centred_on(value_for_pose(track->at, pose), size);
    else if (anchor.known)
        placed.offset =
            centred_on((Vec){beneath.offset.x + anchor.at.x, beneath.offset.y + anchor.at.y}, size);
    else if (layer != LAYER_BODY && !is_drawn_in_place(scene, layer, line_frame(scene, line, 0)))
        placed.offset = perched_on(draft, placed, line_frame(scene, line, 0), beneath);
    Vec nudge = nudge_for_pose(track->nudge, pose);
    if (scene->reel->corrections)
        nudge = vec_add(nudge, nudge_for_pose(scene->reel->corrections[layer], pose));
    placed.offset.x += (int)lround(nudge.x);
    placed.offset.y += (int)lround(nudge.y);
    return placed;
}

/* Untimed clips get a pace that suits their length. */
static double pose_ticks(const Scene *scene, int pose)
{
    if (scene->staging->ticks.count)
        return value_for_pose(scene->staging->ticks, pose).x;
    for (int layer = 0; layer < scene->stage->draft->outline.layer_count; layer++) {
        Steps steps = scene->lines[layer].steps;
        if (steps.items && steps.count == scene->pose_count && steps.items[pose].ticks > 0)
            return steps.items[pose].ticks;
    }
    int motion = troupe_motion(&scene->stage->troupe, scene->reel);
    if (motion == MOTION_IDLE)
        return round(clamp(50.0 / scene->pose_count, 4, 24));
    bool cycles = motion == MOTION_WALK || motion == MOTION_CLIMB;
    return round(clamp(36.0 / scene->pose_count, 3, cycles ? 10 : 6));
}

static bool is_drawn(const Line *line)
{
    return line->twin || line->steps.count > 0;
}

static bool make_pose(const Scene *scene, int number, Pose *pose, Error *error)
{
    const Draft *draft = scene->stage->draft;
    const LayerOrder *order =
        scene->staging->order.count ? &scene->staging->order : &draft->outline.order;
    *pose = (Pose){pose_ticks(scene, number), calloc((size_t)order->count, sizeof(PoseLayer)), 0};
    if (!pose->layers)
        return FAIL_NO_MEMORY(error);
    PoseLayer body = place_layer(scene, LAYER_BODY, number, (PoseLayer){}), top = body;
    if (is_drawn(&scene->lines[LAYER_HEAD]))
        top = place_layer(scene, LAYER_HEAD, number, body);
    Point feet = footing_feet(draft, &scene->footing, body.frame, number);
    for (int i = 0; i < order->count; i++) {
        int layer = order->items[i];
        if (!is_drawn(&scene->lines[layer]))
            continue;
        PoseLayer placed = place_layer(scene, layer, number, layer == LAYER_HEAD ? body : top);
        placed.offset = (Point){placed.offset.x - feet.x, placed.offset.y - feet.y};
        if (scene->staging->mirrored) {
            placed.offset.x = -placed.offset.x - draft->sheet->frames[placed.frame].size.w;
            placed.flip = !placed.flip;
        }
        pose->layers[pose->layer_count++] = placed;
    }
    return true;
}

/* The narrowest pose of a walk looks most like standing, and the widest like a leap. One of quite
 * another height than the first is some other action that shares the strip. */
static int still_pose(const Scene *scene, Extent extent)
{
    enum { MOST_COMPARED = 8 };
    Steps steps = scene->reel->steps;
    Rect first = frame_ink(scene->stage->draft, steps.items[0].frame).bounds;
    int best = 0, best_width = first.w, wanted = extent == EXTENT_STRIDING ? 1 : -1;
    for (int i = 1; i < steps.count && i < MOST_COMPARED; i++) {
        Rect bounds = frame_ink(scene->stage->draft, steps.items[i].frame).bounds;
        bool grounded = extent == EXTENT_STRIDING || bounds.y + bounds.h >= first.y + first.h;
        if ((bounds.w - best_width) * wanted > 0 && abs(bounds.h - first.h) * 6 <= first.h &&
            grounded) {
            best = i;
            best_width = bounds.w;
        }
    }
    return best;
}

bool stage_clip(const Stage *stage, const Reel *reel, Extent extent, Clip *clip, Error *error)
{
    static const Staging unstaged;
    Scene scene = {.stage = stage,
                   .reel = reel,
                   .staging = reel->staging ? reel->staging : &unstaged,
                   .footing = stage_footing(stage, reel),
                   .pose_count = reel->steps.count};
    for (int layer = 0; layer < stage->draft->outline.layer_count; layer++) {
        scene.lines[layer] = find_line(&scene, layer);
        /* A body that holds still lets a head blink. */
        if (reel->steps.count == 1)
            scene.pose_count = (int)greater(scene.pose_count, scene.lines[layer].steps.count);
    }
    int first = extent == EXTENT_WHOLE ? 0 : still_pose(&scene, extent);
    int count = extent == EXTENT_WHOLE ? scene.pose_count : 1;
    stage->draft->pose_count += count;
    if (stage->draft->pose_count > 4 * (int64_t)MOST_STEPS)
        return FAIL(error, "the clips are longer than the limit of %d poses in all", MOST_STEPS);
    const char *const names[] = {reel->name, "idle", "jump"};
    clip->name = strdup(names[extent]);
    clip->poses = calloc((size_t)count, sizeof *clip->poses);
    clip->source = (ClipSource){strdup(reel->name), reel->views, first, scene.pose_count,
                                scene.staging->mirrored};
    if (!clip->name || !clip->poses || !clip->source.name)
        return FAIL_NO_MEMORY(error);
    for (; clip->pose_count < count; clip->pose_count++)
        if (!make_pose(&scene, first + clip->pose_count, &clip->poses[clip->pose_count], error))
            return false;
    return true;
}

void clip_free(Clip *clip)
{
    for (int i = 0; i < clip->pose_count; i++)
        free(clip->poses[i].layers);
    free(clip->poses);
    free(clip->name);
    free(clip->source.name);
}
