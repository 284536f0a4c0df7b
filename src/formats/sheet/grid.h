/* Finding the frames in a bare picture. Each axis is looked at alone: a good frame size is one
 * whose cuts pass through few drawn pixels, and whose slices resemble one another. */
#pragma once

#include "draft.h"

/* What is not drawn on: pixels whose masked bits equal `bits`. */
typedef struct {
    uint32_t mask, bits;
} Paper;

typedef struct {
    int origin, pitch, size, count;
} Axis;

typedef struct {
    Axis across, down;
    Rect *loose; /* for frames that are unevenly spaced, every cell; empty ones pad the rows */
} Grid;

static inline Paper clear_paper(void)
{
    return (Paper){0xe0000000, 0};
}

static inline Paper coloured_paper(uint32_t colour)
{
    return (Paper){0xffffffff, colour};
}

static inline int grid_cell_count(const Grid *grid)
{
    return grid->across.count * grid->down.count;
}

Rect grid_cell(const Grid *grid, int number);
/* As many frames of this size as fit, which may be none. */
Grid grid_of_frames(const Picture *picture, Size frame, int margin, int spacing);
bool rect_is_blank(const Picture *picture, Rect rect, Paper paper);

/* One cell, if it finds no more. `solid` tells whether it is all paper or nearly all drawn on. */
bool grid_guess(Draft *draft, const Picture *picture, Paper paper, const SheetOptions *options,
                Grid *grid, bool *solid, Error *error);

/* One line of pixels across an axis. */
typedef struct {
    uint32_t *drawn;  /* how many of its pixels are */
    uint32_t *joined; /* how many of those touch a drawn pixel in the line before */
    int length;
} Profile;

bool profiles_take(Draft *draft, const Picture *picture, Paper paper, Profile *across,
                   Profile *down, Error *error);

/* Cuts at the gutters, wherever they are. Leaves the grid as it is if that gives no more cells. */
bool grid_find_loose(Draft *draft, const Picture *picture, Paper paper, const Profile *down,
                     Grid *grid, Error *error);
