/* Rebinding: the list of controls, waiting for a key or a button, and settling a clash. */
#include "menu.h"

#include "gambol/array.h"
#include "gambol/sound.h"

enum { PAD_COLUMN = MOST_CELLS - 1, NOTHING = -1 };

static const struct {
    int control;
    const char *label, *help;
} listed[] = {
    {ACTION_UP, "Up", "Also climbs, and jumps."},
    {ACTION_DOWN, "Down", "With jump, drops through a ledge."},
    {ACTION_LEFT, "Left", "Two keys, then the pad."},
    {ACTION_RIGHT, "Right", "Two keys, then the pad."},
    {ACTION_JUMP, "Jump", "Hold it to jump higher."},
    {CONTROL_UNDO, "Undo", "Takes back a step on the grid."},
    {CONTROL_RESTART, "Restart", "Starts the level again."},
    {CONTROL_FULLSCREEN, "Fullscreen", "Alt and Enter do this too."},
    {CONTROL_MODE, "Next mode", "In the playground, and on your own maps."},
    {CONTROL_CHARACTER, "Next character", "In the playground, and on your own maps."},
};

static const char *control_label(Control control)
{
    for (int i = 0; i < COUNT_OF(listed); i++)
        if (listed[i].control == control)
            return listed[i].label;
    return control == CONTROL_NONE ? "nothing" : control_names[control];
}

/* Here a trigger is a key or a button. Returns the control's nth, from 0, or NOTHING. */
static int trigger_of(const Shell *shell, bool pad, Control control, int nth)
{
    if (!pad)
        return shell->keys.keys[control][nth] ? (int)shell->keys.keys[control][nth] : NOTHING;
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++)
        if (shell->settings.buttons.controls[button] == control && nth-- == 0)
            return button;
    return NOTHING;
}

static Words words_for_trigger(bool pad, int trigger)
{
    if (trigger == NOTHING)
        return words("-");
    return pad ? words_for_button(trigger) : words_for_key(trigger);
}

static Control present_owner(const Shell *shell)
{
    const Rebinding *asked = &shell->rebinding;
    return asked->pad ? shell->settings.buttons.controls[asked->trigger]
                      : key_map_find(&shell->keys, asked->trigger);
}

/* Puts `key` in the place of `old`, or after the last. The settings take the control's keys, and
 * the command line's no longer count for it. */
static bool exchange_key(Shell *shell, Control control, int old, int key)
{
    Words list = {""};
    bool placed = false;
    for (const SDL_Scancode *bound = shell->keys.keys[control]; *bound || !placed;) {
        bool here = !*bound || (int)*bound == old;
        int next = here ? key : (int)*bound;
        if (next != NOTHING)
            list = words("%s%s,", list.text, key_name_in_list(key_label(next)));
        placed |= here;
        bound += *bound != SDL_SCANCODE_UNKNOWN;
    }
    SDL_zero(shell->given.controls[control]);
    return bindings_set(&shell->settings.bindings, control_names[control], list.text, &(Error){});
}

/* Some keys have no label that leads back to them, and so cannot be kept in the file. */
static bool rebind_key(Shell *shell, bool swap)
{
    const Rebinding *asked = &shell->rebinding;
    const Bindings own = shell->settings.bindings, given = shell->given;
    Control owner = present_owner(shell);
    bool stored = (owner == CONTROL_NONE ||
                   exchange_key(shell, owner, asked->trigger, swap ? asked->displaced : NOTHING)) &&
                  exchange_key(shell, asked->control, asked->displaced, asked->trigger);
    shell_find_keys(shell);
    if (stored && present_owner(shell) == asked->control)
        return true;
    shell->settings.bindings = own;
    shell->given = given;
    shell_find_keys(shell);
    return false;
}

static bool rebind_button(Shell *shell, bool swap)
{
    const Rebinding *asked = &shell->rebinding;
    Control *controls = shell->settings.buttons.controls;
    if (asked->displaced != NOTHING)
        controls[asked->displaced] = swap ? present_owner(shell) : CONTROL_NONE;
    controls[asked->trigger] = asked->control;
    return true;
}

/* With `swap`, whichever control had the trigger gets the displaced one. */
static void rebind(Shell *shell, int swap)
{
    if ((shell->rebinding.pad ? rebind_button : rebind_key)(shell, swap))
        shell_settings_changed(shell);
    else
        shell->request.sounds = SOUND_REFUSE;
    shell_close_page(shell);
}

void capture_trigger(Shell *shell, int trigger)
{
    shell->request = (Request){.sounds = SOUND_CHOOSE, .spent = true, .changed = true};
    shell->rebinding.trigger = trigger;
    Control owner = present_owner(shell);
    if (owner == CONTROL_NONE)
        rebind(shell, false);
    else if (owner == shell->rebinding.control)
        shell_close_page(shell);
    else
        *shell_cursor(shell) = (Place){.page = PAGE_CLASH};
}

static void start_capture(Shell *shell, int control)
{
    int column = shell_place(shell).column;
    bool pad = column == PAD_COLUMN;
    shell->rebinding =
        (Rebinding){control, pad, NOTHING, trigger_of(shell, pad, control, pad ? 0 : column)};
    shell_open_page(shell, PAGE_CAPTURE);
}

static void move_sideways(Shell *shell, int, int step)
{
    shell_cursor(shell)->column = (shell_place(shell).column + step + MOST_CELLS) % MOST_CELLS;
}

static void reset_controls(Shell *shell, int)
{
    shell->settings.bindings = shell->given = (Bindings){};
    shell->settings.buttons = button_map_default();
    shell_find_keys(shell);
    shell_settings_changed(shell);
}

void menu_open_keys(Shell *shell, int)
{
    shell_open_page(shell, PAGE_KEYS);
    if (shell->by_pad)
        *shell_cursor(shell) = (Place){PAGE_KEYS, .row = DIRECTION_COUNT, .column = PAD_COLUMN};
}

static void add_control(Menu *menu, const Shell *shell, int place)
{
    int control = listed[place].control;
    bool fixed = control < DIRECTION_COUNT && shell_place(shell).column == PAD_COLUMN;
    Row *row = menu_add_row(
        menu,
        (Row){
            ROW_CELLS, .help = fixed ? "The d-pad and the stick always steer." : listed[place].help,
            .choose = fixed ? nullptr : start_capture, .adjust = move_sideways, .subject = control},
        listed[place].label);
    for (int column = 0; column < PAD_COLUMN; column++)
        set_label(row->cells[column],
                  words_for_trigger(false, trigger_of(shell, false, control, column)));
    int second = trigger_of(shell, true, control, 1);
    set_label(row->cells[PAD_COLUMN],
              words("%s%s", words_for_trigger(true, trigger_of(shell, true, control, 0)).text,
                    second == NOTHING ? "" : words_for_button(second).text));
}

void describe_keys(Menu *menu, const Shell *shell)
{
    *menu = (Menu){.heading = "Controls",
                   .width = 420,
                   .columns = {"Key", "Other key", "Pad"},
                   .sideways = "Column",
                   .back = menu_go_back};
    for (int place = 0; place < COUNT_OF(listed); place++)
        add_control(menu, shell, place);
    menu_add_row(menu, (Row){.help = "Every key and button as it came.", .choose = reset_controls},
                 "Back to the defaults");
}

void describe_capture(Menu *menu, const Shell *shell)
{
    bool pad = shell->rebinding.pad;
    *menu = (Menu){.width = 240,
                   .text = words("Press the %s that you want.", pad ? "button" : "key"),
                   .back = menu_go_back,
                   .back_button = pad ? "Start" : nullptr};
    set_label(menu->heading, words("%s", control_label(shell->rebinding.control)));
}

/* No control is left with nothing. */
void describe_clash(Menu *menu, const Shell *shell)
{
    const Rebinding *asked = &shell->rebinding;
    Control owner = present_owner(shell);
    bool has_another = owner == CONTROL_NONE || trigger_of(shell, asked->pad, owner, 1) != NOTHING;
    const char *name = control_label(owner);
    *menu = (Menu){
        .heading = "In use",
        .width = 300,
        .text = words("%s is %s %s for %s.", words_for_trigger(asked->pad, asked->trigger).text,
                      has_another ? "already a" : "the only", asked->pad ? "button" : "key", name),
        .back = menu_go_back};
    if (asked->displaced != NOTHING)
        menu_add_row(
            menu, (Row){.choose = rebind, .subject = true},
            words("Swap: %s gets %s", name, words_for_trigger(asked->pad, asked->displaced).text)
                .text);
    if (has_another)
        menu_add_row(menu, (Row){.choose = rebind, .subject = false},
                     words("Take it from %s", name).text);
    menu_add_row(menu, (Row){.choose = menu_go_back}, "Leave it");
}
