/* Cutting one bare picture into frames. The plan comes first, so that the pictures of a folder can
 * be made to agree before any is cut. */
#pragma once

#include "grid.h"
#include "layout.h"

typedef struct {
    const char *path;
    bool is_one_frame; /* known beforehand */
    int picture;
    Grid grid;
    bool guessed;      /* from its pixels, and not told by an option or its name */
    bool needs_pixels; /* to find its frames or its reels */
    int first_frame, reserved_frames;
} Cut;

/* Adds its picture, and counts what its header, its name and the options make sure of against the
 * limits. */
bool cut_foresee(Draft *draft, const Art *art, Cut *cut, Error *error);
/* Finds its grid, decoding the picture if that needs it. */
bool cut_plan(Draft *draft, Art *art, Cut *cut, Error *error);
bool cut_make(Draft *draft, Art *art, Cut *cut, Board *board, Error *error);
/* Decodes the picture if the plan did not. */
bool cut_finish(Draft *draft, Art *art, const Cut *cut, Error *error);
/* Says what was guessed of the frames' size. */
void cut_report(Draft *draft, Art *art, const Cut *cut);
