/* Finding room for a box. */
#include "controller.h"

/* In cells. Further than this is no longer "near", and a solid map must be refused quickly. */
enum { FARTHEST_RING = 48 };
enum { EFFORT_FOR_A_CHUNK = 32 * CHUNK_SIDE * CHUNK_SIDE };

typedef struct {
    const World *world;
    Mode mode;
    Box wanted, best;
    double best_distance;
} Search;

static bool is_free(const World *world, Box box)
{
    return !world_is_exhausted(world) && !world_overlaps(world, box, SHAPE_SOLID, nullptr);
}

static Box cell_box(const World *world, double column, double row)
{
    Vec cell = world->terrain->cell;
    return (Box){column * cell.x, row * cell.y, cell.x, cell.y};
}

Box place_within(Box region, Mode mode, Vec size)
{
    Vec centre = box_centre(region);
    double y = mode == MODE_PLATFORMER ? region.y + region.h - size.y : centre.y - size.y / 2;
    return (Box){centre.x - size.x / 2, y, size.x, size.y};
}

static void consider(Search *search, Box box)
{
    double distance = vec_length(vec_sub(box_corner(box), box_corner(search->wanted)));
    if (distance < search->best_distance && is_free(search->world, box)) {
        search->best = box;
        search->best_distance = distance;
    }
}

/* Off the grid, a tight fit lies against a cell's sides, so those places are tried too. */
static void consider_cell(Search *search, Box cell)
{
    Box box = search->wanted;
    if (!box_meets(box_grown(cell, -0.25), search->world->terrain->bounds))
        return;
    consider(search, place_within(cell, search->mode, (Vec){box.w, box.h}));
    if (search->mode == MODE_GRID)
        return;
    for (int corner = 0; corner < 4; corner++) {
        box.x = corner & 1 ? cell.x : cell.x + cell.w - box.w;
        box.y = corner & 2 ? cell.y : cell.y + cell.h - box.h;
        consider(search, box);
    }
}

static void search_rings(Search *search)
{
    const Terrain *terrain = search->world->terrain;
    Box bounds = box_grown(terrain->bounds, -0.5);
    Vec cell = terrain->cell, centre = box_centre(search->wanted);
    double column = floor(clamp(centre.x, bounds.x, bounds.x + bounds.w) / cell.x);
    double row = floor(clamp(centre.y, bounds.y, bounds.y + bounds.h) / cell.y);
    double slack = greater(search->wanted.w, search->wanted.h);
    for (int ring = 0; ring <= FARTHEST_RING; ring++) {
        if ((ring - 1) * lesser(cell.x, cell.y) - slack > search->best_distance)
            return;
        for (int y = -ring; y <= ring; y++) {
            bool whole_row = y == -ring || y == ring;
            for (int x = -ring; x <= ring; x += whole_row ? 1 : 2 * ring)
                consider_cell(search, cell_box(search->world, column + x, row + y));
        }
    }
}

bool place_nearest(const World *world, Mode mode, Box *box)
{
    if (mode == MODE_GRID) {
        Vec centre = box_centre(*box), cell = world->terrain->cell;
        Box own = cell_box(world, floor(centre.x / cell.x), floor(centre.y / cell.y));
        Box centred = place_within(own, mode, (Vec){box->w, box->h});
        if (is_free(world, centred)) {
            *box = centred;
            return true;
        }
    } else if (is_free(world, *box)) {
        return true;
    }
    int64_t effort = WORLD_SEARCH_EFFORT;
    World metered = *world;
    metered.effort_left = &effort;
    Search search = {&metered, mode, .wanted = *box, .best_distance = HUGE_VAL};
    search_rings(&search);
    if (isinf(search.best_distance))
        return false;
    if (mode != MODE_GRID) {
        /* Shapes need not follow the cells, so close whatever gap is left. */
        Vec reach = world->terrain->cell, gap = vec_sub(box_corner(*box), box_corner(search.best));
        body_move(world, &search.best, (Vec){clamp(gap.x, -reach.x, reach.x), 0},
                  BLOCKED_BY_SOLIDS);
        body_move(world, &search.best, (Vec){0, clamp(gap.y, -reach.y, reach.y)},
                  BLOCKED_BY_SOLIDS);
    }
    *box = search.best;
    return true;
}

static bool place_in_first_cell(const World *world, Mode mode, Vec size, Box *box)
{
    Box bounds = world->terrain->bounds;
    Vec cell = world->terrain->cell;
    int columns = (int)ceil(bounds.w / cell.x), rows = (int)ceil(bounds.h / cell.y);
    /* Every cell that the map really holds may be tried, but not an endless waste between them. */
    int64_t effort = WORLD_SEARCH_EFFORT;
    for (int i = 0; i < world->terrain->layer_count; i++)
        effort += (int64_t)world->terrain->layers[i].cells->chunk_count * EFFORT_FOR_A_CHUNK;
    World metered = *world;
    metered.effort_left = &effort;
    for (int y = 0; y < rows && effort >= 0; y++) {
        for (int x = 0; x < columns && effort >= 0; x++) {
            Box place = box_moved(cell_box(world, x, y), box_corner(bounds));
            *box = place_within(place, mode, size);
            if (is_free(&metered, box_grown(place, -cell.x / 4)) && is_free(&metered, *box))
                return true;
        }
    }
    /* A box wider than a cell may still fit between cells. */
    *box = place_within(box_moved(cell_box(world, 0, 0), box_corner(bounds)), mode, size);
    return place_nearest(world, mode, box);
}

bool place_at_start(const World *world, Mode mode, Vec size, Box *box)
{
    if (!world->terrain->has_start)
        return place_in_first_cell(world, mode, size, box);
    *box = place_within(world->terrain->start, mode, size);
    return place_nearest(world, mode, box);
}
