#include "gambol/settings.h"

#include "gambol/file.h"
#include "gambol/ini_draft.h"
#include "gambol/ini_file.h"
#include "gambol/text.h"

#define KEYS_SECTION "keys"
#define PAD_SECTION "pad"

static const char *const characters[] = {"pip", "cog", nullptr};
static const char *const switch_names[] = {"off", "on", nullptr};

const PreferenceRule preference_rules[PREFERENCE_COUNT] = {
    [PREFER_MUSIC] = {"sound", "music", PREFERENCE_PERCENT, 0, 100, 60, nullptr},
    [PREFER_EFFECTS] = {"sound", "effects", PREFERENCE_PERCENT, 0, 100, 70, nullptr},
    [PREFER_FULLSCREEN] = {"game", "fullscreen", PREFERENCE_SWITCH, 0, 1, 0, switch_names},
    [PREFER_CHARACTER] = {"game", "character", PREFERENCE_CHOICE, 0, 1, 0, characters},
    [PREFER_SPEED] = {"assists", "speed", PREFERENCE_PERCENT, 50, 100, 100, nullptr},
    [PREFER_INVULNERABLE] = {"assists", "invulnerable", PREFERENCE_SWITCH, 0, 1, 0, switch_names},
    [PREFER_SHAKE] = {"assists", "shake", PREFERENCE_SWITCH, 0, 1, 1, switch_names},
    [PREFER_FLASHES] = {"assists", "flashes", PREFERENCE_SWITCH, 0, 1, 1, switch_names},
};

Settings settings_default(void)
{
    Settings settings = {.buttons = button_map_default()};
    for (int i = 0; i < PREFERENCE_COUNT; i++)
        settings.values[i] = preference_rules[i].usual;
    return settings;
}

static bool read_value(const PreferenceRule *rule, const char *text, int *value, Error *error)
{
    if (rule->kind == PREFERENCE_CHOICE)
        return text_to_choice(text, rule->choices, value, error);
    if (rule->kind == PREFERENCE_SWITCH) {
        bool on = false;
        bool done = text_to_switch(text, &on, error);
        *value = on;
        return done;
    }
    char number[64];
    snprintf(number, sizeof number, "%.*s", (int)SDL_strlen(text) - text_ends_with(text, "%"),
             text);
    return text_to_int(number, rule->low, rule->high, value, error);
}

static bool take_entry(void *user, const IniEntry *entry, Error *error)
{
    Settings *settings = user;
    if (text_equal(entry->key, "version"))
        return text_check_version(entry->value, SETTINGS_VERSION, error);
    if (text_equal(entry->section, KEYS_SECTION) || !*entry->section)
        return bindings_set(&settings->bindings, entry->key, entry->value, error);
    if (text_equal(entry->section, PAD_SECTION))
        return button_map_set(&settings->buttons, entry->key, entry->value, error);
    for (int i = 0; i < PREFERENCE_COUNT; i++) {
        const PreferenceRule *rule = &preference_rules[i];
        if (!text_equal(entry->key, rule->name))
            continue;
        if (!text_equal(entry->section, rule->section))
            return FAIL(error, "%s goes under [%s]", rule->name, rule->section);
        return read_value(rule, entry->value, &settings->values[i], error) ||
               FAIL_IN(error, "%s", rule->name);
    }
    return FAIL(error, "there is no setting '%.40s' in [%s]; keys go under [keys]", entry->key,
                entry->section);
}

bool settings_load(Settings *settings, const char *path, Error *error)
{
    *settings = settings_default();
    if (path_is_unused(path) || ini_file_read(path, take_entry, settings, error))
        return true;
    *settings = settings_default();
    return false;
}

typedef struct {
    char text[KEYS_FOR_A_CONTROL * (KEY_NAME_SIZE + 2)]; /* empty for the default keys */
} KeyList;

static KeyList list_keys(const Bindings *bindings, int control)
{
    KeyList list = {""};
    for (int i = 0; i < KEYS_FOR_A_CONTROL && *bindings->controls[control].keys[i]; i++) {
        SDL_strlcat(list.text, i > 0 ? ", " : "", sizeof list.text);
        SDL_strlcat(list.text, key_name_in_list(bindings->controls[control].keys[i]),
                    sizeof list.text);
    }
    return list;
}

const char *key_name_in_list(const char *label)
{
    if (text_equal(label, ","))
        return "Comma";
    return text_equal(label, ";") ? "Semicolon" : label;
}

static void draft_keys(IniDraft *draft, const Bindings *before, const Bindings *after)
{
    for (int control = 0; control < CONTROL_COUNT; control++) {
        KeyList keys = list_keys(after, control);
        if (text_equal(keys.text, list_keys(before, control).text))
            continue;
        ini_draft_set(draft, "", control_names[control], nullptr);
        ini_draft_set(draft, KEYS_SECTION, control_names[control],
                      *keys.text ? keys.text : nullptr);
    }
}

static void draft_buttons(IniDraft *draft, const ButtonMap *before, const ButtonMap *after)
{
    const ButtonMap usual = button_map_default();
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++) {
        Control control = after->controls[button];
        const char *name = control == CONTROL_NONE ? "none" : control_names[control];
        if (control != before->controls[button])
            ini_draft_set(draft, PAD_SECTION, button_name(button),
                          control == usual.controls[button] ? nullptr : name);
    }
}

bool settings_save(const Settings *before, const Settings *after, const char *path, Error *error)
{
    Settings present;
    IniDraft draft;
    if (!settings_load(&present, path, error) || !ini_draft_open(&draft, path, "", error))
        return false;
    ini_draft_set_number(&draft, "", "version", SETTINGS_VERSION);
    for (int i = 0; i < PREFERENCE_COUNT; i++) {
        const PreferenceRule *rule = &preference_rules[i];
        int value = after->values[i];
        if (value != before->values[i] && rule->choices)
            ini_draft_set(&draft, rule->section, rule->name, rule->choices[value]);
        else if (value != before->values[i])
            ini_draft_set_number(&draft, rule->section, rule->name, value);
    }
    draft_keys(&draft, &before->bindings, &after->bindings);
    draft_buttons(&draft, &before->buttons, &after->buttons);
    return ini_draft_save(&draft, error);
}
