/* Keys, buttons and sticks in the menus. The arrows, Enter and Escape always work, whatever is
 * bound, so that no choice of keys can lock a player out. */
#include "menu.h"

#include "gambol/sound.h"

/* The stick must come back a good way before it counts again, so that trembling repeats nothing. */
enum { LEANING = 19000, UPRIGHT = 11000 };

/* The first four are the directions, with the same values. */
typedef enum { PRESS_CHOOSE = DIRECTION_COUNT, PRESS_BACK, PRESS_START, PRESS_NONE = -1 } Press;

static int press_of_key(const Shell *shell, const SDL_Keysym *key)
{
    if (key->mod & (key->scancode == SDL_SCANCODE_RETURN ? KMOD_ALT : KMOD_LALT))
        return PRESS_NONE;
    switch (key->scancode) {
    case SDL_SCANCODE_UP:
        return DIRECTION_UP;
    case SDL_SCANCODE_DOWN:
        return DIRECTION_DOWN;
    case SDL_SCANCODE_LEFT:
        return DIRECTION_LEFT;
    case SDL_SCANCODE_RIGHT:
        return DIRECTION_RIGHT;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
        return PRESS_CHOOSE;
    case SDL_SCANCODE_ESCAPE:
        return PRESS_BACK;
    default:
        break;
    }
    int control = key_map_find(&shell->keys, key->scancode);
    if (control == ACTION_JUMP)
        return PRESS_CHOOSE;
    if (control == CONTROL_QUIT)
        return PRESS_BACK;
    return control >= 0 && control < DIRECTION_COUNT ? control : PRESS_NONE;
}

static int press_of_button(int button)
{
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP:
        return DIRECTION_UP;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN:
        return DIRECTION_DOWN;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
        return DIRECTION_LEFT;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
        return DIRECTION_RIGHT;
    case SDL_CONTROLLER_BUTTON_A:
        return PRESS_CHOOSE;
    case SDL_CONTROLLER_BUTTON_B:
        return PRESS_BACK;
    case SDL_CONTROLLER_BUTTON_START:
        return PRESS_START;
    default:
        return PRESS_NONE;
    }
}

/* Only the first axis to lean counts, so a push that is not quite straight is one press. */
static int press_of_stick(Shell *shell, const SDL_ControllerAxisEvent *event)
{
    bool across = event->axis == SDL_CONTROLLER_AXIS_LEFTX;
    bool is_leaning = shell->lean.x || shell->lean.y;
    if ((!across && event->axis != SDL_CONTROLLER_AXIS_LEFTY) ||
        (is_leaning && event->which != shell->leaning_pad))
        return PRESS_NONE;
    int *lean = across ? &shell->lean.x : &shell->lean.y, side = event->value < 0 ? -1 : 1;
    if (event->value * *lean < UPRIGHT)
        *lean = 0;
    if (shell->lean.x || shell->lean.y || event->value * side < LEANING)
        return PRESS_NONE;
    *lean = side;
    shell->leaning_pad = event->which;
    return (across ? DIRECTION_LEFT : DIRECTION_UP) + (side > 0);
}

static void choose(Shell *shell, const Row *row)
{
    if (!row->choose)
        return;
    shell->request.sounds = row->locked ? SOUND_REFUSE : SOUND_CHOOSE;
    if (!row->locked)
        row->choose(shell, row->subject);
}

static void take_press(Shell *shell, int press)
{
    Menu menu;
    menu_describe(&menu, shell);
    Place *place = shell_cursor(shell);
    const Row *row = &menu.rows[place->row];
    int step = press == DIRECTION_UP || press == DIRECTION_LEFT ? -1 : 1;
    shell->request.spent = shell->request.changed = true;
    if (press == PRESS_START && shell->places[0].page == PAGE_PAUSE) {
        shell->request.sounds = SOUND_BACK;
        shell->place_count = 0;
    } else if (press == PRESS_BACK && menu.back) {
        shell->request.sounds = SOUND_BACK;
        menu.back(shell, 0);
    } else if (press == PRESS_CHOOSE || press == PRESS_START) {
        choose(shell, row);
    } else if ((press == DIRECTION_UP || press == DIRECTION_DOWN) && menu.row_count > 1) {
        shell->request.sounds = SOUND_MOVE;
        place->row = (place->row + step + menu.row_count) % menu.row_count;
    } else if ((press == DIRECTION_LEFT || press == DIRECTION_RIGHT) && row->adjust) {
        shell->request.sounds = SOUND_MOVE;
        row->adjust(shell, row->subject, step);
    }
}

/* A win that is about to open its own menu is left to. */
static void pause_game(Shell *shell, unsigned sound)
{
    const Attempt *attempt = &shell->attempt;
    bool winning = shell_in_level(shell) && attempt->won && !attempt->watched;
    if (!shell->has_game || shell_in_menu(shell) || winning)
        return;
    shell_open_page(shell, PAGE_PAUSE);
    shell->request = (Request){.sounds = sound, .spent = true, .changed = true};
}

static void use_device(Shell *shell, bool pad)
{
    shell->request.changed |= pad != shell->by_pad;
    shell->by_pad = pad;
}

static bool captures(const Shell *shell, bool pad)
{
    return shell_in_menu(shell) && shell_place(shell).page == PAGE_CAPTURE &&
           shell->rebinding.pad == pad;
}

static void take_key(Shell *shell, const SDL_KeyboardEvent *key)
{
    int press = press_of_key(shell, &key->keysym);
    if (key->repeat && (press >= DIRECTION_COUNT || !shell->may_repeat))
        return;
    shell->may_repeat = true;
    use_device(shell, false);
    if (captures(shell, false) && press != PRESS_BACK)
        capture_trigger(shell, key->keysym.scancode);
    else if (shell_in_menu(shell) && press != PRESS_NONE)
        take_press(shell, press);
    else if (press == PRESS_BACK)
        pause_game(shell, SOUND_CHOOSE);
}

static void take_pad_press(Shell *shell, int press)
{
    use_device(shell, true);
    if (shell_in_menu(shell) && press != PRESS_NONE)
        take_press(shell, press);
    else if (press == PRESS_START)
        pause_game(shell, SOUND_CHOOSE);
}

static void take_button(Shell *shell, int button)
{
    int press = press_of_button(button);
    if (captures(shell, true) && button_name(button))
        capture_trigger(shell, button);
    else
        take_pad_press(shell, captures(shell, true) && press == PRESS_START ? PRESS_BACK : press);
}

Request shell_take_event(Shell *shell, const SDL_Event *event)
{
    shell->request = (Request){};
    if (event->type == SDL_KEYDOWN) {
        take_key(shell, &event->key);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        take_button(shell, event->cbutton.button);
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        int press = press_of_stick(shell, &event->caxis);
        if (press != PRESS_NONE)
            take_pad_press(shell, press);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        shell->lean = (Point){0, 0};
        if (shell->by_pad && shell_in_level(shell))
            pause_game(shell, 0);
    } else if (event->type == SDL_KEYMAPCHANGED) {
        shell_find_keys(shell);
        shell->request.changed = true;
    } else if (event->type == SDL_WINDOWEVENT &&
               event->window.event == SDL_WINDOWEVENT_FOCUS_LOST && shell_in_level(shell) &&
               !shell->attempt.watched) {
        pause_game(shell, 0);
    }
    return shell->request;
}
