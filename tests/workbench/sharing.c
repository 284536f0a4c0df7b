#include "art.h"

#include "gambol/gif.h"
#include "gambol/history.h"
#include "gambol/param_text.h"

enum { TICKS = 2000, SIDE = 64 };

typedef struct {
    Box boxes[TICKS + 1];
    Box bounds[TICKS + 1];
    int frame_counts[TICKS + 1];
    int next;
} Past;

static int frame_count(const Stage *stage)
{
    return stage->sheet ? stage->sheet->frame_count : 0;
}

static bool compare_with_past(void *context, const Scene *scene, Error *)
{
    const State *state = scene->state;
    Past *past = context;
    assert_int_equal(state->tick, past->next++);
    assert_memory_equal(&state->actors[PLAYER].box, &past->boxes[state->tick], sizeof(Box));
    assert_memory_equal(&scene->map->terrain[0].bounds, &past->bounds[state->tick], sizeof(Box));
    assert_int_equal(frame_count(scene->stage), past->frame_counts[state->tick]);
    return true;
}

static void meddle(Session *session, Dice *dice, const char *const maps[2])
{
    int roll = dice_roll(dice, 300);
    if (roll < 60)
        play_command(session, (Command){roll % 2 ? COMMAND_PRESS : COMMAND_RELEASE,
                                        .action = dice_roll(dice, ACTION_COUNT)});
    else if (roll == 60)
        play_command(session,
                     (Command){COMMAND_SET, .set = {param_find("speed"), 1 + dice_roll(dice, 20)}});
    else if (roll == 61)
        play_command(session, (Command){COMMAND_PLACE, .feet = {dice_roll(dice, 200), 80}});
    else if (roll == 62)
        play_command(session, (Command){COMMAND_MODE, .mode = dice_roll(dice, MODE_COUNT)});
    else if (roll == 63 || roll == 64)
        play_command(session, (Command){COMMAND_SHEET, .name = roll % 2 ? "slug" : "none"});
    else if (roll == 65 || roll == 66)
        play_command(session, (Command){COMMAND_MAP, .name = maps[roll % 2]});
}

static void the_last_ten_seconds_come_again_whatever_was_changed(void **)
{
    static Past past;
    Session *session =
        play_open(play_options("........ ........ ..@..... ########", "sheet none"), nullptr);
    History *history = history_create();
    history_follow(history, session);
    const char *const maps[] = {scratch_text("a.txt", "......\n......\n.@....\n######\n"),
                                scratch_text("b.txt", ".......\n.......\n..@....\n#######\n")};
    Dice dice = {3};
    Error error;
    for (int tick = 1; tick <= TICKS; tick++) {
        meddle(session, &dice, maps);
        /* As while a slider is dragged. */
        if (tick > TICKS / 2)
            play_command(session,
                         (Command){COMMAND_SET, .set = {param_find("speed"), 1 + tick % 9}});
        play_ticks(session, 1);
        past.boxes[tick] = session->state.actors[PLAYER].box;
        past.bounds[tick] = session->venue.map->terrain[0].bounds;
        past.frame_counts[tick] = frame_count(&session->stage);
        assert_int_equal(history_length(history, session), SDL_min(tick, HISTORY_TICKS));
        if (tick % 37 != 0)
            continue;
        past.next = tick - history_length(history, session) + 1;
        assert_done(history_revisit(history, session, compare_with_past, &past, &error), error);
        assert_int_equal(past.next, tick + 1);
    }
    session_free(session);
    history_free(history);
}

static void a_flood_of_reloads_shortens_the_past_but_keeps_it_sound(void **)
{
    Session *session = play_open("mode box\nwindow 64x64", nullptr);
    History *history = history_create();
    history_follow(history, session);
    const char *art = art_strip("flood.png", 2, 0xff0000ff);
    for (int tick = 0; tick < 100; tick++) {
        play_command(session, (Command){COMMAND_SHEET, .name = art});
        play_command(session, (Command){COMMAND_SHEET, .name = art});
        play_ticks(session, 1);
    }
    assert_in_range(history_length(history, session), 30, 40);
    Error error;
    Canvas canvas;
    assert_done(canvas_create(&canvas, history_gif_size(session), &error), error);
    assert_done(history_save_gif(history, session, &canvas, scratch_path("flood.gif"), &error),
                error);
    canvas_free(&canvas);
    session_free(session);
    history_free(history);
}

/* The greatest difference in any channel between the picture and a GIF of it. */
static int gif_error(const Picture *picture)
{
    Error error;
    GifWriter *writer = gif_open(scratch_path("one.gif"), (Size){picture->w, picture->h}, &error);
    assert_done(writer, error);
    gif_add(writer, picture);
    assert_done(gif_close(writer, &error), error);
    Picture read;
    assert_done(picture_load(&read, scratch_path("one.gif"), &error), error);
    int most = 0;
    for (int i = 0; i < picture->w * picture->h; i++)
        for (int shift = 0; shift < 32; shift += 8)
            most = SDL_max(most, abs((int)(read.pixels[i] >> shift & 0xff) -
                                     (int)(picture->pixels[i] >> shift & 0xff)));
    picture_free(&read);
    return most;
}

static void colours_are_exact_up_to_256_and_near_beyond(void **)
{
    uint32_t pixels[SIDE * SIDE];
    Picture picture = {SIDE, SIDE, pixels, false};
    static const int counts[] = {1, 2, 255, 256};
    for (int count = 0; count < COUNT_OF(counts); count++) {
        for (int i = 0; i < SIDE * SIDE; i++)
            pixels[i] =
                0xff000000 | (uint32_t)(i % counts[count] / 16 << 16 | i % counts[count] % 16);
        assert_int_equal(gif_error(&picture), 0);
    }
    for (int i = 0; i < SIDE * SIDE; i++)
        pixels[i] = 0xff000000 | (uint32_t)(i / SIDE * 4 << 16 | i % SIDE * 4 << 8);
    /* 256 squares of 4 by 4 values, 4 apart. */
    assert_int_equal(gif_error(&picture), 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_ten_seconds_come_again_whatever_was_changed),
        cmocka_unit_test(a_flood_of_reloads_shortens_the_past_but_keeps_it_sound),
        cmocka_unit_test(colours_are_exact_up_to_256_and_near_beyond),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
