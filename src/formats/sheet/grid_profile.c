/* Counting the drawn pixels of every row and column. This is a pass over the whole of a bare
 * picture, so it works on a byte for each pixel, which the compiler takes sixteen at a time. */
#include "grid.h"

/* One byte for each column. The counts are moved into the profile before they can overflow. */
typedef struct {
    uint8_t *here, *above; /* 1 where the row is drawn on; each has a 0 before its start */
    uint8_t *drawn, *joined;
} Scan;

typedef struct {
    uint8_t drawn, joined;
} Counts;

static Counts scan_run(const uint32_t *restrict row, Paper paper, uint8_t *restrict here,
                       const uint8_t *restrict above, int width)
{
    uint8_t drawn = 0, joined = 0;
    for (int x = 0; x < width; x++) {
        here[x] = (row[x] & paper.mask) != paper.bits;
        drawn += here[x];
        joined += here[x] & above[x];
    }
    return (Counts){drawn, joined};
}

static void count_columns(const uint8_t *restrict here, int width, uint8_t *restrict drawn,
                          uint8_t *restrict joined)
{
    for (int x = 0; x < width; x++) {
        drawn[x] += here[x];
        joined[x] += here[x] & here[x - 1];
    }
}

static void scan_row(const Picture *picture, Paper paper, Scan scan, Profile *down, int y)
{
    enum { RUN = 128 }; /* few enough to be counted in a byte */
    const uint32_t *row = picture_row(picture, y);
    for (int x = 0; x < picture->w; x += RUN) {
        int width = (int)lesser(RUN, picture->w - x);
        if (y + 1 < picture->h)
            picture_prefetch(picture, row + picture->w + x, width);
        Counts counts = scan_run(row + x, paper, scan.here + x, scan.above + x, width);
        down->drawn[y] += counts.drawn;
        down->joined[y] += y > 0 ? counts.joined : counts.drawn;
    }
    if (down->drawn[y] > 0)
        count_columns(scan.here, picture->w, scan.drawn, scan.joined);
}

static void move_counts(uint8_t *restrict from, uint32_t *restrict to, int width)
{
    for (int x = 0; x < width; x++) {
        to[x] += from[x];
        from[x] = 0;
    }
}

static bool profile_create(Draft *draft, Profile *profile, int length, Error *error)
{
    uint32_t *lines = draft_allocate(draft, 2 * length, sizeof *lines, error);
    if (lines)
        *profile = (Profile){lines, lines + length, length};
    return lines != nullptr;
}

bool profiles_take(Draft *draft, const Picture *picture, Paper paper, Profile *across,
                   Profile *down, Error *error)
{
    ptrdiff_t line = picture->w + 1;
    uint8_t *bytes = draft_allocate(draft, 4, (size_t)line, error);
    if (!bytes || !profile_create(draft, across, picture->w, error) ||
        !profile_create(draft, down, picture->h, error))
        return false;
    Scan scan = {bytes + 1, bytes + line + 1, bytes + 2 * line, bytes + 3 * line};
    for (int y = 0; y < picture->h; y++) {
        scan = (Scan){scan.above, scan.here, scan.drawn, scan.joined};
        scan_row(picture, paper, scan, down, y);
        if ((y + 1) % UINT8_MAX == 0 || y + 1 == picture->h) {
            move_counts(scan.drawn, across->drawn, picture->w);
            move_counts(scan.joined, across->joined, picture->w);
        }
    }
    return true;
}
