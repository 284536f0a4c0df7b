/* Lays the sheet view out: corrections above, the two panes, the clips, and the keys below. */
#include "sheet_view_parts.h"

#include "gambol/array.h"
#include "gambol/file.h"
#include "gambol/rect.h"
#include "gambol/texture.h"

#define SEPARATOR "  \xc2\xb7  "
constexpr uint32_t CELL_COLOUR = 0xff5b5870;
constexpr double NEVER = 1e9;

enum { LABEL_SIZE = 80, MOST_CLIP_ROWS = 3, MOST_SHOWN_CLIPS = 96 };

static Rect cut_top(Rect *rest, int height)
{
    Rect piece = {rest->x, rest->y, rest->w, height};
    rest->y += height;
    rest->h -= height;
    return piece;
}

static Rect cut_bottom(Rect *rest, int height)
{
    rest->h -= height;
    return (Rect){rest->x, rest->y + rest->h, rest->w, height};
}

static void draw_heading(SheetView *view, const Ui *ui, Rect *rest)
{
    Rect line = cut_top(rest, ui->row + ui->pad);
    line.x += ui_text(ui, (Point){line.x, line.y}, UI_TEXT, "%s", path_name(view->edit.path));
    if (sheet_edit_is_unsaved(&view->edit))
        ui_text(ui, (Point){line.x, line.y}, UI_ACCENT, SEPARATOR "not saved");
    else
        ui_text(ui, (Point){line.x, line.y}, UI_FAINT, SEPARATOR "%s", view->edit.sheet->format);
    char labels[FIELD_COUNT][LABEL_SIZE];
    UiButton buttons[FIELD_COUNT];
    for (int field = 0; field < FIELD_COUNT; field++) {
        const char *value = view->values[field];
        snprintf(labels[field], LABEL_SIZE, "%s%s%.48s", field_names[field].name, *value ? " " : "",
                 value);
        buttons[field] = (UiButton){field_names[field].key_label, labels[field], field};
    }
    cut_top(rest, ui_buttons(ui, *rest, buttons, FIELD_COUNT, &view->spots) + ui->pad);
}

static void draw_prompt(const Prompt *prompt, const Ui *ui, Rect *rest)
{
    Rect line = cut_top(rest, ui->row);
    line.x +=
        ui_text(ui, (Point){line.x, line.y}, UI_ACCENT, "%s: ", field_names[prompt->field].name);
    int width = ui_text_width(ui, prompt->text);
    line.x = SDL_min(line.x, ui->area.w - width - ui->size);
    renderer_fill(ui->renderer, (Rect){line.x, line.y, width, line.h},
                  prompt->untouched ? UI_CHOSEN : UI_BACKGROUND);
    ui_text(ui, (Point){line.x, line.y}, UI_TEXT, "%s", prompt->text);
    renderer_fill(ui->renderer, (Rect){line.x + width, line.y, 2 * ui->thickness, line.h},
                  UI_ACCENT);
    line = cut_top(rest, ui->row);
    ui_text(ui, (Point){line.x, line.y}, UI_FAINT, "%s. Empty, it is guessed.",
            field_names[prompt->field].advice);
}

static void draw_keys(SheetView *view, const Ui *ui, Rect *rest)
{
    static const UiButton typing[] = {{"\xe2\x86\x91 \xe2\x86\x93", "try others", UI_NO_SPOT},
                                      {"Enter", "keep", UI_NO_SPOT},
                                      {"Esc", "leave as it was", UI_NO_SPOT}};
    static const UiButton usual[] = {
        {"Arrows", "nudge", UI_NO_SPOT},   {", .", "frame", UI_NO_SPOT},
        {"PgUp PgDn", "clip", UI_NO_SPOT}, {"H", "layer", SPOT_LAYER},
        {"Ctrl+Z", "undo", SPOT_UNDO},     {"Ctrl+Y", "redo", SPOT_REDO},
        {"Ctrl+S", "save", SPOT_SAVE},     {"Esc", "back", SPOT_BACK}};
    const UiButton *buttons = view->prompt.open ? typing : usual;
    int count = view->prompt.open ? COUNT_OF(typing) : COUNT_OF(usual);
    ui_buttons(ui, cut_bottom(rest, ui_buttons(ui, *rest, buttons, count, nullptr)), buttons, count,
               &view->spots);
    cut_bottom(rest, ui->pad);
    const char *message = view->message.message;
    if (*message)
        ui_paragraph(ui, cut_bottom(rest, ui_paragraph_height(ui, rest->w, message) + ui->pad),
                     UI_ALARM, message);
}

/* Looks first in the view that the sheet is likely meant for. */
static void draw_role(const SheetView *view, const Ui *ui, Point corner)
{
    static const Direction directions[] = {DIRECTION_RIGHT, DIRECTION_LEFT, DIRECTION_DOWN,
                                           DIRECTION_UP};
    const Sheet *sheet = view->edit.sheet;
    for (int i = 0; i < VIEW_COUNT * MOTION_COUNT * DIRECTION_COUNT; i++) {
        int motion = i / DIRECTION_COUNT % MOTION_COUNT,
            direction = directions[i % DIRECTION_COUNT];
        int seen_from =
            ((int)sheet->likely_view + i / (DIRECTION_COUNT * MOTION_COUNT)) % VIEW_COUNT;
        Role role = sheet->cast[seen_from][motion][direction];
        if (role.clip == view->part.clip && !role.mirrored) {
            ui_text(ui, corner, UI_FAINT, SEPARATOR "plays as %s, facing %s", motion_names[motion],
                    direction_names[direction]);
            return;
        }
    }
}

static void draw_panes(SheetView *view, const Ui *ui, Rect place)
{
    const Sheet *sheet = view->edit.sheet;
    const Clip *clip = &sheet->clips[view->part.clip];
    Rect captions = cut_top(&place, ui->row);
    int left_width = place.w * 3 / 5;
    Rect left = {place.x, place.y, left_width - 2 * ui->pad, place.h};
    Rect right = {place.x + left_width, place.y, place.w - left_width, place.h};
    if (left.w <= 0 || left.h <= 0)
        return;
    captions.w = left.w;
    ui_confine(ui, &captions);
    int width = ui_text(ui, (Point){left.x, captions.y}, UI_TEXT, "%s", clip->name);
    draw_role(view, ui, (Point){left.x + width, captions.y});
    ui_confine(ui, nullptr);
    width = ui_text(ui, (Point){right.x, captions.y}, UI_TEXT, "frame %d of %d" SEPARATOR,
                    view->part.pose + 1, clip->pose_count);
    ui_text(ui, (Point){right.x + width, captions.y}, UI_ACCENT, "%s %+d, %+d",
            sheet->layers.items[sheet_view_layer(view)->name], view->nudge.x, view->nudge.y);
    pane_draw_picture(view, ui, left);
    pane_draw_pose(view, ui, right);
    ui_add_spot(&view->spots, left, SPOT_PICTURE);
    ui_add_spot(&view->spots, right, SPOT_POSE);
}

/* Lowers `*next_change` to the time at which that pose ends. */
static int pose_at(const Clip *clip, double now, double *next_change)
{
    double tick = floor(now * TICKS_PER_SECOND);
    int left, pose = clip_pose_at(clip, tick, &left);
    if (clip->pose_count > 1)
        *next_change = lesser(*next_change, (tick + left) / TICKS_PER_SECOND);
    return pose;
}

/* As many rows as it takes to show every clip, while a name still fits under each. */
static Size arrange_clips(const Ui *ui, Rect place, int count)
{
    int most_columns =
        (int)clamp(place.w / (6.2 * ui->size), 1, MOST_SHOWN_CLIPS / (double)MOST_CLIP_ROWS);
    int most_rows = (int)clamp(place.h / (2.7 * ui->row), 1, MOST_CLIP_ROWS);
    int rows = SDL_min((count + most_columns - 1) / most_columns, most_rows);
    int least_columns = (int)clamp(place.w * rows / (1.5 * place.h), 1, most_columns);
    return (Size){(int)clamp(ceil((double)count / rows), least_columns, most_columns), rows};
}

/* Returns how many times the painter's sprites must be enlarged. */
static double prepare_sprites(SheetView *view, const Ui *ui, Size room)
{
    const Sheet *sheet = view->edit.sheet;
    bool measured = view->sheet_reach.w > 0;
    for (int clip = 0; !measured && clip < SDL_min(sheet->clip_count, MOST_SHOWN_CLIPS); clip++)
        view->sheet_reach = rect_around(view->sheet_reach, clip_reach(sheet, clip, 2));
    double zoom = zoom_to_fit((Size){view->sheet_reach.w, view->sheet_reach.h}, room);
    if (!view->sprites || view->sprite_scale != lesser(zoom, 1)) {
        sprite_painter_free(view->sprites);
        view->sprite_scale = lesser(zoom, 1);
        view->sprites =
            sprite_painter_create(ui->renderer, sheet, view->sprite_scale, &view->message);
    }
    return zoom / view->sprite_scale;
}

static void draw_clip(SheetView *view, const Ui *ui, Rect cell, Shown shown, double enlargement)
{
    bool chosen = shown.clip == view->part.clip;
    ui_add_spot(&view->spots, cell, SPOT_FIRST_CLIP + shown.clip);
    ui_confine(ui, &cell);
    Rect stage = cell, label = cut_bottom(&stage, ui->row), reach = view->sheet_reach;
    renderer_fill(ui->renderer, stage, CELL_COLOUR);
    double zoom = enlargement * view->sprite_scale;
    Point feet = {stage.x + stage.w / 2 - (int)((reach.x + reach.w / 2.0) * zoom),
                  stage.y + stage.h / 2 - (int)((reach.y + reach.h / 2.0) * zoom)};
    if (view->sprites)
        sprite_painter_draw(view->sprites, shown, feet, (Vec){enlargement, enlargement});
    renderer_fill(ui->renderer, label, chosen ? UI_ACCENT : UI_RAISED);
    ui_text(ui, (Point){label.x + ui->pad / 2, label.y}, chosen ? UI_BACKGROUND : UI_TEXT, "%s",
            view->edit.sheet->clips[shown.clip].name);
    if (chosen)
        ui_outline(ui, cell, UI_ACCENT);
    ui_confine(ui, nullptr);
}

static double draw_clips(SheetView *view, const Ui *ui, Rect place, double now)
{
    const Sheet *sheet = view->edit.sheet;
    double next_change = now + NEVER;
    if (place.h <= 2 * ui->row)
        return next_change;
    Size grid = arrange_clips(ui, place, sheet->clip_count);
    Size pitch = {(place.w + ui->pad) / grid.w, (place.h + ui->pad) / grid.h};
    Size cell = {pitch.w - ui->pad, pitch.h - ui->pad};
    double enlargement = prepare_sprites(view, ui, (Size){cell.w, cell.h - ui->row - ui->pad});
    int page = grid.w * grid.h, first = view->part.clip / page * page;
    int count = SDL_min(page, sheet->clip_count - first);
    for (int i = 0; i < count; i++) {
        Shown shown = {first + i, pose_at(&sheet->clips[first + i], now, &next_change), false};
        draw_clip(
            view, ui,
            (Rect){place.x + i % grid.w * pitch.w, place.y + i / grid.w * pitch.h, cell.w, cell.h},
            shown, enlargement);
    }
    if (count < sheet->clip_count) {
        char text[LABEL_SIZE];
        snprintf(text, sizeof text, "clips %d to %d of %d", first + 1, first + count,
                 sheet->clip_count);
        ui_text(ui, (Point){place.x + place.w - ui_text_width(ui, text), ui->pad}, UI_FAINT, "%s",
                text);
    }
    return next_change;
}

double sheet_view_draw(SheetView *view, const Ui *ui, double now)
{
    sheet_view_settle(view);
    view->spots.count = 0;
    renderer_fill(ui->renderer, (Rect){0, 0, ui->area.w, ui->area.h}, UI_BACKGROUND);
    Rect rest = {2 * ui->pad, ui->pad, ui->area.w - 4 * ui->pad, ui->area.h - 3 * ui->pad};
    draw_heading(view, ui, &rest);
    if (view->prompt.open)
        draw_prompt(&view->prompt, ui, &rest);
    draw_keys(view, ui, &rest);
    Rect clips = cut_bottom(&rest, rest.h * 7 / 20);
    cut_bottom(&rest, 2 * ui->pad);
    draw_panes(view, ui, rest);
    return draw_clips(view, ui, clips, now);
}
