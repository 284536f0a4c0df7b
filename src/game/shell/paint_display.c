/* What is shown over a map that has pieces: two small tabs along one edge, and a sign's text. They
 * move out of the character's way. */
#include "painting.h"

#include "gambol/rect.h"

enum { TAB_PADDING = 6, GAP = 10, CLEARANCE = 14, SIGN_WIDTH = 440, FRAME_FOOT = 5 };

typedef struct {
    Words words;
    Type type;
} Item;

static bool crowds(Rect box, Rect player)
{
    Rect room = {player.x - CLEARANCE, player.y - CLEARANCE, player.w + 2 * CLEARANCE,
                 player.h + 2 * CLEARANCE};
    return rect_shared(box, room).w > 0;
}

/* Returns whether it has moved to the bottom edge. */
static bool paint_tab(const Pen *pen, const Item *items, int count, Alignment side, Rect player)
{
    int width = 2 * TAB_PADDING - GAP;
    for (const Item *item = items; item < items + count; item++)
        width += *item->words.text ? pen_measure(pen, item->words.text, item->type).w + GAP : 0;
    Rect tab = {side == ALIGN_LEFT ? -1 : pen->page.w + 1 - width, -1, width, TAB_HEIGHT + 1};
    if (crowds(tab, player))
        tab.y = pen->page.h - TAB_HEIGHT;
    pen_fill_round(pen, tab, INK);
    Point at = {tab.x + TAB_PADDING, tab.y + 4};
    for (const Item *item = items; item < items + count; item++)
        at.x += *item->words.text ? pen_write(pen, item->words.text, at, item->type) + GAP : 0;
    return tab.y > 0;
}

/* With the symbol that its gates bear. */
static Words mode_name(Mode mode)
{
    static const char *const symbols[] = {SYMBOL_GRID, SYMBOL_HERO, SYMBOL_BOX, SYMBOL_PLATFORMER};
    return words("%s %c%s", symbols[mode], SDL_toupper(*mode_names[mode]), mode_names[mode] + 1);
}

static bool paint_tabs(const Pen *pen, const Shell *shell, const Session *session, Rect player)
{
    const Play *play = &session->state.play;
    const Stage *stage = &session->stage;
    Mode mode = session_mode(session);
    bool marked = shell_in_level(shell) && shell->attempt.assisted;
    Words none = {""};
    Item left[] = {
        {shell_in_level(shell) ? words("%s", shell->levels.items[shell->attempt.level].title)
                               : none,
         {CREAM, .bold = true}},
        {mode_name(mode), {.colour = GLOW}},
        {words_for_gems(play->gems, stage->gem_count), {.colour = GOLD}},
    };
    Item right[] = {
        {mode == MODE_GRID ? words("%s Undo", words_for_control(shell, CONTROL_UNDO).text) : none,
         {.colour = MIST}},
        {words("%s Restart", words_for_control(shell, CONTROL_RESTART).text), {.colour = MIST}},
        {stage->has_goal ? words("%s %s", marked ? SYMBOL_ASSISTED : SYMBOL_CLOCK,
                                 words_for_time(play->ticks, play->won).text)
                         : none,
         {.colour = CREAM}},
    };
    bool moved = paint_tab(pen, left, SDL_arraysize(left), ALIGN_LEFT, player);
    return paint_tab(pen, right, SDL_arraysize(right), ALIGN_RIGHT, player) || moved;
}

/* `lift` keeps it off the bottom edge. Without any, one line hides only a level's last row. */
static void paint_message(const Pen *pen, const char *text, int lift, Rect player)
{
    Type type = {CREAM, ALIGN_CENTRE, .shadow = INK, .wrap = SIGN_WIDTH};
    Size size = pen_measure(pen, text, type);
    Rect box = {(pen->page.w - size.w) / 2 - 12, 0, size.w + 24, size.h + 12};
    box.y = pen->page.h - box.h + (lift > 0 ? -lift : FRAME_FOOT);
    if (crowds(box, player))
        box.y = TAB_HEIGHT + 2;
    pen_panel(pen, box);
    pen_write(pen, text, (Point){pen->page.w / 2, box.y + 8}, type);
}

static Words win_message(const Shell *shell, const Session *session)
{
    const Play *play = &session->state.play;
    int gem_count = session->stage.gem_count;
    return words(SYMBOL_STAR " Well done! " SYMBOL_STAR "\n" SYMBOL_CLOCK " %s%s%s\n%s Play again",
                 words_for_time(play->ticks, true).text, gem_count > 0 ? "    " : "",
                 words_for_gems(play->gems, gem_count).text,
                 words_for_control(shell, CONTROL_RESTART).text);
}

void paint_display(const Pen *pen, const Shell *shell, const Session *session, Rect player)
{
    const Play *play = &session->state.play;
    if (session->stage.piece_count == 0)
        return;
    bool tab_below = paint_tabs(pen, shell, session, player);
    /* On other maps, the bottom edge is where notices go. */
    int lift = tab_below || !shell_in_level(shell) ? TAB_HEIGHT + 2 : 0;
    const char *sign = play->sign == NO_PIECE ? nullptr : session->stage.pieces[play->sign].text;
    if (shell_in_menu(shell))
        return;
    if (play->won && (!shell_in_level(shell) || shell->attempt.watched))
        paint_message(pen, win_message(shell, session).text, lift, player);
    else if (sign && *sign && !play->won)
        paint_message(pen, words_for_sign(shell, sign).text, lift, player);
}
