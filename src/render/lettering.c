#include "gambol/lettering.h"

#include "gambol/file.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

enum { KEPT_LINES = 256, SMALLEST_SIZE = 13, MOST_FONT_SIZE = 64 * MEBIBYTE };

typedef struct {
    char *text; /* null in an unused slot */
    TextStyle style;
    SDL_Texture *texture; /* null if there is nothing to draw */
    Size size;
    uint64_t last_used;
} Line;

struct Lettering {
    SDL_Renderer *renderer;
    const char *font_path;
    bool started;
    Bytes font_file; /* in memory, since every glyph takes dozens of seeks */
    TTF_Font *font;
    int font_size;
    Line lines[KEPT_LINES];
    uint64_t uses;
};

Lettering *lettering_create(SDL_Renderer *renderer, const char *font_path)
{
    Lettering *lettering = calloc(1, sizeof *lettering);
    if (lettering) {
        lettering->renderer = renderer;
        lettering->font_path = font_path;
    }
    return lettering;
}

static void forget(Line *line)
{
    free(line->text);
    if (line->texture)
        SDL_DestroyTexture(line->texture);
    *line = (Line){};
}

void lettering_free(Lettering *lettering)
{
    if (!lettering)
        return;
    for (int i = 0; i < KEPT_LINES; i++)
        forget(&lettering->lines[i]);
    TTF_CloseFont(lettering->font);
    free(lettering->font_file.data);
    if (lettering->started)
        TTF_Quit();
    free(lettering);
}

static TTF_Font *font_at(Lettering *lettering, int size)
{
    if (!lettering->started && TTF_Init() == 0) {
        lettering->started = true;
        Bytes *file = &lettering->font_file;
        if (file_read(lettering->font_path, MOST_FONT_SIZE, file, &(Error){}))
            lettering->font =
                TTF_OpenFontRW(SDL_RWFromConstMem(file->data, (int)file->size), true, size);
    } else if (lettering->font && size != lettering->font_size) {
        TTF_SetFontSize(lettering->font, size);
    }
    lettering->font_size = size;
    return lettering->font;
}

static void set_line(Lettering *lettering, Line *line, const char *text, TextStyle style)
{
    forget(line);
    line->text = strdup(text);
    line->style = style;
    char *printable = strdup(text);
    TTF_Font *font = printable ? font_at(lettering, style.size) : nullptr;
    if (font) {
        text_make_printable(printable);
        SDL_Color colour = {(Uint8)(style.colour >> 16), (Uint8)(style.colour >> 8),
                            (Uint8)style.colour, 0xff};
        SDL_Surface *surface =
            TTF_RenderUTF8_Blended_Wrapped(font, printable, colour, (Uint32)style.wrap);
        if (surface) {
            line->texture = SDL_CreateTextureFromSurface(lettering->renderer, surface);
            line->size = (Size){surface->w, surface->h};
        }
        SDL_FreeSurface(surface);
    }
    free(printable);
}

static const Line *find_line(Lettering *lettering, const char *text, TextStyle style)
{
    Line *line = nullptr, *stalest = lettering->lines;
    for (Line *kept = lettering->lines; !line && kept < lettering->lines + KEPT_LINES; kept++) {
        if (kept->text && kept->style.size == style.size && kept->style.colour == style.colour &&
            kept->style.wrap == style.wrap && strcmp(kept->text, text) == 0)
            line = kept;
        else if (kept->last_used < stalest->last_used)
            stalest = kept;
    }
    if (!line)
        set_line(lettering, line = stalest, text, style);
    line->last_used = ++lettering->uses;
    return line;
}

Size lettering_measure(Lettering *lettering, const char *text, TextStyle style)
{
    return find_line(lettering, text, style)->size;
}

void lettering_draw(Lettering *lettering, const char *text, TextStyle style, Point corner)
{
    const Line *line = find_line(lettering, text, style);
    if (line->texture)
        SDL_RenderCopy(lettering->renderer, line->texture, nullptr,
                       &(SDL_Rect){corner.x, corner.y, line->size.w, line->size.h});
}

int lettering_size_for(Size output)
{
    return (int)greater(SMALLEST_SIZE, lesser(output.w / 80.0, output.h / 45.0));
}
