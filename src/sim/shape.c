#include "gambol/shape.h"

#include "gambol/array.h"

#include <stdlib.h>

/* Turning a shape leaves edges a hair off upright. Sliced, they would be as steep as 1e15. */
constexpr double THINNEST_SLICE = 1e-4;

/* Where one edge of a polygon enters and leaves a slice. */
typedef struct {
    double left, right;
} Crossing;

bool shapes_add(ShapeList *list, Shape shape)
{
    Shape *slot = ARRAY_APPEND(list->items, list->count);
    if (slot)
        *slot = shape;
    return slot != nullptr;
}

static Shape shape_from_segment(Vec a, Vec b, ShapeKind kind)
{
    if (fabs(a.x - b.x) < THINNEST_SLICE)
        return shape_from_box((Box){a.x, lesser(a.y, b.y), 0, fabs(a.y - b.y)}, kind);
    Vec left = a.x < b.x ? a : b, right = a.x < b.x ? b : a;
    return (Shape){left.x, right.x, left.y, right.y, left.y, right.y, kind};
}

bool shapes_add_line(ShapeList *list, const Vec *points, int count, ShapeKind kind)
{
    for (int i = 1; i < count; i++)
        if (!shapes_add(list, shape_from_segment(points[i - 1], points[i], kind)))
            return false;
    return true;
}

static int compare_numbers(const void *a, const void *b)
{
    return (int)sign(*(const double *)a - *(const double *)b);
}

static int compare_crossings(const void *a, const void *b)
{
    const Crossing *first = a, *second = b;
    double by_middle = (first->left + first->right) - (second->left + second->right);
    return (int)sign(by_middle != 0 ? by_middle : first->left - second->left);
}

static double height_at(Vec a, Vec b, double x)
{
    return x == b.x ? b.y : a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x);
}

/* No corner lies between `left` and `right`, so the edges that cross pair up from the top. */
static bool add_slice(ShapeList *list, const Vec *points, int count, double left, double right,
                      ShapeKind kind)
{
    Crossing crossings[POLYGON_MOST_POINTS];
    int found = 0;
    for (int i = 0; i < count; i++) {
        Vec a = points[i], b = points[(i + 1) % count];
        if (lesser(a.x, b.x) <= left && greater(a.x, b.x) >= right)
            crossings[found++] = (Crossing){height_at(a, b, left), height_at(a, b, right)};
    }
    qsort(crossings, (size_t)found, sizeof *crossings, compare_crossings);
    for (int i = 0; i + 1 < found; i += 2) {
        /* Where an outline crosses itself, the two edges change places. */
        Crossing a = crossings[i], b = crossings[i + 1];
        if (!shapes_add(list, (Shape){left, right, lesser(a.left, b.left), lesser(a.right, b.right),
                                      greater(a.left, b.left), greater(a.right, b.right), kind}))
            return false;
    }
    return true;
}

bool shapes_add_polygon(ShapeList *list, const Vec *points, int count, ShapeKind kind)
{
    if (count > POLYGON_MOST_POINTS)
        return false;
    double cuts[POLYGON_MOST_POINTS];
    for (int i = 0; i < count; i++)
        cuts[i] = points[i].x;
    qsort(cuts, (size_t)count, sizeof *cuts, compare_numbers);
    for (int i = 1; i < count; i++)
        if (cuts[i] - cuts[i - 1] >= THINNEST_SLICE &&
            !add_slice(list, points, count, cuts[i - 1], cuts[i], kind))
            return false;
    return true;
}

/* The slice between two uprights, with its corners kept between two heights. */
static Shape clamped_slice(const Shape *shape, double left, double right, double high, double low)
{
    Vec top[] = {{shape->left, shape->top_left}, {shape->right, shape->top_right}};
    Vec bottom[] = {{shape->left, shape->bottom_left}, {shape->right, shape->bottom_right}};
    return (Shape){left,
                   right,
                   clamp(height_at(top[0], top[1], left), high, low),
                   clamp(height_at(top[0], top[1], right), high, low),
                   clamp(height_at(bottom[0], bottom[1], left), high, low),
                   clamp(height_at(bottom[0], bottom[1], right), high, low),
                   shape->kind};
}

/* From left to right: the ends, and wherever the top or the bottom crosses either height. */
static int list_cuts(const Shape *shape, Shape limits, double cuts[SHAPE_MOST_PIECES + 1])
{
    const double from[] = {shape->top_left, shape->bottom_left};
    const double to[] = {shape->top_right, shape->bottom_right};
    int count = 0;
    cuts[count++] = greater(shape->left, limits.left);
    cuts[count++] = lesser(shape->right, limits.right);
    for (int i = 0; i < 4; i++) {
        double height = i < 2 ? limits.top_left : limits.bottom_left;
        if ((from[i % 2] < height) == (to[i % 2] < height))
            continue;
        double x =
            height_at((Vec){from[i % 2], shape->left}, (Vec){to[i % 2], shape->right}, height);
        if (x > cuts[0] + THINNEST_SLICE && x < cuts[1] - THINNEST_SLICE)
            cuts[count++] = x;
    }
    qsort(cuts, (size_t)count, sizeof *cuts, compare_numbers);
    return count;
}

int shape_clip(const Shape *shape, Box box, Shape pieces[SHAPE_MOST_PIECES])
{
    Shape limits = shape_from_box(box, shape->kind);
    Box bounds = shape_bounds(shape);
    double high = limits.top_left, low = limits.bottom_left;
    pieces[0] = *shape;
    if (bounds.x >= limits.left && shape->right <= limits.right && bounds.y >= high &&
        bounds.y + bounds.h <= low)
        return 1;
    if (!box_meets(bounds, box_grown(box, -THINNEST_SLICE)))
        return 0;
    double cuts[SHAPE_MOST_PIECES + 1];
    int count = 0;
    for (int i = 1, cut_count = list_cuts(shape, limits, cuts); i < cut_count; i++) {
        Shape piece = clamped_slice(shape, cuts[i - 1], cuts[i], high, low);
        bool repeated = cuts[i] - cuts[i - 1] < THINNEST_SLICE && cut_count > 2;
        if (!repeated && box_meets(shape_bounds(&piece), box_grown(box, -THINNEST_SLICE)))
            pieces[count++] = piece;
    }
    return count;
}
