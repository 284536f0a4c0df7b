/* A menu is a description of the open page, made afresh from the shell whenever it is needed.
 * Input and drawing both work from it, so neither knows one page from another. */
#pragma once

#include "words.h"

enum { MOST_ROWS = 16, MOST_FACTS = 4, MOST_CELLS = 3, MOST_CARDS = 4, LABEL_SIZE = 96 };

typedef enum {
    ROW_BUTTON,
    ROW_SWITCH,
    ROW_SLIDER,
    ROW_CHOICE,
    ROW_CELLS, /* the cursor picks one of its cells */
    ROW_LEVEL, /* its cells are a mark, the gems and the time */
} RowKind;

typedef struct {
    RowKind kind;
    const char *group; /* a small heading above it; may be null */
    char label[LABEL_SIZE];
    char cells[MOST_CELLS][LABEL_SIZE];

    int percent; /* of a slider that is filled; for a switch, 0 or 100 */
    bool locked;
    const char *help; /* may be null */

    /* Either may be null. `step` is -1 for left and 1 for right. */
    void (*choose)(Shell *shell, int subject);
    void (*adjust)(Shell *shell, int subject, int step);
    int subject;
} Row;

typedef struct {
    const char *label;
    char value[LABEL_SIZE];
} Fact;

/* A picture of a world. */
typedef struct {
    char picture[LABEL_SIZE], caption[LABEL_SIZE];
    bool chosen;
} Card;

typedef struct {
    char picture[LABEL_SIZE]; /* in assets/title/; empty to leave the scene showing */
    bool has_logo, has_portrait;
    enum { PANEL_CENTRED, PANEL_LOW, PANEL_HIGH } position;
    int width;
    char heading[LABEL_SIZE];
    Words text;
    Card cards[MOST_CARDS];
    int card_count;
    Fact facts[MOST_FACTS];
    int fact_count;
    const char *columns[MOST_CELLS]; /* headings for cells; may be null */
    Row rows[MOST_ROWS];
    int row_count;
    const char *sideways;                   /* what left and right do, for the hint; may be null */
    void (*back)(Shell *shell, int unused); /* may be null */
    const char *back_button;                /* null for the usual one */
} Menu;

/* pages.c */
void menu_describe(Menu *menu, const Shell *shell);
Row *menu_add_row(Menu *menu, Row row, const char *label);
void set_label(char label[LABEL_SIZE], Words from);
void menu_go_back(Shell *shell, int unused);
void menu_open_page(Shell *shell, int page);

/* level_pages.c */
void describe_levels(Menu *menu, const Shell *shell);
void describe_won(Menu *menu, const Shell *shell);
void describe_ending(Menu *menu, const Shell *shell);
void menu_open_levels(Shell *shell, int unused);
void menu_play_level(Shell *shell, int level);

/* settings_page.c */
void describe_settings(Menu *menu, const Shell *shell);

/* key_pages.c */
void describe_keys(Menu *menu, const Shell *shell);
void describe_capture(Menu *menu, const Shell *shell);
void describe_clash(Menu *menu, const Shell *shell);
void menu_open_keys(Shell *shell, int unused);
/* The key or button that the capture page was waiting for. */
void capture_trigger(Shell *shell, int trigger);
