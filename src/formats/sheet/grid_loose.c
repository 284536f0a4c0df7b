/* Frames that were packed by hand, at no regular distance: rows between empty lines, and in each
 * row, figures between empty columns. */
#include "grid.h"

#include <string.h>

enum { MOST_RUNS = 128 };

typedef struct {
    int start, end;
} Run;

typedef struct {
    Run items[MOST_RUNS];
    int count;
} Runs;

static int run_length(Run run)
{
    return run.end - run.start;
}

/* A sliver (a shadow, a spark) joins the nearer of its neighbours. */
static void join_slivers(Runs *runs, int least)
{
    for (int i = 0; i < runs->count && runs->count > 1;) {
        Run *run = &runs->items[i];
        if (run_length(*run) >= least) {
            i++;
            continue;
        }
        bool backward =
            i == runs->count - 1 || (i > 0 && run->start - run[-1].end <= run[1].start - run->end);
        Run *first = backward ? run - 1 : run;
        first->end = first[1].end;
        runs->count--;
        memmove(first + 1, first + 2,
                (size_t)(runs->items + runs->count - first - 1) * sizeof *run);
    }
}

/* None, if there are too many to be frames. */
static Runs find_runs(const uint32_t *drawn, int length)
{
    Runs runs = {};
    int longest = 0;
    for (int i = 0; i < length; i++) {
        if (!drawn[i])
            continue;
        if (i == 0 || !drawn[i - 1]) {
            if (runs.count == MOST_RUNS)
                return (Runs){};
            runs.items[runs.count++].start = i;
        }
        runs.items[runs.count - 1].end = i + 1;
        longest = (int)greater(longest, run_length(runs.items[runs.count - 1]));
    }
    join_slivers(&runs, (int)greater(4, longest / 4.0));
    return runs;
}

static Runs find_figures(const Picture *picture, Paper paper, Run band, uint32_t *drawn)
{
    memset(drawn, 0, (size_t)picture->w * sizeof *drawn);
    for (int y = band.start; y < band.end; y++) {
        const uint32_t *row = picture_row(picture, y);
        for (int x = 0, width = picture->w; x < width; x++)
            drawn[x] |= (row[x] & paper.mask) ^ paper.bits;
    }
    return find_runs(drawn, picture->w);
}

bool grid_find_loose(Draft *draft, const Picture *picture, Paper paper, const Profile *down,
                     Grid *grid, Error *error)
{
    Runs bands = find_runs(down->drawn, down->length);
    Runs *rows = draft_allocate(draft, bands.count, sizeof *rows, error);
    uint32_t *drawn = draft_allocate(draft, picture->w, sizeof *drawn, error);
    if (!rows || !drawn)
        return false;
    int columns = 0;
    for (int row = 0; row < bands.count; row++) {
        rows[row] = find_figures(picture, paper, bands.items[row], drawn);
        columns = (int)greater(columns, rows[row].count);
    }
    if (columns <= grid->across.count)
        return true;
    Rect *cells = draft_allocate(draft, columns * bands.count, sizeof *cells, error);
    if (!cells)
        return false;
    for (int row = 0; row < bands.count; row++) {
        Run band = bands.items[row];
        for (int column = 0; column < rows[row].count; column++) {
            Run figure = rows[row].items[column];
            cells[row * columns + column] =
                (Rect){figure.start, band.start, run_length(figure), run_length(band)};
        }
    }
    *grid = (Grid){.across.count = columns, .down.count = bands.count, .loose = cells};
    return true;
}
