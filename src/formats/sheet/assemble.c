/* Fills the sheet's tables of roles. A reel becomes a clip when it is first given a part, and the
 * two views share the clip unless their feet or heads differ. */
#include "stage.h"

#include "gambol/array.h"
#include "gambol/sheet_picture.h"

#include <stdlib.h>

/* The clips made from one reel, counted from 1. */
typedef struct {
    int clips[VIEW_COUNT][EXTENT_COUNT];
    bool title_plays[VIEW_COUNT]; /* kept at each title's first reel */
} Made;

typedef struct {
    Stage stage;
    Made *made; /* for each of the body's reels */
} Assembly;

static bool poses_equal(const Pose *a, const Pose *b)
{
    bool equal = a->ticks == b->ticks && a->layer_count == b->layer_count;
    for (int i = 0; equal && i < a->layer_count; i++) {
        PoseLayer one = a->layers[i], other = b->layers[i];
        equal = one.frame == other.frame && one.flip == other.flip &&
                one.offset.x == other.offset.x && one.offset.y == other.offset.y;
    }
    return equal;
}

static bool clips_equal(const Clip *a, const Clip *b)
{
    bool equal = a->pose_count == b->pose_count;
    for (int i = 0; equal && i < a->pose_count; i++)
        equal = poses_equal(&a->poses[i], &b->poses[i]);
    return equal;
}

static Made *made_from(const Assembly *assembly, const Reel *reel)
{
    return &assembly->made[reel - assembly->stage.troupe.art->reels];
}

static bool find_clip(const Assembly *assembly, Part part, int *index, Error *error)
{
    Sheet *sheet = assembly->stage.draft->sheet;
    Made *made = made_from(assembly, part.reel);
    int *number = &made->clips[assembly->stage.view][part.extent];
    if (!*number) {
        Clip *clip = ARRAY_APPEND(sheet->clips, sheet->clip_count);
        if (!clip)
            return FAIL_NO_MEMORY(error);
        if (!stage_clip(&assembly->stage, part.reel, part.extent, clip, error))
            return false;
        int from_side = made->clips[VIEW_SIDE][part.extent];
        bool shared = from_side && clips_equal(clip, &sheet->clips[from_side - 1]);
        if (shared)
            clip_free(&sheet->clips[--sheet->clip_count]);
        *number = shared ? from_side : sheet->clip_count;
    }
    assembly->made[part.reel->first_of_title].title_plays[assembly->stage.view] |=
        part.extent == EXTENT_WHOLE;
    *index = *number - 1;
    return true;
}

static bool fill_role(const Assembly *assembly, Part part, bool loops, Role *role, Error *error)
{
    *role = (Role){.clip = NO_CLIP};
    if (!part.reel)
        return true;
    const Staging *staging = part.reel->staging;
    role->mirrored = part.mirrored;
    role->loops = staging && staging->has_loop ? staging->loops : loops;
    return find_clip(assembly, part, &role->clip, error);
}

/* The platformer's character keeps to its sides, even if the art can face up and down. */
static bool is_shown(const Assembly *assembly, Direction direction)
{
    return assembly->stage.view == VIEW_TOP || !heading_is_vertical(direction);
}

static bool cast_motions(const Assembly *assembly, Error *error)
{
    const Stage *stage = &assembly->stage;
    Sheet *sheet = stage->draft->sheet;
    for (Motion motion = 0; (int)motion < MOTION_COUNT; motion++) {
        for (Direction direction = 0; (int)direction < DIRECTION_COUNT; direction++) {
            Part part = {};
            if (is_shown(assembly, direction))
                part = troupe_play(&stage->troupe, motion, direction);
            bool loops = part.reel && troupe_motion(&stage->troupe, part.reel) != MOTION_JUMP;
            if (!fill_role(assembly, part, loops, &sheet->cast[stage->view][motion][direction],
                           error))
                return false;
        }
    }
    sheet->figure[stage->view] =
        stage_figure(stage, troupe_play(&stage->troupe, MOTION_IDLE, DIRECTION_RIGHT),
                     sheet->cast[stage->view][MOTION_IDLE][DIRECTION_RIGHT].clip);
    return true;
}

/* Whether this reel, or the same action in another direction, plays already. */
static bool title_has_part(const Assembly *assembly, const Reel *reel)
{
    return assembly->made[reel->first_of_title].title_plays[assembly->stage.view];
}

static bool cast_extras(const Assembly *assembly, Error *error)
{
    const Troupe *troupe = &assembly->stage.troupe;
    Sheet *sheet = assembly->stage.draft->sheet;
    int *count = &sheet->extra_count[assembly->stage.view];
    for (int i = 0; i < troupe->art->reel_count && *count < SHEET_MOST_EXTRAS; i++) {
        const Reel *reel = &troupe->art->reels[i];
        if (!(reel->views & troupe->views) || title_has_part(assembly, reel))
            continue;
        Role *roles = sheet->extras[assembly->stage.view][(*count)++];
        for (Direction direction = 0; (int)direction < DIRECTION_COUNT; direction++) {
            Part part = {};
            if (is_shown(assembly, direction))
                part = troupe_play_title(troupe, reel->meaning.title, direction);
            if (!fill_role(assembly, part, false, &roles[direction], error))
                return false;
        }
    }
    return true;
}

/* Clips that no key reaches are kept too, for whoever lists them. */
static bool keep_the_rest(const Assembly *assembly, Error *error)
{
    const Art *art = assembly->stage.troupe.art;
    for (int i = 0; i < art->reel_count; i++) {
        const Made *made = &assembly->made[i];
        int clip;
        if (art->reels[i].views & 1U << assembly->stage.view &&
            !made->clips[VIEW_SIDE][EXTENT_WHOLE] && !made->clips[VIEW_TOP][EXTENT_WHOLE] &&
            !find_clip(assembly, (Part){.reel = &art->reels[i]}, &clip, error))
            return false;
    }
    return true;
}

static bool assemble(Draft *draft, Assembly *views, Error *error)
{
    for (View view = 0; (int)view < VIEW_COUNT; view++)
        if (!stage_set(&views[view].stage, draft, view, error) ||
            !cast_motions(&views[view], error) || !cast_extras(&views[view], error))
            return false;
    const Troupe *side = &views[VIEW_SIDE].stage.troupe;
    bool from_above = side->faces[DIRECTION_UP] || side->faces[DIRECTION_DOWN];
    View suggested = from_above ? VIEW_TOP : VIEW_SIDE;
    draft->sheet->likely_view = draft->outline.has_view ? draft->outline.view : suggested;
    return keep_the_rest(&views[VIEW_SIDE], error) && keep_the_rest(&views[VIEW_TOP], error);
}

bool draft_assemble(Draft *draft, Error *error)
{
    Made *made = calloc((size_t)draft->body->reel_count, sizeof *made);
    Assembly views[VIEW_COUNT] = {{.made = made}, {.made = made}};
    bool done = made ? assemble(draft, views, error) : FAIL_NO_MEMORY(error);
    for (int view = 0; view < VIEW_COUNT; view++)
        stage_free(&views[view].stage);
    free(made);
    return done && sheet_find_reach(draft->sheet, error);
}
