/* The choice of a level, what follows a win, and the ending. */
#include "campaign.h"
#include "glyphs.h"
#include "menu.h"

enum { MOST_LISTED = 7 };

void menu_play_level(Shell *shell, int level)
{
    shell->request.kind = REQUEST_LEVEL;
    shell->request.level = shell->levels.items[level].name;
}

/* A list is a world, or a part of a long one. Returns the first level of the next. */
static int list_end(const LevelList *levels, int first)
{
    int end = first + 1;
    while (end < levels->count && end - first < MOST_LISTED &&
           text_equal(levels->items[end].world, levels->items[first].world))
        end++;
    return end;
}

static int list_start(const LevelList *levels, int level)
{
    int first = 0;
    while (list_end(levels, first) <= level)
        first = list_end(levels, first);
    return first;
}

void menu_open_levels(Shell *shell, int)
{
    bool from_level = shell_in_level(shell) && shell->places[0].page != PAGE_TITLE;
    int level = from_level ? shell->attempt.level : campaign_next(shell);
    int first = list_start(&shell->levels, level);
    shell_open_page(shell, PAGE_LEVELS);
    *shell_cursor(shell) = (Place){PAGE_LEVELS, .row = level - first, .first_level = first};
}

static void turn_list(Shell *shell, int, int step)
{
    const LevelList *levels = &shell->levels;
    Place *place = shell_cursor(shell);
    int beyond = step > 0 ? list_end(levels, place->first_level) : place->first_level - 1;
    int first = list_start(levels, (beyond + levels->count) % levels->count);
    place->row = SDL_min(place->row, list_end(levels, first) - first - 1);
    place->first_level = first;
}

static Words marked_time(long long ticks, bool assisted)
{
    return words("%s%s", assisted ? SYMBOL_ASSISTED " " : "", words_for_time(ticks, true).text);
}

static const char *level_help(Record record, bool locked)
{
    if (locked)
        return "Finish more of the earlier levels to open this.";
    if (!record_is_won(record))
        return "Stuck? Any two levels can be left for later.";
    if (record.ticks == 0)
        return SYMBOL_ASSISTED " This time was made with assists.";
    return record.gems < record.gem_count ? "There is still a clover to bring home."
                                          : "Nothing left here but a better time.";
}

static void add_level(Menu *menu, const Shell *shell, int level)
{
    Record record = campaign_record(shell, level);
    bool locked = !campaign_is_open(shell, level);
    Row *row = menu_add_row(menu,
                            (Row){ROW_LEVEL, .locked = locked, .help = level_help(record, locked),
                                  .choose = menu_play_level, .adjust = turn_list, .subject = level},
                            shell->levels.items[level].title);
    set_label(row->cells[0], locked ? words(SYMBOL_LOCK) : words("%d", level + 1));
    if (!record_is_won(record))
        return;
    set_label(row->cells[1], words_for_gems(record.gems, record.gem_count));
    set_label(row->cells[2], marked_time(record_time(record), record.ticks == 0));
}

static void add_card(Menu *menu, const Shell *shell, int first)
{
    Card *card = &menu->cards[menu->card_count++];
    int end = list_end(&shell->levels, first), won = 0;
    for (int level = first; level < end; level++)
        won += record_is_won(campaign_record(shell, level));
    const char *world = shell->levels.items[first].world;
    const char *mark = won == end - first ? SYMBOL_TICK " " : "";
    set_label(card->caption,
              words("%s%s", campaign_is_open(shell, first) || won ? mark : SYMBOL_LOCK " ", world));
    set_label(card->picture, words("world-%s", world));
    SDL_strlwr(card->picture);
    card->chosen = first == shell_place(shell).first_level;
}

void describe_levels(Menu *menu, const Shell *shell)
{
    const LevelList *levels = &shell->levels;
    int first = shell_place(shell).first_level;
    *menu = (Menu){"title",
                   .position = PANEL_HIGH,
                   .width = 440,
                   .heading = "Levels",
                   .sideways = "World",
                   .back = menu_go_back};
    for (int start = 0; start < levels->count; start = list_end(levels, start)) {
        if (menu->card_count == MOST_CARDS && start > first)
            break;
        menu->card_count %= MOST_CARDS;
        add_card(menu, shell, start);
    }
    for (int level = first; level < list_end(levels, first); level++)
        add_level(menu, shell, level);
}

static void add_fact(Menu *menu, const char *label, Words value)
{
    Fact *fact = &menu->facts[menu->fact_count++];
    fact->label = label;
    set_label(fact->value, value);
}

static Words verdict(const Attempt *attempt)
{
    if (attempt->altered)
        return words("The rules were changed, so this is not kept.");
    if (attempt->unsaved)
        return words("Your progress could not be saved.");
    if (attempt->best > 0 && attempt->ticks < attempt->best)
        return words(SYMBOL_STAR " A new best time%s!", attempt->assisted ? " with assists" : "");
    return words("%s", attempt->assisted ? SYMBOL_ASSISTED " With assists" : "");
}

void describe_won(Menu *menu, const Shell *shell)
{
    const Attempt *attempt = &shell->attempt;
    *menu = (Menu){.heading = "Well done!", .width = 200, .text = verdict(attempt)};
    add_fact(menu, "Time", marked_time(attempt->ticks, attempt->assisted));
    if (attempt->best > 0)
        add_fact(menu, attempt->ticks < attempt->best ? "Old best" : "Best",
                 marked_time(attempt->best, attempt->assisted));
    if (attempt->gem_count > 0)
        add_fact(menu, "Clovers", words_for_gems(attempt->gems, attempt->gem_count));
    add_fact(menu, "Tumbles", words("%d", attempt->deaths));

    int next = attempt->level + 1;
    if (next == shell->levels.count)
        menu_add_row(menu, (Row){.choose = menu_open_page, .subject = PAGE_ENDING}, "Onward");
    else
        menu_add_row(menu,
                     (Row){.choose = menu_play_level,
                           .subject = campaign_is_open(shell, next) ? next : campaign_next(shell)},
                     "Next level");
    menu_add_row(menu, (Row){.choose = menu_play_level, .subject = attempt->level}, "Play again");
    menu_add_row(menu, (Row){.choose = menu_open_levels}, "Levels");
    menu_add_row(menu, (Row){.choose = menu_open_page, .subject = PAGE_TITLE}, "Title");
}

static void leave_ending(Shell *shell, int)
{
    menu_open_page(shell, PAGE_TITLE);
}

void describe_ending(Menu *menu, const Shell *shell)
{
    Totals totals = campaign_totals(shell);
    bool complete = totals.won == shell->levels.count && totals.gems == totals.gem_count;
    *menu = (Menu){"ending",
                   .position = PANEL_HIGH,
                   .heading = "The end",
                   .width = 200,
                   .text = words("%s", complete ? "Thank you for playing!\nYou found every clover."
                                                : "Thank you for playing!\nThere is more to find."),
                   .back = leave_ending};
    add_fact(menu, "Levels", words("%d/%d", totals.won, shell->levels.count));
    add_fact(menu, "Clovers", words(SYMBOL_GEM " %d/%d", totals.gems, totals.gem_count));
    add_fact(menu, "Best times", marked_time(totals.ticks, totals.assisted));
    menu_add_row(menu, (Row){.choose = leave_ending}, "Title");
}
