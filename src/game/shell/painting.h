/* The two things that the shell draws: a menu, and the display over a level. */
#pragma once

#include "menu.h"
#include "pen.h"

enum { TAB_HEIGHT = 16 };

/* The places that a menu leaves for its pictures. */
typedef struct {
    Point portrait; /* its feet */
    Rect cards[MOST_CARDS];
} Frames;

Frames paint_menu(const Pen *pen, const Menu *menu, Place cursor);
/* The line of keys under a menu. */
void paint_menu_hints(const Pen *pen, const Menu *menu, Place cursor, bool by_pad);
/* `player` is in the art's pixels. */
void paint_display(const Pen *pen, const Shell *shell, const Session *session, Rect player);
