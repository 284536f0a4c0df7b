/* Keys by made-up events, and pads by SDL's virtual joystick. */
#include "support.h"

#include "app/controls.h"
#include "gambol/settings.h"

static int start_sdl(void **)
{
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER);
}

static int stop_sdl(void **)
{
    SDL_Quit();
    return 0;
}

static ControlChange key(Controls *controls, SDL_Scancode place, bool down, bool repeat)
{
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = down,
                               .repeat = repeat,
                               .keysym.scancode = place}};
    return controls_take_event(controls, &event);
}

static void take_all_events(Controls *controls)
{
    for (SDL_Event event; SDL_PollEvent(&event);)
        controls_take_event(controls, &event);
}

static void a_direction_is_held_while_any_of_its_keys_is(void **)
{
    Controls controls = {};
    controls_rebind(&controls, &(Bindings){}, button_map_default());
    assert_int_equal(key(&controls, SDL_SCANCODE_D, true, false).pressed, ACTION_RIGHT);
    key(&controls, SDL_SCANCODE_RIGHT, true, false);
    assert_int_equal(key(&controls, SDL_SCANCODE_D, false, false).released, 0);
    assert_int_equal(key(&controls, SDL_SCANCODE_RIGHT, false, false).released, 1 << ACTION_RIGHT);
}

static void a_held_keys_repeats_do_nothing(void **)
{
    Controls controls = {};
    controls_rebind(&controls, &(Bindings){}, button_map_default());
    const SDL_Scancode keys[] = {SDL_SCANCODE_TAB, SDL_SCANCODE_F11, SDL_SCANCODE_SPACE};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        assert_int_not_equal(key(&controls, keys[i], true, false).pressed, CONTROL_NONE);
        assert_int_equal(key(&controls, keys[i], true, true).pressed, CONTROL_NONE);
    }
}

static void losing_the_focus_lets_go_of_every_key(void **)
{
    Controls controls = {};
    controls_rebind(&controls, &(Bindings){}, button_map_default());
    key(&controls, SDL_SCANCODE_A, true, false);
    key(&controls, SDL_SCANCODE_SPACE, true, false);
    SDL_Event lost = {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    assert_int_equal(controls_take_event(&controls, &lost).released,
                     1 << ACTION_LEFT | 1 << ACTION_JUMP);
}

static void a_bound_key_leaves_what_it_did_before(void **)
{
    Error error;
    Settings settings;
    const char *path = scratch_text("settings.ini", "version = 1\r\n[Keys]\r\n  JUMP = w, Enter\r\n"
                                                    "  left = J\r\n");
    assert_done(settings_load(&settings, path, &error), error);
    Bindings given = {};
    assert_done(bindings_set(&given, "down", "j", &error), error);
    bindings_merge(&settings.bindings, &given);
    KeyMap map = key_map_make(&settings.bindings);
    assert_int_equal(key_map_find(&map, SDL_SCANCODE_W), ACTION_JUMP);
    assert_int_equal(key_map_find(&map, SDL_SCANCODE_RETURN), ACTION_JUMP);
    assert_int_equal(key_map_find(&map, SDL_SCANCODE_UP), ACTION_UP);
    assert_int_equal(key_map_find(&map, SDL_SCANCODE_J), ACTION_DOWN);
    assert_int_equal(key_map_find(&map, SDL_SCANCODE_SPACE), CONTROL_NONE);
}

static void a_pads_buttons_can_be_given_to_other_controls(void **)
{
    Error error;
    Settings settings;
    const char *path = scratch_text("pad.ini", "[pad]\ny = jump\nA = none\n");
    assert_done(settings_load(&settings, path, &error), error);
    Controls controls = {};
    controls_rebind(&controls, &settings.bindings, button_map_default());
    controls_rebind(&controls, &settings.bindings, settings.buttons);
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    take_all_events(&controls);
    SDL_Joystick *pad = SDL_GameControllerGetJoystick(controls.pads[0].device);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    take_all_events(&controls);
    assert_int_equal(controls.held, 0);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_Y, SDL_PRESSED);
    take_all_events(&controls);
    assert_int_equal(controls.held, 1 << ACTION_JUMP);
    SDL_JoystickDetachVirtual(device);
    take_all_events(&controls);
    controls_end(&controls);
}

static void bad_settings_name_their_line_and_give_the_defaults(void **)
{
    const char *cases[][2] = {{"[keys]\nup = I\njump = Spcae\n", "line 3: there is no key 'Spcae'"},
                              {"[keys]\nfly = F\n", "'fly'"},
                              {"version = 99\n", "newer Gambol"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        Settings settings;
        assert_false(settings_load(&settings, scratch_text("settings.ini", cases[i][0]), &error));
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(settings.bindings.request_count, 0);
    }
}

static void a_pad_works_each_time_it_is_plugged_in_and_clears_when_it_goes(void **)
{
    Controls controls = {};
    controls_rebind(&controls, &(Bindings){}, button_map_default());
    for (int plug = 0; plug < 5; plug++) {
        int index =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        take_all_events(&controls);
        SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        assert_non_null(pad);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(0.18 * 32767));
        take_all_events(&controls);
        assert_int_equal(controls.stick.x, 0);

        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_PRESSED);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -32768);
        take_all_events(&controls);
        assert_int_equal(controls.held, 1 << ACTION_JUMP | 1 << ACTION_LEFT);
        assert_int_equal(controls.stick.x, -STICK_FULL);

        SDL_JoystickDetachVirtual(index);
        take_all_events(&controls);
        assert_true(controls.held == 0 && controls.stick.x == 0);
    }
    controls_end(&controls);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_direction_is_held_while_any_of_its_keys_is),
        cmocka_unit_test(a_held_keys_repeats_do_nothing),
        cmocka_unit_test(losing_the_focus_lets_go_of_every_key),
        cmocka_unit_test(a_bound_key_leaves_what_it_did_before),
        cmocka_unit_test(a_pads_buttons_can_be_given_to_other_controls),
        cmocka_unit_test(bad_settings_name_their_line_and_give_the_defaults),
        cmocka_unit_test(a_pad_works_each_time_it_is_plugged_in_and_clears_when_it_goes),
    };
    return cmocka_run_group_tests(tests, start_sdl, stop_sdl);
}
