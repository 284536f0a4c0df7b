/* Turning a reel into a clip: each pose is timed, stood on its feet and given its other layers. */
#pragma once

#include "cast.h"

typedef struct {
    Draft *draft;
    View view;
    Troupe troupe;             /* the body's */
    Troupe troupes[MOST_ARTS]; /* one for each of the draft's arts */
} Stage;

/* Free it either way. */
bool stage_set(Stage *stage, Draft *draft, View view, Error *error);
void stage_free(Stage *stage);
/* Fills a zeroed clip, which can be freed whether or not this succeeds. */
bool stage_clip(const Stage *stage, const Reel *reel, Extent extent, Clip *clip, Error *error);
void clip_free(Clip *clip);

/* Where the feet are in the frames of a reel. */
typedef struct {
    Values given; /* by a sheet file, for this clip */
    Mark fixed;   /* by a sheet file, for the view */
    Point shift;  /* measured, from each frame's pivot or the middle of its bottom edge */
} Footing;

Footing stage_footing(const Stage *stage, const Reel *reel);
/* From the top-left corner of the pose's frame. */
Point footing_feet(const Draft *draft, const Footing *footing, int frame, int pose);
/* Measures the standing clip, which is in the sheet already. */
Figure stage_figure(const Stage *stage, Part standing, int clip);

/* Casts the draft's reels and fills the sheet's clips, roles and figures. */
bool draft_assemble(Draft *draft, Error *error);
