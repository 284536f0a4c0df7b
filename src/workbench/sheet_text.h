/* What the sheet view's corrections look like in a sheet file. Each function that changes a text
 * replaces `*text`, and leaves null there if memory is short or it was null before. */
#pragma once

#include "gambol/sheet_edit.h"

/* Of the body's art, in any sheet file. */
char *sheet_text_get_option(const char *text, const char *key);
void sheet_text_set_correction(char **text, const char *key, const char *value);
/* `holder` is where the text will be saved. */
void sheet_text_add_options(char **text, const SheetOptions *options, const char *holder);

Point sheet_text_get_nudge(const char *text, const Sheet *sheet, PosePart part);
void sheet_text_add_nudge(char **text, const Sheet *sheet, PosePart part, Point by);
/* Those of clips that the sheet does not have. */
void sheet_text_drop_stray_nudges(char **text, const Sheet *sheet);
