#include "gambol/terrain.h"

#include "gambol/array.h"
#include "gambol/world.h"

#include <stdlib.h>
#include <string.h>

enum { SHAPES_IN_A_LEAF = 8, CELLS_IN_AN_EFFORT = 16 };

/* Keeps far-off coordinates within what an int holds. */
constexpr double FARTHEST_CELL = 1e9;

typedef struct {
    Box area;
    ShapeVisitor *visit;
    void *context;
    const bool *enough;
    int64_t effort;
} Search;

/* A node of the tree and the run of free shapes beneath it. */
typedef struct {
    int node, first, count;
} Branch;

static Branch first_half(Branch branch)
{
    return (Branch){2 * branch.node + 1, branch.first, branch.count / 2};
}

static Branch second_half(Branch branch)
{
    int half = branch.count / 2;
    return (Branch){2 * branch.node + 2, branch.first + half, branch.count - half};
}

ShapeLayer *terrain_add_layer(Terrain *terrain, const CellGrid *cells, Vec offset, int value_count)
{
    ShapeList *by_value = calloc((size_t)value_count + 1, sizeof *by_value);
    ShapeLayer *layer = by_value ? ARRAY_APPEND(terrain->layers, terrain->layer_count) : nullptr;
    if (!layer) {
        free(by_value);
        return nullptr;
    }
    *layer = (ShapeLayer){
        .cells = cells, .offset = offset, .by_value = by_value, .value_count = value_count};
    return layer;
}

static Box bounds_around(Box start, const Shape *shapes, int count)
{
    Vec low = {start.x, start.y}, high = {start.x + start.w, start.y + start.h};
    for (int i = 0; i < count; i++) {
        Box box = shape_bounds(&shapes[i]);
        low = (Vec){lesser(low.x, box.x), lesser(low.y, box.y)};
        high = (Vec){greater(high.x, box.x + box.w), greater(high.y, box.y + box.h)};
    }
    return (Box){low.x, low.y, high.x - low.x, high.y - low.y};
}

/* Twice the middle, along one axis. */
static double place_of(const Shape *shape, bool across)
{
    return across ? shape->left + shape->right : shape->top_left + shape->bottom_right;
}

/* Returns how many lay before the line. Swapping every shape costs less than a branch that cannot
 * be predicted. */
static int move_to_front(Shape *shapes, int count, bool across, double line)
{
    int moved = 0;
    for (int i = 0; i < count; i++) {
        Shape shape = shapes[i];
        shapes[i] = shapes[moved];
        shapes[moved] = shape;
        moved += place_of(&shape, across) < line;
    }
    return moved;
}

/* Moves the lower half of the shapes to the front. Unlike qsort, it leaves equal ones in the same
 * order under every C library, and so a replay the same. */
static void halve(Shape *shapes, int count, bool across)
{
    int middle = count / 2;
    uint32_t luck = 1;
    for (int low = 0, high = count; low < middle && middle < high;) {
        luck = luck * 1664525 + 1013904223;
        double pivot = place_of(&shapes[low + (int)(luck >> 8) % (high - low)], across);
        int moved = move_to_front(shapes + low, high - low, across, pivot);
        if (low + moved >= middle)
            high = low + moved;
        else if (moved > 0)
            low += moved;
        else /* The pivot is the least, and perhaps many shapes share it. */
            low += (int)greater(
                1, move_to_front(shapes + low, high - low, across, nextafter(pivot, INFINITY)));
    }
}

static void grow_tree(Terrain *terrain, Branch branch)
{
    Shape *shapes = terrain->shapes.items + branch.first;
    Box bounds = bounds_around(shape_bounds(shapes), shapes, branch.count);
    terrain->tree[branch.node] = bounds;
    if (branch.count <= SHAPES_IN_A_LEAF)
        return;
    halve(shapes, branch.count, bounds.w > bounds.h);
    grow_tree(terrain, first_half(branch));
    grow_tree(terrain, second_half(branch));
}

static size_t node_count(const Terrain *terrain)
{
    return 4 * (size_t)terrain->shapes.count / SHAPES_IN_A_LEAF + 1;
}

/* All but the contents of the tree. */
static bool start_finishing(Terrain *terrain)
{
    for (int i = 0; i < terrain->layer_count; i++) {
        ShapeLayer *layer = &terrain->layers[i];
        layer->reach = (Box){0, 0, terrain->cell.x, terrain->cell.y};
        for (int value = 1; value < layer->value_count; value++)
            layer->reach = bounds_around(layer->reach, layer->by_value[value].items,
                                         layer->by_value[value].count);
    }
    if (terrain->shapes.count == 0)
        return true;
    free(terrain->tree);
    terrain->tree = calloc(node_count(terrain), sizeof *terrain->tree);
    return terrain->tree != nullptr;
}

bool terrain_finish(Terrain *terrain)
{
    if (!start_finishing(terrain))
        return false;
    if (terrain->tree)
        grow_tree(terrain, (Branch){0, 0, terrain->shapes.count});
    return true;
}

static bool are_alike(ShapeList first, ShapeList second)
{
    bool alike = first.count == second.count;
    for (int i = 0; alike && i < first.count; i++) {
        const Shape *a = &first.items[i], *b = &second.items[i];
        alike = a->left == b->left && a->right == b->right && a->top_left == b->top_left &&
                a->top_right == b->top_right && a->bottom_left == b->bottom_left &&
                a->bottom_right == b->bottom_right && a->kind == b->kind;
    }
    return alike;
}

bool terrain_finish_pair(Terrain *first, Terrain *second)
{
    if (first->shapes.count == 0 || !are_alike(first->shapes, second->shapes))
        return terrain_finish(first) && terrain_finish(second);
    if (!terrain_finish(first) || !start_finishing(second))
        return false;
    memcpy(second->shapes.items, first->shapes.items, (size_t)first->shapes.count * sizeof(Shape));
    memcpy(second->tree, first->tree, node_count(first) * sizeof *first->tree);
    return true;
}

void terrain_free(Terrain *terrain)
{
    for (int i = 0; i < terrain->layer_count; i++) {
        for (int value = 0; value < terrain->layers[i].value_count; value++)
            free(terrain->layers[i].by_value[value].items);
        free(terrain->layers[i].by_value);
    }
    free(terrain->layers);
    free(terrain->shapes.items);
    free(terrain->tree);
    free(terrain->movers);
    *terrain = (Terrain){};
}

static void visit_shapes(Search *search, const Shape *shapes, int count, Vec corner)
{
    search->effort += count;
    for (int i = 0; i < count; i++) {
        Shape shape = shape_moved(shapes[i], corner);
        if (box_meets(shape_bounds(&shape), search->area))
            search->visit(search->context, &shape);
    }
}

static void visit_branch(Search *search, const Terrain *terrain, Branch branch)
{
    if (*search->enough || !box_meets(terrain->tree[branch.node], search->area))
        return;
    if (branch.count <= SHAPES_IN_A_LEAF) {
        visit_shapes(search, terrain->shapes.items + branch.first, branch.count, (Vec){0, 0});
        return;
    }
    visit_branch(search, terrain, first_half(branch));
    visit_branch(search, terrain, second_half(branch));
}

static int cell_at(double position, double side)
{
    double cells = clamp(position / side, -FARTHEST_CELL, FARTHEST_CELL);
    int whole = (int)cells;
    return whole - (cells < whole);
}

static void visit_layer(Search *search, const ShapeLayer *layer, Vec cell)
{
    Box area = box_moved(search->area, vec_scale(layer->offset, -1)), reach = layer->reach;
    int left = -cell_at(reach.x + reach.w - area.x, cell.x);
    int top = -cell_at(reach.y + reach.h - area.y, cell.y);
    int right = cell_at(area.x + area.w - reach.x, cell.x);
    int bottom = cell_at(area.y + area.h - reach.y, cell.y);
    for (int y = top; y <= bottom && !*search->enough; y++) {
        search->effort += 1 + (right - left) / CELLS_IN_AN_EFFORT;
        const Chunk *chunk = nullptr;
        for (int x = left; x <= right; x++) {
            if (x == left || (x & (CHUNK_SIDE - 1)) == 0)
                chunk = cells_chunk(layer->cells, x >> CHUNK_SHIFT, y >> CHUNK_SHIFT);
            Cell value = chunk ? chunk_get(chunk, x, y) : 0;
            if (value != 0 && value < layer->value_count)
                visit_shapes(search, layer->by_value[value].items, layer->by_value[value].count,
                             vec_add(layer->offset, (Vec){x * cell.x, y * cell.y}));
        }
    }
}

int64_t terrain_visit(const Terrain *terrain, Box area, ShapeVisitor *visit, void *context,
                      const bool *enough)
{
    Search search = {area, visit, context, enough, 0};
    for (int i = 0; i < terrain->layer_count; i++)
        visit_layer(&search, &terrain->layers[i], terrain->cell);
    if (terrain->tree)
        visit_branch(&search, terrain, (Branch){0, 0, terrain->shapes.count});
    return search.effort;
}

Box mover_at(const Mover *mover, double tick)
{
    double trips = tick / (mover->seconds * TICKS_PER_SECOND);
    double along = 1 - fabs(trips - 2 * floor(trips / 2) - 1);
    /* Slowing at each end gives a rider time to step on and off. */
    double eased = along * along * (3 - 2 * along);
    return box_moved(mover->box, vec_scale(mover->travel, eased));
}

void terrain_movers_at(const Terrain *terrain, int tick, Box *places)
{
    for (int i = 0; i < terrain->mover_count; i++)
        places[i] = mover_at(&terrain->movers[i], tick);
}
