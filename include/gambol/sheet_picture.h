/* The pixels of a pose, with its frames set upright and its layers stacked. */
#pragma once

#include "gambol/picture.h"
#include "gambol/rect.h"
#include "gambol/sheet.h"

/* What the pose covers, from the feet; at least one pixel. */
Rect sheet_pose_area(const Sheet *sheet, Shown shown);
/* Sets `reach` and `most_scale`. Fails if the character is too large even as it is. */
bool sheet_find_reach(Sheet *sheet, Error *error);
/* The pose, filling its area. The caller frees the picture. */
bool sheet_pose_picture(const Sheet *sheet, Shown shown, Picture *picture, Error *error);

/* One pixel laid over another, all with straight alpha. */
uint32_t pixel_over(uint32_t under, uint32_t over);
