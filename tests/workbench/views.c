/* The whole window on SDL's dummy driver, fed events that a test cannot make under Xvfb. */
#include "art.h"

#include "app/app.h"
#include "gambol/file.h"
#include "gambol/texture.h"

#include <stdlib.h>
#include <unistd.h>

static void push_key(SDL_Keycode key, Uint16 modifiers)
{
    SDL_Keysym keysym = {SDL_GetScancodeFromKey(key), key, modifiers, 0};
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = keysym}});
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYUP, .state = SDL_RELEASED, .keysym = keysym}});
}

static void push_keys(const char *names)
{
    char copy[256], *rest = copy;
    SDL_strlcpy(copy, names, sizeof copy);
    for (const char *name; (name = text_next_word(&rest, " "));)
        push_key(SDL_GetKeyFromName(name), 0);
}

static void push_drop(const char *path)
{
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): whoever takes the event frees the path. */
    SDL_PushEvent(&(SDL_Event){.type = SDL_DROPCOMPLETE});
}

static void push_close(void)
{
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}});
}

static int start_video(void **)
{
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("HOME", scratch_path("home"), 1);
    unsetenv("XDG_CONFIG_HOME");
    return chdir(scratch_path(".")) || SDL_Init(SDL_INIT_VIDEO);
}

/* Plays the events that have been pushed, and ends as a signal would. */
static Session *run(const char *setup, const char *record)
{
    Options options = {.record = record};
    DataPaths paths = {ASSETS, FONT};
    Session *session = play_open(setup, nullptr);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    Error error;
    assert_done(app_run(&options, &paths, &session, HUGE_VAL, &error), error);
    assert_done(session_finish(session, &error), error);
    return session;
}

static void drops_and_tuning_change_the_game_and_the_recording_replays(void **)
{
    push_drop(scratch_text("r\xc3\xa9gion.txt", "........\n..@.....\n########\n"));
    push_drop(art_strip("dropped.png", 4, 0xff0000ff));
    push_drop(scratch_text("broken.png", "not a picture"));
    push_drop(scratch_text("fast.feel", "[feel]\nversion = 1\nspeed = 20\n"));
    push_keys("F5 Right Escape D . . . . .");
    Session *session = run("mode platformer", "run.replay");
    assert_contains(session->venue.map_path, "gion.txt");
    assert_contains(session->sheet_name, "dropped.png");
    assert_near(session->stage.tuning[MODE_PLATFORMER].speed, 21, 0);
    assert_contains(text_of("gambol-001.feel"), "speed = 21\n");
    assert_int_equal(remove("gambol-001.feel"), 0);

    Session *again = play_open(nullptr, "run.replay");
    play_ticks(again, session->state.tick);
    assert_true(session->state.tick >= 5);
    assert_memory_equal(&again->state.actors[PLAYER].box, &session->state.actors[PLAYER].box,
                        sizeof(Box));
    session_free(again);
    session_free(session);
}

static void the_character_key_comes_round_to_a_dropped_sheet(void **)
{
    push_drop(art_strip("visitor.png", 4, 0xff0000ff));
    push_keys("C C C C C");
    Session *session = run("mode hero", nullptr);
    assert_contains(session->sheet_name, "visitor.png");
    session_free(session);
}

static void a_dropped_replay_starts_afresh(void **)
{
    push_drop(scratch_text("box.replay", "gambol replay 1\nmode box\n1 +right\n99 end\n"));
    Session *session = run("mode grid", nullptr);
    assert_int_equal(session_mode(session), MODE_BOX);
    assert_true(session_is_replaying(session));
    session_free(session);
}

static void a_dropped_replay_that_breaks_off_leaves_the_game_running(void **)
{
    push_drop(scratch_text("lost.replay", "gambol replay 1\n2 map lost.txt\n99 end\n"));
    push_keys(". . . .");
    Session *session = run("mode grid", nullptr);
    assert_null(session->replay);
    assert_int_equal(session->state.tick, 3);
    session_free(session);
}

static void closing_asks_and_going_back_keeps_the_work(void **)
{
    push_keys("F4 Up");
    push_close();
    push_keys("Escape Up");
    push_drop(art_strip("other.png", 4, 0xff0000ff));
    push_keys("Escape Up");
    push_close();
    push_keys("S");
    Session *session = run(art_options("asks"), nullptr);
    assert_contains(session->sheet_name, "body.png");
    assert_contains(text_of("asks/art/body.png.corrections.sheet"), "0,-3");
    assert_false(path_is_file("asks/art/body.png.corrections.sheet-001.unsaved"));
    session_free(session);
}

static void work_is_dropped_only_when_told_and_a_signal_keeps_it(void **)
{
    push_keys("F4 Up Escape N F4 Down");
    session_free(run(art_options("signal"), nullptr));
    assert_false(path_is_file("signal/art/body.png.corrections.sheet"));
    assert_contains(text_of("signal/art/body.png.corrections.sheet-001.unsaved"), "0,1");
}

static void a_saved_correction_overrules_the_option_that_it_corrects(void **)
{
    char options[1024];
    snprintf(options, sizeof options, "%s\nframe 64x32", art_options("option"));
    push_keys("F4 F");
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "32x32"}});
    push_keys("Return");
    push_key(SDLK_s, KMOD_LCTRL);
    Session *session = run(options, nullptr);
    assert_int_equal(session->sheet->frames[0].size.w, 32);
    assert_int_equal(session->sheet->clips[0].poses[0].layer_count, 2);
    session_free(session);
}

static void shortcuts_work_in_any_alphabet_and_save_once_however_long_held(void **)
{
    enum { CYRILLIC_YERU = 0x44b };
    push_keys("F5 Right");
    for (int i = 0; i < 3; i++)
        SDL_PushEvent(
            &(SDL_Event){.key = {.type = SDL_KEYDOWN,
                                 .repeat = i > 0,
                                 .keysym = {SDL_SCANCODE_S, CYRILLIC_YERU, KMOD_LCTRL, 0}}});
    push_close();
    push_keys("N");
    session_free(run("mode platformer", nullptr));
    assert_int_equal(remove("gambol-001.feel"), 0);
    assert_false(path_is_file("gambol-002.feel"));
}

static void the_screen_stays_on_only_while_a_pad_is_in_use(void **)
{
    Options options = {};
    App app = {.options = &options,
               .paths = &(DataPaths){ASSETS, FONT},
               .session = play_open("mode box", nullptr)};
    Error error;
    assert_done(app_begin(&app, 0, &error), error);
    assert_done(app_take_event(&app, &(SDL_Event){.type = SDL_CONTROLLERBUTTONDOWN}, 0, &error),
                error);
    assert_false(SDL_IsScreenSaverEnabled());
    assert_done(app_take_event(&app, &(SDL_Event){.type = SDL_CONTROLLERDEVICEREMOVED}, 0, &error),
                error);
    assert_true(SDL_IsScreenSaverEnabled());
    app_end(&app);
    session_free(app.session);
    SDL_Quit();
}

static void a_screenshot_is_whole_by_the_end(void **)
{
    push_keys("F12");
    session_free(run("mode hero\nwindow 64x48", nullptr));
    Picture picture;
    Error error;
    assert_done(picture_load(&picture, "gambol-001.png", &error), error);
    assert_int_equal(picture.w, 64);
    picture_free(&picture);
}

static SDL_Event random_event(Dice *dice, Size size)
{
    static const SDL_Keycode keys[] = {
        SDLK_UP,     SDLK_DOWN, SDLK_LEFT,   SDLK_RIGHT,  SDLK_COMMA,     SDLK_PERIOD,
        SDLK_PAGEUP, SDLK_h,    SDLK_f,      SDLK_l,      SDLK_m,         SDLK_x,
        SDLK_z,      SDLK_y,    SDLK_RETURN, SDLK_ESCAPE, SDLK_BACKSPACE, SDLK_DELETE};
    int x = dice_roll(dice, size.w), y = dice_roll(dice, size.h);
    switch (dice_roll(dice, 8)) {
    case 0:
        return (SDL_Event){
            .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = x, .y = y}};
    case 1:
        return (SDL_Event){.type = SDL_MOUSEBUTTONUP};
    case 2:
        return (SDL_Event){
            .motion = {.type = SDL_MOUSEMOTION, .state = SDL_BUTTON_LMASK, .x = x, .y = y}};
    default:
        return (SDL_Event){.key = {.type = SDL_KEYDOWN,
                                   .keysym = {.sym = keys[dice_roll(dice, COUNT_OF(keys))],
                                              .mod = x % 2 ? KMOD_LCTRL : 0}}};
    }
}

static void random_events_at_any_size_leave_a_sheet_that_undoes_to_the_start(void **)
{
    static const Size sizes[] = {{1, 1}, {90, 500}, {700, 60}, {640, 480}};
    Dice dice = {4};
    Error error;
    for (const Size *size = sizes; size < sizes + COUNT_OF(sizes); size++) {
        Session *session = play_open(art_options("monkey"), nullptr);
        Canvas canvas;
        assert_done(canvas_create(&canvas, *size, &error), error);
        Lettering *lettering = lettering_create(canvas.renderer, FONT);
        Ui ui = ui_make(canvas.renderer, lettering, *size);
        SheetView *view = sheet_view_open(session, &error);
        assert_done(view, error);
        TuningPanel panel = {};
        for (int i = 0; i < 400; i++) {
            assert_true(sheet_view_draw(view, &ui, i / 7.0) > i / 7.0);
            tuning_panel_draw(&panel, &ui, session);
            SDL_RenderFlush(canvas.renderer);
            SDL_Event event = random_event(&dice, *size);
            sheet_view_take_event(view, &event);
            Command command;
            if (tuning_panel_take_event(&panel, session, &event, &command) == UI_COMMAND)
                assert_true(command.set.value >= params[command.set.param].low &&
                            command.set.value <= params[command.set.param].high);
        }
        SheetEdit *edit = sheet_view_edit(view);
        assert_done(sheet_edit_travel(edit, -edit->current, &error), error);
        assert_false(sheet_edit_is_unsaved(edit));
        sheet_view_close(view);
        lettering_free(lettering);
        canvas_free(&canvas);
        session_free(session);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(drops_and_tuning_change_the_game_and_the_recording_replays,
                               start_video),
        cmocka_unit_test_setup(the_character_key_comes_round_to_a_dropped_sheet, start_video),
        cmocka_unit_test_setup(a_dropped_replay_starts_afresh, start_video),
        cmocka_unit_test_setup(shortcuts_work_in_any_alphabet_and_save_once_however_long_held,
                               start_video),
        cmocka_unit_test_setup(the_screen_stays_on_only_while_a_pad_is_in_use, start_video),
        cmocka_unit_test_setup(a_screenshot_is_whole_by_the_end, start_video),
        cmocka_unit_test_setup(a_dropped_replay_that_breaks_off_leaves_the_game_running,
                               start_video),
        cmocka_unit_test_setup(closing_asks_and_going_back_keeps_the_work, start_video),
        cmocka_unit_test_setup(work_is_dropped_only_when_told_and_a_signal_keeps_it, start_video),
        cmocka_unit_test_setup(a_saved_correction_overrules_the_option_that_it_corrects,
                               start_video),
        cmocka_unit_test_setup(random_events_at_any_size_leave_a_sheet_that_undoes_to_the_start,
                               start_video),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
