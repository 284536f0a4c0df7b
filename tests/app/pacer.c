/* The clock, driven by a made-up time. */
#include "play.h"

#include "app/pacer.h"
#include "gambol/scene.h"

#include <string.h>

enum { MOST_FRAMES = 1000 };

typedef struct {
    int frame_count;
    double left_edges[MOST_FRAMES]; /* of the view, in each frame */
    Box player;
} Watched;

/* Runs for three seconds as the window's loop does, at this many frames a second. */
static Watched watch(int frame_rate)
{
    const char *replay = scratch_text("run.replay", "1 +right\n");
    Session *session = play_open("mode platformer\nfeel classic\ncamera centre\nzoom 1", replay);
    Watched watched = {};
    double now = 100;
    Pacer pacer = pacer_begin(now);
    pacer_set_frame_rate(&pacer, frame_rate, false);
    while (session->state.tick < 3 * TICKS_PER_SECOND) {
        now += pacer_wait(&pacer, now, pacer_interpolates(&pacer));
        play_ticks(session, pacer_take_ticks(&pacer, now));
        Scene scene = {.stage = &session->stage,
                       .state = &session->state,
                       .zoom = 1,
                       .blend = pacer_blend(&pacer, now)};
        if (pacer_take_frame(&pacer, now))
            watched.left_edges[watched.frame_count++] = scene_viewport(&scene).origin.x;
    }
    assert_near(now, 103, 1e-6);
    watched.player = session->state.actors[PLAYER].box;
    session_free(session);
    return watched;
}

static void every_frame_rate_gives_the_same_states_and_an_even_run(void **)
{
    const int rates[] = {30, 60, 120, 144};
    const Box wanted = watch(60).player;
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Watched watched = watch(rates[i]);
        assert_memory_equal(&watched.player, &wanted, sizeof wanted);
        assert_near(watched.frame_count, 3 * rates[i], 3);
        for (int frame = 3; frame < watched.frame_count; frame++)
            assert_near(watched.left_edges[frame] - watched.left_edges[frame - 1], 240.0 / rates[i],
                        0.999);
    }
}

static void ticks_slept_through_are_run_on_waking(void **)
{
    Pacer pacer = pacer_begin(0);
    pacer.quiet_ticks = 600;
    assert_near(pacer_wait(&pacer, 0, false), 601.0 / 60, 1e-9);
    assert_int_equal(pacer_take_ticks(&pacer, 5.004), 300);
}

static void a_key_from_rest_ticks_at_once_and_is_drawn_sharp(void **)
{
    Pacer pacer = pacer_begin(0);
    pacer_set_frame_rate(&pacer, 144, true);
    pacer.quiet_ticks = 600;
    pacer_take_ticks(&pacer, 1.004);
    pacer_wake(&pacer, 1.004);
    assert_int_equal(pacer_take_ticks(&pacer, 1.004), 1);
    assert_true(pacer_take_frame(&pacer, 1.004) && pacer_blend(&pacer, 1.004) == 1);

    /* In motion, keys wait their turn, or mashing them would speed the game up. */
    pacer_wake(&pacer, 1.01);
    assert_int_equal(pacer_take_ticks(&pacer, 1.01), 0);
    assert_int_equal(pacer_take_ticks(&pacer, 1.025), 1);
    assert_true(pacer_blend(&pacer, 1.025) < 0.5);
}

static void a_long_stall_is_not_raced_through(void **)
{
    Pacer pacer = pacer_begin(0);
    assert_true(pacer_take_ticks(&pacer, 3600) <= TICKS_PER_SECOND / 4);
    assert_int_equal(pacer_take_ticks(&pacer, 3600.001), 0);
}

static void a_resting_character_wakes_the_loop_only_for_its_next_pose(void **)
{
    Session *session = play_open("mode platformer\nfeel classic", nullptr);
    assert_int_equal(session_quiet_ticks(session, 600), 12);
    play_command(session, (Command){COMMAND_SHEET, .name = "none"});
    assert_int_equal(session_quiet_ticks(session, 600), 600);
    play_command(session, (Command){COMMAND_PRESS, .action = ACTION_LEFT});
    assert_int_equal(session_quiet_ticks(session, 600), 0);
    session_free(session);
}

static int ticks_until(Pacer *pacer, int from_millisecond, int to_millisecond)
{
    int ticks = 0;
    for (int time = from_millisecond; time <= to_millisecond; time++)
        ticks += pacer_take_ticks(pacer, time / 1000.0);
    return ticks;
}

static void slow_motion_has_fewer_ticks_and_frames_between_them(void **)
{
    Pacer pacer = pacer_begin(0);
    pacer_set_frame_rate(&pacer, 60, false);
    pacer_set_speed(&pacer, 0.25, 0);
    assert_int_equal(ticks_until(&pacer, 0, 1000), 15);
    assert_true(fabs(pacer_blend(&pacer, 1 + 1.0 / 60) - 0.25) < 1e-6);
    pacer_set_speed(&pacer, 1, 1);
    assert_int_equal(ticks_until(&pacer, 1001, 2000), 60);
    assert_false(pacer_interpolates(&pacer));
}

static void a_pause_sleeps_steps_and_owes_nothing_afterwards(void **)
{
    Pacer pacer = pacer_begin(0);
    pacer_set_paused(&pacer, true, 0);
    assert_int_equal(ticks_until(&pacer, 0, 1000), 0);
    assert_true(pacer_wait(&pacer, 1, false) > 60);
    pacer_step(&pacer, 1);
    assert_int_equal(ticks_until(&pacer, 1001, 2000), 1);
    pacer_set_paused(&pacer, false, 2);
    assert_int_equal(ticks_until(&pacer, 2000, 3000), 60);
}

static void only_a_wait_that_no_key_could_shorten_is_slept_through(void **)
{
    Pacer pacer = pacer_begin(100);
    assert_true(pacer_is_busy(&pacer, pacer_wait(&pacer, 100, false)));
    pacer.quiet_ticks = 1;
    assert_false(pacer_is_busy(&pacer, 0.001));
    pacer.quiet_ticks = 0;
    pacer_set_speed(&pacer, 0.25, 100);
    assert_false(pacer_is_busy(&pacer, pacer_wait(&pacer, 100, false)));
    pacer_set_paused(&pacer, true, 100);
    assert_false(pacer_is_busy(&pacer, 0.001));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_rate_gives_the_same_states_and_an_even_run),
        cmocka_unit_test(ticks_slept_through_are_run_on_waking),
        cmocka_unit_test(a_key_from_rest_ticks_at_once_and_is_drawn_sharp),
        cmocka_unit_test(a_long_stall_is_not_raced_through),
        cmocka_unit_test(a_resting_character_wakes_the_loop_only_for_its_next_pose),
        cmocka_unit_test(slow_motion_has_fewer_ticks_and_frames_between_them),
        cmocka_unit_test(a_pause_sleeps_steps_and_owes_nothing_afterwards),
        cmocka_unit_test(only_a_wait_that_no_key_could_shorten_is_slept_through),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
