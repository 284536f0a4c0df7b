/* Follows the LZW codes of a GIF's first frame as SDL2_image would, keeping only their lengths. */
#pragma once

#include "headers.h"

#include "gambol/error.h"

/* Fails unless they are sound and fill the frame. */
bool gif_follow_codes(const PictureHeader *header, size_t *clear_count, Error *error);
