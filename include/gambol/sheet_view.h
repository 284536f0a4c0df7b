/* The character taken apart: its picture with the frames marked, one pose enlarged over a ghost of
 * the one before, and every clip playing. Keys and the mouse make corrections to a SheetEdit;
 * saving and leaving are up to the caller. */
#pragma once

#include "gambol/session.h"
#include "gambol/sheet_edit.h"
#include "gambol/ui.h"

typedef struct SheetView SheetView;

/* Of the session's character, starting at the pose that it is in. */
SheetView *sheet_view_open(const Session *session, Error *error);
void sheet_view_close(SheetView *view);
SheetEdit *sheet_view_edit(SheetView *view);

/* Answers UI_IGNORED, UI_TAKEN, UI_SAVE or UI_BACK. */
UiAnswer sheet_view_take_event(SheetView *view, const SDL_Event *event);
/* Fills the area. Returns the time, in the same seconds as `now`, at which a clip next moves. */
double sheet_view_draw(SheetView *view, const Ui *ui, double now);
/* For when the renderer has lost its textures. */
void sheet_view_drop_textures(SheetView *view);
