/* Which pose an actor shows, tick by tick. */
#include "gambol/actor.h"

/* Durations in milliseconds come to whole ticks only within rounding. */
constexpr double HAIR = 1e-6;
/* Bounds the poses that one tick can pass through. */
constexpr double SHORTEST_POSE = 0.05;

static Role facing_role(const Role roles[DIRECTION_COUNT], const Actor *actor)
{
    return roles[actor->facing].clip != NO_CLIP ? roles[actor->facing] : roles[actor->side];
}

/* Returns false when a clip that does not loop has run out. */
static bool advance(Animation *animation, const Clip *clip, bool loops, double ticks)
{
    animation->clock += ticks;
    for (;;) {
        double length = greater(clip->poses[animation->shown.pose].ticks, SHORTEST_POSE);
        if (animation->clock < length - HAIR)
            return true;
        if (!loops && animation->shown.pose == clip->pose_count - 1) {
            animation->clock = length;
            return false;
        }
        animation->clock -= length;
        animation->shown.pose = (animation->shown.pose + 1) % clip->pose_count;
    }
}

static bool play(Animation *animation, const Sheet *sheet, Role role, double pace, bool afresh)
{
    animation->shown.mirrored = role.mirrored;
    if (!afresh && role.clip == animation->shown.clip)
        return advance(animation, &sheet->clips[role.clip], role.loops, pace);
    animation->shown.clip = role.clip;
    animation->shown.pose = 0;
    animation->clock = 0;
    return true;
}

void actor_animate(Actor *actor, const Sheet *sheet, int extra)
{
    Animation *animation = &actor->animation;
    if (!sheet) {
        *animation = (Animation){.shown.clip = NO_CLIP};
        return;
    }
    View view = mode_view(actor->mode);
    bool asked = extra > 0 && extra <= sheet->extra_count[view];
    if (asked)
        animation->extra = extra;
    if (animation->extra > 0 && actor->motion == MOTION_IDLE) {
        Role role = facing_role(sheet->extras[view][animation->extra - 1], actor);
        role.loops = false;
        if (play(animation, sheet, role, 1, asked))
            return;
    }
    animation->extra = 0;
    play(animation, sheet, facing_role(sheet->cast[view][actor->motion], actor), actor->pace,
         actor->events & EVENT_JUMPED);
}
