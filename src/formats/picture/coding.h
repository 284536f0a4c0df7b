/* Goes through a picture's coded pixels without making them, for what its decoder would trust or
 * spend time on. */
#pragma once

#include "../allowance.h"
#include "headers.h"

/* A code for an entry that is not yet made can overrun SDL2_image's stack, and where the codes end
 * early it leaves the rest blank. */
bool gif_check_codes(const PictureHeader *header, Error *error);
/* SDL goes through every pixel of a run, however far outside the picture. */
bool bmp_check_runs(const PictureHeader *header, Error *error);

bool gif_take_padding(const PictureHeader *header, Allowance *allowance, Error *error);
bool png_take_padding(const PictureHeader *header, Allowance *allowance, Error *error);
