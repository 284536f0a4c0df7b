/* Keeps the shell's pictures while they show, and puts each screen together. */
#include "painting.h"

#include "gambol/characters.h"
#include "gambol/sprite_painter.h"
#include "gambol/texture.h"

#include <stdlib.h>
#include <string.h>

/* How far the middle of the logo is above the middle of the screen. */
enum { LOGO_RISE = 84 };

typedef struct {
    char name[LABEL_SIZE];
    SDL_Texture *texture; /* null if the file cannot be read */
    Size size;
} Art;

typedef struct {
    Words name;
    int unit;
    Sheet *sheet;
    SpritePainter *sprites;
} Portrait;

struct ShellPainter {
    SDL_Renderer *renderer;
    Lettering *lettering;
    Art backdrop, logo, cards[MOST_CARDS];
    Portrait portrait;
};

ShellPainter *shell_painter_create(SDL_Renderer *renderer, Lettering *lettering)
{
    ShellPainter *painter = calloc(1, sizeof *painter);
    if (painter)
        *painter = (ShellPainter){.renderer = renderer, .lettering = lettering};
    return painter;
}

static void forget_art(Art *art)
{
    if (art->texture)
        SDL_DestroyTexture(art->texture);
    *art = (Art){};
}

static void forget_portrait(Portrait *portrait)
{
    sprite_painter_free(portrait->sprites);
    sheet_free(portrait->sheet);
    *portrait = (Portrait){};
}

static void forget_pictures(ShellPainter *painter)
{
    forget_art(&painter->backdrop);
    forget_art(&painter->logo);
    for (int i = 0; i < MOST_CARDS; i++)
        forget_art(&painter->cards[i]);
    forget_portrait(&painter->portrait);
}

void shell_painter_free(ShellPainter *painter)
{
    if (painter)
        forget_pictures(painter);
    free(painter);
}

static void load_art(Art *art, SDL_Renderer *renderer, const char *assets, const char *name)
{
    if (strcmp(art->name, name) == 0)
        return;
    forget_art(art);
    SDL_strlcpy(art->name, name, sizeof art->name);
    char *path = text_format("%s/title/%s.png", assets, name);
    Picture picture;
    if (path && picture_load(&picture, path, &(Error){})) {
        art->size = (Size){picture.w, picture.h};
        art->texture = texture_from_picture(renderer, &picture, (Rect){0, 0, picture.w, picture.h});
        picture_free(&picture);
    }
    free(path);
}

/* Only whole pixels that lie inside the output are copied, since SDL's software renderer is far
 * slower where it has to clip. */
static void paint_backdrop(const Pen *pen, const Art *art, Size output)
{
    Size shown = {0, 0};
    int zoom = 1;
    if (art->texture) {
        zoom = SDL_max(pen->unit, (output.w + art->size.w / 2) / art->size.w);
        shown =
            (Size){SDL_min(art->size.w, output.w / zoom), SDL_min(art->size.h, output.h / zoom)};
    }
    SDL_Rect from = {(art->size.w - shown.w) / 2, (art->size.h - shown.h) / 2, shown.w, shown.h};
    SDL_Rect to = {(output.w - shown.w * zoom) / 2, (output.h - shown.h * zoom) / 2, shown.w * zoom,
                   shown.h * zoom};
    if (to.w < output.w || to.h < output.h)
        renderer_fill(pen->renderer, (Rect){0, 0, output.w, output.h}, INK);
    if (art->texture)
        SDL_RenderCopy(pen->renderer, art->texture, &from, &to);
}

static void paint_art(const Pen *pen, const Art *art, Point middle)
{
    int unit = pen->unit;
    SDL_Rect to = {(middle.x - art->size.w / 2) * unit, (middle.y - art->size.h / 2) * unit,
                   art->size.w * unit, art->size.h * unit};
    if (art->texture)
        SDL_RenderCopy(pen->renderer, art->texture, nullptr, &to);
}

static void paint_portrait(const Pen *pen, Portrait *portrait, const Shell *shell, Point feet)
{
    Words name = shell_character(shell);
    if (portrait->unit != pen->unit || strcmp(portrait->name.text, name.text) != 0) {
        forget_portrait(portrait);
        char *path = character_path(name.text, shell->files.assets);
        Error error;
        Sheet *sheet = path ? sheet_load(path, &(SheetOptions){}, &error) : nullptr;
        *portrait = (Portrait){
            name, pen->unit, sheet,
            sheet ? sprite_painter_create(pen->renderer, sheet, pen->unit, &error) : nullptr};
        free(path);
    }
    if (!portrait->sprites)
        return;
    Role role = portrait->sheet->cast[VIEW_SIDE][MOTION_IDLE][DIRECTION_RIGHT];
    sprite_painter_draw(portrait->sprites, (Shown){role.clip, 0, role.mirrored},
                        (Point){feet.x * pen->unit, feet.y * pen->unit}, (Vec){1, 1});
}

static void paint_page(ShellPainter *painter, const Pen *pen, const Shell *shell, Size output)
{
    Menu menu;
    menu_describe(&menu, shell);
    if (*menu.picture) {
        load_art(&painter->backdrop, pen->renderer, shell->files.assets, menu.picture);
        paint_backdrop(pen, &painter->backdrop, output);
    }
    if (menu.has_logo) {
        load_art(&painter->logo, pen->renderer, shell->files.assets, "logo");
        paint_art(pen, &painter->logo, (Point){pen->page.w / 2, pen->page.h / 2 - LOGO_RISE});
    }
    Frames frames = paint_menu(pen, &menu, shell_place(shell));
    for (int i = 0; i < menu.card_count; i++) {
        Rect card = frames.cards[i];
        load_art(&painter->cards[i], pen->renderer, shell->files.assets, menu.cards[i].picture);
        paint_art(pen, &painter->cards[i], (Point){card.x + card.w / 2, card.y + card.h / 2});
    }
    if (menu.has_portrait)
        paint_portrait(pen, &painter->portrait, shell, frames.portrait);
    paint_menu_hints(pen, &menu, shell_place(shell), shell->by_pad);
}

int shell_painter_draw(ShellPainter *painter, const Shell *shell, const Session *session,
                       Rect player)
{
    Pen pen = pen_make(painter->renderer, painter->lettering, session->window);
    int unit = pen.unit;
    if (shell_in_menu(shell))
        paint_page(painter, &pen, shell, session->window);
    else
        forget_pictures(painter);
    if (!shell_in_menu(shell) || (shell->place_count == 1 && !shell_hides_scene(shell)))
        paint_display(&pen, shell, session,
                      (Rect){player.x / unit, player.y / unit, player.w / unit, player.h / unit});
    return session->stage.piece_count > 0 ? TAB_HEIGHT * unit : 0;
}
