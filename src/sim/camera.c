#include "gambol/camera.h"

#include <stddef.h>

/* In pixels a tick. Easing alone would creep for seconds, and keep the program awake. */
constexpr double SLOWEST_GLIDE = 0.25;
/* The lead grows by this much for each pixel moved, so turning on the spot swings nothing. */
constexpr double LEAD_RATE = 0.6;

/* About this many cells fill the window at a suitable zoom. */
constexpr double SUITABLE_COLUMNS = 24.0;
constexpr double SUITABLE_ROWS = 17.0;

const char *const camera_names[] = {"centre", "follow", "fixed", nullptr};

static double keep_within(double centre, double view, double start, double length, Edge edge)
{
    if (edge == EDGE_WRAP)
        return centre;
    return view >= length ? start + length / 2
                          : clamp(centre, start + view / 2, start + length - view / 2);
}

static Vec keep_inside_map(Vec centre, Lens lens, const World *world)
{
    Box bounds = world->terrain->bounds;
    return (Vec){keep_within(centre.x, lens.view.x, bounds.x, bounds.w, world->edges.x),
                 keep_within(centre.y, lens.view.y, bounds.y, bounds.h, world->edges.y)};
}

static Vec keep_near(Vec point, Vec other, Vec most)
{
    return (Vec){clamp(point.x, other.x - most.x, other.x + most.x),
                 clamp(point.y, other.y - most.y, other.y + most.y)};
}

/* How far from the centre the actor can be and still have some room round it. */
static Vec leeway(Lens lens, const Actor *actor)
{
    return (Vec){greater(0, 0.4 * lens.view.x - actor->box.w / 2),
                 greater(0, 0.4 * lens.view.y - actor->box.h / 2)};
}

Camera camera_create(Lens lens, const Actor *actor, const World *world)
{
    Vec subject = box_centre(actor->box);
    Camera camera = {.centre = subject, .anchor = subject};
    if (lens.kind == CAMERA_FIXED)
        camera.centre = box_centre(world->terrain->bounds);
    else if (lens.kind == CAMERA_FOLLOW)
        camera.centre = keep_inside_map(subject, lens, world);
    return camera;
}

static void drag_anchor(Camera *camera, Vec subject, const Actor *actor, Vec cell,
                        const Tuning *tuning)
{
    Vec before = camera->anchor, zone = vec_scale(cell, tuning->camera_zone);
    camera->anchor = keep_near(before, subject, zone);
    if (actor->mode == MODE_PLATFORMER) {
        /* The view keeps to the height of the last ground, so a jump does not bob it. */
        double jump = (tuning->jump_height + 1) * cell.y;
        bool settled = actor->grounded || actor->platformer.climbing;
        camera->anchor.y = settled ? subject.y : clamp(before.y, subject.y, subject.y + jump);
    }
    Vec dragged = vec_sub(camera->anchor, before);
    if (actor->mode == MODE_PLATFORMER)
        dragged.y = 0;
    camera->lead = keep_near(vec_add(camera->lead, vec_scale(dragged, LEAD_RATE)), (Vec){0, 0},
                             vec_scale(cell, tuning->camera_lead));
}

static double glide(double from, double to, double share)
{
    return approach(from, to, greater(fabs(to - from) * share, SLOWEST_GLIDE));
}

static Vec follow(Camera *camera, Lens lens, const Actor *actor, const World *world,
                  const Tuning *tuning)
{
    Vec subject = vec_add(box_centre(actor->box), camera->laps);
    drag_anchor(camera, subject, actor, world->terrain->cell, tuning);
    Vec target = keep_inside_map(vec_add(camera->anchor, camera->lead), lens, world);
    double share = 1 / (1 + tuning->camera_ease * TICKS_PER_SECOND);
    Vec eased = {glide(camera->centre.x, target.x, share),
                 glide(camera->centre.y, target.y, share)};
    return keep_inside_map(keep_near(eased, subject, leeway(lens, actor)), lens, world);
}

void camera_step(Camera *camera, Lens lens, const Actor *actor, const World *world,
                 const Tuning *tuning)
{
    Vec before = camera->centre;
    if (lens.kind == CAMERA_CENTRE)
        camera->centre = vec_add(box_centre(actor->box), camera->laps);
    else if (lens.kind == CAMERA_FOLLOW)
        camera->centre = follow(camera, lens, actor, world, tuning);
    camera->moved = vec_sub(camera->centre, before);
}

double camera_suitable_zoom(const Terrain *terrain, Size window)
{
    double by_cells = lesser(window.w / (SUITABLE_COLUMNS * terrain->cell.x),
                             window.h / (SUITABLE_ROWS * terrain->cell.y));
    /* A small map is enlarged as far as it still fits, within reason. */
    double by_map = floor(lesser(window.w / terrain->bounds.w, window.h / terrain->bounds.h));
    double zoom = greater(by_cells, lesser(by_map, 2 * by_cells));
    return zoom >= 0.6 ? round_up_half(zoom) : 1 / lesser(round_up_half(1 / zoom), 8);
}

double camera_fitting_zoom(const Terrain *terrain, Size window)
{
    double suitable = camera_suitable_zoom(terrain, window);
    double fit = lesser(window.w / terrain->bounds.w, window.h / terrain->bounds.h);
    if (fit < suitable / 2)
        return suitable;
    return fit < 1 ? fit : lesser(floor(fit), 2 * ceil(suitable));
}
