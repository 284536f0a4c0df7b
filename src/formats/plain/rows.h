/* The text of a plain map as a rectangle of cells, whatever separates and surrounds them. */
#pragma once

#include "gambol/error.h"
#include "kinds.h"

enum { PLAIN_MOST_SIDE = 4096 };

/* These stand in cells beside the kinds, until the reader has taken them out. */
typedef enum {
    MARK_START = PLAIN_KIND_COUNT, /* @ */
    MARK_MOVER,                    /* M */
    MARK_TRACK_ACROSS,             /* - */
    MARK_TRACK_DOWN,               /* | */
} PlainMark;

/* Turns the text in `cells->kinds` into cells, in place. Errors name the line but not the file. */
bool plain_rows_parse(PlainCells *cells, Error *error);
