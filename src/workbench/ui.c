#include "gambol/ui.h"

#include "gambol/texture.h"

#include <stdarg.h>
#include <stdio.h>

Ui ui_make(SDL_Renderer *renderer, Lettering *lettering, Size output)
{
    int size = lettering_size_for(output);
    return (Ui){renderer, lettering, output, size, size * 3 / 2, size / 3, 1 + size / 24};
}

static TextStyle style_of(const Ui *ui, uint32_t colour, int wrap)
{
    return (TextStyle){ui->size, colour & 0xffffff, wrap};
}

int ui_text(const Ui *ui, Point corner, uint32_t colour, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    Size size = lettering_measure(ui->lettering, text, style_of(ui, colour, 0));
    corner.y += (ui->row - size.h) / 2;
    lettering_draw(ui->lettering, text, style_of(ui, colour, 0), corner);
    return size.w;
}

int ui_text_width(const Ui *ui, const char *text)
{
    return lettering_measure(ui->lettering, text, style_of(ui, UI_TEXT, 0)).w;
}

int ui_paragraph_height(const Ui *ui, int width, const char *text)
{
    return lettering_measure(ui->lettering, text, style_of(ui, UI_TEXT, SDL_max(width, ui->size)))
        .h;
}

int ui_paragraph(const Ui *ui, Rect place, uint32_t colour, const char *text)
{
    TextStyle style = style_of(ui, colour, SDL_max(place.w, ui->size));
    lettering_draw(ui->lettering, text, style, (Point){place.x, place.y});
    return lettering_measure(ui->lettering, text, style).h;
}

int ui_buttons(const Ui *ui, Rect place, const UiButton *buttons, int count, UiSpots *spots)
{
    Rect rect = {place.x, place.y, 0, ui->row};
    for (const UiButton *button = buttons; button < buttons + count; button++) {
        int key_width = ui_text_width(ui, button->key);
        rect.w = key_width + ui_text_width(ui, button->label) + 3 * ui->pad;
        if (rect.x > place.x && rect.x + rect.w > place.x + place.w)
            rect = (Rect){place.x, rect.y + ui->row + ui->pad, rect.w, ui->row};
        if (spots) {
            if (button->id != UI_NO_SPOT)
                renderer_fill(ui->renderer, rect, UI_RAISED);
            ui_add_spot(spots, rect, button->id);
            ui_text(ui, (Point){rect.x + ui->pad, rect.y}, UI_ACCENT, "%s", button->key);
            ui_text(ui, (Point){rect.x + key_width + 2 * ui->pad, rect.y}, UI_TEXT, "%s",
                    button->label);
        }
        rect.x += rect.w + ui->pad;
    }
    return rect.y + rect.h - place.y;
}

void ui_outline(const Ui *ui, Rect rect, uint32_t colour)
{
    int line = ui->thickness;
    renderer_fill(ui->renderer, (Rect){rect.x, rect.y, rect.w, line}, colour);
    renderer_fill(ui->renderer, (Rect){rect.x, rect.y + rect.h - line, rect.w, line}, colour);
    renderer_fill(ui->renderer, (Rect){rect.x, rect.y, line, rect.h}, colour);
    renderer_fill(ui->renderer, (Rect){rect.x + rect.w - line, rect.y, line, rect.h}, colour);
}

static void fill_cross(const Ui *ui, Point centre, int reach, int line, uint32_t colour)
{
    renderer_fill(ui->renderer,
                  (Rect){centre.x - reach, centre.y - line / 2, 2 * reach + line % 2, line},
                  colour);
    renderer_fill(ui->renderer,
                  (Rect){centre.x - line / 2, centre.y - reach, line, 2 * reach + line % 2},
                  colour);
}

void ui_cross(const Ui *ui, Point centre, uint32_t colour)
{
    fill_cross(ui, centre, ui->pad + 1, ui->thickness + 3, UI_BACKGROUND);
    fill_cross(ui, centre, ui->pad, ui->thickness + 1, colour);
}

void ui_confine(const Ui *ui, const Rect *rect)
{
    SDL_Rect area = sdl_rect(rect ? *rect : (Rect){});
    SDL_RenderSetClipRect(ui->renderer, rect ? &area : nullptr);
}

void ui_add_spot(UiSpots *spots, Rect rect, int id)
{
    if (spots->count == UI_MOST_SPOTS)
        return;
    spots->items[spots->count].rect = rect;
    spots->items[spots->count++].id = id;
}

int ui_clicked_spot(const UiSpots *spots, const SDL_Event *event)
{
    if (event->type != SDL_MOUSEBUTTONDOWN || event->button.button != SDL_BUTTON_LEFT)
        return UI_NO_SPOT;
    for (int i = spots->count - 1; i >= 0; i--) {
        SDL_Rect rect = sdl_rect(spots->items[i].rect);
        if (SDL_PointInRect(&(SDL_Point){event->button.x, event->button.y}, &rect))
            return spots->items[i].id;
    }
    return UI_NO_SPOT;
}

SDL_Keycode ui_key(SDL_Keysym key)
{
    bool is_foreign = key.sym > SDLK_DELETE && !(key.sym & SDLK_SCANCODE_MASK);
    return is_foreign ? SDL_GetKeyFromName(SDL_GetScancodeName(key.scancode)) : key.sym;
}

bool ui_is_drag(const SDL_Event *event)
{
    return event->type == SDL_MOUSEMOTION && (event->motion.state & SDL_BUTTON_LMASK);
}

bool ui_is_shortcut(const SDL_Event *event, SDL_Keycode key)
{
    return event->type == SDL_KEYDOWN && ui_key(event->key.keysym) == key &&
           (event->key.keysym.mod & (KMOD_CTRL | KMOD_GUI));
}

bool ui_is_press(const SDL_Event *event, SDL_Keycode key)
{
    return event->type == SDL_KEYDOWN && ui_key(event->key.keysym) == key && !event->key.repeat;
}
