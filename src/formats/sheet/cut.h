/* Cutting one bare picture into frames. The plan comes first, so that the pictures of a folder can
 * be made to agree before any is cut. */
#pragma once

#include "grid.h"
#include "layout.h"

typedef struct {
    const char *path;
    bool is_one_frame; /* known beforehand */
    int picture;       /* added to the draft already */
    Grid grid;
    bool guessed; /* from its pixels, and not told by an option or its name */
    int reserved_frames;
} Cut;

/* Counts the frames that its header, its name and the options make sure of, against the limit. */
bool cut_foresee(Draft *draft, const Art *art, Cut *cut, Error *error);

/* Decodes the picture, finds its grid and clears its background. */
bool cut_plan(Draft *draft, Art *art, Cut *cut, Error *error);
bool cut_make(Draft *draft, Art *art, const Cut *cut, Board *board, Error *error);
/* Says what was guessed of the frames' size. */
void cut_report(Draft *draft, Art *art, const Cut *cut);
