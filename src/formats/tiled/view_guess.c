/* Guesses whether a map is seen from the side or from above. No one sign is sure, so each adds its
 * weight: toward the side if it is positive. */
#include "survey.h"

#include <stdlib.h>

typedef struct {
    json_t *signs[VIEW_COUNT];
    double total;
} Scales;

static void weigh(Scales *scales, bool seen, double weight, const char *sign)
{
    if (!seen)
        return;
    scales->total += weight;
    add_sentence(scales->signs[weight > 0 ? VIEW_SIDE : VIEW_TOP], sign);
}

static void weigh_layers(Scales *scales, Builder *builder)
{
    Meanings meanings = 0;
    bool has_backdrop = false, has_parallax = false, has_floor = false;
    for (int i = 0; i < builder->layer_count; i++) {
        const SourceLayer *layer = &builder->layers[i];
        meanings |= layer->meanings;
        has_parallax |= layer->look.parallax.x < 1;
        has_backdrop |= layer->look.kind == LAYER_PICTURE;
        has_floor |=
            ((layer->meanings & MEANS_GROUND) ||
             (builder->guessed_ground && !(layer->meanings & (MEANS_BEHIND | MEANS_FROM_SIDE)))) &&
            fills_map(builder, layer, 0.85);
    }
    for (int i = 0; i < builder->map->setting_count; i++)
        meanings |=
            name_meanings(&builder->lexicon, builder->map->settings[i].name) & MEANS_FROM_SIDE;
    weigh(scales, builder->has_side_shapes || (meanings & MEANS_PLATFORM), 3,
          "it has platforms or ladders");
    weigh(scales, meanings & MEANS_FROM_SIDE, 1.5, "it has names such as sky, spikes or gravity");
    weigh(scales, has_parallax || has_backdrop, 1, "it has a backdrop");
    weigh(scales, meanings & MEANS_FROM_TOP, -1.5, "it has layers named like floor, road or roof");
    weigh(scales, meanings & MEANS_OVERHEAD, -1, "it has a layer overhead");
    weigh(scales, has_floor, -3, "its ground fills the map");
}

/* Of the solid cells or, where there are none, of the drawn ones. */
typedef struct {
    double count, height; /* their number, and the sum of their heights from -1 to 1 */
    double floors, walls; /* edges between them and the others */
} Outlines;

static Outlines trace_outlines(const Survey *survey, unsigned bit)
{
    Outlines found = {};
    int w = survey->cells.w, h = survey->cells.h;
    for (int spot = 0; spot < w * h; spot++) {
        unsigned here = survey->spots[spot] & bit;
        int row = spot / w;
        found.count += here != 0;
        found.height += here ? 1 - (2.0 * row + 1) / h : 0;
        found.floors += spot >= w && here != (survey->spots[spot - w] & bit);
        found.walls += spot % w > 0 && here != (survey->spots[spot - 1] & bit);
    }
    return found;
}

static void weigh_outlines(Scales *scales, const Survey *survey)
{
    Outlines found = trace_outlines(survey, SPOT_SOLID);
    if (found.count == 0)
        found = trace_outlines(survey, SPOT_DRAWN);
    weigh(scales, found.height < -0.2 * found.count, 1.5, "most of it lies low");
    weigh(scales, found.floors > 1.7 * found.walls, 1.5, "it has more floors than walls");
    weigh(scales, found.floors < 1.2 * found.walls, -1, "it has as many walls as floors");
}

static void weigh_space(Scales *scales, const Builder *builder, Survey *survey)
{
    const Terrain *terrain = &builder->map->terrain[VIEW_SIDE];
    int start = survey_spot(builder, survey, vec_add(box_feet(terrain->start), (Vec){0, -1}));
    int count = survey_flood(survey, start), drawn = 0, drop = 0;
    for (int i = 0; i < count; i++)
        drawn += (survey->spots[survey->queue[i]] & SPOT_DRAWN) != 0;
    weigh(scales, drawn < 0.7 * count && has_shapes(terrain), 2,
          "its open space is bare, like air");
    weigh(scales, drawn > 0.95 * count, -1.5, "its open space is all tiled, like a floor");
    int end = survey->cells.w * survey->cells.h;
    for (; start < end && !(survey->spots[start] & SPOT_SOLID); start += survey->cells.w)
        drop++;
    weigh(scales, builder->start != NO_INDEX && start >= end, -2,
          "there is no ground under the start");
    weigh(scales, builder->start != NO_INDEX && start < end && drop <= 1, 0.5,
          "the start is on the ground");
}

bool guess_view(Builder *builder)
{
    Survey *survey = survey_create(builder, VIEW_SIDE);
    if (!survey)
        return FAIL_NO_MEMORY(builder->error);
    Scales scales = {};
    for (int view = 0; view < VIEW_COUNT; view++)
        scales.signs[view] = json_object_get(builder->findings[view], "signs");
    weigh(&scales, !has_shapes(&builder->map->terrain[VIEW_SIDE]), -100,
          "it has nothing to stand on");
    weigh(&scales, builder->guessed_ground, -1, "nothing is marked to stand on");
    weigh_layers(&scales, builder);
    weigh_outlines(&scales, survey);
    weigh_space(&scales, builder, survey);
    free(survey);
    builder->map->likely_view = scales.total > 0 ? VIEW_SIDE : VIEW_TOP;
    return true;
}
