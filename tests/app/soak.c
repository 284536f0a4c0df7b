/* Random keys, clicks and saves at the whole program, on a made-up clock and SDL's dummy display.
 * It plays for $SOAK_MINUTES of its own time, or for two. */
#include "support.h"

#include "app/app.h"
#include "app/launch.h"
#include "gambol/file.h"

#include <malloc.h>
#include <stdlib.h>
#include <unistd.h>

/* What the last seconds and the lines of text keep for reuse fills up slowly. */
enum { ALLOWED_GROWTH = 4 * MEBIBYTE };

typedef struct {
    App app;
    Dice dice;
    bool saves_files;
    int argument_count;
    char **arguments;
    int sessions; /* how many times the map was replaced */
} Soak;

static size_t bytes_in_use(void)
{
#ifdef __GLIBC__
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return 0;
#endif
}

static void save_map(Dice *dice)
{
    char text[] = "............ ............ ............ ..@......... ############ ";
    for (char *cell = text; *cell; cell++) {
        if (*cell == ' ')
            *cell = '\n';
        else if (*cell == '.' && dice_roll(dice, 12) == 0)
            *cell = "#=H/\\##=H/\\x"[dice_roll(dice, 12)];
    }
    Error error;
    FILE *file = file_create("map.txt", &error);
    assert_done(file, error);
    fputs(text, file);
    assert_done(file_close(file, "map.txt", &error), error);
}

static void save_sheet(Dice *dice)
{
    Error error;
    Picture picture;
    int side = 16 + 8 * dice_roll(dice, 3);
    assert_done(picture_create(&picture, 8 * side, side, &error), error);
    for (int i = 0; i < picture.w * picture.h; i++)
        picture.pixels[i] = i % side > 3 && i % side < side - 3 ? 0xff000000 | (uint32_t)i : 0;
    assert_done(picture_save_png(&picture, "hero.png", &error), error);
    picture_free(&picture);
}

static void write_first_files(void)
{
    scratch_text("home/map.txt", "....\n....\n@...\n####\n");
    save_sheet(&(Dice){1});
}

static SDL_Event random_event(Dice *dice)
{
    static const SDL_Scancode moves[] = {SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT,
                                         SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE};
    static const SDL_Scancode others[] = {
        SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE,
        SDL_SCANCODE_TAB,    SDL_SCANCODE_C,      SDL_SCANCODE_R,      SDL_SCANCODE_Z,
        SDL_SCANCODE_P,      SDL_SCANCODE_D,      SDL_SCANCODE_1,      SDL_SCANCODE_F1,
        SDL_SCANCODE_F2,     SDL_SCANCODE_F3,     SDL_SCANCODE_F4,     SDL_SCANCODE_F5};
    if (dice_roll(dice, 40) == 0)
        return (SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN + dice_roll(dice, 2),
                                      .button = SDL_BUTTON_LEFT,
                                      .x = dice_roll(dice, 640),
                                      .y = dice_roll(dice, 360)}};
    SDL_Scancode key = dice_roll(dice, 4) ? moves[dice_roll(dice, COUNT_OF(moves))]
                                          : others[dice_roll(dice, COUNT_OF(others))];
    bool down = dice_roll(dice, 2);
    return (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = down,
                               .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}};
}

static void play_for(Soak *soak, double *now, double seconds)
{
    for (double end = *now + seconds; *now < end;) {
        Error error;
        unsigned edition = soak->app.session->map_edition;
        if (soak->saves_files && dice_roll(&soak->dice, 50) == 0) {
            (dice_roll(&soak->dice, 2) ? save_map : save_sheet)(&soak->dice);
            /* The watcher keeps real time, and would take many saves for one. */
            SDL_PushEvent(&(SDL_Event){.type = soak->app.bench.reloader.event_type});
        }
        SDL_Event event = random_event(&soak->dice);
        *now += dice_between(&soak->dice, 0, 0.25);
        assert_done(app_turn(&soak->app, &event, *now, &error), error);
        soak->sessions += soak->app.session->map_edition != edition;
    }
}

static Session *open_as_asked(Soak *soak, Options *options)
{
    Error error;
    assert_done(options_parse(options, soak->argument_count, soak->arguments, &error) ==
                    STATUS_DONE,
                error);
    Session *session = launch_session(options, ASSETS, &error);
    assert_done(session, error);
    return session;
}

/* Screens differ much in what they hold, so memory is compared on the same one. */
static size_t measure_afresh(Soak *soak, double now)
{
    Error error;
    Options options;
    App *app = &soak->app;
    if (soak->saves_files)
        write_first_files();
    sheet_view_close(app->bench.sheet_view);
    app->bench.sheet_view = nullptr;
    app_replace_session(app, open_as_asked(soak, &options), now);
    assert_done(app_draw(app, now, &error), error);
    return bytes_in_use();
}

static void soak_with(int argument_count, const char **arguments, bool saves_files)
{
    Error error;
    Options options;
    char assets[] = ASSETS, font[] = FONT;
    const DataPaths paths = {assets, font};
    static Soak soak;
    soak = (Soak){{.options = &options, .paths = &paths},
                  {7},
                  saves_files,
                  argument_count,
                  (char **)arguments,
                  0};
    soak.app.session = open_as_asked(&soak, &options);
    assert_done(app_begin(&soak.app, file_clock(), &error), error);

    const char *minutes = getenv("SOAK_MINUTES");
    double seconds = 60 * (minutes ? strtod(minutes, nullptr) : 2), now = soak.app.pacer.next_tick;
    play_for(&soak, &now, seconds / 2);
    size_t early = measure_afresh(&soak, now);
    play_for(&soak, &now, seconds / 2);
    size_t late = measure_afresh(&soak, now);
    print_message("%d changes of map; memory after each half: %zu and %zu KiB\n", soak.sessions,
                  early / 1024, late / 1024);
    assert_true(soak.sessions > 0 && late <= early + ALLOWED_GROWTH);
    app_end(&soak.app);
    session_free(soak.app.session);
    setup_free(&options.setup);
    SDL_Quit();
}

static int move_to_scratch(void **)
{
    const char *home = scratch_path("home/");
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    setenv("XDG_CONFIG_HOME", home, true);
    setenv("XDG_DATA_HOME", home, true);
    setenv("XDG_STATE_HOME", home, true);
    return chdir(home);
}

static void the_menus_and_levels_neither_crash_nor_grow(void **)
{
    const char *arguments[] = {"gambol", "--window=640x360"};
    soak_with(COUNT_OF(arguments), arguments, false);
}

static void the_workbench_and_reloads_neither_crash_nor_grow(void **)
{
    write_first_files();
    const char *arguments[] = {"gambol", "--window=640x360", "map.txt", "hero.png"};
    soak_with(COUNT_OF(arguments), arguments, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_menus_and_levels_neither_crash_nor_grow),
        cmocka_unit_test(the_workbench_and_reloads_neither_crash_nor_grow),
    };
    return cmocka_run_group_tests(tests, move_to_scratch, nullptr);
}
