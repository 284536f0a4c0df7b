/* The two views that only stand in front: the list of keys, and the question about unsaved work. */
#pragma once

#include "gambol/bindings.h"
#include "gambol/ui.h"

/* Names the keys as they are bound now, and as the keyboard labels them. */
void key_list_draw(const Ui *ui, const KeyMap *keys, bool with_workbench);

void question_draw(const Ui *ui, const char *text, UiSpots *spots);
/* UI_SAVE, UI_DISCARD, UI_BACK or UI_IGNORED. */
UiAnswer question_take_event(const UiSpots *spots, const SDL_Event *event);
