#include "screen.h"

#include "gambol/array.h"
#include "gambol/texture.h"

constexpr uint32_t ALARM_COLOUR = 0xff6b1420;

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
    *screen = (Screen){};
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

static int strip_height(const Ui *ui, const char *text)
{
    return ui_paragraph_height(ui, ui->area.w - ui->size, text) + ui->size / 4;
}

/* Returns its height. */
static int draw_strip(const Ui *ui, const char *text, int top, uint32_t colour)
{
    int height = strip_height(ui, text);
    renderer_fill(ui->renderer, (Rect){0, top, ui->area.w, height}, colour);
    ui_paragraph(ui, (Rect){ui->size / 2, top + ui->size / 8, ui->area.w - ui->size, height},
                 UI_TEXT, text);
    return height;
}

/* Takes the strip's room from the area that is left. */
static void draw_bottom_strip(Ui *ui, const char *text, uint32_t colour)
{
    ui->area.h -= draw_strip(ui, text, ui->area.h - strip_height(ui, text), colour);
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

/* At the bottom, unless they would hide the character, as on many a platformer's first frame. */
static void draw_notices(Ui *ui, const Hud *hud, const Scene *scene)
{
    const TextList *lines = &hud->notices;
    uint32_t colour = hud->alarming ? ALARM_COLOUR : UI_BACKGROUND;
    int height = 0;
    for (int i = 0; i < lines->count; i++)
        height += strip_height(ui, lines->items[i]);
    Rect player = player_in_output(scene);
    bool on_top = !hud->covered && player.y + player.h > ui->area.h - height && player.y > height;
    for (int i = 0, top = 0; i < lines->count; i++) {
        if (on_top)
            top += draw_strip(ui, lines->items[i], top, colour);
        else
            draw_bottom_strip(ui, lines->items[lines->count - 1 - i], colour);
    }
}

bool screen_draw(Screen *screen, const Session *session, const Hud *hud, double blend, Error *error)
{
    Scene scene = session_scene(session, blend);
    scene.shade = hud->shell ? shell_shade(hud->shell) : 0;
    screen->ui = ui_make(screen->renderer, screen->lettering, scene.output);
    if (!hud->covered && !draw_scene(screen, session, &scene, hud, error))
        return false;
    draw_notices(&screen->ui, hud, &scene);
    for (int i = 0; i < COUNT_OF(hud->faults); i++)
        if (hud->faults[i] && *hud->faults[i])
            draw_bottom_strip(&screen->ui, hud->faults[i], ALARM_COLOUR);
    return true;
}
