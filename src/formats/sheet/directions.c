#include "directions.h"

#include "ink.h"
#include "likeness.h"

#include "gambol/array.h"

enum { RPG_MAKER_WALK = 3, LPC_WALK = 9 };

typedef struct {
    Draft *draft;
    const Steps *groups;
    int count;
    Portrait portraits[MOST_DIRECTIONS];
    double lopsided[MOST_DIRECTIONS]; /* how far each is from its own mirror image */
    double widths[MOST_DIRECTIONS];
    int span;
} Lineup;

/* Places in the lineup, each pair in its customary order. */
typedef struct {
    int left, right, front, back;
} Views;

static bool line_up(Lineup *lineup)
{
    int span = 0, shortest = PICTURE_MOST_SIDE, tallest = 0;
    for (int i = 0; i < lineup->count; i++) {
        if (lineup->groups[i].count == 0)
            return false;
        int height = frame_ink(lineup->draft, lineup->groups[i].items[0].frame).bounds.h;
        shortest = (int)lesser(shortest, height);
        tallest = (int)greater(tallest, height);
        lineup->widths[i] = frame_ink(lineup->draft, lineup->groups[i].items[0].frame).core_width;
        span = (int)greater(span, portrait_span(lineup->draft, lineup->groups[i]));
    }
    for (int i = 0; i < lineup->count; i++) {
        Portrait *portrait = &lineup->portraits[i];
        portrait_take(lineup->draft, lineup->groups[i], span, portrait);
        lineup->lopsided[i] = portrait_distance(portrait, portrait, true);
    }
    lineup->span = span;
    return 2 * shortest >= tallest;
}

/* Views differ more from one another than the frames within each do. This is what tells directions
 * in rows from directions in columns. */
static double coherence(const Lineup *lineup)
{
    enum { FRAMES_COMPARED = 4 };
    double within = 0, between = 0;
    for (int i = 0; i < lineup->count; i++) {
        Steps group = lineup->groups[i];
        int count = (int)lesser(group.count, FRAMES_COMPARED);
        for (int j = 0; j < count; j++) {
            Portrait one;
            portrait_take(lineup->draft, (Steps){group.items + j * group.count / count, 1},
                          lineup->span, &one);
            within += portrait_distance(&one, &lineup->portraits[i], false) / count;
        }
        for (int j = 0; j < lineup->count; j++)
            between += portrait_distance(&lineup->portraits[i], &lineup->portraits[j], false) /
                       (lineup->count - 1);
    }
    return between > within ? between / (within + 0.02 * lineup->count) : 0;
}

/* Near 1 if one is the other turned round, and below 0 if they face the same way. */
static double opposition(const Lineup *lineup, int a, int b)
{
    const Portrait *portraits = lineup->portraits;
    double as_drawn = portrait_distance(&portraits[a], &portraits[b], false);
    double turned = portrait_distance(&portraits[a], &portraits[b], true);
    return (as_drawn - turned) / (as_drawn + 0.03);
}

static void swap(int *a, int *b)
{
    int first = *a;
    *a = *b;
    *b = first;
}

/* How many times more detail the supposed front has than the back. */
static double face_ratio(const Lineup *lineup, Views views)
{
    return (likeness_head_detail(lineup->draft, lineup->groups[views.front]) + 1e-6) /
           (likeness_head_detail(lineup->draft, lineup->groups[views.back]) + 1e-6);
}

static bool has_one_face(double ratio)
{
    return ratio > 1.6 || ratio < 1 / 1.6;
}

static void check_sides(const Lineup *lineup, Views *views, double doubt)
{
    const Steps *groups = lineup->groups;
    Steps front = groups[views->front], back = groups[views->back];
    if (likeness_face_side(lineup->draft, groups[views->left], front, back) -
            likeness_face_side(lineup->draft, groups[views->right], front, back) >
        doubt)
        swap(&views->left, &views->right);
}

/* RPG Maker's first, whose order is nearly always kept. */
static const Views customs[] = {{1, 2, 0, 3}, {3, 1, 2, 0}, {2, 3, 0, 1},
                                {0, 1, 3, 2}, {2, 0, 3, 1}, {0, 3, 1, 2}};

/* The custom whose two sides mirror each other best. */
static int likeliest_custom(const Lineup *lineup)
{
    int best = 0;
    for (int i = 1; i < COUNT_OF(customs); i++)
        if (opposition(lineup, customs[i].left, customs[i].right) >
            opposition(lineup, customs[best].left, customs[best].right))
            best = i;
    return best;
}

/* Each of these returns how sure it is, from 0 to 1. */
static double find_four(const Lineup *lineup, int *headings)
{
    int best = likeliest_custom(lineup);
    Views views = customs[best];
    if (opposition(lineup, views.left, views.right) < 0.2)
        return 0;
    int frames = lineup->groups[0].count;
    double ratio = face_ratio(lineup, views);
    if (frames == 1 && !has_one_face(ratio))
        return 0;
    /* LPC has its sides the other way round from RPG Maker 2000, and longer walks. */
    if (best == 1 && frames == LPC_WALK)
        swap(&views.left, &views.right);
    bool customary = best == 0 || (best == 1 && (frames == RPG_MAKER_WALK || frames == LPC_WALK));
    if (ratio < (customary || best == 2 ? 0.4 : 1))
        swap(&views.front, &views.back);
    double doubt = best == 2 ? 0.2 : 0;
    check_sides(lineup, &views, customary ? 0.4 : doubt);
    headings[views.left] = DIRECTION_LEFT;
    headings[views.right] = DIRECTION_RIGHT;
    headings[views.front] = DIRECTION_DOWN;
    headings[views.back] = DIRECTION_UP;
    return opposition(lineup, views.left, views.right);
}

/* A side view is more lopsided than the others, or narrower. */
static double sidedness(const Lineup *lineup, int view)
{
    int a = (view + 1) % 3, b = (view + 2) % 3;
    double others = greater(lineup->lopsided[a], lineup->lopsided[b]);
    return (lineup->lopsided[view] - others) / (lineup->lopsided[view] + 0.02) +
           2 * greater(0, 1 - lineup->widths[view] / lesser(lineup->widths[a], lineup->widths[b]));
}

static double find_three(const Lineup *lineup, int *headings)
{
    int side = 0;
    for (int i = 1; i < 3; i++)
        side = sidedness(lineup, i) > sidedness(lineup, side) ? i : side;
    Views views = {.front = side == 0 ? 1 : 0, .back = side == 2 ? 1 : 2};
    double ratio = face_ratio(lineup, views);
    if (sidedness(lineup, side) < (has_one_face(ratio) ? 0.35 : 0.75))
        return 0;
    if (ratio < 0.7)
        swap(&views.front, &views.back);
    headings[side] = HEADING_SIDE;
    headings[views.front] = DIRECTION_DOWN;
    headings[views.back] = DIRECTION_UP;
    return lesser(1, sidedness(lineup, side));
}

static double find_two(const Lineup *lineup, int *headings)
{
    if (opposition(lineup, 0, 1) < 0.5)
        return 0;
    bool right_first = likeness_detail_side(lineup->draft, lineup->groups[0]) >
                       likeness_detail_side(lineup->draft, lineup->groups[1]);
    headings[right_first] = DIRECTION_LEFT;
    headings[!right_first] = DIRECTION_RIGHT;
    return opposition(lineup, 0, 1);
}

double directions_find(Draft *draft, const Steps *groups, int count, int *headings)
{
    Lineup lineup = {.draft = draft, .groups = groups, .count = count};
    if (!line_up(&lineup))
        return 0;
    double sureness = count == MOST_DIRECTIONS
                          ? find_four(&lineup, headings)
                          : (count == 3 ? find_three : find_two)(&lineup, headings);
    return sureness > 0 ? sureness * sureness * coherence(&lineup) : 0;
}
