/* What the sheet view saves: a sheet file that says only how the art is cut, which head goes with
 * it, and how far its layers are nudged. It is read on top of the artist's own sheet file, if there
 * is one, so that Gambol never has to write that. */
#pragma once

#include "sheet_file.h"

#define CORRECTIONS_ENDING ".corrections.sheet"

/* The options that they set, with the head among them. */
bool corrections_read_options(const Sections *file, SheetOptions *options, Error *error);
/* Replaces what earlier corrections did to the body's reels. A clip that is gone gets a warning. */
bool corrections_nudge(const Sections *file, Error *error);
