/* One whole frame: the session's scene, then what is shown over it at the output's resolution.
 * The window and headless screenshots both draw through this. */
#pragma once

#include "gambol/overlay.h"
#include "gambol/shell.h"

/* What is shown over the scene. Zeroed, nothing is. */
typedef struct {
    bool overlay, counter;
    bool covered;          /* something else will be drawn in place of the scene */
    const Shell *shell;    /* may be null */
    const Trail *trail;    /* for the overlay; may be null */
    char status[48];       /* at the top, beside the counter */
    const char *faults[2]; /* errors that stay until they are mended; null or empty for none */
    int frames_per_second; /* 0 until it has been measured */
    TextList notices;      /* a thin strip along an edge, a line each */
    bool alarming;         /* the notices are an error */
} Hud;

typedef struct {
    SDL_Renderer *renderer;
    ScenePainter *scene;
    Lettering *lettering;
    ShellPainter *shell;
    Ui ui; /* for drawing over the last frame, clear of its notices */
} Screen;

/* Free it even if this fails. */
bool screen_create(Screen *screen, SDL_Renderer *renderer, const char *font, Error *error);
void screen_free(Screen *screen);
bool screen_draw(Screen *screen, const Session *session, const Hud *hud, double blend,
                 Error *error);
