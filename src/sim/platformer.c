/* Running and jumping under gravity: what the keys mean. Each tick jumps, then goes sideways,
 * then falls, which is the order that the classic figures assume. */
#include "footing.h"
#include "ladder.h"

constexpr double WALL_JUMP_LOCK_SECONDS = 0.16;
/* In cells. */
constexpr double WALL_REACH = 0.1;

static int ticks_in(double seconds)
{
    return (int)round_up_half(seconds * TICKS_PER_SECOND);
}

static double jump_speed(const Turn *turn)
{
    return turn_speed(turn, 2 * turn->tuning->jump_height / turn->tuning->jump_time).y;
}

static bool jump_held(const Turn *turn)
{
    return input_held(turn->input, ACTION_JUMP) || input_button_held(turn->input, ACTION_UP);
}

static void remember_jump(const Turn *turn)
{
    const Input *input = turn->input;
    PlatformerState *state = &turn->actor->platformer;
    if (state->jump_memory > 0)
        state->jump_memory--;
    bool repeats = turn->tuning->auto_jump && turn->actor->grounded;
    bool by_jump = repeats ? input_held(input, ACTION_JUMP) : input_struck(input, ACTION_JUMP);
    bool by_up = repeats ? input_button_held(input, ACTION_UP) : input_struck(input, ACTION_UP);
    if (!by_jump && !(by_up && !state->climbing))
        return;
    /* A landing shows on one tick, and the jump can only follow on the next. */
    int buffer = ticks_in(turn->tuning->jump_buffer);
    state->jump_memory = buffer > 0 ? buffer + 2 : 1;
}

static void leave_ground(Actor *actor, double vertical_speed)
{
    actor->grounded = false;
    actor->velocity.y = vertical_speed;
    actor->platformer.climbing = false;
    actor->platformer.jump_memory = 0;
    actor->platformer.air_ticks = NO_LATE_JUMP;
}

static void jump(const Turn *turn)
{
    Actor *actor = turn->actor;
    bool lifted = actor->platformer.air_ticks < NO_LATE_JUMP;
    leave_ground(actor, (lifted ? lesser(0, actor->platformer.carried.y) : 0) - jump_speed(turn));
    actor->platformer.rising = true;
    actor->events |= EVENT_JUMPED;
}

static bool drop_through(const Turn *turn)
{
    Actor *actor = turn->actor;
    const Vec past_the_top = {0, 0.1};
    if (world_sweep(turn->world, actor->box, past_the_top, BLOCKED_BY_SOLIDS).blocked)
        return false;
    actor->box = box_moved(actor->box, past_the_top);
    leave_ground(actor, greater(0, 2 * actor->platformer.carried.y));
    return true;
}

static bool is_at_wall(const Turn *turn, double side)
{
    Vec reach = {side * WALL_REACH * turn->world->terrain->cell.x, 0};
    Hit hit = world_sweep(turn->world, turn->actor->box, reach, BLOCKED_BY_SOLIDS);
    return fabs(hit.normal.x) > 0.9;
}

static bool jump_off_wall(const Turn *turn)
{
    Actor *actor = turn->actor;
    double wall = direction_vec(actor->side).x;
    if (!is_at_wall(turn, wall))
        wall = -wall;
    if (!is_at_wall(turn, wall))
        return false;
    jump(turn);
    actor->velocity.x = -wall * turn_speed(turn, turn->tuning->speed).x;
    actor->platformer.steering_lock = ticks_in(WALL_JUMP_LOCK_SECONDS);
    actor_face(actor, wall > 0 ? DIRECTION_LEFT : DIRECTION_RIGHT);
    return true;
}

static void try_jump(const Turn *turn, Vec axes)
{
    Actor *actor = turn->actor;
    PlatformerState *state = &actor->platformer;
    if (state->jump_memory == 0 || (actor->grounded && axes.y > 0 && drop_through(turn)))
        return;
    if (actor->grounded || state->climbing ||
        state->air_ticks < ticks_in(turn->tuning->coyote_time)) {
        jump(turn);
    } else if (!(turn->tuning->wall_jump && jump_off_wall(turn)) &&
               state->air_jumps_used < turn->tuning->air_jumps) {
        state->air_jumps_used++;
        jump(turn);
    }
}

static void steer(const Turn *turn, double wish)
{
    Actor *actor = turn->actor;
    const Tuning *tuning = turn->tuning;
    if (actor->platformer.steering_lock > 0) {
        actor->platformer.steering_lock--;
        return;
    }
    if (wish != 0)
        actor_face(actor, wish < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT);
    double full = turn_speed(turn, tuning->speed).x;
    double grip = turn_grip(turn, wish != 0, wish * actor->velocity.x < 0);
    if (!actor->grounded) {
        wish *= tuning->air_speed;
        grip = tuning->air_control > 0 ? grip * tuning->air_control : 0;
    }
    actor->velocity.x = approach(actor->velocity.x, wish * full, grip * full);
}

static double gravity(const Turn *turn)
{
    const Tuning *tuning = turn->tuning;
    const Actor *actor = turn->actor;
    double pull = jump_speed(turn) / (tuning->jump_time * TICKS_PER_SECOND);
    if (!actor->platformer.rising)
        return pull;
    if (!jump_held(turn))
        return actor->velocity.y < 0 ? pull * tuning->release_gravity : pull;
    bool near_top = fabs(actor->velocity.y) < turn_speed(turn, tuning->apex_speed).y;
    return near_top ? pull * tuning->apex_gravity : pull;
}

static double fall_limit(const Turn *turn, Vec axes)
{
    const Tuning *tuning = turn->tuning;
    double limit = tuning->fall_speed;
    if (axes.y > 0)
        limit = greater(limit, tuning->fast_fall_speed);
    else if (tuning->wall_slide > 0 && axes.x != 0 && is_at_wall(turn, axes.x))
        limit = lesser(limit, tuning->wall_slide);
    return turn_speed(turn, limit).y;
}

static void show_motion(const Turn *turn, double wish, double run)
{
    Actor *actor = turn->actor;
    if (actor->grounded)
        turn_show_walk(turn, wish != 0, fabs(run) / turn_speed(turn, turn->tuning->speed).x);
    else
        actor->motion =
            turn->tuning->fall_clip && actor->velocity.y > 0 ? MOTION_FALL : MOTION_JUMP;
    footing_plant_feet(turn);
}

static void run_and_fall(const Turn *turn, Vec axes)
{
    Actor *actor = turn->actor;
    PlatformerState *state = &actor->platformer;
    if (!actor->grounded && state->air_ticks < NO_LATE_JUMP)
        state->air_ticks++;
    steer(turn, axes.x);

    /* On the tick of the jump the platform has carried the character already. */
    bool drifting = !actor->grounded && !(actor->events & EVENT_JUMPED);
    double from = actor->box.x;
    if (!footing_walk(turn, actor->velocity.x + (drifting ? state->carried.x : 0)))
        actor->velocity.x = state->carried.x = 0;
    double run = actor->box.x - from;

    if (!actor->grounded) {
        actor->velocity.y = lesser(actor->velocity.y + gravity(turn), fall_limit(turn, axes));
        footing_fly(turn);
    }
    show_motion(turn, axes.x, run);
}

void platformer_move(const Turn *turn)
{
    Vec axes = input_axes(turn->input, turn->tuning->key_order);
    if (!turn->actor->platformer.climbing && !input_struck(turn->input, ACTION_JUMP))
        ladder_try_hold(turn, axes);
    remember_jump(turn);
    try_jump(turn, axes);
    if (turn->actor->platformer.climbing)
        ladder_climb(turn, axes);
    else
        run_and_fall(turn, axes);
}

void actor_launch(Actor *actor, double cells, const World *world, const Tuning *tuning)
{
    const Turn turn = {.actor = actor, .world = world, .tuning = tuning};
    actor->platformer = (PlatformerState){};
    /* Half a tick of gravity makes up for what stepping loses. */
    double pull = gravity(&turn), height = greater(0, cells) * world->terrain->cell.y;
    leave_ground(actor, -sqrt(2 * pull * height) - pull / 2);
    actor->motion = MOTION_JUMP;
}
