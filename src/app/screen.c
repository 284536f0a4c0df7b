#include "screen.h"

#include "gambol/overlay.h"
#include "gambol/texture.h"

#define STRIP_COLOUR 0xff1d1b2a
#define ALARM_COLOUR 0xff6b1420
#define TEXT_COLOUR 0xf4ecdc

bool screen_create(Screen *screen, SDL_Renderer *renderer, const char *font, Error *error)
{
    *screen = (Screen){renderer, scene_painter_create(renderer), lettering_create(renderer, font)};
    return (screen->scene && screen->lettering) || FAIL_NO_MEMORY(error);
}

void screen_free(Screen *screen)
{
    scene_painter_free(screen->scene);
    lettering_free(screen->lettering);
    *screen = (Screen){0};
}

static void draw_counter(const Screen *screen, int frames_per_second, TextStyle style)
{
    char text[32] = "\xe2\x80\x93 fps";
    if (frames_per_second > 0)
        snprintf(text, sizeof text, "%d fps", frames_per_second);
    int pad = style.size / 4;
    Size size = lettering_measure(screen->lettering, text, style);
    /* With a shadow instead of a backing, it reads on any colour and hides nothing. */
    TextStyle shadow = {style.size, STRIP_COLOUR, 0};
    int offset = 1 + size.h / 32;
    lettering_draw(screen->lettering, text, shadow, (Point){pad + offset, pad / 2 + offset});
    lettering_draw(screen->lettering, text, style, (Point){pad, pad / 2});
}

static void draw_notices(const Screen *screen, const Hud *hud, Size output, TextStyle style)
{
    int pad = style.size / 4, bottom = output.h;
    style.wrap = SDL_max(style.size, output.w - 4 * pad);
    for (int i = hud->notices.count - 1; i >= 0; i--) {
        const char *text = hud->notices.items[i];
        int height = lettering_measure(screen->lettering, text, style).h + pad;
        bottom -= height;
        renderer_fill(screen->renderer, (Rect){0, bottom, output.w, height},
                      hud->alarming ? ALARM_COLOUR : STRIP_COLOUR);
        lettering_draw(screen->lettering, text, style, (Point){2 * pad, bottom + pad / 2});
    }
}

bool screen_draw(Screen *screen, const Session *session, const Hud *hud, double blend, Error *error)
{
    const Scene scene = {.map = session->venue.map,
                         .stage = &session->stage,
                         .state = &session->state,
                         .map_edition = session->map_edition,
                         .sheet_edition = session->sheet_edition,
                         .output = session->window,
                         .zoom = session->zoom,
                         .blend = blend};
    if (!scene_painter_draw(screen->scene, &scene, error))
        return false;
    if (hud->overlay)
        overlay_draw(screen->renderer, &scene);
    TextStyle style = {lettering_size_for(scene.output), TEXT_COLOUR, 0};
    if (hud->counter)
        draw_counter(screen, hud->frames_per_second, style);
    draw_notices(screen, hud, scene.output, style);
    return true;
}
