#include "art.h"

#include "gambol/feel_file.h"
#include "gambol/param_text.h"

#include <locale.h>

static void every_value_comes_back_exactly(void **)
{
    Dice dice = {2};
    /* Gambol never takes up the locale, so the player's cannot put a comma in a number. */
    assert_string_equal(setlocale(LC_NUMERIC, nullptr), "C");
    for (int round = 0; round < 20; round++) {
        OwnFeel saved = {.base = round % FEEL_COUNT}, loaded;
        for (int i = 0; i < PARAM_COUNT; i++) {
            double value =
                params[i].low + (params[i].high - params[i].low) * dice_roll(&dice, 998) / 997;
            if (dice_roll(&dice, 4) > 0)
                overrides_set(&saved.overrides, i,
                              params[i].kind == PARAM_NUMBER ? lesser(value, params[i].high)
                                                             : floor(value));
        }
        Error error;
        assert_done(feel_file_save(&saved, scratch_path("my.feel"), &error), error);
        assert_done(feel_file_load(&loaded, scratch_path("my.feel"), &error), error);
        assert_int_equal(loaded.base, saved.base);
        assert_memory_equal(loaded.overrides.given, saved.overrides.given,
                            sizeof saved.overrides.given);
        assert_memory_equal(loaded.overrides.value, saved.overrides.value,
                            sizeof saved.overrides.value);
    }
}

static void a_typed_file_sets_what_the_options_have_not(void **)
{
    const char *path =
        scratch_text("typed.feel", "\xef\xbb\xbf; floaty\r\n[Feel]\r\n Version=1\r\nBASE = "
                                   "Classic\r\nJump Height = 7 ; high\r\nspeed=2");
    Setup setup = {};
    Error error;
    assert_done(setup_apply(&setup, "set", "speed=3", &error), error);
    assert_done(setup_apply_feel_file(&setup, path, &error), error);
    Tuning tuning = tuning_make(setup.feel, MODE_PLATFORMER, &setup.overrides);
    assert_int_equal(setup.feel, FEEL_CLASSIC);
    assert_near(tuning.jump_height, 7, 0);
    assert_near(tuning.speed, 3, 0);
    setup_free(&setup);
}

static void a_bad_file_names_its_line_and_cause(void **)
{
    static const char *const cases[][2] = {
        {"", "starts with [feel]"},
        {"speed = 3", "line 1: a feel file starts with"},
        {"[feel]\nversion = 2\nwings = on", "line 2: version 2 needs a newer Gambol"},
        {"[feel]\nversion = 1\nwings = on", "line 3: there is no parameter 'wings'"},
        {"[feel]\nversion = 1\nspeed = 1,5", "line 3: speed"},
        {"[feel]\nversion = 1\nspeed = 1\nspeed = 2", "line 4: speed was given already"},
        {"[feel]\nversion = 1\nbase = moon", "line 3: base"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        OwnFeel feel;
        Error error;
        assert_false(feel_file_load(&feel, scratch_text("bad.feel", cases[i][0]), &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_value_comes_back_exactly),
        cmocka_unit_test(a_typed_file_sets_what_the_options_have_not),
        cmocka_unit_test(a_bad_file_names_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
