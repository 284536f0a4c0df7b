#include "directions.h"

#include "ink.h"
#include "likeness.h"

typedef struct {
    Draft *draft;
    const Steps *groups;
    int count;
    Portrait portraits[MOST_DIRECTIONS];
    double lopsided[MOST_DIRECTIONS]; /* how far each is from its own mirror image */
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
        span = (int)greater(span, portrait_span(lineup->draft, lineup->groups[i]));
    }
    for (int i = 0; i < lineup->count; i++) {
        Portrait *portrait = &lineup->portraits[i];
        portrait_take(lineup->draft, lineup->groups[i], span, portrait);
        lineup->lopsided[i] = portrait_distance(portrait, portrait, true);
    }
    return 2 * shortest >= tallest;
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

/* `doubt` is how many times more detail the supposed back must have to be taken for the front. */
static void check_front(const Lineup *lineup, Views *views, double doubt)
{
    if (likeness_head_detail(lineup->draft, lineup->groups[views->back]) >
        doubt * likeness_head_detail(lineup->draft, lineup->groups[views->front]))
        swap(&views->front, &views->back);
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

static bool find_four(const Lineup *lineup, int *headings)
{
    /* RPG Maker's first, whose order is nearly always kept. */
    static const Views customs[] = {{1, 2, 0, 3}, {3, 1, 2, 0}, {2, 3, 0, 1},
                                    {0, 1, 3, 2}, {2, 0, 3, 1}, {0, 3, 1, 2}};
    int best = 0;
    for (int i = 1; i < 6; i++)
        if (opposition(lineup, customs[i].left, customs[i].right) >
            opposition(lineup, customs[best].left, customs[best].right))
            best = i;
    Views views = customs[best];
    if (opposition(lineup, views.left, views.right) < 0.2)
        return false;
    bool three_frames = lineup->groups[0].count == 3;
    bool customary = best == 0 || (best == 1 && three_frames);
    check_front(lineup, &views, customary ? 2.5 : 1.1);
    check_sides(lineup, &views, customary ? 0.3 : 0.02);
    headings[views.left] = DIRECTION_LEFT;
    headings[views.right] = DIRECTION_RIGHT;
    headings[views.front] = DIRECTION_DOWN;
    headings[views.back] = DIRECTION_UP;
    return true;
}

static bool find_three(const Lineup *lineup, int *headings)
{
    const double *lopsided = lineup->lopsided;
    int side = 0;
    for (int i = 1; i < 3; i++)
        side = lopsided[i] > lopsided[side] ? i : side;
    Views views = {.front = side == 0 ? 1 : 0, .back = side == 2 ? 1 : 2};
    double apart =
        portrait_distance(&lineup->portraits[views.front], &lineup->portraits[views.back], false);
    double unevenness = greater(lopsided[views.front], lopsided[views.back]);
    if (lopsided[side] < 0.04 || unevenness > 0.55 * lopsided[side] || apart < 0.02)
        return false;
    check_front(lineup, &views, 1.3);
    headings[side] = HEADING_SIDE;
    headings[views.front] = DIRECTION_DOWN;
    headings[views.back] = DIRECTION_UP;
    return true;
}

static bool find_two(const Lineup *lineup, int *headings)
{
    if (opposition(lineup, 0, 1) < 0.5)
        return false;
    bool right_first = likeness_detail_side(lineup->draft, lineup->groups[0]) >
                       likeness_detail_side(lineup->draft, lineup->groups[1]);
    headings[right_first] = DIRECTION_LEFT;
    headings[!right_first] = DIRECTION_RIGHT;
    return true;
}

bool directions_find(Draft *draft, const Steps *groups, int count, int *headings)
{
    Lineup lineup = {.draft = draft, .groups = groups, .count = count};
    if (!line_up(&lineup))
        return false;
    if (count == 2)
        return find_two(&lineup, headings);
    return count == 3 ? find_three(&lineup, headings) : find_four(&lineup, headings);
}
