/* Where things are between two ticks, and which whole pixels they land on. */
#include "gambol/scene.h"

#include "gambol/array.h"

static Vec rounded(Vec point)
{
    return (Vec){round_up_half(point.x), round_up_half(point.y)};
}

/* Back from now to the moment shown. */
static Vec rewound(const Scene *scene, Vec now, Vec moved)
{
    return vec_sub(now, vec_scale(moved, 1 - scene->blend));
}

static Box exact_mover(const Scene *scene, int index)
{
    const Terrain *terrain = scene->stage->terrain[VIEW_SIDE];
    Box before = mover_at(&terrain->movers[index], scene->state->clock - 1);
    Box now = mover_at(&terrain->movers[index], scene->state->clock);
    Vec corner = rewound(scene, box_corner(now), vec_sub(box_corner(now), box_corner(before)));
    return (Box){corner.x, corner.y, now.w, now.h};
}

Rect scene_mover(const Scene *scene, int mover)
{
    Box box = exact_mover(scene, mover);
    Vec corner = rounded(box_corner(box));
    return (Rect){(int)corner.x, (int)corner.y, (int)box.w, (int)box.h};
}

/* A rider is rounded along with its platform, or the two would shiver against each other. */
static Vec rounded_with_floor(const Scene *scene, const Actor *actor, Vec point)
{
    bool riding = actor->mode == MODE_PLATFORMER && actor->grounded &&
                  actor->platformer.floor.mover != NO_MOVER;
    Vec floor =
        riding ? box_corner(exact_mover(scene, actor->platformer.floor.mover)) : (Vec){0, 0};
    const Vec hair = {WORLD_TOUCH, WORLD_TOUCH};
    return vec_add(rounded(floor), rounded(vec_add(vec_sub(point, floor), hair)));
}

/* A camera that keeps pace with the character takes the character's rounding too, so that the
 * character holds still on the screen. One that does not leaves it, so that the map does. */
static double shared_rounding(CameraKind kind, double camera_moved, double player_moved,
                              double rounding)
{
    bool in_step = fabs(camera_moved - player_moved) < fabs(camera_moved) / 2;
    return kind == CAMERA_CENTRE || in_step ? rounding : 0;
}

/* On a long enough walk past an open edge, or round a wrapping one, pixels outgrow an int. */
static int whole_pixels(double value)
{
    return (int)clamp(round_up_half(value), -2e9, 2e9);
}

/* The bottom-left corner, since it is the feet that must meet the ground. */
static Vec exact_heel(const Scene *scene, const Actor *actor)
{
    return rewound(scene, (Vec){actor->box.x, actor->box.y + actor->box.h}, actor->moved);
}

static Rect rect_on_heel(Vec heel, Box box)
{
    Size size = {whole_pixels(box.w), whole_pixels(box.h)};
    return (Rect){whole_pixels(heel.x), whole_pixels(heel.y) - size.h, size.w, size.h};
}

Rect scene_actor(const Scene *scene, const Actor *actor)
{
    return rect_on_heel(rounded_with_floor(scene, actor, exact_heel(scene, actor)), actor->box);
}

Rect scene_piece(const Scene *scene, int piece)
{
    const State *state = scene->state;
    if (scene->stage->pieces[piece].kind == PIECE_MOVER)
        return scene_mover(scene, scene->stage->pieces[piece].index);
    Box box = sim_piece_box(state, scene->stage, piece);
    Vec moved = piece == state->play.pushed ? state->actors[PLAYER].moved : (Vec){0, 0};
    return rect_on_heel(
        rewound(scene, (Vec){box.x + WORLD_TOUCH, box.y + box.h + WORLD_TOUCH}, moved), box);
}

/* A few jolts that die away, in map pixels. */
static Vec shake(const Scene *scene, Mode mode)
{
    static const Vec jolts[] = {{2, -1}, {-2, 2}, {1, 1}, {-1, -1}, {0, 1}};
    int dying_ticks = scene->state->play.dying_ticks, jolt = (DYING_TICKS - dying_ticks) / 2;
    bool shaking = dying_ticks > 0 && jolt < COUNT_OF(jolts) && scene->stage->tuning[mode].shake;
    return shaking ? jolts[jolt] : (Vec){0, 0};
}

Viewport scene_viewport(const Scene *scene)
{
    const Camera *camera = &scene->state->camera;
    const Actor *player = &scene->state->actors[PLAYER];
    CameraKind kind = scene->stage->lens.kind;
    Vec exact = exact_heel(scene, player);
    Vec drawn = rounded_with_floor(scene, player, exact), rounding = vec_sub(drawn, exact);
    Vec centre = vec_add(rewound(scene, camera->centre, camera->moved), shake(scene, player->mode));
    centre.x += shared_rounding(kind, camera->moved.x, player->moved.x, rounding.x);
    centre.y += shared_rounding(kind, camera->moved.y, player->moved.y, rounding.y);

    if (kind != CAMERA_FIXED)
        drawn = vec_add(drawn, camera->laps);
    return (Viewport){
        .origin = {round_up_half(centre.x * scene->zoom - scene->output.w / 2.0 + WORLD_TOUCH),
                   round_up_half(centre.y * scene->zoom - scene->output.h / 2.0 + WORLD_TOUCH)},
        .zoom = scene->zoom,
        .centre = centre,
        .player = rect_on_heel(drawn, player->box)};
}

Point viewport_to_output(const Viewport *viewport, Vec point)
{
    return (Point){whole_pixels(point.x * viewport->zoom - viewport->origin.x),
                   whole_pixels(point.y * viewport->zoom - viewport->origin.y)};
}

Vec viewport_to_map(const Viewport *viewport, Point pixel)
{
    return vec_scale(vec_add((Vec){pixel.x, pixel.y}, viewport->origin), 1 / viewport->zoom);
}
