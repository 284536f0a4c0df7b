/* Small files for the workbench's tests. */
#pragma once

#include "../app/play.h"

enum { ART_FRAME = 32 };

/* A row of frames, each with a block of this colour, in the scratch folder. */
const char *art_strip(const char *name, int frames, uint32_t colour);
/* "sheet PATH" and "head PATH", for a body of four frames and a head in this folder. */
const char *art_options(const char *folder);
/* The text lasts until the next call. */
const char *text_of(const char *path);
