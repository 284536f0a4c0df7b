#include "screen.h"

#include "gambol/array.h"
#include "gambol/texture.h"

#define ALARM_COLOUR 0xff6b1420

bool screen_create(Screen *screen, SDL_Renderer *renderer, const char *font, Error *error)
{
    *screen = (Screen){.renderer = renderer,
                       .scene = scene_painter_create(renderer),
                       .lettering = lettering_create(renderer, font)};
    screen->shell = shell_painter_create(renderer, screen->lettering);
    return (screen->scene && screen->lettering && screen->shell) || FAIL_NO_MEMORY(error);
}

void screen_free(Screen *screen)
{
    scene_painter_free(screen->scene);
    shell_painter_free(screen->shell);
    lettering_free(screen->lettering);
    *screen = (Screen){0};
}

static void draw_counter(const Screen *screen, int frames_per_second, int top, TextStyle style)
{
    char text[32] = "\xe2\x80\x93 fps";
    if (frames_per_second > 0)
        snprintf(text, sizeof text, "%d fps", frames_per_second);
    int pad = style.size / 4;
    Size size = lettering_measure(screen->lettering, text, style);
    /* With a shadow instead of a backing, it reads on any colour and hides nothing. */
    TextStyle shadow = {style.size, UI_BACKGROUND, 0};
    int offset = 1 + size.h / 32;
    lettering_draw(screen->lettering, text, shadow, (Point){pad + offset, top + pad / 2 + offset});
    lettering_draw(screen->lettering, text, style, (Point){pad, top + pad / 2});
}

/* Takes the strip's room from the bottom of the area that is left. */
static void draw_strip(Screen *screen, const char *text, uint32_t colour)
{
    Ui *ui = &screen->ui;
    int pad = ui->size / 4, width = ui->area.w - 4 * pad;
    int height = ui_paragraph_height(ui, width, text) + pad;
    ui->area.h -= height;
    renderer_fill(screen->renderer, (Rect){0, ui->area.h, ui->area.w, height}, colour);
    ui_paragraph(ui, (Rect){2 * pad, ui->area.h + pad / 2, width, height}, UI_TEXT, text);
}

static Rect player_in_output(const Scene *scene)
{
    Viewport viewport = scene_viewport(scene);
    Rect box = viewport.player;
    Point corner = viewport_to_output(&viewport, (Vec){box.x, box.y});
    return (Rect){corner.x, corner.y, (int)(box.w * scene->zoom), (int)(box.h * scene->zoom)};
}

static bool draw_scene(const Screen *screen, const Session *session, const Scene *scene,
                       const Hud *hud, Error *error)
{
    const Ui *ui = &screen->ui;
    bool hidden = hud->shell && shell_hides_scene(hud->shell);
    if (!hidden && !scene_painter_draw(screen->scene, scene, error))
        return false;
    if (hud->overlay)
        overlay_draw(ui, scene, hud->trail);
    int top = hud->shell
                  ? shell_painter_draw(screen->shell, hud->shell, session, player_in_output(scene))
                  : 0;
    if (hud->counter)
        draw_counter(screen, hud->frames_per_second, top,
                     (TextStyle){ui->size, UI_TEXT & 0xffffff, 0});
    if (*hud->status) {
        Rect plate = {7 * ui->size, top + ui->pad, ui_text_width(ui, hud->status) + 2 * ui->pad,
                      ui->row};
        renderer_fill(screen->renderer, plate, UI_BACKGROUND);
        ui_text(ui, (Point){plate.x + ui->pad, plate.y}, UI_TEXT, "%s", hud->status);
    }
    return true;
}

bool screen_draw(Screen *screen, const Session *session, const Hud *hud, double blend, Error *error)
{
    const Scene scene = session_scene(session, blend);
    screen->ui = ui_make(screen->renderer, screen->lettering, scene.output);
    if (!hud->covered && !draw_scene(screen, session, &scene, hud, error))
        return false;
    for (int i = hud->notices.count - 1; i >= 0; i--)
        draw_strip(screen, hud->notices.items[i], hud->alarming ? ALARM_COLOUR : UI_BACKGROUND);
    for (int i = 0; i < COUNT_OF(hud->faults); i++)
        if (hud->faults[i] && *hud->faults[i])
            draw_strip(screen, hud->faults[i], ALARM_COLOUR);
    return true;
}
