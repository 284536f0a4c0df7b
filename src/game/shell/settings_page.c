#include "menu.h"

enum { PERCENT_STEP = 10 };

static const struct {
    const char *group, *label, *help;
} captions[PREFERENCE_COUNT] = {
    [PREFER_MUSIC] = {nullptr, "Music", "How loud the tune is."},
    [PREFER_EFFECTS] = {nullptr, "Sounds", "How loud everything else is."},
    [PREFER_FULLSCREEN] = {nullptr, "Fullscreen", "Fill the screen, or play in a window."},
    [PREFER_CHARACTER] = {nullptr, "Character", "Who plays the levels. They move alike."},
    [PREFER_SPEED] = {"Assists", "Game speed", "Times made more slowly are kept apart."},
    [PREFER_INVULNERABLE] = {nullptr, "No damage", "Times made with this are kept apart."},
    [PREFER_SHAKE] = {nullptr, "Screen shake", "Turn this off for a steady picture."},
    [PREFER_FLASHES] = {nullptr, "Flashes", "Turn this off for a calmer picture."},
};

static void adjust(Shell *shell, int preference, int step)
{
    const PreferenceRule *rule = &preference_rules[preference];
    int *value = &shell->settings.values[preference], before = *value;
    if (rule->choices)
        *value = (before + step + rule->high + 1) % (rule->high + 1);
    else
        *value = (int)clamp(before + step * PERCENT_STEP, rule->low, rule->high);
    if (*value != before)
        shell_settings_changed(shell);
}

static void choose_next(Shell *shell, int preference)
{
    adjust(shell, preference, 1);
}

static void add_preference(Menu *menu, const Shell *shell, int preference)
{
    static const RowKind kinds[] = {[PREFERENCE_PERCENT] = ROW_SLIDER,
                                    [PREFERENCE_SWITCH] = ROW_SWITCH,
                                    [PREFERENCE_CHOICE] = ROW_CHOICE};
    const PreferenceRule *rule = &preference_rules[preference];
    int value = shell->settings.values[preference];
    Row *row = menu_add_row(
        menu,
        (Row){kinds[rule->kind], captions[preference].group, .percent = 100 * value / rule->high,
              .help = captions[preference].help, .choose = rule->choices ? choose_next : nullptr,
              .adjust = adjust, .subject = preference},
        captions[preference].label);
    if (rule->choices)
        snprintf(row->cells[0], LABEL_SIZE, "%c%s", SDL_toupper(*rule->choices[value]),
                 rule->choices[value] + 1);
    else
        snprintf(row->cells[0], LABEL_SIZE, "%d%%", value);
}

void describe_settings(Menu *menu, const Shell *shell)
{
    *menu = (Menu){.heading = "Settings",
                   .width = 300,
                   .has_portrait = true,
                   .sideways = "Change",
                   .back = menu_go_back};
    for (int preference = 0; preference < PREFERENCE_COUNT; preference++) {
        if (preference == PREFER_SPEED)
            menu_add_row(menu,
                         (Row){ROW_CHOICE, .help = "Choose your own keys and buttons.",
                               .choose = menu_open_keys},
                         "Controls");
        add_preference(menu, shell, preference);
    }
}
