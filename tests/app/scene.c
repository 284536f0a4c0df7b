/* What the camera shows, pixel by pixel. */
#include "play.h"

#include "app/screen.h"
#include "gambol/texture.h"

#include <stdio.h>
#include <string.h>

constexpr uint32_t BOX_GREEN = 0xff44ee11;

typedef struct {
    Session *session;
    Canvas canvas;
    Screen screen;
} Shoot;

static Shoot shoot_begin(const char *options)
{
    Error error;
    Shoot shoot = {.session = play_open(options, nullptr)};
    assert_done(canvas_create(&shoot.canvas, shoot.session->window, &error), error);
    assert_done(screen_create(&shoot.screen, shoot.canvas.renderer, "", &error), error);
    return shoot;
}

static const Picture *shoot_frame(Shoot *shoot, double blend)
{
    Error error;
    assert_done(screen_draw(&shoot->screen, shoot->session, &(Hud){}, blend, &error), error);
    return canvas_finish(&shoot->canvas);
}

static void shoot_end(Shoot *shoot)
{
    screen_free(&shoot->screen);
    canvas_free(&shoot->canvas);
    session_free(shoot->session);
}

static int count_colour(const Picture *picture, uint32_t colour)
{
    int count = 0;
    for (int i = 0; i < picture->w * picture->h; i++)
        count += picture->pixels[i] == colour;
    return count;
}

static Point first_of_colour(const Picture *picture, uint32_t colour)
{
    for (int i = 0; i < picture->w * picture->h; i++)
        if (picture->pixels[i] == colour)
            return (Point){i % picture->w, i / picture->w};
    fail_msg("no pixel is %08x", colour);
    return (Point){0, 0};
}

static void no_line_shows_between_tiles_at_any_zoom_or_place(void **)
{
    /* In the classic maze there are three colours, so a gap or a blend would be a fourth. */
    const char *zooms[] = {"0.06", "0.3", "0.5", "0.77", "1", "1.5", "2", "2.37", "3", "7"};
    for (int i = 0; i < COUNT_OF(zooms); i++) {
        char options[128];
        snprintf(options, sizeof options,
                 "mode grid\nfeel classic\nsheet none\nedges wrap\ncamera follow\nwindow 201x151\n"
                 "zoom %s",
                 zooms[i]);
        Shoot shoot = shoot_begin(options);
        play_command(shoot.session, (Command){COMMAND_PRESS, .action = ACTION_DOWN});
        for (int frame = 0; frame < 8; frame++) {
            play_ticks(shoot.session, 19);
            memset(shoot.canvas.picture.pixels, 0, sizeof(uint32_t) * 201 * 151);
            const Picture *picture = shoot_frame(&shoot, 0.13 * frame);
            assert_int_equal(count_colour(picture, 0xff685b48) + count_colour(picture, 0xff5aa457) +
                                 count_colour(picture, 0xff0000ff),
                             201 * 151);
        }
        shoot_end(&shoot);
    }
}

static void a_whole_zoom_makes_every_pixel_the_same_size(void **)
{
    Shoot shoot = shoot_begin("mode box\ncamera follow\nzoom 3\nwindow 700x500\nset speed=3.3");
    play_command(shoot.session, (Command){COMMAND_PRESS, .action = ACTION_RIGHT});
    for (int frame = 0; frame < 80; frame++) {
        play_ticks(shoot.session, 1);
        assert_int_equal(count_colour(shoot_frame(&shoot, 1), BOX_GREEN), 96 * 96);
    }
    assert_true(shoot.session->state.camera.moved.x > 0);
    shoot_end(&shoot);
}

static void while_the_camera_eases_a_standing_character_keeps_to_its_tile(void **)
{
    Shoot shoot = shoot_begin("mode grid\nfeel classic\nsheet none\ncamera follow\nedges wrap\n"
                              "zoom 3\nwindow 900x700\nset camera_ease=1\nset speed=30");
    play_command(shoot.session, (Command){COMMAND_PRESS, .action = ACTION_RIGHT});
    play_ticks(shoot.session, 8);
    int camera_moves = 0;
    for (int frame = 0; frame < 60; frame++) {
        play_ticks(shoot.session, 1);
        camera_moves += shoot.session->state.camera.moved.x != 0;
        const Picture *picture = shoot_frame(&shoot, frame % 3 / 2.0);
        Point corner = first_of_colour(picture, 0xff0000ff);
        const uint32_t *wall = &picture_row(picture, corner.y)[corner.x + 3 * (30 + 5)];
        assert_true(wall[-1] == 0xff5aa457 && wall[0] == 0xff685b48);
    }
    assert_true(camera_moves > 30);
    shoot_end(&shoot);
}

static void a_followed_character_holds_still_on_the_screen(void **)
{
    const char *cameras[] = {"camera centre", "camera follow"};
    for (int i = 0; i < COUNT_OF(cameras); i++) {
        char options[128];
        snprintf(options, sizeof options, "mode box\nedges wrap\nzoom 2\nset speed=4.1\n%s",
                 cameras[i]);
        Shoot shoot =
            shoot_begin(play_options("@................... ....................", options));
        play_command(shoot.session, (Command){COMMAND_PRESS, .action = ACTION_RIGHT});
        play_ticks(shoot.session, 400);
        int x = first_of_colour(shoot_frame(&shoot, 1), BOX_GREEN).x;
        for (int frame = 0; frame < 20; frame++) {
            play_ticks(shoot.session, 1);
            assert_int_equal(first_of_colour(shoot_frame(&shoot, frame % 4 / 3.0), BOX_GREEN).x, x);
        }
        shoot_end(&shoot);
    }
}

static void a_character_on_a_wrapping_edge_shows_on_both_sides(void **)
{
    Shoot shoot = shoot_begin("mode box\nfeel classic\nedges wrap\nwindow 320x240");
    play_command(shoot.session, (Command){COMMAND_PRESS, .action = ACTION_LEFT});
    play_command(shoot.session, (Command){COMMAND_PRESS, .action = ACTION_UP});
    for (int tick = 0; tick < 16; tick++) {
        play_ticks(shoot.session, 1);
        const Picture *picture = shoot_frame(&shoot, 0.5);
        assert_int_equal(count_colour(picture, BOX_GREEN), 50 * 50);
        assert_true(tick != 6 || (picture->pixels[0] == BOX_GREEN &&
                                  picture->pixels[320 * 240 - 1] == BOX_GREEN));
    }
    shoot_end(&shoot);
}

static void a_large_piece_is_whole_across_a_wrapping_edge(void **)
{
    const char *map = scratch_text(
        "pit.tmx",
        "<map width='60' height='60' tilewidth='20' tileheight='20'><objectgroup>"
        "<object type='start' x='10' y='10'/>"
        "<object type='pit' x='0' y='0' width='1200' height='1200'/></objectgroup></map>");
    char options[512];
    snprintf(options, sizeof options,
             "map %s\nmode box\nedges wrap\ncamera centre\nzoom 1\nwindow 200x200", map);
    Shoot shoot = shoot_begin(options);
    const Picture *frame = shoot_frame(&shoot, 1);
    /* The first rows are clear of the character, and every cell looks the same. */
    for (int y = 0; y < 40; y++)
        for (int x = 0; x < 180; x++)
            assert_int_equal(picture_row(frame, y)[x], picture_row(frame, y + 160)[x + 20]);
    assert_true(count_colour(frame, 0xff202228) < 200 * 200 / 2);
    shoot_end(&shoot);
}

static void crossing_a_wrapping_edge_looks_like_walking_on(void **)
{
    const char *more = "mode platformer\ncamera centre\nzoom 1\nwindow 400x300\nedges wrap,barrier";
    Shoot small = shoot_begin(play_options("............ ............ ............ ............ "
                                           "..........@. ############",
                                           more));
    play_command(small.session, (Command){COMMAND_PRESS, .action = ACTION_RIGHT});
    play_ticks(small.session, 10);
    /* The backdrop and the ground both slide by a steady amount, even on the tick that wraps. */
    for (int tick = 0; tick < 30; tick++) {
        Scene scene = {
            .stage = &small.session->stage, .state = &small.session->state, .zoom = 1, .blend = 1};
        Viewport before = scene_viewport(&scene);
        play_ticks(small.session, 1);
        Viewport after = scene_viewport(&scene);
        assert_near(after.centre.x - before.centre.x, 6, 1e-6);
        assert_int_equal(after.player.x - before.player.x, 6);
    }
    assert_true(small.session->state.camera.laps.x > 0);
    shoot_end(&small);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_line_shows_between_tiles_at_any_zoom_or_place),
        cmocka_unit_test(a_whole_zoom_makes_every_pixel_the_same_size),
        cmocka_unit_test(while_the_camera_eases_a_standing_character_keeps_to_its_tile),
        cmocka_unit_test(a_followed_character_holds_still_on_the_screen),
        cmocka_unit_test(a_character_on_a_wrapping_edge_shows_on_both_sides),
        cmocka_unit_test(a_large_piece_is_whole_across_a_wrapping_edge),
        cmocka_unit_test(crossing_a_wrapping_edge_looks_like_walking_on),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
