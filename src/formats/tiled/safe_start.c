/* A start for a map that marks none: in the open space with the most room to walk, on the ground
 * near its left end from the side, and near its middle from above. */
#include "survey.h"

#include <stdlib.h>

/* Ground this many cells long is as good as any longer. */
enum { ROOMY_RUN = 3 };
/* Seen from the side, each fault of a place is as bad as being this many cells further right. */
enum { FAULT_COST = 8 };

typedef struct {
    const Builder *builder;
    Survey *survey;
} Search;

typedef struct {
    double worth; /* of the open space that it lies in */
    double cost;  /* of the place within that space */
    Box start;
} Choice;

static bool is_open(const Survey *survey, int spot, int right, int down)
{
    int x = spot % survey->cells.w + right, y = spot / survey->cells.w + down;
    return x >= 0 && y >= 0 && x < survey->cells.w && y < survey->cells.h &&
           !(survey->spots[y * survey->cells.w + x] & SPOT_SOLID);
}

/* Whether a character in the spot has ground within a cell beneath it, and if so where. */
static bool find_ground(const Search *search, int spot, Box *standing)
{
    const Survey *survey = search->survey;
    Box box = survey_box(search->builder, survey, spot);
    box = (Box){box.x + box.w / 4, box.y + box.h / 4, box.w / 2, box.h / 2};
    Vec fall = {0, 2 * box.h};
    const World *world = &survey->world;
    if (world_is_exhausted(world))
        return false;
    Hit hit = world_sweep(world, box, fall, BLOCKED_BY_PLATFORMS);
    Vec feet = box_feet(box_moved(box, vec_scale(fall, hit.fraction)));
    *standing = (Box){feet.x, feet.y, 0, 0};
    return hit.blocked && hit.normal.y < -0.5;
}

/* The survey alone settles most spots. */
static bool has_ground(const Search *search, int spot)
{
    const Survey *survey = search->survey;
    int below = spot + survey->cells.w;
    if (below < survey->cells.w * survey->cells.h) {
        if (!((survey->spots[spot] | survey->spots[below]) & SPOT_TOUCHED))
            return false;
        if (survey->spots[below] & SPOT_BLOCK && !(survey->spots[spot] & SPOT_TOUCHED))
            return true;
    }
    return find_ground(search, spot, &(Box){});
}

static int ground_run(const Search *search, int spot)
{
    int run = 1;
    for (int step = -1; step <= 1; step += 2)
        for (int x = step;
             run < ROOMY_RUN && is_open(search->survey, spot, x, 0) && has_ground(search, spot + x);
             x += step)
            run++;
    return run;
}

static bool is_under_sky(const Survey *survey, int spot)
{
    while (spot >= 0 && !(survey->spots[spot] & SPOT_SOLID))
        spot -= survey->cells.w;
    return spot < 0;
}

/* The cost is exact only if it is below `to_beat`. */
static Choice rate_from_side(const Search *search, int spot, double to_beat)
{
    const Survey *survey = search->survey;
    if (!has_ground(search, spot))
        return (Choice){0, INFINITY, {0, 0, 0, 0}};
    int x = spot % survey->cells.w, y = spot / survey->cells.w;
    int faults = !is_open(survey, spot, -1, 0) + !is_open(survey, spot, 1, 0) +
                 2 * !is_open(survey, spot, 0, -1) + !is_open(survey, spot, 0, -2);
    double cost = FAULT_COST * faults + x - y / 2.0;
    if (cost < to_beat)
        cost += FAULT_COST * (ROOMY_RUN - ground_run(search, spot));
    Box standing = {};
    if (cost < to_beat && !find_ground(search, spot, &standing))
        return (Choice){0, INFINITY, standing};
    /* Ground with nothing above it but the map's edge may be the outside of a ceiling. */
    double worth = y < 2 ? 0.01 : 1 - 0.6 * is_under_sky(survey, spot);
    return (Choice){worth, cost, standing};
}

static Choice rate_from_top(const Search *search, int spot, double to_beat)
{
    const Survey *survey = search->survey;
    int row = spot / survey->cells.w;
    Vec from_middle = {spot % survey->cells.w - survey->cells.w / 2.0, row - survey->cells.h / 2.0};
    /* Where nothing is drawn there is seldom meant to be a floor. */
    bool drawn = survey->spots[spot] & SPOT_DRAWN;
    Choice choice = {
        drawn ? 1 : 0.001, (drawn ? 0 : SURVEY_CELLS) + vec_length(from_middle), {0, 0, 0, 0}};
    if (choice.cost >= to_beat)
        return choice;
    for (int near = 0; near < 9; near++)
        choice.cost += 4 * !is_open(survey, spot, near % 3 - 1, near / 3 - 1);
    choice.start = survey_box(search->builder, survey, spot);
    return choice;
}

static Choice best_in_space(const Search *search, View view, int count)
{
    Choice best = {0, INFINITY, {0, 0, 0, 0}};
    for (int i = 0; i < count; i++) {
        int spot = search->survey->queue[i];
        Choice choice = view == VIEW_SIDE ? rate_from_side(search, spot, best.cost)
                                          : rate_from_top(search, spot, best.cost);
        choice.worth += best.worth;
        best = choice.cost < best.cost ? choice : (Choice){choice.worth, best.cost, best.start};
    }
    return best;
}

bool find_safe_start(Builder *builder, View view)
{
    Terrain *terrain = &builder->map->terrain[view];
    if (terrain->has_start)
        return true;
    Search search = {builder, survey_create(builder, view)};
    if (!search.survey)
        return FAIL_NO_MEMORY(builder->error);
    int count = search.survey->cells.w * search.survey->cells.h;
    /* With nothing to stand on, any open place will do. */
    for (View rating = has_shapes(terrain) ? view : VIEW_TOP;
         !terrain->has_start && rating <= VIEW_TOP; rating++) {
        Choice best = {};
        for (int spot = 0; spot < count; spot++)
            search.survey->spots[spot] &= ~SPOT_REACHED;
        for (int spot = 0; spot < count; spot++) {
            if (search.survey->spots[spot] & (SPOT_SOLID | SPOT_REACHED))
                continue;
            Choice choice = best_in_space(&search, rating, survey_flood(search.survey, spot));
            best = choice.worth > best.worth ? choice : best;
        }
        terrain->has_start = best.worth > 0;
        terrain->start = best.start;
    }
    free(search.survey);
    set_sentence(builder->findings[view], "start", "a safe place, since no object marks one");
    return true;
}
