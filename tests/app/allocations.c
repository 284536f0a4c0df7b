/* Steady play allocates nothing. The linker sends the game's own calls here, and SDL is told to. */
#include "crowd.h"
#include "play.h"

#include "app/screen.h"
#include "gambol/texture.h"

#include <stdlib.h>

static int allocation_count;

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    allocation_count++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    allocation_count++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    allocation_count++;
    return __real_realloc(memory, size);
}

/* The second of two equal laps is steady: it shows no pose or tile for the first time. */
static void assert_steady(const char *options)
{
    enum { LAP = 480 };
    Error error;
    Session *session = play_open(options, nullptr);
    Canvas canvas;
    Screen screen;
    assert_done(canvas_create(&canvas, session->window, &error), error);
    assert_done(screen_create(&screen, canvas.renderer, "", &error), error);
    for (int tick = 0; tick < 2 * LAP; tick++) {
        if (tick == LAP) {
            assert_true(allocation_count > 0);
            play_command(session, (Command){.kind = COMMAND_RESTART});
            session->state.clock = 0;
            session->input = (Input){};
            allocation_count = 0;
        }
        crowd_steer(session);
        play_ticks(session, 1);
        session_quiet_ticks(session, 60);
        assert_done(screen_draw(&screen, session, &(Hud){}, 1, &error), error);
        SDL_RenderFlush(canvas.renderer);
    }
    assert_int_equal(allocation_count, 0);
    screen_free(&screen);
    canvas_free(&canvas);
    session_free(session);
}

static void the_playgrounds_allocate_nothing(void **)
{
    assert_steady("mode platformer\nwindow 400x300");
    assert_steady("mode hero\nwindow 400x300\nzoom 1.5");
}

static void a_crowded_level_allocates_nothing(void **)
{
    Error error;
    char options[1024];
    const char *path = scratch_path("crowd.tmx");
    assert_done(crowd_write(path, ASSETS, (Size){96, 52}, &error), error);
    snprintf(options, sizeof options, "map %s\nwindow 400x300\nzoom 2", path);
    assert_steady(options);
}

static int count_for_sdl(void **)
{
    /* Its textures and buffers come from calloc and realloc. Its software renderer also mallocs a
     * list node whenever a texture goes from scaled to unscaled copies, which is not ours to stop.
     */
    return SDL_SetMemoryFunctions(__real_malloc, __wrap_calloc, __wrap_realloc, free);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_playgrounds_allocate_nothing),
        cmocka_unit_test(a_crowded_level_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, count_for_sdl, nullptr);
}
