#include "controls.h"

/* Within this many hundredths of the centre a stick counts as centred, so that its trembling
 * neither wakes the program nor fills a recording. It is inside the simulation's dead zone. */
enum { STICK_AT_REST = 22 };

void controls_rebind(Controls *controls, const Bindings *bindings, ButtonMap buttons)
{
    controls->bindings = *bindings;
    controls->key_map = key_map_make(bindings);
    controls->button_map = buttons;
}

void controls_find_pads(void)
{
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static void unplug(Pad *pad)
{
    if (pad && pad->device) {
        SDL_GameControllerClose(pad->device);
        *pad = (Pad){};
    }
}

void controls_end(Controls *controls)
{
    for (int i = 0; i < MOST_PADS; i++)
        unplug(&controls->pads[i]);
}

static Pad *find_pad(Controls *controls, SDL_JoystickID id)
{
    for (Pad *pad = controls->pads; pad < controls->pads + MOST_PADS; pad++)
        if (pad->device && pad->id == id)
            return pad;
    return nullptr;
}

static void plug_in(Controls *controls, int device_index)
{
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    for (int i = 0; i < MOST_PADS && !find_pad(controls, id); i++)
        if (!controls->pads[i].device)
            controls->pads[i] = (Pad){.device = SDL_GameControllerOpen(device_index), .id = id};
}

static void take_key(Controls *controls, const SDL_KeyboardEvent *key, ControlChange *change)
{
    SDL_Scancode place = key->keysym.scancode;
    if (key->repeat)
        return;
    Control control = key_map_find(&controls->key_map, place);
    /* With Alt, a key is the desktop's: Alt+Tab is no change of mode. */
    if ((key->keysym.mod & KMOD_ALT) && place == SDL_SCANCODE_RETURN)
        control = CONTROL_FULLSCREEN;
    else if ((key->keysym.mod & KMOD_LALT) && place != SDL_SCANCODE_LALT &&
             (int)control >= ACTION_COUNT)
        control = CONTROL_NONE;
    controls->keys_down[place] = key->state == SDL_PRESSED && control != CONTROL_FULLSCREEN;
    if (key->state != SDL_PRESSED)
        return;
    change->any_press = true;
    change->pressed = control;
    if (control == CONTROL_NONE && place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9)
        change->number = (int)(place - SDL_SCANCODE_1) + 1;
}

static void take_button(Controls *controls, const SDL_ControllerButtonEvent *event,
                        ControlChange *change)
{
    Pad *pad = find_pad(controls, event->which);
    if (!pad || event->button >= SDL_CONTROLLER_BUTTON_MAX)
        return;
    pad->buttons &= ~(1U << event->button);
    if (event->state != SDL_PRESSED)
        return;
    pad->buttons |= 1U << event->button;
    change->any_press = true;
    change->pressed = controls->button_map.controls[event->button];
}

static void take_axis(Pad *pad, const SDL_ControllerAxisEvent *event)
{
    if (pad && event->axis == SDL_CONTROLLER_AXIS_LEFTX)
        pad->axes.x = event->value;
    else if (pad && event->axis == SDL_CONTROLLER_AXIS_LEFTY)
        pad->axes.y = event->value;
}

static void let_go_of_everything(Controls *controls)
{
    SDL_zeroa(controls->keys_down);
    for (int i = 0; i < MOST_PADS; i++) {
        controls->pads[i].buttons = 0;
        controls->pads[i].axes = (Point){0, 0};
    }
}

static unsigned held_actions(const Controls *controls)
{
    unsigned buttons = 0, held = 0;
    for (int i = 0; i < MOST_PADS; i++)
        buttons |= controls->pads[i].buttons;
    for (int action = 0; action < ACTION_COUNT; action++) {
        for (const SDL_Scancode *key = controls->key_map.keys[action]; *key; key++)
            held |= (unsigned)controls->keys_down[*key] << action;
        for (int button = 0; buttons >> button; button++)
            held |=
                (unsigned)(buttons >> button & 1 && controls->button_map.controls[button] == action)
                << action;
    }
    return held;
}

/* Of several pads, the one pushed furthest steers. */
static Point leading_stick(const Controls *controls)
{
    Vec best = {0, 0};
    for (int i = 0; i < MOST_PADS; i++) {
        Point axes = controls->pads[i].axes;
        Vec stick = vec_scale((Vec){axes.x, axes.y}, STICK_FULL / 32768.0);
        if (vec_length(stick) > greater(vec_length(best), STICK_AT_REST))
            best = stick;
    }
    return (Point){(int)round_up_half(best.x), (int)round_up_half(best.y)};
}

ControlChange controls_take_event(Controls *controls, const SDL_Event *event)
{
    ControlChange change = {.pressed = CONTROL_NONE};
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        take_key(controls, &event->key, &change);
        break;
    case SDL_KEYMAPCHANGED:
        controls->key_map = key_map_make(&controls->bindings);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        plug_in(controls, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug(find_pad(controls, event->cdevice.which));
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        take_button(controls, &event->cbutton, &change);
        break;
    case SDL_CONTROLLERAXISMOTION:
        take_axis(find_pad(controls, event->caxis.which), &event->caxis);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            let_go_of_everything(controls);
        break;
    default:
        return change;
    }
    unsigned held = held_actions(controls);
    Point stick = leading_stick(controls);
    change.released = controls->held & ~held;
    change.stick_moved = stick.x != controls->stick.x || stick.y != controls->stick.y;
    controls->held = held;
    controls->stick = stick;
    return change;
}
