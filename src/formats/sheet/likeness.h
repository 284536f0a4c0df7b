/* Comparing frames by their looks, to tell which way they face where no name says. */
#pragma once

#include "draft.h"

enum { PORTRAIT_SIDE = 40, SHORT_CYCLE = 4 };

/* The mean of a few frames, small, centred and standing on its bottom edge. Averaging a walk
 * cancels its strides, and leaves the figure. */
typedef struct {
    float pixels[PORTRAIT_SIDE][PORTRAIT_SIDE][4]; /* blue, green and red times alpha; alpha */
} Portrait;

/* How many of a frame's pixels a portrait must span to hold these frames. */
int portrait_span(Draft *draft, Steps steps);
void portrait_take(Draft *draft, Steps steps, int span, Portrait *portrait);
/* From 0 for the same picture to about 1. `mirrored` turns the second one round. */
double portrait_distance(const Portrait *a, const Portrait *b, bool mirrored);

/* How much the frames change from one to the next, in the legs. */
double likeness_stride(Draft *draft, Steps steps);
/* Above 0 if, of three frames, the first and not the second is the one that stands. */
double likeness_first_stands(Draft *draft, Steps steps);
/* How many frames belong to the walk that the first four start. */
int likeness_cycle_length(Draft *draft, Steps steps);

/* A face has more in it than the back of a head. */
double likeness_head_detail(Draft *draft, Steps steps);
/* Where the face is on a side view's head, by its detail and by the colours that only the front
 * view has: below 0 for left. */
double likeness_face_side(Draft *draft, Steps side, Steps front, Steps back);
/* By detail alone, which is sure enough only to tell a figure from its mirror image. */
double likeness_detail_side(Draft *draft, Steps side);
