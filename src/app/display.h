/* The window and its renderer. It draws with the GPU where there is one, and otherwise with SDL's
 * software renderer, which is far quicker and smaller than an OpenGL that runs on the processor. */
#pragma once

#include "options.h"

#include <SDL.h>

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    bool vsync;
} Display;

/* The slow part of opening, which needs no window yet. display_open does it if need be. */
bool display_connect(Error *error);
/* Close it even if this fails. */
bool display_open(Display *display, const Options *options, Size size, bool fullscreen,
                  Error *error);
void display_close(Display *display);

void display_set_icon(const Display *display, const char *assets);
bool display_is_fullscreen(const Display *display);
void display_set_fullscreen(const Display *display, bool fullscreen);
/* In pixels, which on a high-density screen are more than the window's size. */
Size display_size(const Display *display);
/* Frames a second; 60 where the display does not say. */
int display_rate(const Display *display);
bool display_is_hidden(const Display *display);
/* The event, with any position of the mouse in pixels. */
SDL_Event display_in_pixels(const Display *display, const SDL_Event *event);
/* What has been drawn and not yet presented. Free the picture even if this fails. */
bool display_read(const Display *display, Picture *picture, Error *error);
