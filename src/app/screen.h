/* One whole frame: the session's scene, then what is shown over it at the output's resolution.
 * The window and headless screenshots both draw through this. */
#pragma once

#include "gambol/lettering.h"
#include "gambol/scene.h"
#include "gambol/session.h"

/* What is shown over the scene. Zeroed, nothing is. */
typedef struct {
    bool overlay, counter;
    int frames_per_second; /* 0 until it has been measured */
    TextList notices;      /* a thin strip along the bottom edge, a line each */
    bool alarming;         /* the notices are an error */
} Hud;

typedef struct {
    SDL_Renderer *renderer;
    ScenePainter *scene;
    Lettering *lettering;
} Screen;

/* Free it even if this fails. */
bool screen_create(Screen *screen, SDL_Renderer *renderer, const char *font, Error *error);
void screen_free(Screen *screen);
bool screen_draw(Screen *screen, const Session *session, const Hud *hud, double blend,
                 Error *error);
