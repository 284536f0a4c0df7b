/* Choosing the reel that best plays a motion in a direction. What is missing is mirrored from the
 * other side, or falls back on the nearest motion. */
#pragma once

#include "draft.h"

/* All of a reel, or one pose of a walk that stands in for another motion. */
typedef enum { EXTENT_WHOLE, EXTENT_STANDING, EXTENT_STRIDING } Extent;
enum { EXTENT_COUNT = 3 };

typedef struct {
    const Reel *reel; /* null for up or down, where the art has no such direction */
    bool mirrored;
    Extent extent;
} Part;

/* The best reel so far for a part, in each direction. Zeroed, there is none. */
typedef struct {
    const Reel *reels[DIRECTION_COUNT];
    int costs[DIRECTION_COUNT];
} Shortlist;

/* The reels of one art that serve one view. */
typedef struct {
    const Art *art;
    unsigned views;
    bool faces[DIRECTION_COUNT]; /* whether it can walk facing that way */
    bool walks_sideways;
    const Reel *stand_in; /* walks, where no name says what does */
    Shortlist by_motion[MOTION_COUNT];
    const Reel *from_behind; /* the best to climb with its back turned; or null */
    Shortlist *by_title;     /* at each title's first reel */
} Troupe;

Troupe troupe_gather(const Art *art, View view);
/* Needed only to play by title; the caller then frees `by_title`. False if memory is short. */
bool troupe_sort_titles(Troupe *troupe);
/* What the reel is in this company: "up" is a jump where nothing walks down. */
int troupe_motion(const Troupe *troupe, const Reel *reel);
/* The way that the reel's figure faces. */
Direction troupe_facing(const Troupe *troupe, const Reel *reel);
/* The same before its sheet file mirrors it. */
Direction troupe_drawn_facing(const Troupe *troupe, const Reel *reel);

Part troupe_play(const Troupe *troupe, Motion motion, Direction direction);
/* The best among the reels with this title. */
Part troupe_play_title(const Troupe *troupe, const char *title, Direction direction);

/* Leaves only one character's reels in play, where the art holds several. */
bool art_pick_character(Draft *draft, Art *art, Error *error);
