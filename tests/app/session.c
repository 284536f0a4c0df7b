/* Playgrounds, changes during play, and replays. */
#include "play.h"

#include "gambol/file.h"
#include "gambol/param_text.h"

#include <stdlib.h>
#include <string.h>

static Box player_box(const Session *session)
{
    return session->state.actors[PLAYER].box;
}

static void every_playground_opens_on_its_feet(void **)
{
    const char *feels[] = {"feel modern", "feel classic"};
    for (int feel = 0; feel < FEEL_COUNT; feel++) {
        Session *session = play_open(feels[feel], nullptr);
        for (int mode = 0; mode < MODE_COUNT; mode++) {
            play_command(session, (Command){COMMAND_MODE, .mode = mode});
            Box start = player_box(session);
            play_ticks(session, 60);
            assert_int_equal(session_mode(session), mode);
            assert_true(player_box(session).x == start.x && player_box(session).y == start.y);
            assert_int_equal(session->sheet == nullptr, mode == MODE_BOX);
        }
        session_free(session);
    }
}

static void the_classic_box_starts_at_10_10_in_a_field_the_size_of_the_window(void **)
{
    Session *session = play_open("feel classic\nmode box\nedges barrier\nwindow 300x200", nullptr);
    Box box = player_box(session);
    assert_true(box.x == 10 && box.y == 10 && box.w == 50 && box.h == 50);
    play_command(session, (Command){COMMAND_PRESS, .action = ACTION_RIGHT});
    play_ticks(session, 100);
    assert_near(player_box(session).x, 250, 0);
    session_set_window(session, (Size){500, 200});
    play_ticks(session, 100);
    assert_near(player_box(session).x, 450, 0);
    session_set_window(session, (Size){200, 200});
    assert_near(player_box(session).x, 150, 0);
    session_free(session);
}

static void on_a_map_the_mode_changes_in_place(void **)
{
    Session *session = play_open(play_options("....... ....... @...... #######", ""), nullptr);
    assert_int_equal(session_mode(session), MODE_PLATFORMER);
    play_command(session, (Command){COMMAND_PLACE, .feet = {180, 120}});
    play_command(session, (Command){COMMAND_MODE, .mode = MODE_GRID});
    assert_true(player_box(session).x == 165 && player_box(session).y == 85);
    session_free(session);
}

static void a_command_that_fails_changes_nothing(void **)
{
    Session *session = play_open(play_options("### #@# ###", "mode grid"), nullptr);
    const Command commands[] = {{COMMAND_MODE, .mode = MODE_PLATFORMER},
                                {COMMAND_SHEET, .name = "gone.png"},
                                {COMMAND_MAP, .name = "gone.csv"}};
    const Sheet *sheet = session->sheet;
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_false(session_command(session, &commands[i], &(Error){}));
        play_ticks(session, 1);
        assert_true(session_mode(session) == MODE_GRID && session->sheet == sheet);
        assert_near(player_box(session).x, 45, 0);
    }
    session_free(session);
}

static Command random_command(Dice *dice)
{
    static const char *const sheets[] = {"cog", "none", "pip"};
    switch (dice_roll(dice, 40)) {
    case 0:
        return (Command){COMMAND_MODE, .mode = dice_roll(dice, MODE_COUNT)};
    case 1:
        return (Command){COMMAND_SET, .set = {param_find("speed"), dice_between(dice, 1, 20)}};
    case 2:
        return (Command){COMMAND_SHEET, .name = sheets[dice_roll(dice, 3)]};
    case 3:
        return (Command){COMMAND_RESIZE, .size = {200 + dice_roll(dice, 900), 400}};
    case 4:
        return (Command){COMMAND_PLACE, .feet = {dice_between(dice, 0, 400), 300.1}};
    case 5:
        return (Command){COMMAND_STICK, .stick = {dice_roll(dice, 200) - 100, 30}};
    case 6:
        return (Command){COMMAND_CLIP, .clip = 1};
    case 7:
        return (Command){.kind = COMMAND_RESTART};
    default:
        return (Command){dice_roll(dice, 2), .action = dice_roll(dice, ACTION_COUNT)};
    }
}

static void assert_same_file(const char *a, const char *b)
{
    Error error;
    Bytes first, second;
    assert_done(file_read(a, MEBIBYTE, &first, &error), error);
    assert_done(file_read(b, MEBIBYTE, &second, &error), error);
    assert_true(first.size > 0 && strcmp(first.data, second.data) == 0);
    free(first.data);
    free(second.data);
}

static void a_recording_alone_plays_the_same_run(void **)
{
    const char *setups[] = {
        "feel classic\nmode box", "set jump_height=4\nedges wrap",
        play_options("......... ......... ......... @..=..... ####.####", "start 100,80")};
    const char *record = scratch_path("run.replay");
    const char *live = scratch_path("live.jsonl"), *again = scratch_path("again.jsonl");
    for (int i = 0; i < COUNT_OF(setups); i++) {
        Error error;
        Dice dice = {(uint64_t)i};
        Session *session = play_open(setups[i], nullptr);
        assert_done(session_write_to(session, record, live, &error), error);
        for (int n = 0; n < 300; n++) {
            Command command = random_command(&dice);
            session_command(session, &command, &error);
            play_ticks(session, dice_roll(&dice, 8));
        }
        session_free(session);

        session = play_open(nullptr, record);
        assert_done(session_write_to(session, nullptr, again, &error), error);
        play_ticks(session, session->replay->last_tick);
        session_free(session);
        assert_same_file(live, again);
    }
}

static void a_replay_reads_the_same_however_it_is_typed(void **)
{
    const char *texts[] = {"1 +right\n30 +jump -right\n",
                           "\xef\xbb\xbf# a run\r\n\r\n  1\t+RIGHT\r\n30:  +jump, -right # up",
                           "30 + jump\n30 -right\n1,+right,,\n"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Error error;
        Replay *replay = replay_load(scratch_text("typed.replay", texts[i]), &error);
        assert_done(replay, error);
        assert_true(replay->cue_count == 3 && replay->last_tick == 30);
        assert_true(replay->cues[0].tick == 1 && replay->cues[0].command.action == ACTION_RIGHT);
        assert_int_equal(replay->cues[1].command.action, ACTION_JUMP);
        assert_int_equal(replay->cues[2].command.kind, COMMAND_RELEASE);
        replay_free(replay);
    }
}

static void a_bad_replay_is_refused_with_its_line_and_cause(void **)
{
    const char *cases[][2] = {{"1 +right\n5 +rigth\n", "line 2: 'rigth'"},
                              {"0 +right\n", "counted from 1"},
                              {"1.5 +right\n", "whole number"},
                              {"3 right\n", "starts with +"},
                              {"3 stick 500,0\n", "stick"},
                              {"gambol replay 2\n", "newer Gambol"},
                              {"gambol replay 1\nmode swim\n", "line 2: mode: 'swim'"},
                              {"gambol replay 1\nscreenshot x.png\n", "screenshot"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(play_try(nullptr, scratch_text("bad.replay", cases[i][0]), &error));
        assert_contains(error.message, "bad.replay");
        assert_contains(error.message, cases[i][1]);
    }
}

static void what_is_being_played_is_never_overwritten(void **)
{
    const char *replay = scratch_text("kept.replay", "1 +right\n");
    Session *session = play_open(play_options("@.", "mode grid"), replay);
    Error error;
    assert_false(session_write_to(session, replay, nullptr, &error));
    assert_false(session_write_to(session, nullptr, session->venue.map_path, &error));
    assert_contains(error.message, "not overwritten");
    session_free(session);
}

static void every_parameter_value_survives_being_written(void **)
{
    Dice dice = {9};
    for (int i = 0; i < 50 * PARAM_COUNT; i++) {
        const Param *param = &params[i % PARAM_COUNT];
        double value = dice_between(&dice, param->low, param->high), read;
        value = param->kind == PARAM_NUMBER ? value : round(value);
        Error error;
        assert_done(param_parse(param_find(param->name), param_format(i % PARAM_COUNT, value).text,
                                &read, &error),
                    error);
        assert_near(read, value, 0);
        assert_near(param->preset[i % FEEL_COUNT][MODE_PLATFORMER], (param->low + param->high) / 2,
                    (param->high - param->low) / 2 + 1e-9);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_playground_opens_on_its_feet),
        cmocka_unit_test(the_classic_box_starts_at_10_10_in_a_field_the_size_of_the_window),
        cmocka_unit_test(on_a_map_the_mode_changes_in_place),
        cmocka_unit_test(a_command_that_fails_changes_nothing),
        cmocka_unit_test(a_recording_alone_plays_the_same_run),
        cmocka_unit_test(a_replay_reads_the_same_however_it_is_typed),
        cmocka_unit_test(a_bad_replay_is_refused_with_its_line_and_cause),
        cmocka_unit_test(what_is_being_played_is_never_overwritten),
        cmocka_unit_test(every_parameter_value_survives_being_written),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
