#include "outline.h"

#include "gambol/array.h"

/* Sines of every fifteenth degree up to 90, for round corners. */
static const double sines[] = {
    0, 0.25881904510252074, 0.5, 0.7071067811865476, 0.8660254037844386, 0.9659258262890683, 1};
enum { CORNER_STEPS = COUNT_OF(sines) - 1 };

/* Exact for quarter turns. Others are rounded, so that a last bit in which two C libraries differ
 * does not change a replay. */
static Vec turned_axis(double degrees)
{
    if (degrees == 0)
        return (Vec){1, 0};
    const double grain = 1 << 30;
    double radians = fmod(degrees, 360) * (M_PI / 180);
    return (Vec){round(cos(radians) * grain) / grain, round(sin(radians) * grain) / grain};
}

bool outline_read(Outline *outline, const Node *node, Error *error)
{
    static const ObjectForm forms[KEY_COUNT] = {
        [KEY_ELLIPSE] = OBJECT_ELLIPSE,   [KEY_CAPSULE] = OBJECT_CAPSULE,
        [KEY_POINT] = OBJECT_POINT,       [KEY_POLYGON] = OBJECT_POLYGON,
        [KEY_POLYLINE] = OBJECT_POLYLINE, [KEY_TEXT] = OBJECT_TEXT};
    *outline = (Outline){.form = OBJECT_RECTANGLE};
    Fields fields = {node, error, false};
    for (const Field *field = node->fields; field < node->fields + node->field_count; field++) {
        bool has_points = key_holding(field->key) == HOLDS_NODES;
        if (forms[field->key] <= outline->form ||
            (!has_points && !field->is_faulty && field->number == 0))
            continue;
        outline->form = forms[field->key];
        outline->points = has_points ? field->first : nullptr;
        outline->point_count = field->count;
    }
    outline->position.x = field_position(&fields, KEY_X);
    outline->position.y = field_position(&fields, KEY_Y);
    outline->turn = turned_axis(field_number(&fields, KEY_ROTATION, 0, -1e9, 1e9));
    /* A point has no size, whatever its template or an earlier form left in the file. */
    if (outline->form == OBJECT_POINT)
        return !fields.failed;
    outline->size.x = field_position(&fields, KEY_WIDTH);
    outline->size.y = field_position(&fields, KEY_HEIGHT);
    return !fields.failed;
}

bool outline_points(const Outline *outline, Arena *arena, Vec **points, Error *error)
{
    *points = nullptr;
    if (outline->points &&
        !(*points = arena_take(arena, (size_t)outline->point_count * sizeof **points)))
        return FAIL_NO_MEMORY(error);
    Fields fields = {outline->points, error, false};
    for (int i = 0; fields.node; i++, fields.node = fields.node->next) {
        double x = field_position(&fields, KEY_X);
        (*points)[i] =
            outline_place(outline, (Box){x, field_position(&fields, KEY_Y), 0, 0}).corner;
    }
    return !fields.failed || FAIL_IN(error, "a point");
}

/* `radius` is a part of each side. */
static bool add_rounded(ShapeList *list, Slab place, Vec radius, ShapeKind kind)
{
    Vec points[4 * (CORNER_STEPS + 1)];
    int count = 0;
    for (int corner = 0; corner < 4; corner++) {
        Vec side = {corner == 0 || corner == 3 ? 1 : -1, corner < 2 ? 1 : -1};
        for (int i = 0; i <= CORNER_STEPS; i++) {
            int step = corner % 2 ? CORNER_STEPS - i : i;
            points[count++] = slab_point(
                place, 0.5 + side.x * (0.5 - radius.x * (1 - sines[CORNER_STEPS - step])),
                0.5 + side.y * (0.5 - radius.y * (1 - sines[step])));
        }
    }
    return shapes_add_polygon(list, points, count, kind);
}

static bool add_rectangle(ShapeList *list, Slab place, ShapeKind kind)
{
    Vec corners[] = {place.corner, slab_point(place, 1, 0), slab_point(place, 1, 1),
                     slab_point(place, 0, 1)};
    if (place.across.x * place.across.y == 0 && place.down.x * place.down.y == 0)
        return shapes_add(list, shape_from_box(slab_bounds(place), kind));
    return shapes_add_polygon(list, corners, COUNT_OF(corners), kind);
}

/* A polygon that is too small or too large to fill is felt by its edge. */
static bool add_polygon(ShapeList *list, const Vec *points, int count, ShapeKind kind)
{
    if (count > 2 && count <= POLYGON_MOST_POINTS)
        return shapes_add_polygon(list, points, count, kind);
    return shapes_add_line(list, points, count, kind) &&
           (count <= 2 || shapes_add_line(list, (Vec[]){points[count - 1], points[0]}, 2, kind));
}

bool shapes_add_form(ShapeList *list, ObjectForm form, Slab place, const Vec *points, int count,
                     ShapeKind kind)
{
    Vec size = {vec_length(place.across), vec_length(place.down)};
    if (form == OBJECT_POLYGON)
        return add_polygon(list, points, count, kind);
    if (form == OBJECT_POLYLINE)
        return shapes_add_line(list, points, count, kind);
    if (form == OBJECT_POINT || form == OBJECT_TEXT || vec_is_zero(size))
        return true;
    if (size.x == 0 || size.y == 0)
        return shapes_add_line(list, (Vec[]){place.corner, slab_point(place, 1, 1)}, 2, kind);
    double radius = lesser(size.x, size.y) / 2;
    if (form == OBJECT_CAPSULE)
        return add_rounded(list, place, (Vec){radius / size.x, radius / size.y}, kind);
    return form == OBJECT_ELLIPSE ? add_rounded(list, place, (Vec){0.5, 0.5}, kind)
                                  : add_rectangle(list, place, kind);
}
