/* How a session fits a sheet and a map's wishes together. */
#include "play.h"

static const char *write_figure(Size frame)
{
    Error error;
    Picture picture;
    assert_done(picture_create(&picture, frame.w, frame.h, &error), error);
    for (int y = 0; y < frame.h; y++)
        for (int x = frame.w / 4; x < frame.w - frame.w / 4; x++)
            picture_row(&picture, y)[x] = 0xffc08040;
    const char *path = scratch_path("figure.png");
    assert_done(picture_save_png(&picture, path, &error), error);
    picture_free(&picture);
    return path;
}

static double scale_for(int side, const char *more)
{
    char options[1024];
    snprintf(options, sizeof options, "mode platformer\nsheet %s\nframe %dx%d\n%s",
             write_figure((Size){side, side}), side, side, more);
    Session *session = play_open(options, nullptr);
    double scale = stage_scale(&session->stage, MODE_PLATFORMER);
    assert_true(session->state.actors[PLAYER].grounded);
    session_free(session);
    return scale;
}

static void a_character_far_out_of_scale_is_scaled_to_suit(void **)
{
    assert_near(scale_for(16, ""), 4, 0);
    assert_near(scale_for(64, ""), 1, 0);
    assert_near(scale_for(240, ""), 0.25, 0);
    assert_near(scale_for(16, "set scale=1.5"), 1.5, 0);
    assert_near(scale_for(16, play_options("... .@. ###", "")), 1, 0);
    /* At 9 times, it would be past 8192x8192. */
    assert_near(scale_for(1000, "set scale=16\nset width=1\nset height=1"), 8, 0);
}

static const char *clip_name(const Session *session)
{
    return session->sheet->clips[session->state.actors[PLAYER].animation.shown.clip].name;
}

static void a_number_plays_another_clip_once_in_place_or_until_a_move(void **)
{
    Session *session = play_open("mode platformer\nsheet pip", nullptr);
    const Box start = session->state.actors[PLAYER].box;
    play_command(session, (Command){COMMAND_CLIP, .clip = 1});
    play_ticks(session, 2);
    assert_contains(clip_name(session), "wave");
    play_ticks(session, 600);
    assert_contains(clip_name(session), "idle");
    assert_near(session->state.actors[PLAYER].box.x, start.x, 0);

    play_command(session, (Command){COMMAND_CLIP, .clip = 1});
    play_ticks(session, 2);
    play_command(session, (Command){COMMAND_PRESS, .action = ACTION_RIGHT});
    play_ticks(session, 1);
    assert_contains(clip_name(session), "walk");
    session_free(session);
}

static void the_cycle_takes_in_every_given_and_built_in_character(void **)
{
    char options[1024];
    const char *figure = write_figure((Size){32, 32});
    snprintf(options, sizeof options, "sheet %s", figure);
    Session *session = play_open(options, nullptr);
    const char *wanted[] = {"pip", "cog", "pip-small", "none", figure};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        const char *next = session_sheet_after(session, session->sheet_name);
        play_command(session, (Command){COMMAND_SHEET, .name = next});
        assert_string_equal(session->sheet_name, wanted[i]);
    }
    session_free(session);
}

static void a_maps_properties_are_obeyed_unless_the_options_overrule_them(void **)
{
    char options[1024];
    snprintf(options, sizeof options, "set jump_height=2\nmap %s",
             scratch_text("wishes.tmx",
                          "<map width='9' height='9' tilewidth='16' tileheight='16'><properties>"
                          "<property name='Mode' value='Box'/><property name='edges' value='wrap'/>"
                          "<property name='sheet' value='cog'/><property name='speed' value='3'/>"
                          "<property name='jump_height' value='7'/>"
                          "<property name='zoom' value='close'/></properties></map>"));
    Session *session = play_open(options, nullptr);
    const Tuning *tuning = &session->stage.tuning[MODE_BOX];
    assert_true(session_mode(session) == MODE_BOX && session->stage.edges[MODE_BOX].y == EDGE_WRAP);
    assert_true(tuning->speed == 3 && tuning->jump_height == 2);
    assert_string_equal(session->sheet_name, "cog");
    assert_int_equal(session->venue.warnings.count, 1);
    assert_contains(session->venue.warnings.items[0], "zoom: 'close'");
    session_free(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_character_far_out_of_scale_is_scaled_to_suit),
        cmocka_unit_test(a_number_plays_another_clip_once_in_place_or_until_a_move),
        cmocka_unit_test(the_cycle_takes_in_every_given_and_built_in_character),
        cmocka_unit_test(a_maps_properties_are_obeyed_unless_the_options_overrule_them),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
