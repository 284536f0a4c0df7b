#include "footing.h"

/* A gap smaller than this is contact. */
constexpr double CONTACT = 0.001;

/* In cells a second. */
constexpr double HARD_LANDING = 22.0;

enum { MOST_SLOPES_IN_A_TICK = 16 };

static bool is_floor(const Turn *turn, Hit hit)
{
    return hit.blocked && hit.normal.y < 0 &&
           fabs(hit.normal.x) <= -hit.normal.y * turn->tuning->max_slope + WORLD_TOUCH;
}

static Hit move(const Turn *turn, Vec by)
{
    return body_move(turn->world, &turn->actor->box, by, BLOCKED_BY_PLATFORMS);
}

static Hit probe_down(const Turn *turn, Box box, double reach)
{
    return world_sweep(turn->world, box, (Vec){0, reach}, BLOCKED_BY_PLATFORMS);
}

static double step_height(const Turn *turn)
{
    return turn->tuning->step_height * turn->world->terrain->cell.y;
}

void footing_stand(Actor *actor, Hit floor)
{
    actor->grounded = true;
    actor->velocity.y = 0;
    actor->platformer =
        (PlatformerState){.floor = floor, .jump_memory = actor->platformer.jump_memory};
}

void footing_begin(const Turn *turn)
{
    Actor *actor = turn->actor;
    Hit floor = probe_down(turn, actor->box, CONTACT);
    actor->grounded = false;
    actor->platformer.air_ticks = NO_LATE_JUMP;
    actor->motion = turn->tuning->fall_clip ? MOTION_FALL : MOTION_JUMP;
    if (is_floor(turn, floor)) {
        footing_stand(actor, floor);
        actor->motion = MOTION_IDLE;
    }
    footing_plant_feet(turn);
}

/* Up, over and down again; kept only if that ends on a floor. */
static bool step_up(const Turn *turn, double dx)
{
    Actor *actor = turn->actor;
    const Box before = actor->box;
    double rise = step_height(turn) * move(turn, (Vec){0, -step_height(turn)}).fraction;
    if (rise > 0 && move(turn, (Vec){dx, 0}).fraction * fabs(dx) > CONTACT &&
        is_floor(turn, move(turn, (Vec){0, rise + CONTACT})))
        return true;
    actor->box = before;
    return false;
}

/* Slopes keep the sideways pace, so that running feels the same on them. */
static bool go_across(const Turn *turn, double dx)
{
    double climb = 0;
    for (int i = 0; i < MOST_SLOPES_IN_A_TICK; i++) {
        Hit hit = move(turn, (Vec){dx, climb * dx});
        if (!hit.blocked)
            return true;
        dx *= 1 - hit.fraction;
        if (is_floor(turn, hit))
            climb = -hit.normal.x / hit.normal.y;
        else if (climb != 0 && hit.normal.y > 0 && hit.fraction > 0)
            climb = 0; /* past the crest, under a low roof */
        else
            return turn->actor->grounded && step_up(turn, dx);
    }
    return true;
}

/* After a walk: stays on ground that fell away as a slope or a small step, or leaves it. */
static void keep_to_ground(const Turn *turn, double run, double risen)
{
    Actor *actor = turn->actor;
    double step = step_height(turn) + risen + CONTACT;
    double reach = step + run * turn->tuning->max_slope;
    Hit floor = probe_down(turn, actor->box, reach);
    bool sloping = floor.normal.x != 0 || actor->platformer.floor.normal.x != 0;
    actor->grounded = is_floor(turn, floor) && (sloping || floor.fraction * reach <= step);
    if (actor->grounded) {
        actor->box.y += floor.fraction * reach;
        actor->platformer.floor = floor;
    }
}

bool footing_walk(const Turn *turn, double dx)
{
    Actor *actor = turn->actor;
    const Box before = actor->box;
    bool free = dx == 0 || go_across(turn, dx);
    if (actor->grounded)
        keep_to_ground(turn, fabs(actor->box.x - before.x), greater(0, before.y - actor->box.y));
    return free;
}

/* What is left of a move that met a slant, turned to run along it. */
static Vec along_slant(Vec rest, Hit hit)
{
    return vec_sub(rest, vec_scale(hit.normal, vec_dot(rest, hit.normal)));
}

static void rise(const Turn *turn)
{
    Actor *actor = turn->actor;
    Hit hit = move(turn, (Vec){0, actor->velocity.y});
    if (!hit.blocked)
        return;
    Vec rest = {0, actor->velocity.y * (1 - hit.fraction)};
    Vec aside = body_way_round(turn->world, actor->box, (Vec){0, -1},
                               turn->tuning->corner_slide * actor->box.w);
    if (!vec_is_zero(aside)) {
        move(turn, aside);
        if (!move(turn, rest).blocked)
            return;
    } else if (fabs(hit.normal.x) > hit.normal.y + WORLD_TOUCH &&
               !move(turn, along_slant(rest, hit)).blocked) {
        return; /* an overhang, more wall than ceiling */
    }
    actor->velocity.y = 0;
}

static void fall(const Turn *turn)
{
    Actor *actor = turn->actor;
    double drop = actor->velocity.y;
    Hit hit = probe_down(turn, actor->box, drop + CONTACT);
    double fallen = hit.blocked ? hit.fraction * (drop + CONTACT) : drop;
    actor->box.y += fallen;
    if (!hit.blocked)
        return;
    if (!is_floor(turn, hit)) {
        /* Too steep to stand on, unless the slide ends at a floor or in a wedge. */
        hit = move(turn, along_slant((Vec){0, greater(drop - fallen, 1)}, hit));
        if (!hit.blocked)
            return;
    }
    Vec hard = turn_speed(turn, HARD_LANDING);
    actor->impact = lesser(1, drop / hard.y);
    actor->events |= EVENT_LANDED;
    footing_stand(actor, hit);
}

void footing_fly(const Turn *turn)
{
    if (turn->actor->velocity.y < -CONTACT)
        rise(turn);
    else
        fall(turn);
}

void footing_plant_feet(const Turn *turn)
{
    Actor *actor = turn->actor;
    double reach = actor->box.w / 2 * turn->tuning->max_slope + CONTACT;
    if (!actor->grounded) {
        actor->sink = approach(actor->sink, 0, reach / 8);
        return;
    }
    Box plumb = {box_centre(actor->box).x - 0.01, actor->box.y, 0.02, actor->box.h};
    Hit ground = probe_down(turn, plumb, reach);
    bool sloping = ground.normal.x != 0 || actor->platformer.floor.normal.x != 0;
    actor->sink = ground.blocked && sloping ? ground.fraction * reach : 0;
}
