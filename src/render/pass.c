#include "pass.h"

#include "gambol/texture.h"

/* Along each axis. A tiny wrapping map seen from afar would otherwise ask for millions. */
enum { MOST_COPIES = 64 };

/* Walks over the places in the target where a thing shows. */
typedef struct {
    Point first, step, end, at;
} Copies;

/* The part of the target, along one axis, in which copies are drawn. */
static int copied_length(int target, int period)
{
    return period > 0 && target / period > MOST_COPIES ? MOST_COPIES * period : target;
}

static int first_copy(int start, int length, int period, int target)
{
    int from = (target - copied_length(target, period)) / 2 - length;
    return period > 0 ? from + ((start - from) % period + period) % period : start;
}

Point pass_period(const Pass *pass)
{
    return (Point){pass->map.wrap_x ? (int)pass->terrain->bounds.w : 0,
                   pass->map.wrap_y ? (int)pass->terrain->bounds.h : 0};
}

/* `extent` is around the thing. Each copy is given as that rectangle's corner. */
static Copies copies_of(const Pass *pass, Rect extent)
{
    Rect area = pass->map.area;
    Point period = pass_period(pass);
    Point first = {first_copy(extent.x - area.x, extent.w, period.x, area.w),
                   first_copy(extent.y - area.y, extent.h, period.y, area.h)};
    if (first.x < -extent.w || first.y < -extent.h || first.x >= area.w)
        first.y = area.h;
    Point step = {period.x ? period.x : area.w + extent.w, period.y ? period.y : area.h + extent.h};
    Point end = {(area.w + copied_length(area.w, period.x)) / 2,
                 (area.h + copied_length(area.h, period.y)) / 2};
    return (Copies){first, step, end, first};
}

static bool next_copy(Copies *copies, Point *corner)
{
    if (copies->at.x >= copies->end.x)
        copies->at = (Point){copies->first.x, copies->at.y + copies->step.y};
    *corner = copies->at;
    copies->at.x += copies->step.x;
    return corner->y < copies->end.y;
}

void pass_fill(const Pass *pass, Rect rect, uint32_t colour)
{
    Copies copies = copies_of(pass, rect);
    for (Point at; next_copy(&copies, &at);)
        renderer_fill(pass->renderer, (Rect){at.x, at.y, rect.w, rect.h}, colour);
}

void pass_draw_tile(const Pass *pass, Cell tile, Point corner)
{
    Rect rect = map_tile_rect(&pass->scene->map->tiles[tile], (int)pass->terrain->cell.y);
    Copies copies = copies_of(pass, (Rect){corner.x + rect.x, corner.y + rect.y, rect.w, rect.h});
    for (Point at; next_copy(&copies, &at);)
        map_painter_draw_tile(pass->map_painter, tile, (Point){at.x - rect.x, at.y - rect.y});
}

Rect pass_sprite_extent(const SpritePainter *painter, Point feet)
{
    Rect reach = sprite_painter_reach(painter);
    int squash = reach.w / 2;
    return (Rect){feet.x + reach.x - squash, feet.y + reach.y, reach.w + 2 * squash, reach.h};
}

bool pass_draw_sprite(const Pass *pass, SpritePainter *painter, Shown shown, Point feet,
                      Vec stretch)
{
    Rect extent = pass_sprite_extent(painter, feet);
    Copies copies = copies_of(pass, extent);
    bool shows = false;
    for (Point at; next_copy(&copies, &at); shows = true)
        sprite_painter_draw(painter, shown,
                            (Point){at.x + feet.x - extent.x, at.y + feet.y - extent.y}, stretch);
    return shows;
}

Point pass_feet(const Actor *actor, Rect box)
{
    return (Point){box.x + box.w / 2, box.y + box.h + (int)round_up_half(actor->sink)};
}
