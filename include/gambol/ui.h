/* What the workbench's views are drawn with: text of one size, and buttons. A view notes each
 * place that can be clicked as it draws it, so layout is worked out only once. Mouse events reach
 * the views in output pixels. */
#pragma once

#include "gambol/error.h"
#include "gambol/lettering.h"

constexpr uint32_t UI_BACKGROUND = 0xff1d1b2a;
constexpr uint32_t UI_RAISED = 0xff353150;
constexpr uint32_t UI_CHOSEN = 0xff4c4674;
constexpr uint32_t UI_TEXT = 0xfff4ecdc;
constexpr uint32_t UI_FAINT = 0xffaaa4c0;
constexpr uint32_t UI_ACCENT = 0xffffc94a;
constexpr uint32_t UI_ALARM = 0xffff8f8f;

typedef struct {
    SDL_Renderer *renderer;
    Lettering *lettering;
    Size area;     /* from the output's corner */
    int size;      /* of text */
    int row, pad;  /* the height of a line of text with room round it, and a small gap */
    int thickness; /* of a thin line */
} Ui;

/* What a view made of an event. */
typedef enum { UI_IGNORED, UI_TAKEN, UI_COMMAND, UI_SAVE, UI_DISCARD, UI_BACK } UiAnswer;

enum { UI_MOST_SPOTS = 160, UI_NO_SPOT = -1 };

typedef struct {
    struct {
        Rect rect;
        int id;
    } items[UI_MOST_SPOTS];
    int count;
} UiSpots;

/* A key and what it does. With UI_NO_SPOT for its id, it cannot be clicked. */
typedef struct {
    const char *key, *label;
    int id;
} UiButton;

Ui ui_make(SDL_Renderer *renderer, Lettering *lettering, Size output);

/* One line, in the middle of a row that starts at `corner`. Returns its width. */
[[gnu::format(printf, 4, 5)]]
int ui_text(const Ui *ui, Point corner, uint32_t colour, const char *format, ...);
int ui_text_width(const Ui *ui, const char *text);
/* Text that wraps at the place's width. Each returns the height that it takes. */
int ui_paragraph(const Ui *ui, Rect place, uint32_t colour, const char *text);
int ui_paragraph_height(const Ui *ui, int width, const char *text);
/* Buttons side by side, in as many rows as they need. With null spots, they are only measured. */
int ui_buttons(const Ui *ui, Rect place, const UiButton *buttons, int count, UiSpots *spots);

void ui_outline(const Ui *ui, Rect rect, uint32_t colour);
void ui_cross(const Ui *ui, Point centre, uint32_t colour);
/* Until the next call, nothing is drawn outside the rectangle; null lifts that. */
void ui_confine(const Ui *ui, const Rect *rect);

void ui_add_spot(UiSpots *spots, Rect rect, int id);
/* The id of the spot on which this event presses the left button, or UI_NO_SPOT. */
int ui_clicked_spot(const UiSpots *spots, const SDL_Event *event);
/* A key that gives no Latin letter, as on a Russian keyboard, counts as the US key in its place. */
SDL_Keycode ui_key(SDL_Keysym key);
/* Whether the mouse moves with its left button down. A view that was covered misses the release. */
bool ui_is_drag(const SDL_Event *event);
/* Whether the event presses this key together with Ctrl, or Command. */
bool ui_is_shortcut(const SDL_Event *event, SDL_Keycode key);
/* Whether it presses this key, and is not a held key's repeat. */
bool ui_is_press(const SDL_Event *event, SDL_Keycode key);
