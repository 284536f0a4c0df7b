/* Times the whole program's answer to each key in its menus and workbench views, and to a save in
 * an editor: in processor time, on SDL's dummy display.
 * usage: bench_views SCRATCH_FOLDER ASSETS_FOLDER FONT */
#include "app/app.h"
#include "app/launch.h"
#include "crowd.h"
#include "gambol/array.h"
#include "gambol/file.h"
#include "timing.h"

#include <string.h>
#include <unistd.h>

enum { FRAMES = 300, RELOADS = 15, MOST_ARGUMENTS = 8 };

/* Keys are SDL's names, with spaces between. Each frame presses the next of `repeated`. */
typedef struct {
    const char *name, *arguments, *opening, *repeated;
} Visit;

static const Visit visits[] = {
    {"title", "", "", "Down"},
    {"levels", "", "Down Return", "Down Down Up"},
    {"settings", "", "Down Down Down Return", "Down"},
    {"a level, with its display", "--level=morning-bell", "", "Right Space Left"},
    {"pause, over a level", "--level=morning-bell", "Escape", "Down"},
    {"settings, over a level", "--level=morning-bell", "Escape Down Down Down Return", "Down"},
    {"list of keys", "crowd.tmx --zoom=2", "F1", "Down"},
    {"overlay, crowded, zoom 1", "crowd.tmx --zoom=1", "F3", "D Space A"},
    {"overlay, crowded, zoom 2", "crowd.tmx --zoom=2", "F3", "D Space A"},
    {"tuning, crowded, zoom 2", "crowd.tmx --zoom=2", "F5", "Right D Down Left Up"},
    {"sheet view, 32 frames", "usual.png", "F4", "Up . Down PageDown"},
    {"sheet view, 320 frames", "large.png", "F4", "Up . Down PageDown"},
};

typedef struct {
    App app;
    Options options;
    char line[256];
    double now;
} Run;

static bool write_sheet(const char *path, Size frames, Error *error)
{
    enum { SIDE = 64 };
    Picture picture;
    if (!picture_create(&picture, frames.w * SIDE, frames.h * SIDE, error))
        return false;
    for (int y = 0; y < picture.h; y++)
        for (int x = 0; x < picture.w; x++)
            if (abs(x % SIDE - SIDE / 2) < 8 + x / SIDE % 5 + y % SIDE / 8 && y % SIDE > 6)
                picture_row(&picture, y)[x] = 0xff000000 | (uint32_t)((x / 3 ^ y / 3) * 977);
    bool done = picture_save_png(&picture, path, error);
    picture_free(&picture);
    return done;
}

static bool is_map(const char *path)
{
    return text_ends_with(path, ".tmx");
}

/* `size` is in cells, or frames. */
static bool write_file(const char *path, Size size, const char *assets, Error *error)
{
    return is_map(path) ? crowd_write(path, assets, size, error) : write_sheet(path, size, error);
}

/* Stop it even if this fails. */
static bool start(Run *run, const DataPaths *paths, const char *arguments, Error *error)
{
    *run = (Run){.app = {.options = &run->options, .paths = paths}};
    snprintf(run->line, sizeof run->line, "gambol --window=1920x1080 %s", arguments);
    char *words[MOST_ARGUMENTS], *rest = run->line;
    int count = 0;
    while ((words[count] = text_next_word(&rest, " ")))
        count++;
    bool done = options_parse(&run->options, count, words, error) == STATUS_DONE &&
                (run->app.session = launch_session(&run->options, paths->assets, error)) &&
                app_begin(&run->app, file_clock(), error);
    run->now = run->app.pacer.next_tick;
    return done;
}

static void stop(Run *run)
{
    run->app.bench.tuning_unsaved = false;
    sheet_view_close(run->app.bench.sheet_view);
    run->app.bench.sheet_view = nullptr;
    if (run->app.session)
        app_end(&run->app);
    session_free(run->app.session);
    setup_free(&run->options.setup);
    SDL_Quit();
}

/* Always draws. */
static bool take_turn(Run *run, const SDL_Event *event, double *milliseconds, Error *error)
{
    double start = milliseconds_used();
    run->now += 1.0 / TICKS_PER_SECOND;
    run->app.stale = true;
    bool done = app_turn(&run->app, event, run->now, error);
    *milliseconds = milliseconds_used() - start;
    return done;
}

/* Presses the key that `*keys` starts with, and moves on to the next. */
static bool press(Run *run, const char **keys, double *milliseconds, Error *error)
{
    char name[32];
    int length = (int)strcspn(*keys, " ");
    snprintf(name, sizeof name, "%.*s", length, *keys);
    *keys += length + ((*keys)[length] == ' ');
    SDL_Keysym key = {.scancode = SDL_GetScancodeFromName(name), .sym = SDL_GetKeyFromName(name)};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = key}});
    return take_turn(
        run, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = key}},
        milliseconds, error);
}

static bool time_visit(const Visit *visit, const DataPaths *paths, Error *error)
{
    Run run;
    double opening = 0, times[FRAMES];
    bool done = start(&run, paths, visit->arguments, error);
    for (const char *keys = visit->opening; done && *keys;)
        done = press(&run, &keys, &opening, error);
    const char *keys = "";
    for (int frame = 0; done && frame < FRAMES; frame++) {
        keys = *keys ? keys : visit->repeated;
        done = press(&run, &keys, &times[frame], error);
    }
    if (done)
        printf("%-28s %8.2f %8.2f %8.2f\n", visit->name, opening, percentile(times, FRAMES, 50),
               percentile(times, FRAMES, 99));
    stop(&run);
    return done;
}

static bool load_alone(const char *path, const char *assets, Error *error)
{
    Map *map = is_map(path) ? map_load(path, &(MapOptions){.assets = assets}, error) : nullptr;
    Sheet *sheet = is_map(path) ? nullptr : sheet_load(path, &(SheetOptions){}, error);
    bool done = map || sheet;
    map_free(map);
    sheet_free(sheet);
    return done;
}

static bool time_reloads(const char *path, Size size, const DataPaths *paths, Error *error)
{
    Run run;
    double loads[RELOADS], reloads[RELOADS], frames[RELOADS];
    bool done = start(&run, paths, path, error);
    for (int i = 0; done && i < RELOADS; i++) {
        done = write_file(path, size, paths->assets, error);
        double start = milliseconds_used();
        done = done && load_alone(path, paths->assets, error);
        loads[i] = milliseconds_used() - start;
        done = done && (reloader_check(&run.app.bench.reloader, run.app.session) ||
                        FAIL(error, "%s: was not reloaded", path));
        reloads[i] = milliseconds_used() - start - loads[i];
        done = done && take_turn(&run, nullptr, &frames[i], error);
    }
    if (done)
        printf("%-12s %5dx%-9d %8.2f %8.2f %8.2f\n", path, size.w, size.h,
               percentile(loads, RELOADS, 50), percentile(reloads, RELOADS, 50),
               percentile(frames, RELOADS, 50));
    stop(&run);
    return done;
}

static bool time_all(const DataPaths *paths, Error *error)
{
    static const struct {
        const char *path;
        Size size;
    } files[] = {{"usual.png", {8, 4}},
                 {"large.png", {20, 16}},
                 {"crowd.tmx", {96, 52}},
                 {"large.tmx", {320, 156}}};
    bool done = true;
    for (int i = 0; done && i < COUNT_OF(files); i++)
        done = write_file(files[i].path, files[i].size, paths->assets, error);
    printf("%-28s %8s %8s %8s\n", "keys at 1920x1080, ms", "opening", "median", "99%");
    for (int i = 0; done && i < COUNT_OF(visits); i++)
        done = time_visit(&visits[i], paths, error);
    printf("%-28s %8s %8s %8s\n", "saves, ms", "loading", "reload", "frame");
    for (int i = 0; done && i < COUNT_OF(files); i++)
        done = time_reloads(files[i].path, files[i].size, paths, error);
    return done;
}

int main(int count, char **arguments)
{
    if (count != 4) {
        fputs("usage: bench_views SCRATCH_FOLDER ASSETS_FOLDER FONT\n", stderr);
        return 2;
    }
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_AUDIODRIVER", "none", true);
    SDL_setenv("XDG_CONFIG_HOME", arguments[1], true);
    SDL_setenv("XDG_DATA_HOME", arguments[1], true);
    Error error;
    bool done = folder_create(arguments[1], &error) &&
                (chdir(arguments[1]) == 0 || FAIL(&error, "%s: cannot be entered", arguments[1])) &&
                time_all(&(DataPaths){arguments[2], arguments[3]}, &error);
    if (!done)
        fprintf(stderr, "%s\n", error.message);
    return !done;
}
