/* The shell's files, its settings and its stack of pages. */
#include "menu.h"

#include <stdlib.h>

Shell *shell_create(ShellFiles files, const Bindings *given, Error *error)
{
    Shell *shell = malloc(sizeof *shell);
    if (!shell) {
        error_set(error, "out of memory");
        return nullptr;
    }
    *shell = (Shell){files, settings_default(), .given = *given, .attempt.level = NO_LEVEL};
    Error trouble;
    if (files.settings && !settings_load(&shell->settings, files.settings, &trouble))
        text_list_add(&shell->troubles, "%s. The file is left as it is, and the defaults are used.",
                      trouble.message);
    shell->stored = shell->settings;
    return shell;
}

void shell_free(Shell *shell)
{
    if (!shell)
        return;
    text_list_free(&shell->troubles);
    levels_free(&shell->levels);
    progress_free(&shell->progress);
    free(shell);
}

bool shell_load_game(Shell *shell, Error *error)
{
    const char *path = shell->files.progress;
    Error trouble;
    if (path && !progress_load(&shell->progress, path, &trouble))
        text_list_add(&shell->troubles, "%s. The file is left as it is, so no progress is saved.",
                      trouble.message);
    shell->has_game = true;
    return levels_load(&shell->levels, shell->files.assets, error);
}

bool shell_has_game(const Shell *shell)
{
    return shell->has_game;
}

TextList shell_take_troubles(Shell *shell)
{
    TextList troubles = shell->troubles;
    shell->troubles = (TextList){};
    return troubles;
}

int shell_preference(const Shell *shell, Preference preference)
{
    return shell->settings.values[preference];
}

void shell_settings_changed(Shell *shell)
{
    const char *path = shell->files.settings;
    Error trouble;
    if (!path || settings_save(&shell->stored, &shell->settings, path, &trouble))
        shell->stored = shell->settings;
    else
        text_list_add(&shell->troubles, "The settings were not saved: %s", trouble.message);
    shell->request.kind = REQUEST_SETTINGS;
}

void shell_set_preference(Shell *shell, Preference preference, int value, bool keep)
{
    shell->settings.values[preference] = value;
    if (keep && shell->has_game)
        shell_settings_changed(shell);
    else
        shell->stored.values[preference] = value;
}

Bindings shell_bindings(const Shell *shell)
{
    Bindings bindings = shell->settings.bindings;
    bindings_merge(&bindings, &shell->given);
    return bindings;
}

ButtonMap shell_buttons(const Shell *shell)
{
    return shell->settings.buttons;
}

void shell_find_keys(Shell *shell)
{
    Bindings bindings = shell_bindings(shell);
    shell->keys = key_map_make(&bindings);
}

void shell_open_page(Shell *shell, Page page)
{
    shell->places[shell->place_count++] = (Place){.page = page};
    shell->may_repeat = false;
}

void shell_close_page(Shell *shell)
{
    shell->place_count--;
    shell->may_repeat = false;
}

void shell_show_title(Shell *shell)
{
    shell_find_keys(shell);
    menu_open_page(shell, PAGE_TITLE);
}

bool shell_in_menu(const Shell *shell)
{
    return shell->place_count > 0;
}

uint32_t shell_shade(const Shell *shell)
{
    return shell_in_menu(shell) ? 0x902a1b38 : 0;
}

bool shell_hides_scene(const Shell *shell)
{
    if (!shell_in_menu(shell))
        return false;
    Menu menu;
    menu_describe(&menu, shell);
    return *menu.picture != '\0';
}
