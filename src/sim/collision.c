/* A box against shapes, by separating axes: the box overlaps a shape exactly when it is behind
 * every one of the shape's faces, so a move hits at the moment it passes the last of them. */
#include "gambol/world.h"

#include <stddef.h>

enum { MOST_FACES = 6 };

/* A box no deeper than this in a shape is still held out by it. One that is deeper did not get
 * there by moving, and is let out. */
constexpr double SHALLOW = 1e-3;

typedef struct {
    Vec normal;
    double depth; /* of the box's deepest corner behind the face */
} Face;

typedef struct {
    const World *world;
    Box box;
    Vec move;
    Blockers blockers;
    Hit hit;
} Sweep;

typedef struct {
    Box box;
    ShapeKind kind;
    bool any;
    Box nearest;
} Overlap;

/* The face along a line from `left` to `right`; `side` is -1 for a top and 1 for a bottom. */
static Face slanted_face(Box box, Vec left, Vec right, double side)
{
    Vec along = vec_sub(right, left);
    Vec normal = vec_scale((Vec){-along.y, along.x}, side / vec_length(along));
    Vec deepest = {normal.x < 0 ? box.x + box.w : box.x, normal.y < 0 ? box.y + box.h : box.y};
    return (Face){normal, vec_dot(vec_sub(left, deepest), normal)};
}

/* Tops come first, so that a corner met exactly counts as a landing. */
static int list_faces(const Shape *shape, Box box, Face faces[MOST_FACES])
{
    int count = 0;
    faces[count++] = (Face){{0, -1}, box.y + box.h - lesser(shape->top_left, shape->top_right)};
    if (shape->top_left != shape->top_right)
        faces[count++] = slanted_face(box, (Vec){shape->left, shape->top_left},
                                      (Vec){shape->right, shape->top_right}, -1);
    if (shape->bottom_left != shape->bottom_right)
        faces[count++] = slanted_face(box, (Vec){shape->left, shape->bottom_left},
                                      (Vec){shape->right, shape->bottom_right}, 1);
    faces[count++] = (Face){{0, 1}, greater(shape->bottom_left, shape->bottom_right) - box.y};
    faces[count++] = (Face){{-1, 0}, box.x + box.w - shape->left};
    faces[count++] = (Face){{1, 0}, shape->right - box.x};
    return count;
}

static const Face *shallowest(const Face *faces, int count)
{
    const Face *best = faces;
    for (int i = 1; i < count; i++)
        if (faces[i].depth < best->depth)
            best = &faces[i];
    return best;
}

/* The face through which the move would take the box into the shape, or null. */
static const Face *entry_face(const Face *faces, int count, Vec move)
{
    const Face *entry = nullptr;
    double enters = -1, leaves = 1, touches = -HUGE_VAL;
    for (const Face *face = faces; face < faces + count; face++) {
        double rate = -vec_dot(move, face->normal), room = WORLD_TOUCH - face->depth;
        if (room < 0) {
            if (rate < 0)
                leaves = lesser(leaves, room / rate);
        } else if (rate <= room) {
            return nullptr;
        } else {
            enters = greater(enters, room / rate);
            double moment = greater(0, -face->depth / rate);
            if (moment > touches) {
                touches = moment;
                entry = face;
            }
        }
    }
    if (entry)
        return enters < leaves ? entry : nullptr;
    entry = shallowest(faces, count);
    return entry->depth < SHALLOW && vec_dot(move, entry->normal) < -WORLD_TOUCH ? entry : nullptr;
}

static bool is_ladder_top(const World *world, const Shape *ladder)
{
    Box bounds = shape_bounds(ladder);
    Box above = {bounds.x + bounds.w / 4, bounds.y - 1, bounds.w / 2, 0.5};
    return !world_overlaps(world, above, SHAPE_LADDER, nullptr);
}

/* Of two things met at once, the one that matters more to a controller: solids before platforms,
 * then the one met more squarely, then a moving one. */
static bool outranks(Hit a, Hit b, Vec move)
{
    if (a.kind != b.kind)
        return a.kind < b.kind;
    double squarer = vec_dot(vec_sub(b.normal, a.normal), move);
    return squarer != 0 ? squarer > 0 : a.mover > b.mover;
}

static void sweep_shape(void *context, const Shape *shape, int mover)
{
    Sweep *sweep = context;
    if (shape->kind != SHAPE_SOLID && sweep->blockers == BLOCKED_BY_SOLIDS)
        return;
    Face faces[MOST_FACES];
    const Face *face = entry_face(faces, list_faces(shape, sweep->box, faces), sweep->move);
    if (!face || (shape->kind != SHAPE_SOLID && face->normal.y >= 0))
        return;
    double fraction = greater(0, face->depth / vec_dot(sweep->move, face->normal));
    Hit hit = {true, fraction, face->normal, shape->kind, mover};
    bool first = fraction < sweep->hit.fraction ||
                 (fraction == sweep->hit.fraction && outranks(hit, sweep->hit, sweep->move));
    if (first && (shape->kind != SHAPE_LADDER || is_ladder_top(sweep->world, shape)))
        sweep->hit = hit;
}

Hit world_sweep(const World *world, Box box, Vec move, Blockers blockers)
{
    Sweep sweep = {world, box, move, blockers, {.fraction = 1, .mover = NO_MOVER}};
    if (!vec_is_zero(move))
        world_visit(world, box_union(box, box_moved(box, move)), sweep_shape, &sweep);
    return sweep.hit;
}

bool shape_overlaps(const Shape *shape, Box box)
{
    Face faces[MOST_FACES];
    return shallowest(faces, list_faces(shape, box, faces))->depth >= SHALLOW / 2;
}

static void overlap_shape(void *context, const Shape *shape, int)
{
    Overlap *overlap = context;
    if (shape->kind != overlap->kind || !shape_overlaps(shape, overlap->box))
        return;
    Box bounds = shape_bounds(shape);
    double middle = box_centre(overlap->box).x;
    if (!overlap->any ||
        fabs(box_centre(bounds).x - middle) < fabs(box_centre(overlap->nearest).x - middle))
        overlap->nearest = bounds;
    overlap->any = true;
}

bool world_overlaps(const World *world, Box box, ShapeKind kind, Box *found)
{
    Overlap overlap = {.box = box, .kind = kind};
    world_visit_until(world, box, overlap_shape, &overlap, found ? &(bool){false} : &overlap.any);
    if (found)
        *found = overlap.nearest;
    return overlap.any;
}
