/* Free movement seen from above. Hero and box differ only in their parameters. */
#include "controller.h"

enum { MOST_SLIDES = 3 };

static Direction strongest_direction(Vec way)
{
    if (fabs(way.x) >= fabs(way.y))
        return way.x < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT;
    return way.y < 0 ? DIRECTION_UP : DIRECTION_DOWN;
}

/* Where the player wants to go, as a share of full speed on each axis. */
static Vec read_wish(const Turn *turn)
{
    const Tuning *tuning = turn->tuning;
    Vec wish = input_analogue(turn->input);
    if (!vec_is_zero(wish))
        return tuning->diagonals
                   ? wish
                   : vec_scale(direction_vec(strongest_direction(wish)), vec_length(wish));
    Direction held[DIRECTION_COUNT];
    if (!tuning->diagonals)
        return input_directions(turn->input, tuning->key_order, held) ? direction_vec(held[0])
                                                                      : wish;
    wish = input_axes(turn->input, tuning->key_order);
    bool diagonal = wish.x != 0 && wish.y != 0;
    return diagonal && tuning->even_diagonals ? vec_scale(wish, 1 / vec_length(wish)) : wish;
}

/* On a diagonal the character keeps the facing that it had, so that it does not flicker. */
static void face_wish(Actor *actor, Vec wish)
{
    if (vec_is_zero(wish))
        return;
    if (vec_dot(wish, direction_vec(actor->facing)) < 0.6 * vec_length(wish))
        actor_face(actor, strongest_direction(wish));
    if (wish.x != 0)
        actor->side = wish.x < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT;
}

static void accelerate(const Turn *turn, Vec wish, Vec full)
{
    Actor *actor = turn->actor;
    Vec share = {actor->velocity.x / full.x, actor->velocity.y / full.y};
    if (!turn->tuning->diagonals && !vec_is_zero(wish))
        share = wish.x != 0 ? (Vec){share.x, 0} : (Vec){0, share.y};
    Vec change = vec_sub(wish, share);
    double grip = turn_grip(turn, !vec_is_zero(wish), vec_dot(wish, share) < 0);
    double needed = vec_length(change);
    share = needed <= grip ? wish : vec_add(share, vec_scale(change, grip / needed));
    actor->velocity = (Vec){share.x * full.x, share.y * full.y};
}

/* Goes along `move`, sliding on what it meets. Returns the normal of the first thing met. */
static Vec slide(const Turn *turn, Vec move)
{
    const Vec intended = move;
    Vec first_normal = {0, 0};
    for (int i = 0; i < MOST_SLIDES && vec_dot(move, intended) > 0; i++) {
        Hit hit = body_move(turn->world, &turn->actor->box, move, BLOCKED_BY_SOLIDS);
        if (i == 0)
            first_normal = hit.normal;
        move = vec_scale(move, 1 - hit.fraction);
        move = vec_sub(move, vec_scale(hit.normal, vec_dot(move, hit.normal)));
    }
    return first_normal;
}

/* Steers a character that is walking squarely into the very end of a wall round it. */
static void nudge(const Turn *turn, Vec wish, Vec normal, double distance)
{
    bool square = normal.x == 0 || normal.y == 0;
    if (!square || -vec_dot(wish, normal) < 0.9 * vec_length(wish))
        return;
    Box *box = &turn->actor->box;
    double limit = turn->tuning->corner_nudge * (normal.x != 0 ? box->h : box->w);
    Vec aside = body_way_round(turn->world, *box, vec_scale(normal, -1), limit);
    if (!vec_is_zero(aside))
        body_move(turn->world, box, vec_scale(aside, lesser(1, distance / vec_length(aside))),
                  BLOCKED_BY_SOLIDS);
}

void top_down_move(const Turn *turn)
{
    Actor *actor = turn->actor;
    Vec wish = read_wish(turn), full = turn_speed(turn, turn->tuning->speed);
    Vec from = box_corner(actor->box);
    face_wish(actor, wish);
    accelerate(turn, wish, full);

    Vec normal = slide(turn, actor->velocity);
    if (!vec_is_zero(normal) && !vec_is_zero(wish)) {
        double spent = vec_length(vec_sub(box_corner(actor->box), from));
        nudge(turn, wish, normal, greater(0, vec_length(actor->velocity) - spent));
    }
    Vec moved = vec_sub(box_corner(actor->box), from);
    turn_show_walk(turn, !vec_is_zero(wish), vec_length((Vec){moved.x / full.x, moved.y / full.y}));
}
