#include "ink.h"

#include <string.h>

/* A soft shadow or a glow is no part of the figure, unless the frame holds nothing else. */
enum { SOLID_ALPHA = 0x80, FAINT_ALPHA = 1 };

typedef struct {
    const Sheet *sheet;
    const SheetFrame *frame;
    Size size;
    uint32_t least; /* pixel that counts */
    uint32_t columns[PICTURE_MOST_SIDE];
    int top, bottom;
    double mass;
} Tally;

uint32_t frame_pixel(const Sheet *sheet, int frame, int x, int y)
{
    const SheetFrame *part = &sheet->frames[frame];
    Size size = sheet_frame_upright(part);
    x -= part->trim.x;
    y -= part->trim.y;
    if (x < 0 || y < 0 || x >= size.w || y >= size.h)
        return 0;
    ptrdiff_t step;
    const uint32_t *row = frame_row(sheet, part, y, &step);
    return row[x * step];
}

static uint32_t count_row(const uint32_t *restrict row, ptrdiff_t step, int width, uint32_t least,
                          uint32_t *restrict columns)
{
    uint32_t count = 0;
    for (int x = 0; x < width; x++) {
        uint32_t inked = row[x * step] >= least;
        columns[x] += inked;
        count += inked;
    }
    return count;
}

static bool count_pixels(Tally *tally, uint32_t alpha)
{
    const Picture *picture = &tally->sheet->pictures[tally->frame->picture];
    tally->least = alpha << 24;
    tally->mass = tally->top = tally->bottom = 0;
    memset(tally->columns, 0, (size_t)tally->size.w * sizeof *tally->columns);
    for (int y = 0; y < tally->size.h && tally->size.w > 0; y++) {
        ptrdiff_t step;
        const uint32_t *row = frame_row(tally->sheet, tally->frame, y, &step);
        /* The next frame to be measured usually lies to the right. */
        if (step == 1)
            picture_prefetch(picture, row + tally->size.w, tally->size.w);
        /* A step that is known to be 1 lets the compiler take several pixels at once. */
        uint32_t count = step == 1
                             ? count_row(row, 1, tally->size.w, tally->least, tally->columns)
                             : count_row(row, step, tally->size.w, tally->least, tally->columns);
        if (tally->mass == 0)
            tally->top = y;
        if (count > 0)
            tally->bottom = y + 1;
        tally->mass += count;
    }
    return tally->mass > 0;
}

/* The columns that remain when this share of the mass is shaved from each side. */
static Rect shaved(const Tally *tally, double share)
{
    int left = 0, right = tally->size.w - 1;
    for (double lost = 0; (lost += tally->columns[left]) <= share * tally->mass;)
        left++;
    /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): the columns add up to the mass. */
    for (double lost = 0; (lost += tally->columns[right]) <= share * tally->mass;)
        right--;
    return (Rect){left, tally->top, right + 1 - left, tally->bottom - tally->top};
}

/* Looking only near the middle passes over a raised arm or weapon. */
static Vec find_neck(const Tally *tally, Rect core)
{
    Rect middle = shaved(tally, 0.3);
    int top = -1, depth = 1 + core.h / 12;
    double sum = 0, count = 0;
    for (int y = core.y; y < core.y + core.h && (top < 0 || y < top + depth); y++) {
        ptrdiff_t step;
        const uint32_t *row = frame_row(tally->sheet, tally->frame, y, &step);
        for (int x = middle.x; top < 0 && x < middle.x + middle.w; x++)
            top = row[x * step] >= tally->least ? y : -1;
        for (int x = core.x; top >= 0 && x < core.x + core.w; x++) {
            sum += (row[x * step] >= tally->least) * (x + 0.5);
            count += row[x * step] >= tally->least;
        }
    }
    return (Vec){sum / count, top};
}

static Ink whole_frame(Size size)
{
    return (Ink){true, {0, 0, size.w, size.h}, size.w / 2.0, size.w, {size.w / 2.0, 0}};
}

static Ink measure(const Sheet *sheet, const SheetFrame *frame)
{
    Tally tally;
    tally.sheet = sheet;
    tally.frame = frame;
    tally.size = sheet_frame_upright(frame);
    if (!count_pixels(&tally, SOLID_ALPHA) && !count_pixels(&tally, FAINT_ALPHA))
        return whole_frame(frame->size);
    Rect bounds = shaved(&tally, 0), core = shaved(&tally, 0.05);
    double moment = 0;
    for (int x = bounds.x; x < bounds.x + bounds.w; x++)
        moment += (x + 0.5) * tally.columns[x];
    Point trim = frame->trim;
    return (Ink){true,
                 {bounds.x + trim.x, bounds.y + trim.y, bounds.w, bounds.h},
                 moment / tally.mass + trim.x,
                 core.w,
                 vec_add(find_neck(&tally, core), (Vec){trim.x, trim.y})};
}

/* How many rows there are down to the last with a pixel of this alpha. */
static int rows_down_to(const Sheet *sheet, const SheetFrame *frame, uint32_t alpha)
{
    Size size = sheet_frame_upright(frame);
    for (int y = size.h; y > 0 && size.w > 0; y--) {
        ptrdiff_t step;
        const uint32_t *row = frame_row(sheet, frame, y - 1, &step);
        uint32_t all = 0;
        for (int x = 0; x < size.w; x++)
            all |= row[x * step];
        /* Both alphas are powers of two, so only a pixel that reaches one can lift `all` to it. */
        if (pixel_alpha(all) >= alpha)
            return y;
    }
    return 0;
}

int frame_ground(Draft *draft, int frame)
{
    FrameNotes *notes = &draft->notes[frame];
    const SheetFrame *part = &draft->sheet->frames[frame];
    if (!draft->sheet->pictures[part->picture].pixels)
        return part->size.h;
    if (!notes->has_ground) {
        int rows = rows_down_to(draft->sheet, part, SOLID_ALPHA);
        rows = rows ? rows : rows_down_to(draft->sheet, part, FAINT_ALPHA);
        notes->ground = rows ? part->trim.y + rows : part->size.h;
        notes->has_ground = true;
    }
    return notes->ground;
}

Ink frame_ink(Draft *draft, int frame)
{
    Ink *ink = &draft->notes[frame].ink;
    const SheetFrame *part = &draft->sheet->frames[frame];
    if (!draft->sheet->pictures[part->picture].pixels)
        return whole_frame(part->size);
    if (!ink->measured)
        *ink = measure(draft->sheet, part);
    return *ink;
}
