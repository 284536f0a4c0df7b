/* The sheet view's two large pictures. Each is painted once, pixel for pixel of the output, so that
 * drawing it while the clips play is a plain copy. */
#include "sheet_view_parts.h"

#include "gambol/rect.h"
#include "gambol/sheet_picture.h"
#include "gambol/texture.h"

#include <stdlib.h>

constexpr uint32_t DARK_SQUARE = 0xff5b5870;
constexpr uint32_t LIGHT_SQUARE = 0xff686580;
constexpr uint32_t GRID_COLOUR = 0xff20e0ff;
constexpr uint32_t GHOST_COLOUR = 0xff3fb8ff;
constexpr uint32_t GROUND_COLOUR = 0xff5dff7a;

/* However large the picture, a frame is shown at least this many rows of text high. */
enum { LEAST_FRAME_ROWS = 2 };

void pane_forget(Pane *pane)
{
    if (pane->texture)
        SDL_DestroyTexture(pane->texture);
    pane->texture = nullptr;
}

double zoom_to_fit(Size content, Size room)
{
    double zoom = lesser((double)room.w / content.w, (double)room.h / content.h);
    return zoom >= 1 ? floor(zoom) : greater(zoom, 1e-4);
}

static Point in_output(const Pane *pane, Vec point)
{
    return (Point){pane->origin.x + (int)ceil(point.x * pane->zoom),
                   pane->origin.y + (int)ceil(point.y * pane->zoom)};
}

static Rect rect_in_output(const Pane *pane, Rect rect)
{
    Point from = in_output(pane, (Vec){rect.x, rect.y}),
          to = in_output(pane, (Vec){rect.x + rect.w, rect.y + rect.h});
    return (Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

static void paint_board(const Pane *pane, Picture *canvas, Rect part, int square)
{
    part = rect_shared(part, pane->place);
    for (int y = part.y; y < part.y + part.h; y++) {
        uint32_t *row = picture_row(canvas, y - pane->place.y);
        int down = divide_down(y - pane->origin.y, square);
        for (int x = part.x, across = divide_down(x - pane->origin.x, square); x < part.x + part.w;
             across++) {
            int end = SDL_min(part.x + part.w, pane->origin.x + (across + 1) * square);
            SDL_memset4(row + x - pane->place.x, (across + down) % 2 ? LIGHT_SQUARE : DARK_SQUARE,
                        (size_t)(end - x));
            x = end;
        }
    }
}

/* `area` is what the picture covers, from the pane's origin. */
static void paint_picture(const Pane *pane, Picture *canvas, const Picture *picture, Rect area)
{
    Rect part = rect_shared(rect_in_output(pane, area), pane->place);
    double step = 1 / pane->zoom, hair = 1e-6;
    for (int y = part.y; y < part.y + part.h; y++) {
        const uint32_t *from = picture_row(
            picture, (int)clamp((y - pane->origin.y) * step - area.y + hair, 0, area.h - 1));
        uint32_t *to = picture_row(canvas, y - pane->place.y) + part.x - pane->place.x;
        for (int x = part.x; x < part.x + part.w; x++, to++) {
            uint32_t pixel =
                from[(int)clamp((x - pane->origin.x) * step - area.x + hair, 0, area.w - 1)];
            if (pixel_alpha(pixel))
                *to = pixel_alpha(pixel) == 0xff ? pixel : pixel_over(*to, pixel);
        }
    }
}

/* The squares are a whole number of the art's pixels, so that they can be counted by. */
static bool begin_painting(const Pane *pane, const Ui *ui, Rect board, Picture *canvas)
{
    if (!picture_create(canvas, pane->place.w, pane->place.h, &(Error){}))
        return false;
    SDL_memset4(canvas->pixels, UI_BACKGROUND, (size_t)canvas->w * (size_t)canvas->h);
    int square = pane->zoom >= 1 ? (int)(pane->zoom * ceil(ui->size / pane->zoom)) : ui->size;
    paint_board(pane, canvas, board, square);
    return true;
}

static void end_painting(Pane *pane, const Ui *ui, Picture *canvas)
{
    pane->texture = texture_from_picture(ui->renderer, canvas, (Rect){0, 0, canvas->w, canvas->h});
    picture_free(canvas);
}

static void move_to(Pane *pane, Rect place)
{
    if (SDL_memcmp(&place, &pane->place, sizeof place) != 0)
        pane_forget(pane);
    pane->place = place;
}

/* Leaves drawing confined to the pane. */
static void show(const Pane *pane, const Ui *ui)
{
    SDL_Rect place = sdl_rect(pane->place);
    if (pane->texture)
        SDL_RenderCopy(ui->renderer, pane->texture, nullptr, &place);
    ui_confine(ui, &pane->place);
}

/* Centres what fits, and otherwise scrolls as far towards the focus as there is picture. */
static int scrolled(int room, double length, double focus)
{
    return (int)(length <= room ? (room - length) / 2
                                : clamp(room / 2.0 - focus, room - length, 0));
}

/* Stepping through a clip seldom moves the picture, which is then not painted again. */
static void aim_at_frame(Pane *pane, const Ui *ui, const Picture *picture, Rect frame)
{
    const Pane before = *pane;
    Rect place = pane->place, whole = {0, 0, picture->w, picture->h};
    int least = SDL_min(LEAST_FRAME_ROWS * ui->row, place.h);
    pane->zoom = greater(
        zoom_to_fit((Size){whole.w, whole.h}, (Size){place.w, place.h}),
        zoom_to_fit((Size){SDL_max(1, frame.w), SDL_max(1, frame.h)}, (Size){place.w, least}));
    pane->origin = (Point){
        place.x + scrolled(place.w, whole.w * pane->zoom, (frame.x + frame.w / 2.0) * pane->zoom),
        place.y + scrolled(place.h, whole.h * pane->zoom, (frame.y + frame.h / 2.0) * pane->zoom)};
    if (pane->zoom != before.zoom || pane->origin.x != before.origin.x ||
        pane->origin.y != before.origin.y)
        pane_forget(pane);
}

static void paint_sheet(Pane *pane, const Ui *ui, const Picture *picture)
{
    Rect whole = {0, 0, picture->w, picture->h};
    Picture canvas;
    if (!begin_painting(pane, ui, rect_in_output(pane, whole), &canvas))
        return;
    paint_picture(pane, &canvas, picture, whole);
    end_painting(pane, ui, &canvas);
}

static void outline_frames(const SheetView *view, const Ui *ui, bool blank, uint32_t colour)
{
    const Sheet *sheet = view->edit.sheet;
    int picture = sheet_view_body(view)->picture;
    for (const SheetFrame *frame = sheet->frames; frame < sheet->frames + sheet->frame_count;
         frame++) {
        Rect rect = rect_in_output(&view->picture, frame->source);
        /* Neighbours share a line. */
        if (frame->picture == picture && frame->blank == blank &&
            rect_shared(rect, view->picture.place).w > 0)
            ui_outline(ui, (Rect){rect.x, rect.y, rect.w + ui->thickness, rect.h + ui->thickness},
                       colour);
    }
}

void pane_draw_picture(SheetView *view, const Ui *ui, Rect place)
{
    Pane *pane = &view->picture;
    const Sheet *sheet = view->edit.sheet;
    const SheetFrame *chosen = sheet_view_body(view);
    const Picture *picture = &sheet->pictures[chosen->picture];
    move_to(pane, place);
    aim_at_frame(pane, ui, picture, chosen->source);
    if (chosen->picture != view->painted_picture)
        pane_forget(pane);
    view->painted_picture = chosen->picture;
    if (!pane->texture)
        paint_sheet(pane, ui, picture);
    show(pane, ui);
    outline_frames(view, ui, true, UI_RAISED);
    outline_frames(view, ui, false, GRID_COLOUR);
    Ui bold = *ui;
    bold.thickness *= 3;
    ui_outline(&bold, rect_in_output(pane, chosen->source), UI_ACCENT);
    ui_confine(ui, nullptr);
}

Rect clip_reach(const Sheet *sheet, int clip, int most_poses)
{
    Rect reach = {-1, -1, 2, 1};
    int count = sheet->clips[clip].pose_count, stride = (count + most_poses - 1) / most_poses;
    for (Shown shown = {clip, 0, false}; shown.pose < count; shown.pose += stride) {
        Picture picture;
        if (!sheet_pose_picture(sheet, shown, &picture, &(Error){}))
            continue;
        Rect area = sheet_pose_area(sheet, shown), part = picture_visible_part(&picture);
        reach = rect_around(reach, (Rect){area.x + part.x, area.y + part.y, part.w, part.h});
        picture_free(&picture);
    }
    return reach;
}

static void paint_pose(const Pane *pane, Picture *canvas, const Sheet *sheet, Shown shown,
                       bool as_ghost)
{
    Picture picture;
    if (!sheet_pose_picture(sheet, shown, &picture, &(Error){}))
        return;
    const uint32_t *end = picture_row(&picture, picture.h);
    for (uint32_t *pixel = picture.pixels; as_ghost && pixel < end; pixel++)
        *pixel = pixel_alpha(*pixel) / 2 << 24 |
                 ((*pixel >> 1 & 0x7f7f7f) + (GHOST_COLOUR >> 1 & 0x7f7f7f));
    paint_picture(pane, canvas, &picture, sheet_pose_area(sheet, shown));
    picture_free(&picture);
}

static void paint_poses(SheetView *view, const Ui *ui, int before)
{
    enum { MOST_MEASURED = 32, MARGIN = 3 };
    Pane *pane = &view->pose;
    const Sheet *sheet = view->edit.sheet;
    if (view->clip_reach.w == 0)
        view->clip_reach = clip_reach(sheet, view->part.clip, MOST_MEASURED);
    Rect place = pane->place, reach = view->clip_reach;
    int margin = 2 * MARGIN + reach.h / 8;
    pane->zoom = zoom_to_fit((Size){reach.w + margin, reach.h + margin}, (Size){place.w, place.h});
    pane->origin = (Point){place.x + place.w / 2 - (int)((reach.x + reach.w / 2.0) * pane->zoom),
                           place.y + place.h / 2 - (int)((reach.y + reach.h / 2.0) * pane->zoom)};
    Picture canvas;
    if (!begin_painting(pane, ui, place, &canvas))
        return;
    if (before != view->part.pose)
        paint_pose(pane, &canvas, sheet, (Shown){view->part.clip, before, false}, true);
    paint_pose(pane, &canvas, sheet, (Shown){view->part.clip, view->part.pose, false}, false);
    end_painting(pane, ui, &canvas);
}

static void mark_layer(const SheetView *view, const Ui *ui, const PoseLayer *layer, uint32_t colour)
{
    if (!layer)
        return;
    Size size = view->edit.sheet->frames[layer->frame].size;
    Rect rect =
        rect_in_output(&view->pose, (Rect){layer->offset.x, layer->offset.y, size.w, size.h});
    ui_outline(ui, rect, colour);
}

void pane_draw_pose(SheetView *view, const Ui *ui, Rect place)
{
    Pane *pane = &view->pose;
    const Clip *clip = &view->edit.sheet->clips[view->part.clip];
    int before = remainder_up(view->part.pose - 1, clip->pose_count);
    move_to(pane, place);
    if (!pane->texture)
        paint_poses(view, ui, before);
    show(pane, ui);
    renderer_fill(ui->renderer, (Rect){place.x, pane->origin.y, place.w, ui->thickness},
                  GROUND_COLOUR);
    ui_cross(ui, pane->origin, GROUND_COLOUR);
    const PoseLayer *layer = sheet_view_layer(view);
    mark_layer(view, ui, pose_find_layer(&clip->poses[before], layer->name), GHOST_COLOUR);
    mark_layer(view, ui, layer, UI_ACCENT);
    ui_confine(ui, nullptr);
}
