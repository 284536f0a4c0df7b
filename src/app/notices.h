/* The words that Gambol says to a player: the keys, what it guessed, and what it left out. */
#pragma once

#include "gambol/bindings.h"
#include "gambol/session.h"

/* One line of keys for the mode, named as the keyboard labels them. */
void notices_add_hint(TextList *notices, const Session *session, const KeyMap *keys, bool has_menu);
/* The first few guesses and warnings about the map, or about the sheet. */
void notices_add_map(TextList *notices, const Session *session);
void notices_add_sheet(TextList *notices, const Session *session);
/* Every warning, on standard error. */
void notices_print_warnings(const Session *session);
