/* The menus by keys and by pad, and what playing a level leaves behind. */
#include "rig.h"

#include "gambol/file.h"
#include "gambol/sound.h"
#include "game/shell/campaign.h"
#include "game/shell/pen.h"
#include "game/shell/words.h"

#include <string.h>

static Rig at_title(void)
{
    Rig rig = rig_make();
    rig_open(&rig);
    return rig;
}

static void reopen(Rig *rig)
{
    rig_close(rig);
    rig_open(rig);
}

static void push_stick(Rig *rig, int x, int y)
{
    rig_event(rig, (SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION, .axis = 0, .value = (Sint16)x}});
    rig_event(rig, (SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION, .axis = 1, .value = (Sint16)y}});
}

static void hold_key(Rig *rig, SDL_Scancode key)
{
    rig_event(rig, (SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym.scancode = key}});
}

static Control control_of(const Rig *rig, SDL_Scancode key)
{
    Bindings bindings = shell_bindings(rig->shell);
    KeyMap keys = key_map_make(&bindings);
    return key_map_find(&keys, key);
}

static void one_key_starts_the_game_and_continue_follows_the_wins(void **)
{
    Rig rig = at_title();
    assert_string_equal(rig_row(&rig), "Play");
    rig_keys(&rig, "Space");
    assert_string_equal(rig.session->setup.level, "a");
    rig_win(&rig, 0);
    int ticks = rig.session->state.play.ticks;
    reopen(&rig);
    Record record = campaign_record(rig.shell, 0), wanted = {ticks, 0, 1, 2};
    assert_memory_equal(&record, &wanted, sizeof record);
    assert_string_equal(rig_row(&rig), "Continue");
    rig_keys(&rig, "Return");
    assert_string_equal(rig.session->setup.level, "b");
    rig_close(&rig);
}

static void a_pad_alone_plays_from_the_title_to_the_ending(void **)
{
    Rig rig = at_title();
    rig_buttons(&rig, "start");
    for (int level = 0; level < 8; level++) {
        rig_buttons(&rig, "start");
        assert_string_equal(rig_heading(&rig), "Paused");
        rig_buttons(&rig, "dpdown start");
        rig_win(&rig, 0);
        rig_buttons(&rig, "a");
    }
    assert_string_equal(rig_heading(&rig), "The end");
    rig_buttons(&rig, "a dpup a");
    assert_int_equal(rig.request.kind, REQUEST_QUIT);
    rig_close(&rig);
}

static void a_stick_moves_once_for_each_push(void **)
{
    Rig rig = at_title();
    push_stick(&rig, 0, 6000);
    assert_string_equal(rig_row(&rig), "Play");
    for (int tremble = 0; tremble < 9; tremble++)
        push_stick(&rig, tremble * 3000, tremble % 2 ? 17000 : 21000);
    assert_string_equal(rig_row(&rig), "Levels");
    push_stick(&rig, 0, 0);
    push_stick(&rig, 0, -32768);
    assert_string_equal(rig_row(&rig), "Play");
    rig_close(&rig);
}

static void two_levels_can_be_left_for_later_but_not_three(void **)
{
    Rig rig = at_title();
    rig_keys(&rig, "S Return S S S Return");
    assert_string_equal(rig_row(&rig), "Four");
    assert_int_equal(rig.request.sounds, SOUND_REFUSE);
    rig_keys(&rig, "Right");
    assert_string_equal(rig_row(&rig), "Eight");
    rig_keys(&rig, "Right Return");
    rig_win(&rig, 0);
    assert_true(campaign_is_open(rig.shell, 3) && !campaign_is_open(rig.shell, 4));
    assert_int_equal(campaign_next(rig.shell), 3);
    rig_close(&rig);
}

static void pausing_offers_every_way_out(void **)
{
    Rig rig = at_title();
    rig_play(&rig, "b", nullptr);
    rig_ticks(&rig, 30);
    rig_event(&rig, (SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    hold_key(&rig, SDL_SCANCODE_ESCAPE);
    hold_key(&rig, SDL_SCANCODE_DOWN);
    assert_string_equal(rig_row(&rig), "Resume");
    rig_keys(&rig, "Escape Escape Down Return");
    assert_false(shell_in_menu(rig.shell));
    assert_int_equal(rig.session->state.play.ticks, 0);
    rig_keys(&rig, "Escape Down Down Return");
    assert_string_equal(rig_row(&rig), "Two");
    rig_keys(&rig, "Escape Down Down Return Escape");
    assert_string_equal(rig_row(&rig), "Quit");
    rig_close(&rig);
}

static void only_a_better_time_replaces_the_best(void **)
{
    Rig rig = at_title();
    const int dawdles[] = {50, 90, 20}, bests[] = {50, 50, 20};
    for (int i = 0; i < COUNT_OF(dawdles); i++) {
        rig_play(&rig, "a", nullptr);
        rig_win(&rig, dawdles[i]);
        int walk = rig.session->state.play.ticks - dawdles[i];
        assert_int_equal(campaign_record(rig.shell, 0).ticks, walk + bests[i]);
        assert_int_equal(strstr(rig_text(&rig), "new best") != nullptr, i == 2);
    }
    rig_close(&rig);
}

static void a_time_with_any_assisted_tick_is_kept_apart(void **)
{
    Rig rig = at_title();
    for (int restarts = 0; restarts < 2; restarts++) {
        rig_play(&rig, "a", nullptr);
        rig_keys(&rig, "Escape Up Up Return Up Up Up Return Escape Escape");
        assert_true(rig.session->stage.tuning[MODE_HERO].invulnerable);
        rig_ticks(&rig, 5);
        rig_keys(&rig, "Escape Up Up Return Up Up Up Return Escape");
        rig_keys(&rig, restarts ? "Up Up Return" : "Escape");
        rig_win(&rig, 0);
        assert_int_equal(campaign_record(rig.shell, 0).ticks > 0, restarts);
        assert_true(campaign_record(rig.shell, 0).assisted_ticks > 0);
    }
    rig_close(&rig);
}

static void replays_and_changed_rules_set_no_record(void **)
{
    Rig rig = at_title();
    rig_play(&rig, "a", scratch_text("win.replay", "1 +right\n300 -right\n"));
    rig_ticks(&rig, 300);
    assert_true(rig.session->state.play.won);
    assert_false(shell_in_menu(rig.shell));
    rig.option = "set";
    rig.value = "speed=20";
    rig_play(&rig, "a", nullptr);
    rig_win(&rig, 0);
    assert_contains(rig_text(&rig), "not kept");
    assert_false(path_is_file(rig.files.progress));
    rig_close(&rig);
}

static void every_setting_can_be_changed_and_comes_back(void **)
{
    Rig rig = at_title();
    rig_buttons(&rig,
                "dpup dpup a dpleft dpdown dpright dpright dpright dpright dpdown a dpdown a");
    rig_keys(&rig, "Down Down A A A A A A A Down Return Down Left Down Right");
    reopen(&rig);
    const int wanted[PREFERENCE_COUNT] = {50, 100, 1, 1, 50, 1, 0, 0};
    for (int i = 0; i < PREFERENCE_COUNT; i++)
        assert_int_equal(shell_preference(rig.shell, i), wanted[i]);
    rig_keys(&rig, "Return");
    const Tuning *tuning = &rig.session->stage.tuning[MODE_GRID];
    assert_true(tuning->invulnerable && !tuning->shake && !tuning->flashes);
    assert_string_equal(rig.session->sheet_name, "cog-small");
    assert_near(shell_speed(rig.shell), 0.5, 0);
    rig_close(&rig);
}

#define TO_CONTROLS "Up Up Return Down Down Down Down Return "

static void keys_are_rebound_with_clashes_shown_and_reset(void **)
{
    Rig rig = at_title();
    rig_keys(&rig, TO_CONTROLS "Return ; Down Down Down Down Return R");
    assert_string_equal(rig_text(&rig), KEY("R") " is the only key for Restart.");
    rig_keys(&rig, "Return Right Return Z");
    assert_string_equal(rig_row(&rig), "Take it from Undo");
    rig_keys(&rig, "Return Down Return Escape");
    reopen(&rig);
    assert_string_equal(rig_file(rig.files.settings),
                        "version = 1\n\n[keys]\nup = Semicolon, Up\n"
                        "jump = R, Z\nrestart = Space\nundo = Backspace\n");
    assert_int_equal(control_of(&rig, SDL_SCANCODE_SPACE), CONTROL_RESTART);
    rig_keys(&rig, TO_CONTROLS "Up Return");
    reopen(&rig);
    assert_int_equal(control_of(&rig, SDL_SCANCODE_SPACE), ACTION_JUMP);
    assert_int_equal(control_of(&rig, SDL_SCANCODE_SEMICOLON), CONTROL_NONE);
    rig_close(&rig);
}

static void a_pad_rebinds_its_own_buttons_and_cannot_get_stuck(void **)
{
    Rig rig = at_title();
    rig_buttons(&rig, "dpup dpup a dpdown dpdown dpdown dpdown a dpdown a b");
    assert_string_equal(rig_text(&rig), KEY("B") " is already a button for Jump.");
    rig_buttons(&rig, "a dpdown a y a start dpright a b");
    assert_string_equal(rig_heading(&rig), "Controls");
    reopen(&rig);
    assert_string_equal(rig_file(rig.files.settings),
                        "version = 1\n\n[pad]\nB = undo\nX = jump\nY = restart\nBack = none\n");
    assert_int_equal(shell_buttons(rig.shell).controls[SDL_CONTROLLER_BUTTON_B], CONTROL_UNDO);
    rig_close(&rig);
}

static void signs_name_the_players_own_keys_or_buttons(void **)
{
    Rig rig = at_title();
    rig_keys(&rig, TO_CONTROLS "Down Down Down Down Return K");
    assert_string_equal(words_for_sign(rig.shell, "{JUMP}, {fly} {\r\n\x02{undo}}{").text,
                        KEY("K") ", {fly} {\n?" KEY("Z") "}{");
    assert_contains(words_for_sign(rig.shell, "{move}").text,
                    KEY("W") KEY("A") KEY("S") KEY("D") " or " KEY(SYMBOL_UP));
    rig_buttons(&rig, "dpup");
    assert_string_equal(words_for_sign(rig.shell, "{jump}{left}").text, KEY("A") KEY(SYMBOL_LEFT));
    rig_close(&rig);
}

static void the_timer_asks_for_one_frame_a_second_and_says_when(void **)
{
    Rig rig = at_title();
    rig_play(&rig, "a", nullptr);
    rig_ticks(&rig, 1);
    Error error;
    int frames = 0;
    for (int tick = 0; tick < 300; tick++) {
        int quiet = shell_quiet_ticks(rig.shell, rig.session);
        assert_done(session_tick(rig.session, &error), error);
        bool changed = shell_watch(rig.shell, rig.session);
        assert_int_equal(changed, quiet == 0);
        frames += changed;
    }
    assert_int_equal(frames, 5);
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_key_starts_the_game_and_continue_follows_the_wins),
        cmocka_unit_test(a_pad_alone_plays_from_the_title_to_the_ending),
        cmocka_unit_test(a_stick_moves_once_for_each_push),
        cmocka_unit_test(two_levels_can_be_left_for_later_but_not_three),
        cmocka_unit_test(pausing_offers_every_way_out),
        cmocka_unit_test(only_a_better_time_replaces_the_best),
        cmocka_unit_test(a_time_with_any_assisted_tick_is_kept_apart),
        cmocka_unit_test(replays_and_changed_rules_set_no_record),
        cmocka_unit_test(every_setting_can_be_changed_and_comes_back),
        cmocka_unit_test(keys_are_rebound_with_clashes_shown_and_reset),
        cmocka_unit_test(a_pad_rebinds_its_own_buttons_and_cannot_get_stuck),
        cmocka_unit_test(signs_name_the_players_own_keys_or_buttons),
        cmocka_unit_test(the_timer_asks_for_one_frame_a_second_and_says_when),
    };
    return cmocka_run_group_tests(tests, rig_start_sdl, rig_stop_sdl);
}
