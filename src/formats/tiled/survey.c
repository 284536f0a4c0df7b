#include "survey.h"

#include <stdlib.h>

typedef struct {
    Vec wanted, found;
    double distance;
} Nearest;

static void consider(Nearest *nearest, Box box)
{
    Vec place = {clamp(nearest->wanted.x, box.x, box.x + box.w),
                 clamp(nearest->wanted.y, box.y, box.y + box.h)};
    double distance = vec_length(vec_sub(place, nearest->wanted));
    if (distance < nearest->distance)
        *nearest = (Nearest){nearest->wanted, place, distance};
}

static void consider_chunks(Nearest *nearest, const CellGrid *grid, Vec cell)
{
    Vec size = vec_scale(cell, CHUNK_SIDE);
    for (const Chunk *chunk = grid->slots; chunk < grid->slots + grid->slot_count; chunk++)
        if (chunk->cells)
            consider(nearest, (Box){chunk->at.x * size.x, chunk->at.y * size.y, size.x, size.y});
}

/* The middle of a map may be empty, so the survey goes to the nearest thing that is there. */
static Vec find_focus(const Builder *builder, const Terrain *terrain, View view)
{
    if (terrain->has_start)
        return box_centre(terrain->start);
    Box bounds = terrain->bounds;
    Vec wanted = view == VIEW_SIDE ? (Vec){bounds.x, box_centre(bounds).y} : box_centre(bounds);
    Nearest nearest = {wanted, wanted, INFINITY};
    for (int i = 0; i < terrain->layer_count; i++)
        consider_chunks(&nearest, terrain->layers[i].cells, terrain->cell);
    for (int i = 0; i < terrain->shapes.count; i++)
        consider(&nearest, shape_bounds(&terrain->shapes.items[i]));
    bool is_bare = nearest.distance == INFINITY;
    for (int i = 0; (is_bare || view == VIEW_TOP) && i < builder->layer_count; i++)
        if (builder->layers[i].stored)
            consider_chunks(&nearest, builder->layers[i].look.cells, terrain->cell);
    return nearest.found;
}

static Rect choose_cells(const Builder *builder, Vec focus)
{
    Size cell = builder->cell;
    Box bounds = builder->bounds;
    Rect all =
        rect_in_grid((Rect){(int)bounds.x, (int)bounds.y, (int)bounds.w, (int)bounds.h}, cell);
    int w = (int)lesser(all.w, greater(SURVEY_SIDE, floor((double)SURVEY_CELLS / all.h)));
    int h = (int)lesser(all.h, floor((double)SURVEY_CELLS / w));
    return (Rect){(int)clamp(floor(focus.x / cell.w - w / 2.0), all.x, all.x + all.w - w),
                  (int)clamp(floor(focus.y / cell.h - h / 2.0), all.y, all.y + all.h - h), w, h};
}

Box survey_box(const Builder *builder, const Survey *survey, int spot)
{
    Size cell = builder->cell;
    Point at = {survey->cells.x + spot % survey->cells.w, survey->cells.y + spot / survey->cells.w};
    return (Box){at.x * cell.w, at.y * cell.h, cell.w, cell.h};
}

int survey_spot(const Builder *builder, const Survey *survey, Vec place)
{
    Rect cells = survey->cells;
    return (int)clamp(place.y / builder->cell.h - cells.y, 0, cells.h - 1) * cells.w +
           (int)clamp(place.x / builder->cell.w - cells.x, 0, cells.w - 1);
}

static void mark_drawn(Survey *survey, const CellGrid *grid)
{
    Rect cells = survey->cells;
    Cell row[SURVEY_CELLS];
    for (int y = 0; y < cells.h; y++) {
        uint8_t *spots = survey->spots + (ptrdiff_t)y * cells.w;
        cells_get_row(grid, cells.x, cells.y + y, row, cells.w);
        for (int x = 0; x < cells.w; x++)
            spots[x] |= row[x] ? SPOT_DRAWN : 0;
    }
}

typedef struct {
    Survey *survey;
    Box area;
    Vec cell;
    bool is_exhausted;
} Marker;

/* What a shape covers along one axis, in spots, and the first spot that it touches. */
typedef struct {
    double start, end;
    int first;
} Span;

static Span span_of(double start, double length, double cell, int count)
{
    Span span = {start / cell, lesser((start + length) / cell, count), 0};
    span.first = (int)clamp(span.start, 0, count - 1);
    return span;
}

static bool holds_middle(Span span, int spot)
{
    return span.start < spot + 0.5 && spot + 0.5 < span.end;
}

/* A shape that only grazes a spot leaves it open. */
static bool fills_spot(const Marker *marker, const Shape *shape, int x, int y)
{
    enum { EFFORT = 4 };
    marker->survey->effort_left -= EFFORT;
    Vec cell = marker->cell;
    Box spot = {marker->area.x + x * cell.x, marker->area.y + y * cell.y, cell.x, cell.y};
    return shape_overlaps(shape, box_grown(spot, -lesser(cell.x, cell.y) / 16));
}

static void mark_shape(void *context, const Shape *shape)
{
    Marker *marker = context;
    Survey *survey = marker->survey;
    Box box = shape_bounds(shape);
    Span across = span_of(box.x - marker->area.x, box.w, marker->cell.x, survey->cells.w);
    Span down = span_of(box.y - marker->area.y, box.h, marker->cell.y, survey->cells.h);
    bool is_block = shape->kind == SHAPE_SOLID && shape->top_left == shape->top_right &&
                    shape->bottom_left == shape->bottom_right;
    for (int y = down.first; y == down.first || y < down.end; y++) {
        uint8_t *row = survey->spots + (ptrdiff_t)y * survey->cells.w;
        for (int x = across.first; x == across.first || x < across.end; x++) {
            survey->effort_left--;
            row[x] |= SPOT_TOUCHED;
            if (is_block && holds_middle(across, x) && holds_middle(down, y))
                row[x] |= SPOT_SOLID | SPOT_BLOCK;
            else if (shape->kind == SHAPE_SOLID && !(row[x] & SPOT_SOLID) &&
                     fills_spot(marker, shape, x, y))
                row[x] |= SPOT_SOLID;
        }
    }
    marker->is_exhausted = world_is_exhausted(&survey->world);
}

static void mark_solid(const Builder *builder, Survey *survey)
{
    const Terrain *terrain = survey->world.terrain;
    int count = survey->cells.w * survey->cells.h;
    Box area = box_union(survey_box(builder, survey, 0), survey_box(builder, survey, count - 1));
    Marker marker = {survey, area, terrain->cell, false};
    int64_t effort = terrain_visit(terrain, area, mark_shape, &marker, &marker.is_exhausted);
    survey->effort_left -= effort;
}

Survey *survey_create(const Builder *builder, View view)
{
    Survey *survey = calloc(1, sizeof *survey);
    if (!survey)
        return nullptr;
    const Terrain *terrain = &builder->map->terrain[view];
    survey->cells = choose_cells(builder, find_focus(builder, terrain, view));
    survey->effort_left = WORLD_SEARCH_EFFORT;
    survey->world = (World){
        .terrain = terrain, .edges = {EDGE_OPEN, EDGE_OPEN}, .effort_left = &survey->effort_left};
    mark_solid(builder, survey);
    for (int i = 0; i < builder->layer_count; i++) {
        const SourceLayer *layer = &builder->layers[i];
        if (layer->filled > 0 && layer->look.shown && !(layer->meanings & MEANS_FROM_SIDE))
            mark_drawn(survey, layer->look.cells);
    }
    return survey;
}

static void reach(Survey *survey, int spot, int *count)
{
    if (survey->spots[spot] & (SPOT_SOLID | SPOT_REACHED))
        return;
    survey->spots[spot] |= SPOT_REACHED;
    survey->queue[(*count)++] = spot;
}

int survey_flood(Survey *survey, int spot)
{
    int count = 0, w = survey->cells.w;
    reach(survey, spot, &count);
    for (int next = 0; next < count; next++) {
        spot = survey->queue[next];
        if (spot % w > 0)
            reach(survey, spot - 1, &count);
        if (spot % w < w - 1)
            reach(survey, spot + 1, &count);
        if (spot >= w)
            reach(survey, spot - w, &count);
        if (spot / w < survey->cells.h - 1)
            reach(survey, spot + w, &count);
    }
    return count;
}
