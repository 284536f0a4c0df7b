#include "gambol/buttons.h"

#include "gambol/text.h"

static const char *const names[] = {"A", "B", "X", "Y", "Back", "LB", "RB", "LS", "RS", nullptr};
static const SDL_GameControllerButton named[] = {
    SDL_CONTROLLER_BUTTON_A,
    SDL_CONTROLLER_BUTTON_B,
    SDL_CONTROLLER_BUTTON_X,
    SDL_CONTROLLER_BUTTON_Y,
    SDL_CONTROLLER_BUTTON_BACK,
    SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    SDL_CONTROLLER_BUTTON_LEFTSTICK,
    SDL_CONTROLLER_BUTTON_RIGHTSTICK,
};

static Control default_control(int button)
{
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP:
        return (Control)ACTION_UP;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN:
        return (Control)ACTION_DOWN;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
        return (Control)ACTION_LEFT;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
        return (Control)ACTION_RIGHT;
    case SDL_CONTROLLER_BUTTON_A:
    case SDL_CONTROLLER_BUTTON_B:
        return (Control)ACTION_JUMP;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER:
        return CONTROL_MODE;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER:
        return CONTROL_CHARACTER;
    case SDL_CONTROLLER_BUTTON_X:
        return CONTROL_UNDO;
    case SDL_CONTROLLER_BUTTON_BACK:
        return CONTROL_RESTART;
    default:
        return CONTROL_NONE;
    }
}

ButtonMap button_map_default(void)
{
    ButtonMap map;
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++)
        map.controls[button] = default_control(button);
    return map;
}

bool button_map_set(ButtonMap *map, const char *button, const char *control, Error *error)
{
    int which, choice = CONTROL_NONE;
    if (!text_to_choice(button, names, &which, error) ||
        !(text_equal(control, "none") || text_to_choice(control, control_names, &choice, error)))
        return false;
    map->controls[named[which]] = choice;
    return true;
}

const char *button_name(int button)
{
    for (int i = 0; names[i]; i++)
        if (named[i] == button)
            return names[i];
    return nullptr;
}
