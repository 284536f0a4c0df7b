#include "pen.h"

#include "gambol/texture.h"

#include <string.h>

/* Every screen fits in this many of the art's pixels. */
enum { LEAST_WIDTH = 480, LEAST_HEIGHT = 320 };
enum { KEY_PADDING = 3, FONT_SIZE = 12, FONT_HEADROOM = 2, LONGEST_TEXT = 1024 };

/* A part of a text that is not ended by a zero. */
typedef struct {
    const char *start, *end;
} Run;

Pen pen_make(SDL_Renderer *renderer, Lettering *lettering, Size output)
{
    int unit = SDL_max(1, SDL_min(output.w / LEAST_WIDTH, output.h / LEAST_HEIGHT));
    Size page = {(output.w + unit - 1) / unit, (output.h + unit - 1) / unit};
    return (Pen){renderer, lettering, unit, page};
}

void pen_fill(const Pen *pen, Rect rect, uint32_t colour)
{
    int unit = pen->unit;
    renderer_fill(pen->renderer, (Rect){rect.x * unit, rect.y * unit, rect.w * unit, rect.h * unit},
                  colour);
}

void pen_fill_round(const Pen *pen, Rect rect, uint32_t colour)
{
    pen_fill(pen, (Rect){rect.x + 1, rect.y, rect.w - 2, 1}, colour);
    pen_fill(pen, (Rect){rect.x, rect.y + 1, rect.w, rect.h - 2}, colour);
    pen_fill(pen, (Rect){rect.x + 1, rect.y + rect.h - 1, rect.w - 2, 1}, colour);
}

static Rect inset(Rect rect, int by)
{
    return (Rect){rect.x + by, rect.y + by, rect.w - 2 * by, rect.h - 2 * by};
}

void pen_panel(const Pen *pen, Rect rect)
{
    pen_fill_round(pen, (Rect){rect.x + 2, rect.y + rect.h - 2, rect.w - 4, 5}, 0x602a1b38);
    pen_fill_round(pen, rect, INK);
    pen_fill_round(pen, inset(rect, 1), STONE);
    pen_fill_round(pen, (Rect){rect.x + 1, rect.y + 1, rect.w - 2, rect.h - 3}, CREAM);
    pen_fill_round(pen, (Rect){rect.x + 2, rect.y + 2, rect.w - 4, rect.h - 5}, INK);
    pen_fill_round(pen, (Rect){rect.x + 4, rect.y + 4, rect.w - 8, rect.h - 9}, SLATE);
}

static bool is_key_mark(char character)
{
    return character == *KEY_START || character == *KEY_END;
}

static bool has_glyphs(const char *text)
{
    while (*text) {
        const Glyph *glyph = glyph_find(text);
        if (!glyph && !is_key_mark(*text) && *text != '\n')
            return false;
        text += glyph ? strlen(glyph->character) : 1;
    }
    return true;
}

/* Symbols are drawn as they are meant to look, and never bold. */
static int thickening(const Glyph *glyph, Type type)
{
    return type.bold && !glyph->character[1];
}

static int scale_of(Type type)
{
    return type.large ? 2 : 1;
}

static int advance(const Glyph *glyph, Type type)
{
    return ((int)strcspn(glyph->rows, " ") + thickening(glyph, type) + 1) * scale_of(type);
}

static void draw_glyph(const Pen *pen, const Glyph *glyph, Point at, Type type)
{
    int scale = scale_of(type), extra = thickening(glyph, type), x = 0, y = glyph->top;
    for (const char *pixel = glyph->rows; *pixel;) {
        int run = SDL_max(1, (int)strspn(pixel, "#"));
        if (*pixel == '#')
            pen_fill(pen, (Rect){at.x + x * scale, at.y + y * scale, (run + extra) * scale, scale},
                     type.colour);
        y += *pixel == ' ';
        x = *pixel == ' ' ? 0 : x + run;
        pixel += run;
    }
}

static const Type key_type = {.colour = INK};

/* Draws a line unless `pen` is null, and returns its width with the gap after the last glyph. */
static int set_run(const Pen *pen, Run run, Point at, Type type);

static int set_key(const Pen *pen, Run label, Point at)
{
    int text = set_run(nullptr, label, at, key_type) - 1;
    int width = SDL_max(CAPITAL_HEIGHT + 4, text + 2 * KEY_PADDING);
    if (pen) {
        pen_fill_round(pen, (Rect){at.x, at.y - 1, width, CAPITAL_HEIGHT + 4}, STONE);
        pen_fill_round(pen, (Rect){at.x, at.y - 2, width, CAPITAL_HEIGHT + 4}, CHALK);
        set_run(pen, label, (Point){at.x + (width - text) / 2, at.y}, key_type);
    }
    return width + 1;
}

static const char *after_key(const char *start)
{
    const char *end = start + strcspn(start, KEY_END);
    return end + (*end != '\0');
}

static int set_run(const Pen *pen, Run run, Point at, Type type)
{
    int x = at.x;
    for (const char *text = run.start; text < run.end;) {
        const Glyph *glyph = glyph_find(text);
        if (*text == *KEY_START) {
            x += set_key(pen, (Run){text + 1, after_key(text)}, (Point){x, at.y});
            text = after_key(text);
            continue;
        }
        if (glyph && pen && type.shadow)
            draw_glyph(pen, glyph, (Point){x, at.y + scale_of(type)},
                       (Type){type.shadow, .bold = type.bold, .large = type.large});
        if (glyph && pen)
            draw_glyph(pen, glyph, (Point){x, at.y}, type);
        x += glyph ? advance(glyph, type) : 0;
        text += glyph ? strlen(glyph->character) : 1;
    }
    return x - at.x;
}

static int width_of(Run run, Type type)
{
    return SDL_max(0, set_run(nullptr, run, (Point){0, 0}, type) - scale_of(type));
}

static const char *after_word(const char *text)
{
    for (text += strspn(text, " "); !strchr(" \n", *text);)
        text = *text == *KEY_START ? after_key(text) : text + 1;
    return text;
}

static Run first_line(const char *text, Type type)
{
    Run line = {text, after_word(text)};
    while (*line.end == ' ' &&
           (!type.wrap || width_of((Run){text, after_word(line.end)}, type) <= type.wrap))
        line.end = after_word(line.end);
    return line;
}

static Size set_in_font(const Pen *pen, const char *text, const Point *at, Type type)
{
    char plain[LONGEST_TEXT];
    SDL_utf8strlcpy(plain, text, sizeof plain);
    for (char *mark = plain; (mark = strpbrk(mark, KEY_START KEY_END "\n")); mark++)
        *mark = *mark == '\n' ? ' ' : "[]"[*mark == *KEY_END];
    int unit = pen->unit, scale = unit * scale_of(type);
    TextStyle style = {FONT_SIZE * scale, type.colour & 0xffffff, type.wrap * unit};
    Size size = lettering_measure(pen->lettering, plain, style);
    if (at)
        lettering_draw(pen->lettering, plain, style,
                       (Point){at->x * unit - size.w * (int)type.alignment / 2,
                               at->y * unit - FONT_HEADROOM * scale});
    return (Size){(size.w + unit - 1) / unit, SDL_max(LINE_HEIGHT, size.h / unit)};
}

static Size set_text(const Pen *pen, const char *text, const Point *at, Type type)
{
    if (!has_glyphs(text))
        return set_in_font(pen, text, at, type);
    Size size = {0, 0};
    for (; *text; size.h += LINE_HEIGHT * scale_of(type)) {
        Run line = first_line(text, type);
        int width = width_of(line, type);
        if (at)
            set_run(pen, line, (Point){at->x - width * (int)type.alignment / 2, at->y + size.h},
                    type);
        size.w = SDL_max(size.w, width);
        text = line.end + (*line.end != '\0');
    }
    return size;
}

Size pen_measure(const Pen *pen, const char *text, Type type)
{
    return set_text(pen, text, nullptr, type);
}

int pen_write(const Pen *pen, const char *text, Point at, Type type)
{
    return set_text(pen, text, &at, type).w;
}
