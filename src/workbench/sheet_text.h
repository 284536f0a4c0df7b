/* What the sheet view's corrections look like in a sheet file. Each function that changes a text
 * replaces `*text`, and leaves null there if memory is short or it was null before. */
#pragma once

#include "gambol/sheet_edit.h"

char *sheet_text_get_correction(const char *text, const char *key);
void sheet_text_set_correction(char **text, const char *key, const char *value);
/* The paths lead from the working directory. */
void sheet_text_add_options(char **text, const SheetOptions *options, const char *sheet_file);

Point sheet_text_get_nudge(const char *text, const Sheet *sheet, PosePart part);
void sheet_text_add_nudge(char **text, const Sheet *sheet, PosePart part, Point by);
void sheet_text_drop_nudges(char **text, const Sheet *sheet);
