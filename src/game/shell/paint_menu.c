#include "painting.h"

enum {
    ROW_HEIGHT = 18,
    TEXT_INSET = 4, /* from the top of a row to the top of its capitals */
    MARGIN = 10,
    HEADING_HEIGHT = 36,
    CARD_WIDTH = 96,
    CARD_HEIGHT = 54,
    CARD_PITCH = 105,
    HIGH_TOP = 148, /* above the middle of the screen */
    GROUP_HEIGHT = 18,
    RULE_HEIGHT = 9,
    HINTS_HEIGHT = 21,
    CELL_WIDTH = 84,
    SLIDER_STEPS = 10,
    VALUE_WIDTH = 34,
};

/* A row as it is drawn. */
typedef struct {
    const Row *row;
    Rect area;
    bool chosen;
    Type type;
} Line;

static Type aligned(Type type, Alignment alignment)
{
    type.alignment = alignment;
    return type;
}

static int right_of(const Line *line)
{
    return line->area.x + line->area.w - 6;
}

static void paint_slider(const Pen *pen, const Line *line)
{
    int left = right_of(line) - VALUE_WIDTH - 4 - SLIDER_STEPS * 7, y = line->area.y + 3;
    uint32_t full = line->chosen ? INK : GOLD, empty = line->chosen ? AMBER : DUSK;
    for (int step = 0; step < SLIDER_STEPS; step++) {
        if (step * 100 < line->row->percent * SLIDER_STEPS)
            pen_fill_round(pen, (Rect){left + step * 7, y, 5, 11}, full);
        else
            pen_fill(pen, (Rect){left + step * 7 + 1, y + 4, 3, 3}, empty);
    }
}

static void paint_switch(const Pen *pen, const Line *line)
{
    bool on = line->row->percent > 0;
    uint32_t knob = line->chosen ? CREAM : INK;
    Rect track = {right_of(line) - VALUE_WIDTH - 6 - 24, line->area.y + 3, 24, 11};
    pen_fill_round(pen, track, on && !line->chosen ? GOLD : INK);
    pen_fill_round(pen, (Rect){track.x + (on ? 13 : 2), track.y + 2, 9, 7}, on ? knob : STONE);
}

static void paint_choice(const Pen *pen, const Line *line)
{
    const Row *row = line->row;
    int y = line->area.y + TEXT_INSET, right = right_of(line);
    pen_write(pen, SYMBOL_AFTER, (Point){right, y}, aligned(line->type, ALIGN_RIGHT));
    if (!row->adjust)
        return;
    pen_write(pen, row->cells[0], (Point){right - 26, y}, aligned(line->type, ALIGN_CENTRE));
    pen_write(pen, SYMBOL_BEFORE, (Point){right - 52, y}, line->type);
}

static void paint_cells(const Pen *pen, const Line *line, int column)
{
    const Row *row = line->row;
    for (int i = 0; i < MOST_CELLS; i++) {
        Rect cell = {right_of(line) + 5 - (MOST_CELLS - i) * CELL_WIDTH, line->area.y, CELL_WIDTH,
                     line->area.h};
        Type type = aligned(line->type, ALIGN_CENTRE);
        if (line->chosen && i == column) {
            pen_fill_round(pen, (Rect){cell.x, cell.y - 1, cell.w + 1, cell.h + 2}, CREAM);
            pen_fill_round(pen, (Rect){cell.x + 1, cell.y, cell.w - 1, cell.h}, INK);
            type.colour = CREAM;
        }
        pen_write(pen, row->cells[i], (Point){cell.x + cell.w / 2, cell.y + TEXT_INSET}, type);
    }
}

static void paint_level(const Pen *pen, const Line *line)
{
    const Row *row = line->row;
    int y = line->area.y + TEXT_INSET;
    Type figures = aligned(line->type, ALIGN_RIGHT), gems = figures;
    figures.bold = false;
    gems.colour = line->chosen ? INK : GOLD;
    pen_write(pen, row->cells[0], (Point){line->area.x + 29, y}, figures);
    pen_write(pen, row->label, (Point){line->area.x + 37, y}, line->type);
    pen_write(pen, row->cells[1], (Point){right_of(line) - 60, y}, gems);
    pen_write(pen, row->cells[2], (Point){right_of(line), y}, figures);
}

static void paint_row(const Pen *pen, const Row *row, Rect area, bool chosen, int column)
{
    Line line = {
        row, area, chosen, {row->locked ? MIST : CREAM, .bold = !row->locked, .shadow = INK}};
    int y = area.y + TEXT_INSET;
    if (chosen) {
        line.type.colour = INK;
        line.type.shadow = 0;
        pen_fill_round(pen, (Rect){area.x, area.y + 1, area.w, area.h},
                       row->locked ? STONE : AMBER);
        pen_fill_round(pen, area, row->locked ? MIST : GOLD);
        pen_fill(pen, (Rect){area.x + 2, area.y, area.w - 4, 1}, row->locked ? CHALK : BUTTER);
        pen_write(pen, SYMBOL_AFTER, (Point){area.x + 5, y}, line.type);
    }
    if (row->kind == ROW_BUTTON)
        pen_write(pen, row->label, (Point){area.x + area.w / 2, y},
                  aligned(line.type, ALIGN_CENTRE));
    else if (row->kind == ROW_LEVEL)
        paint_level(pen, &line);
    else
        pen_write(pen, row->label, (Point){area.x + 15, y}, line.type);

    if (row->kind == ROW_SLIDER || row->kind == ROW_SWITCH) {
        (row->kind == ROW_SLIDER ? paint_slider : paint_switch)(pen, &line);
        pen_write(pen, row->cells[0], (Point){right_of(&line), y}, aligned(line.type, ALIGN_RIGHT));
    } else if (row->kind == ROW_CHOICE) {
        paint_choice(pen, &line);
    } else if (row->kind == ROW_CELLS) {
        paint_cells(pen, &line, column);
    }
}

/* A strip of the panel, which goes down as each part is added. With no pen it only measures. */
typedef struct {
    const Pen *pen, *ruler;
    int x, y, w;
    Frames frames;
} Column;

static void put_text(const Column *column, const char *text, int x, int down, Type type)
{
    if (column->pen)
        pen_write(column->pen, text, (Point){column->x + x, column->y + down}, type);
}

static void put_line(const Column *column, int x, int down)
{
    if (!column->pen)
        return;
    pen_fill(column->pen, (Rect){column->x + x, column->y + down, column->w - x, 1}, INK);
    pen_fill(column->pen, (Rect){column->x + x, column->y + down + 1, column->w - x, 1}, DUSK);
}

static void add_rule(Column *column)
{
    put_line(column, 0, 3);
    column->y += RULE_HEIGHT;
}

static void add_heading(Column *column, const Menu *menu)
{
    Type type = {BUTTER, ALIGN_CENTRE, .bold = true, .large = true, .shadow = INK};
    put_text(column, menu->heading, column->w / 2, 3, type);
    column->y += HEADING_HEIGHT - RULE_HEIGHT;
    add_rule(column);
}

static void add_cards(Column *column, const Menu *menu)
{
    int left = (column->w - menu->card_count * CARD_PITCH + CARD_PITCH - CARD_WIDTH) / 2;
    for (int i = 0; i < menu->card_count; i++, left += CARD_PITCH) {
        const Card *card = &menu->cards[i];
        Rect area = {column->x + left, column->y + 3, CARD_WIDTH, CARD_HEIGHT};
        column->frames.cards[i] = area;
        if (column->pen && card->chosen)
            pen_fill_round(column->pen,
                           (Rect){area.x - 2, area.y - 2, area.w + 4, area.h + ROW_HEIGHT + 1},
                           CREAM);
        put_text(column, card->caption, left + CARD_WIDTH / 2, CARD_HEIGHT + 7,
                 (Type){card->chosen ? INK : MIST, ALIGN_CENTRE, .bold = card->chosen});
    }
    column->y += CARD_HEIGHT + ROW_HEIGHT + 4;
    add_rule(column);
}

static void add_story(Column *column, const Menu *menu)
{
    Type type = {CREAM, ALIGN_CENTRE, .shadow = INK, .wrap = column->w - 8};
    put_text(column, menu->text.text, column->w / 2, 3, type);
    column->y += pen_measure(column->ruler, menu->text.text, type).h + (*menu->text.text ? 3 : 0);
    for (const Fact *fact = menu->facts; fact < menu->facts + menu->fact_count; fact++) {
        put_text(column, fact->label, 15, 3, (Type){CHALK, .shadow = INK});
        put_text(column, fact->value, column->w - 15, 3,
                 (Type){GOLD, ALIGN_RIGHT, .bold = true, .shadow = INK});
        column->y += LINE_HEIGHT;
    }
    if ((*menu->text.text || menu->fact_count > 0) && menu->row_count > 0)
        add_rule(column);
}

static void add_rows(Column *column, const Menu *menu, Place cursor)
{
    bool has_help = false;
    for (int i = 0; i < MOST_CELLS && menu->columns[0]; i++)
        put_text(column, menu->columns[i],
                 column->w - (MOST_CELLS - i) * CELL_WIDTH + CELL_WIDTH / 2, -1,
                 (Type){GLOW, ALIGN_CENTRE, .shadow = INK});
    column->y += menu->columns[0] ? LINE_HEIGHT - 3 : 0;
    for (int i = 0; i < menu->row_count; i++) {
        const Row *row = &menu->rows[i];
        if (row->group) {
            Type type = {GLOW, .shadow = INK};
            put_text(column, row->group, 4, 5, type);
            put_line(column, pen_measure(column->ruler, row->group, type).w + 10, 9);
            column->y += GROUP_HEIGHT;
        }
        Rect area = {column->x, column->y, column->w, ROW_HEIGHT - 1};
        if (column->pen)
            paint_row(column->pen, row, area, i == cursor.row, cursor.column);
        if (row->kind == ROW_CHOICE && row->adjust)
            column->frames.portrait = (Point){area.x + area.w - 76, area.y + area.h};
        column->y += ROW_HEIGHT;
        has_help |= row->help != nullptr;
    }
    if (!has_help)
        return;
    add_rule(column);
    const char *help = menu->rows[cursor.row].help;
    put_text(column, help ? help : "", column->w / 2, 1,
             (Type){CHALK, ALIGN_CENTRE, .shadow = INK});
    column->y += LINE_HEIGHT - 3;
}

static void add_menu(Column *column, const Menu *menu, Place cursor)
{
    if (*menu->heading)
        add_heading(column, menu);
    if (menu->card_count > 0)
        add_cards(column, menu);
    add_story(column, menu);
    add_rows(column, menu, cursor);
}

Frames paint_menu(const Pen *pen, const Menu *menu, Place cursor)
{
    Column column = {.ruler = pen, .w = menu->width - 2 * MARGIN};
    add_menu(&column, menu, cursor);
    Rect panel = {(pen->page.w - menu->width) / 2, 0, menu->width, column.y + 2 * MARGIN};
    panel.y = (pen->page.h - HINTS_HEIGHT - panel.h) / 2;
    if (menu->position == PANEL_LOW)
        panel.y = pen->page.h / 2 - 4;
    if (menu->position == PANEL_HIGH)
        panel.y = pen->page.h / 2 - HIGH_TOP;
    pen_panel(pen, panel);
    column = (Column){pen, pen, panel.x + MARGIN, panel.y + MARGIN, .w = column.w};
    add_menu(&column, menu, cursor);
    return column.frames;
}

void paint_menu_hints(const Pen *pen, const Menu *menu, Place cursor, bool by_pad)
{
    const Row *row = &menu->rows[cursor.row];
    const char *back_button = menu->back_button ? menu->back_button : "B";
    Words line = {""};
    if (row->adjust)
        line = words(KEY(SYMBOL_LEFT) KEY(SYMBOL_RIGHT) " %s    ", menu->sideways);
    if (row->choose)
        line = words("%s" KEY("%s") " Choose    ", line.text, by_pad ? "A" : "Enter");
    if (menu->back && !menu->has_logo)
        line = words("%s" KEY("%s") " Back", line.text, by_pad ? back_button : "Esc");
    const char *text = text_trim(line.text);
    Type type = {.colour = CREAM, ALIGN_CENTRE};
    int width = pen_measure(pen, text, type).w + 12, top = pen->page.h - HINTS_HEIGHT;
    pen_fill_round(pen, (Rect){(pen->page.w - width) / 2, top, width, HINTS_HEIGHT + 1}, INK);
    pen_write(pen, text, (Point){pen->page.w / 2, top + 6}, type);
}
