/* The background colour of a picture without alpha. A colour is taken for one only if it borders
 * the frames and leaves something in them, so flat-coloured art stays visible. */
#pragma once

#include "grid.h"

/* Whether no pixel is clear; if so, gives the colour that most of the picture's edge has. */
bool backdrop_find(const Picture *picture, uint32_t *colour);

/* Counts the frames for and against a colour. Start with {colour}. */
typedef struct {
    uint32_t colour;
    int bordered, unbordered;
} Poll;

void backdrop_poll(Poll *poll, const Picture *picture, Rect frame);
/* Clears the colour from the picture if the poll allows, and says so. */
bool backdrop_clear(Draft *draft, Art *art, const Poll *poll, Picture *picture);

/* The same for art whose frames are known already, or as its --transparent says. */
void art_clear_backdrop(Draft *draft, Art *art);
