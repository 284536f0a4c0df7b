#include "likeness.h"

#include "ink.h"

#include <stdlib.h>

enum { MOST_AVERAGED = 12, COLOUR_BINS = 4096, MOST_HEAD_SAMPLES = 64 };
enum { LEGS = PORTRAIT_SIDE * 4 / 5 }; /* the row where they start */

static Steps first_few(Steps steps)
{
    return (Steps){steps.items, steps.count < MOST_AVERAGED ? steps.count : MOST_AVERAGED};
}

static Steps only(Steps steps, int index)
{
    return (Steps){steps.items + index, 1};
}

int portrait_span(Draft *draft, Steps steps)
{
    double span = 1;
    for (int i = 0; i < first_few(steps).count; i++) {
        Rect bounds = frame_ink(draft, steps.items[i].frame).bounds;
        span = greater(span, greater(bounds.w, bounds.h));
    }
    return (int)span;
}

static void add_pixel(uint32_t pixel, float share, float *sums)
{
    static const float full[] = {0xff, 0xff, 0xff, 1};
    const float channels[] = {(float)(pixel & 0xff), (float)(pixel >> 8 & 0xff),
                              (float)(pixel >> 16 & 0xff), 1};
    float alpha = share * (float)pixel_alpha(pixel) / 0xff;
    for (int i = 0; i < 4; i++)
        sums[i] += alpha * channels[i] / full[i];
}

/* Rounding away from the middle samples a mirrored frame at mirrored places. */
static int sampled_column(Ink ink, int x, double pitch)
{
    double centre = round(2 * ink.centre) / 2, offset = (x + 0.5 - PORTRAIT_SIDE / 2.0) * pitch;
    return (int)(offset > 0 ? floor(centre + offset) : ceil(centre + offset) - 1);
}

static void add_frame(Draft *draft, int frame, double span, float share, Portrait *portrait)
{
    const SheetFrame *part = &draft->sheet->frames[frame];
    Size size = sheet_frame_upright(part);
    Ink ink = frame_ink(draft, frame);
    double pitch = span / PORTRAIT_SIDE;
    int columns[PORTRAIT_SIDE];
    for (int x = 0; x < PORTRAIT_SIDE; x++)
        columns[x] = sampled_column(ink, x, pitch) - part->trim.x;
    for (int y = 0; y < PORTRAIT_SIDE && size.w > 0; y++) {
        double above_ground = (PORTRAIT_SIDE - y - 0.5) * pitch;
        int line = (int)floor(ink.bounds.y + ink.bounds.h - above_ground) - part->trim.y;
        if (line < 0 || line >= size.h)
            continue;
        ptrdiff_t step;
        const uint32_t *row = frame_row(draft->sheet, part, line, &step);
        for (int x = 0; x < PORTRAIT_SIDE; x++)
            if (columns[x] >= 0 && columns[x] < size.w && pixel_alpha(row[columns[x] * step]))
                add_pixel(row[columns[x] * step], share, portrait->pixels[y][x]);
    }
}

void portrait_take(Draft *draft, Steps steps, int span, Portrait *portrait)
{
    *portrait = (Portrait){};
    steps = first_few(steps);
    for (int i = 0; i < steps.count; i++)
        add_frame(draft, steps.items[i].frame, span, 1.0F / (float)steps.count, portrait);
}

static double distance_from_row(const Portrait *a, const Portrait *b, bool mirrored, int top)
{
    float differing = 0, drawn = 1e-6F;
    for (int y = top; y < PORTRAIT_SIDE; y++) {
        for (int x = 0; x < PORTRAIT_SIDE; x++) {
            const float *one = a->pixels[y][x];
            const float *other = b->pixels[y][mirrored ? PORTRAIT_SIDE - 1 - x : x];
            for (int channel = 0; channel < 4; channel++)
                differing += fabsf(one[channel] - other[channel]);
            drawn += one[3] + other[3];
        }
    }
    return differing / drawn / 2;
}

double portrait_distance(const Portrait *a, const Portrait *b, bool mirrored)
{
    return distance_from_row(a, b, mirrored, 0);
}

static double frame_distance(Draft *draft, Steps steps, int first, int second, int top)
{
    Portrait a, b;
    int span = portrait_span(draft, steps);
    portrait_take(draft, only(steps, first), span, &a);
    portrait_take(draft, only(steps, second), span, &b);
    return distance_from_row(&a, &b, false, top);
}

double likeness_stride(Draft *draft, Steps steps)
{
    steps = first_few(steps);
    double sum = 0;
    for (int i = 1; i < steps.count; i++)
        sum += frame_distance(draft, steps, 0, i, LEGS);
    return sum / greater(1, steps.count - 1);
}

/* A walk's two strides are the same picture or its mirror image, more nearly than either is the
 * standing one. */
double likeness_first_stands(Draft *draft, Steps steps)
{
    Portrait portraits[3];
    double from_last[2];
    for (int i = 0; i < 3; i++)
        portrait_take(draft, only(steps, i), portrait_span(draft, steps), &portraits[i]);
    for (int i = 0; i < 2; i++)
        from_last[i] = lesser(distance_from_row(&portraits[i], &portraits[2], false, LEGS),
                              distance_from_row(&portraits[i], &portraits[2], true, LEGS));
    /* The middle one is the custom, and has the benefit of the doubt. */
    return 0.9 * from_last[0] - from_last[1];
}

int likeness_cycle_length(Draft *draft, Steps steps)
{
    if (steps.count <= SHORT_CYCLE || steps.count > MOST_AVERAGED)
        return steps.count;
    double within = 0, beyond = 0;
    for (int i = 1; i < steps.count; i++) {
        double distance = frame_distance(draft, steps, 0, i, 0);
        within = i < SHORT_CYCLE ? greater(within, distance) : within;
        beyond = greater(beyond, distance);
    }
    return beyond > 1.3 * within ? SHORT_CYCLE : steps.count;
}

/* The upper part of a figure, and how far apart to sample it. */
typedef struct {
    int frame;
    Rect area;
    int stride;
} Head;

static Head find_head(Draft *draft, Step step)
{
    Rect area = frame_ink(draft, step.frame).bounds;
    /* The squatter a figure, the more of it is head. */
    area.h = (int)ceil(clamp(frame_ink(draft, step.frame).core_width, 0.35 * area.h, 0.7 * area.h));
    return (Head){step.frame, area, 1 + (int)greater(area.w, area.h) / MOST_HEAD_SAMPLES};
}

static int colour_bin(uint32_t pixel)
{
    return (int)((pixel >> 12 & 0xf00) | (pixel >> 8 & 0xf0) | (pixel >> 4 & 0xf));
}

static bool is_solid(uint32_t pixel)
{
    return pixel_alpha(pixel) >= 0x80;
}

/* Gives the weight of the solid pixel at x and y. */
typedef double Weigher(const Sheet *sheet, Head head, int x, int y, void *context);

typedef struct {
    double weight; /* for each pixel */
    double side;   /* where the weight lies, from -1 to 1 */
} Balance;

static Balance weigh_heads(Draft *draft, Steps steps, Weigher *weigh, void *context)
{
    double all_pixels = 1e-6, all_weight = 0, all_size = 1e-6, all_moment = 0;
    for (int i = 0; i < first_few(steps).count; i++) {
        Head head = find_head(draft, steps.items[i]);
        Rect area = head.area;
        double pixels = 1e-6, centre = 0, weights = 0, moment = 0;
        for (int y = area.y; y < area.y + area.h; y += head.stride) {
            for (int x = area.x; x < area.x + area.w; x += head.stride) {
                if (!is_solid(frame_pixel(draft->sheet, head.frame, x, y)))
                    continue;
                double weight = weigh(draft->sheet, head, x, y, context);
                pixels++;
                centre += x;
                weights += weight;
                moment += weight * x;
                all_size += fabs(weight);
            }
        }
        all_pixels += pixels;
        all_weight += weights;
        all_moment +=
            (moment - weights * centre / pixels) / (frame_ink(draft, head.frame).core_width / 2.0);
    }
    return (Balance){all_weight / all_pixels, all_moment / all_size};
}

static double colour_difference(uint32_t a, uint32_t b)
{
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8)
        sum += abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff));
    return sum / (3.0 * 0xff);
}

/* Only well inside the outline, which is as strong behind as in front. */
static double weigh_detail(const Sheet *sheet, Head head, int x, int y, void *)
{
    int step = head.stride;
    for (int side = -2; side <= 2; side += 4)
        if (!is_solid(frame_pixel(sheet, head.frame, x + side * step, y)))
            return 0;
    uint32_t pixel = frame_pixel(sheet, head.frame, x, y);
    double left = colour_difference(pixel, frame_pixel(sheet, head.frame, x - step, y));
    double right = colour_difference(pixel, frame_pixel(sheet, head.frame, x + step, y));
    return left * left + right * right;
}

static double count_colour(const Sheet *sheet, Head head, int x, int y, void *context)
{
    float *bins = context;
    bins[colour_bin(frame_pixel(sheet, head.frame, x, y))]++;
    return 0;
}

static double weigh_colour(const Sheet *sheet, Head head, int x, int y, void *context)
{
    const float *bins = context;
    return bins[colour_bin(frame_pixel(sheet, head.frame, x, y))];
}

double likeness_head_detail(Draft *draft, Steps steps)
{
    return weigh_heads(draft, steps, weigh_detail, nullptr).weight;
}

double likeness_detail_side(Draft *draft, Steps side)
{
    return weigh_heads(draft, side, weigh_detail, nullptr).side;
}

double likeness_face_side(Draft *draft, Steps side, Steps front, Steps back)
{
    float face[COLOUR_BINS] = {}, hair[COLOUR_BINS] = {};
    weigh_heads(draft, only(front, 0), count_colour, face);
    weigh_heads(draft, only(back, 0), count_colour, hair);
    for (int i = 0; i < COLOUR_BINS; i++)
        face[i] = (face[i] - hair[i]) / (face[i] + hair[i] + 2);
    return weigh_heads(draft, side, weigh_colour, face).side + likeness_detail_side(draft, side);
}
