/* The game's pixel letters and symbols. They are drawn with strokes one pixel wide; bold letters
 * are the same with every stroke one pixel wider. */
#pragma once

enum { CAPITAL_HEIGHT = 9 };

#define SYMBOL_UP "\u2191"
#define SYMBOL_DOWN "\u2193"
#define SYMBOL_LEFT "\u2190"
#define SYMBOL_RIGHT "\u2192"
#define SYMBOL_BEFORE "\u25c0"
#define SYMBOL_AFTER "\u25b6"
#define SYMBOL_GEM "\u25c6"
#define SYMBOL_NO_GEM "\u25c7"
#define SYMBOL_GRID "\u25a6"
#define SYMBOL_HERO "\u2725"
#define SYMBOL_BOX "\u25a1"
#define SYMBOL_PLATFORMER "\u2913"
#define SYMBOL_TICK "\u2713"
#define SYMBOL_STAR "\u2605"
#define SYMBOL_ASSISTED "\u2665"
#define SYMBOL_CLOCK "\u25f7"
#define SYMBOL_LOCK "\U0001f512"

typedef struct {
    const char *character; /* in UTF-8 */
    int top;               /* the first row's distance below the top of a capital */
    const char *rows;      /* of '#' and '.', with a space between them */
} Glyph;

/* For the character that starts the text; null if there is none. */
const Glyph *glyph_find(const char *text);
