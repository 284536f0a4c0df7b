/* Measuring a frame's opaque pixels: where the figure stands, how wide it is, where a head goes. */
#pragma once

#include "draft.h"

/* Measured when first asked for. Until a frame has pixels, it is taken to be full. */
Ink frame_ink(Draft *draft, int frame);
/* Where its bounds end below. */
int frame_ground(Draft *draft, int frame);
/* A pixel of the untrimmed, upright frame; clear outside it. */
uint32_t frame_pixel(const Sheet *sheet, int frame, int x, int y);

/* Where a row of the trimmed, upright frame starts, and the step from each pixel to the next. */
const uint32_t *frame_row(const Sheet *sheet, const SheetFrame *frame, int y, ptrdiff_t *step);
