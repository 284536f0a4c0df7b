/* Draws the shell's text and boxes in the pixels of the game's art, each a whole number of the
 * output's. Everything is filled rectangles, so there are no textures to keep. Text with letters
 * that have no glyph is set in the lettering's font instead. */
#pragma once

#include "glyphs.h"

#include "gambol/lettering.h"

/* From the art's palette. */
constexpr uint32_t INK = 0xff2a1b38;
constexpr uint32_t SLATE = 0xff35304f;
constexpr uint32_t DUSK = 0xff5d587e;
constexpr uint32_t STONE = 0xff857e9e;
constexpr uint32_t MIST = 0xffb3abba;
constexpr uint32_t CHALK = 0xffdcd5d2;
constexpr uint32_t CREAM = 0xfffffcf2;
constexpr uint32_t BUTTER = 0xffffee99;
constexpr uint32_t GOLD = 0xfffbbb4a;
constexpr uint32_t AMBER = 0xffdd7f35;
constexpr uint32_t GLOW = 0xff7ff5e0;
constexpr uint32_t CORAL = 0xffff7d5e;

/* In a text, what stands between these is drawn as a key. */
#define KEY_START "\x02"
#define KEY_END "\x03"
#define KEY(label) KEY_START label KEY_END

enum { LINE_HEIGHT = 15 };

typedef struct {
    SDL_Renderer *renderer;
    Lettering *lettering;
    int unit;  /* output pixels to one of the art's */
    Size page; /* the output, in the art's pixels */
} Pen;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Alignment;

typedef struct {
    uint32_t colour;
    Alignment alignment; /* which part of each line lies at the point given */
    bool bold, large;
    uint32_t shadow; /* 0 for none */
    int wrap;        /* the width at which lines break; 0 for none */
} Type;

Pen pen_make(SDL_Renderer *renderer, Lettering *lettering, Size output);

void pen_fill(const Pen *pen, Rect rect, uint32_t colour);
/* With each corner's pixel left out. */
void pen_fill_round(const Pen *pen, Rect rect, uint32_t colour);
/* A framed box with a shadow. */
void pen_panel(const Pen *pen, Rect rect);

/* The height is LINE_HEIGHT for each line. */
Size pen_measure(const Pen *pen, const char *text, Type type);
/* `at.y` is the top of the first line's capitals. Returns the width. */
int pen_write(const Pen *pen, const char *text, Point at, Type type);
