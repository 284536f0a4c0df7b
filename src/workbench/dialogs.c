#include "gambol/dialogs.h"

#include "gambol/array.h"
#include "gambol/texture.h"

/* A control, or keys that cannot be bound. With neither, it is a heading. */
typedef struct {
    const char *text;
    int control;
    const char *keys;
} Entry;

static const Entry playing[] = {
    {"Playing", CONTROL_NONE, nullptr},
    {"up, or climb", ACTION_UP, nullptr},
    {"left", ACTION_LEFT, nullptr},
    {"down", ACTION_DOWN, nullptr},
    {"right", ACTION_RIGHT, nullptr},
    {"jump", ACTION_JUMP, nullptr},
    {"next mode", CONTROL_MODE, nullptr},
    {"next character", CONTROL_CHARACTER, nullptr},
    {"other clips", CONTROL_NONE, "1 to 9"},
    {"restart", CONTROL_RESTART, nullptr},
    {"undo a grid step", CONTROL_UNDO, nullptr},
    {"this list", CONTROL_HELP, nullptr},
    {"frames a second", CONTROL_FPS, nullptr},
    {"fullscreen", CONTROL_FULLSCREEN, nullptr},
    {"save a screenshot", CONTROL_SCREENSHOT, nullptr},
    {"save 10 s as a GIF", CONTROL_GIF, nullptr},
    {"back, menu or quit", CONTROL_QUIT, nullptr},
};

static const Entry workbench[] = {
    {"Workbench", CONTROL_NONE, nullptr},
    {"open a sheet, map or replay", CONTROL_NONE, "drop a file"},
    {"overlay", CONTROL_OVERLAY, nullptr},
    {"in the overlay: go there", CONTROL_NONE, "click"},
    {"pause", CONTROL_PAUSE, nullptr},
    {"one tick", CONTROL_STEP, nullptr},
    {"slow motion", CONTROL_SLOW, nullptr},
    {"sheet view", CONTROL_SHEET_VIEW, nullptr},
    {"tuning panel", CONTROL_TUNING, nullptr},
    {"In the sheet view", CONTROL_NONE, nullptr},
    {"nudge", CONTROL_NONE, "arrows, drag"},
    {"frame; clip", CONTROL_NONE, ", .  PgUp PgDn"},
    {"layer; corrections", CONTROL_NONE, "H  F M G L X"},
    {"undo, redo, save", CONTROL_NONE, "Ctrl+Z, Y, S"},
    {"In the tuning panel", CONTROL_NONE, nullptr},
    {"choose and change", CONTROL_NONE, "arrows, drag"},
    {"reset; save", CONTROL_NONE, "Delete  Ctrl+S"},
};

enum { KEYS_TEXT_SIZE = KEYS_FOR_A_CONTROL * (KEY_NAME_SIZE + 2) };

static void name_keys(const Entry *entry, const KeyMap *map, char text[KEYS_TEXT_SIZE])
{
    SDL_strlcpy(text, entry->keys ? entry->keys : "", KEYS_TEXT_SIZE);
    for (int i = 0; entry->control != CONTROL_NONE && map->keys[entry->control][i]; i++) {
        SDL_strlcat(text, i > 0 ? ", " : "", KEYS_TEXT_SIZE);
        SDL_strlcat(text, key_label(map->keys[entry->control][i]), KEYS_TEXT_SIZE);
    }
}

typedef struct {
    const Entry *entries;
    int count;
    int keys_width, width;
} Column;

static Column measure_column(const Ui *ui, const KeyMap *map, const Entry *entries, int count)
{
    int keys_width = 0, text_width = 0;
    for (int i = 0; i < count; i++) {
        char keys[KEYS_TEXT_SIZE];
        name_keys(&entries[i], map, keys);
        keys_width = SDL_max(keys_width, ui_text_width(ui, keys) + ui->size);
        text_width = SDL_max(text_width, ui_text_width(ui, entries[i].text) + ui->size);
    }
    return (Column){entries, count, keys_width, keys_width + text_width};
}

static void draw_column(const Ui *ui, const KeyMap *map, Column column, Point at)
{
    for (const Entry *entry = column.entries; entry < column.entries + column.count; entry++) {
        char keys[KEYS_TEXT_SIZE];
        name_keys(entry, map, keys);
        bool is_heading = entry->control == CONTROL_NONE && !entry->keys;
        if (!is_heading && !*keys)
            continue;
        if (is_heading)
            renderer_fill(ui->renderer,
                          (Rect){at.x - ui->pad, at.y, column.width - ui->pad, ui->row}, UI_RAISED);
        ui_text(ui, at, UI_ACCENT, "%s", keys);
        ui_text(ui, (Point){at.x + (is_heading ? 0 : column.keys_width), at.y}, UI_TEXT, "%s",
                entry->text);
        at.y += ui->row;
    }
}

/* In the middle of the area, with a margin round `inside`, which is returned in its place. */
static Rect draw_card(const Ui *ui, Size inside)
{
    Rect rect = {SDL_max(0, (ui->area.w - inside.w) / 2), SDL_max(0, (ui->area.h - inside.h) / 2),
                 inside.w, inside.h};
    Rect card = {rect.x - ui->size, rect.y - ui->size, rect.w + 2 * ui->size,
                 rect.h + 2 * ui->size};
    renderer_fill(ui->renderer, card, UI_BACKGROUND);
    ui_outline(ui, card, UI_FAINT);
    return rect;
}

void key_list_draw(const Ui *ui, const KeyMap *keys, bool with_workbench)
{
    Column left = measure_column(ui, keys, playing, COUNT_OF(playing));
    Column right = measure_column(ui, keys, workbench, with_workbench ? COUNT_OF(workbench) : 0);
    Rect card = draw_card(ui, (Size){left.width + right.width - 2 * ui->pad,
                                     SDL_max(left.count, right.count) * ui->row});
    draw_column(ui, keys, left, (Point){card.x, card.y});
    draw_column(ui, keys, right, (Point){card.x + left.width, card.y});
}

void question_draw(const Ui *ui, const char *text, UiSpots *spots)
{
    static const UiButton answers[] = {
        {"S", "save", UI_SAVE}, {"N", "do not save", UI_DISCARD}, {"Esc", "go back", UI_BACK}};
    int width = SDL_min(26 * ui->size, ui->area.w - 3 * ui->size);
    int text_height = ui_paragraph_height(ui, width, text) + ui->size;
    Rect card = draw_card(ui, (Size){width, text_height + ui->row});
    ui_paragraph(ui, card, UI_TEXT, text);
    card.y += text_height;
    spots->count = 0;
    ui_buttons(ui, card, answers, COUNT_OF(answers), spots);
}

UiAnswer question_take_event(const UiSpots *spots, const SDL_Event *event)
{
    int spot = ui_clicked_spot(spots, event);
    if (spot != UI_NO_SPOT)
        return (UiAnswer)spot;
    if (ui_is_press(event, SDLK_s) || ui_is_press(event, SDLK_RETURN))
        return UI_SAVE;
    if (ui_is_press(event, SDLK_n))
        return UI_DISCARD;
    return ui_is_press(event, SDLK_ESCAPE) ? UI_BACK : UI_IGNORED;
}
