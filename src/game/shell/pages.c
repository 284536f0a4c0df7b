/* The title and the pause menu, and the way to every other page. */
#include "campaign.h"
#include "menu.h"

Row *menu_add_row(Menu *menu, Row row, const char *label)
{
    Row *added = &menu->rows[menu->row_count++];
    *added = row;
    SDL_utf8strlcpy(added->label, label, sizeof added->label);
    return added;
}

void set_label(char label[LABEL_SIZE], Words from)
{
    SDL_utf8strlcpy(label, from.text, LABEL_SIZE);
}

void menu_go_back(Shell *shell, int)
{
    shell_close_page(shell);
}

void menu_open_page(Shell *shell, int page)
{
    if (page == PAGE_TITLE || page == PAGE_ENDING)
        shell->place_count = 0;
    shell_open_page(shell, page);
}

static void ask_for(Shell *shell, int kind)
{
    shell->request.kind = kind;
}

static void restart(Shell *shell, int unused)
{
    menu_go_back(shell, unused);
    ask_for(shell, REQUEST_RESTART);
}

/* Escape on the title only points at Quit, so that one press too many loses nothing. */
static void point_at_quit(Shell *shell, int)
{
    Menu menu;
    menu_describe(&menu, shell);
    shell_cursor(shell)->row = menu.row_count - 1;
}

static void describe_title(Menu *menu, const Shell *shell)
{
    *menu = (Menu){"title", .has_logo = true, .position = PANEL_LOW, .width = 136,
                   .back = point_at_quit};
    int won = campaign_totals(shell).won, count = shell->levels.count;
    if (count > 0) {
        menu_add_row(menu, (Row){.choose = menu_play_level, .subject = campaign_next(shell)},
                     won > 0 && won < count ? "Continue" : "Play");
        menu_add_row(menu, (Row){.choose = menu_open_levels}, "Levels");
    }
    menu_add_row(menu, (Row){.choose = ask_for, .subject = REQUEST_PLAYGROUND}, "Playground");
    menu_add_row(menu, (Row){.choose = menu_open_page, .subject = PAGE_SETTINGS}, "Settings");
    menu_add_row(menu, (Row){.choose = ask_for, .subject = REQUEST_QUIT}, "Quit");
}

static void describe_pause(Menu *menu, const Shell *shell)
{
    *menu = (Menu){.heading = "Paused", .width = 160, .back = menu_go_back};
    menu_add_row(menu, (Row){.choose = menu_go_back}, "Resume");
    menu_add_row(menu, (Row){.choose = restart}, "Restart");
    if (shell->levels.count > 0)
        menu_add_row(menu, (Row){.choose = menu_open_levels}, "Levels");
    menu_add_row(menu, (Row){.choose = menu_open_page, .subject = PAGE_SETTINGS}, "Settings");
    menu_add_row(menu, (Row){.choose = menu_open_page, .subject = PAGE_TITLE}, "Title");
}

void menu_describe(Menu *menu, const Shell *shell)
{
    static void (*const describers[])(Menu *, const Shell *) = {
        [PAGE_TITLE] = describe_title,   [PAGE_LEVELS] = describe_levels,
        [PAGE_PAUSE] = describe_pause,   [PAGE_SETTINGS] = describe_settings,
        [PAGE_KEYS] = describe_keys,     [PAGE_CAPTURE] = describe_capture,
        [PAGE_CLASH] = describe_clash,   [PAGE_WON] = describe_won,
        [PAGE_ENDING] = describe_ending,
    };
    describers[shell_place(shell).page](menu, shell);
    if (!*menu->picture && shell->places[0].page == PAGE_TITLE)
        SDL_strlcpy(menu->picture, "title", sizeof menu->picture);
}
