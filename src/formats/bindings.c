#include "gambol/bindings.h"

#include "gambol/array.h"
#include "gambol/text.h"

const char *const control_names[] = {
    "up",         "down",       "left",  "right", "jump", "mode",       "character", "restart",
    "undo",       "fullscreen", "fps",   "quit",  "help", "screenshot", "gif",       "overlay",
    "sheet-view", "tuning",     "pause", "step",  "slow", nullptr};

static const KeyMap default_keys = {{
    [ACTION_UP] = {SDL_SCANCODE_W, SDL_SCANCODE_UP},
    [ACTION_DOWN] = {SDL_SCANCODE_S, SDL_SCANCODE_DOWN},
    [ACTION_LEFT] = {SDL_SCANCODE_A, SDL_SCANCODE_LEFT},
    [ACTION_RIGHT] = {SDL_SCANCODE_D, SDL_SCANCODE_RIGHT},
    [ACTION_JUMP] = {SDL_SCANCODE_SPACE},
    [CONTROL_MODE] = {SDL_SCANCODE_TAB},
    [CONTROL_CHARACTER] = {SDL_SCANCODE_C},
    [CONTROL_RESTART] = {SDL_SCANCODE_R},
    [CONTROL_UNDO] = {SDL_SCANCODE_Z, SDL_SCANCODE_BACKSPACE},
    [CONTROL_FULLSCREEN] = {SDL_SCANCODE_F11},
    [CONTROL_FPS] = {SDL_SCANCODE_F2},
    [CONTROL_QUIT] = {SDL_SCANCODE_ESCAPE},
    [CONTROL_HELP] = {SDL_SCANCODE_F1},
    [CONTROL_SCREENSHOT] = {SDL_SCANCODE_F12},
    [CONTROL_GIF] = {SDL_SCANCODE_F9},
    [CONTROL_OVERLAY] = {SDL_SCANCODE_F3},
    [CONTROL_SHEET_VIEW] = {SDL_SCANCODE_F4},
    [CONTROL_TUNING] = {SDL_SCANCODE_F5},
    [CONTROL_PAUSE] = {SDL_SCANCODE_P},
    [CONTROL_STEP] = {SDL_SCANCODE_PERIOD},
    [CONTROL_SLOW] = {SDL_SCANCODE_COMMA},
}};

/* SDL's name for a key that people call something else, or that a list of keys cannot hold. */
static const char *proper_name(const char *name)
{
    static const char *const aliases[][2] = {
        {"Enter", "Return"}, {"Esc", "Escape"}, {"Shift", "Left Shift"}, {"Ctrl", "Left Ctrl"},
        {"Alt", "Left Alt"}, {"Comma", ","},    {"Semicolon", ";"},      {"Spacebar", "Space"},
    };
    for (int i = 0; i < COUNT_OF(aliases); i++)
        if (text_equal(name, aliases[i][0]))
            return aliases[i][1];
    return name;
}

static bool is_key_name(const char *name)
{
    /* SDL takes any text that starts outside ASCII for the name of its first character. */
    return SDL_utf8strlen(name) == 1 || SDL_GetScancodeFromName(name) != SDL_SCANCODE_UNKNOWN;
}

bool bindings_set(Bindings *bindings, const char *control, const char *keys, Error *error)
{
    int choice, count = 0;
    if (!text_to_choice(control, control_names, &choice, error))
        return false;
    char list[256], names[KEYS_FOR_A_CONTROL][KEY_NAME_SIZE] = {""}, *rest = list;
    SDL_strlcpy(list, keys, sizeof list);
    for (char *word; (word = text_next_word(&rest, ","));) {
        const char *name = proper_name(text_trim(word));
        if (!is_key_name(name))
            return FAIL(error,
                        "there is no key '%.40s'; try a letter, or a name such as Space, "
                        "Left, F5 or Left Shift",
                        name);
        if (count == KEYS_FOR_A_CONTROL)
            return FAIL(error, "%s: the limit is %d keys", control, KEYS_FOR_A_CONTROL);
        SDL_strlcpy(names[count++], name, KEY_NAME_SIZE);
    }
    if (count == 0)
        return FAIL(error, "%s: name a key (the comma key is called Comma)", control);
    SDL_memcpy(bindings->controls[choice].keys, names, sizeof names);
    bindings->controls[choice].order = ++bindings->request_count;
    return true;
}

void bindings_merge(Bindings *bindings, const Bindings *top)
{
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (top->controls[control].order == 0)
            continue;
        bindings->controls[control] = top->controls[control];
        bindings->controls[control].order += bindings->request_count;
    }
    bindings->request_count += top->request_count;
}

/* A label that this keyboard lacks means the place that has it on a US one. */
static SDL_Scancode find_key(const char *name)
{
    for (int key = SDL_SCANCODE_A; key < SDL_NUM_SCANCODES; key++)
        if (SDL_GetKeyFromScancode(key) != SDLK_UNKNOWN &&
            SDL_GetKeyFromScancode(key) == SDL_GetKeyFromName(name))
            return key;
    return SDL_GetScancodeFromName(name);
}

static void unbind(KeyMap *map, SDL_Scancode key)
{
    for (int control = 0; control < CONTROL_COUNT; control++) {
        SDL_Scancode *keys = map->keys[control];
        for (int from = 0, to = 0; to <= KEYS_FOR_A_CONTROL; to++) {
            from += from < KEYS_FOR_A_CONTROL && keys[from] == key;
            keys[to] = from < KEYS_FOR_A_CONTROL ? keys[from++] : SDL_SCANCODE_UNKNOWN;
        }
    }
}

static void bind_keys(KeyMap *map, int control, const char names[][KEY_NAME_SIZE])
{
    SDL_zero(map->keys[control]);
    for (int i = 0, count = 0; i < KEYS_FOR_A_CONTROL && *names[i]; i++) {
        SDL_Scancode key = find_key(names[i]);
        if (key == SDL_SCANCODE_UNKNOWN || key_map_find(map, key) == control)
            continue;
        unbind(map, key);
        map->keys[control][count++] = key;
    }
}

KeyMap key_map_make(const Bindings *bindings)
{
    KeyMap map = default_keys;
    for (int order = 1; order <= bindings->request_count; order++)
        for (int control = 0; control < CONTROL_COUNT; control++)
            if (bindings->controls[control].order == order)
                bind_keys(&map, control, bindings->controls[control].keys);
    return map;
}

Control key_map_find(const KeyMap *map, SDL_Scancode key)
{
    for (int control = 0; control < CONTROL_COUNT; control++)
        for (const SDL_Scancode *bound = map->keys[control]; *bound; bound++)
            if (*bound == key)
                return control;
    return CONTROL_NONE;
}

const char *key_label(SDL_Scancode key)
{
    const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    return *label ? label : SDL_GetScancodeName(key);
}
