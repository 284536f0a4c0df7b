/* What artists mean by the names they give to tags, frames and files. A name is cut into words at
 * punctuation, capitals and digits, and each word is a motion, another action, a direction, noise,
 * or unknown. The unknown words are what tells one character from another. */
#pragma once

#include "gambol/sheet.h"

/* A heading is a Direction, or one of these. */
enum { HEADING_SIDE = DIRECTION_COUNT, HEADING_NONE };
enum { NO_MOTION = -1, NAME_SIZE = 96 };

typedef struct {
    int motion; /* a Motion, or NO_MOTION */
    int heading;
    int doubt;             /* 0 for the plainest name of its motion */
    bool only_heading;     /* as "left": the motion was guessed from its length */
    bool names_action;     /* a motion or another action that is known */
    char owner[NAME_SIZE]; /* the unknown words, in lower case with spaces between */
    char title[NAME_SIZE]; /* all the words but directions and noise */
} Meaning;

Meaning name_meaning(const char *name, int frame_count);

/* A frame's or file's name, taken apart: "hero/Run (32x32) 07.png". */
typedef struct {
    char stem[256]; /* without the ending, the size and the number */
    int number;     /* -1 if none */
    Size size;      /* 0x0 if none */
    int strip;      /* the 8 of "run_strip8"; 0 if none */
} FrameName;

FrameName name_take_apart(const char *name);

extern const char *const heading_names[];

static inline bool heading_is_vertical(int heading)
{
    return heading == DIRECTION_UP || heading == DIRECTION_DOWN;
}

static inline Direction other_side(Direction side)
{
    return side == DIRECTION_LEFT ? DIRECTION_RIGHT : DIRECTION_LEFT;
}
