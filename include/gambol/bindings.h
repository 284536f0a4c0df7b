/* Which keys do what. The defaults are places on the keyboard, so WASD works on any layout. Keys
 * that a player names are named as that player's keyboard labels them, and so can be found only
 * once there is a display. */
#pragma once

#include "gambol/input.h"

#include <SDL.h>

/* The first ones are the simulation's actions, with the same values. */
typedef enum {
    CONTROL_MODE = ACTION_COUNT,
    CONTROL_CHARACTER,
    CONTROL_RESTART,
    CONTROL_UNDO,
    CONTROL_FULLSCREEN,
    CONTROL_FPS,
    CONTROL_QUIT,
    /* The rest are the workbench's. */
    CONTROL_HELP,
    CONTROL_SCREENSHOT,
    CONTROL_GIF,
    CONTROL_OVERLAY,
    CONTROL_SHEET_VIEW,
    CONTROL_TUNING,
    CONTROL_PAUSE,
    CONTROL_STEP,
    CONTROL_SLOW,
    CONTROL_COUNT,
    CONTROL_NONE = -1,
} Control;

enum { KEYS_FOR_A_CONTROL = 4, KEY_NAME_SIZE = 32 };

extern const char *const control_names[];

/* What the player has asked for. Zeroed, every control has its default keys. */
typedef struct {
    struct {
        char keys[KEYS_FOR_A_CONTROL][KEY_NAME_SIZE];
        int order; /* a later request takes a key from an earlier one; 0 for no request */
    } controls[CONTROL_COUNT];
    int request_count;
} Bindings;

/* Keys for each control, with SDL_SCANCODE_UNKNOWN after the last. */
typedef struct {
    SDL_Scancode keys[CONTROL_COUNT][KEYS_FOR_A_CONTROL + 1];
} KeyMap;

/* `keys` is KEY[,KEY]. */
bool bindings_set(Bindings *bindings, const char *control, const char *keys, Error *error);
/* Lays `top` over `bindings`. */
void bindings_merge(Bindings *bindings, const Bindings *top);

/* Finds the keys on the keyboard's present layout. */
KeyMap key_map_make(const Bindings *bindings);
Control key_map_find(const KeyMap *map, SDL_Scancode key);
/* As the keyboard labels it. The text lasts until the next call. */
const char *key_label(SDL_Scancode key);
