/* Text on the screen, at the output's own resolution. Lines are kept as textures for as long as
 * they go on being drawn, and the font is not opened until the first one is. */
#pragma once

#include "gambol/geometry.h"

#include <SDL.h>

typedef struct Lettering Lettering;

typedef struct {
    int size;        /* in pixels */
    uint32_t colour; /* 0xRRGGBB */
    int wrap;        /* the width at which lines break; 0 for none */
} TextStyle;

/* `font_path` must outlive it. If the font cannot be opened, text is left out. */
Lettering *lettering_create(SDL_Renderer *renderer, const char *font_path);
void lettering_free(Lettering *lettering);

Size lettering_measure(Lettering *lettering, const char *text, TextStyle style);
void lettering_draw(Lettering *lettering, const char *text, TextStyle style, Point corner);

/* A text size that is readable in an output of this size. */
int lettering_size_for(Size output);
