/* Times whole ticks and frames of play, in processor time, on SDL's software renderer.
 * usage: bench_play SCRATCH_FOLDER ASSETS_FOLDER */
#include "app/screen.h"
#include "crowd.h"
#include "gambol/array.h"
#include "gambol/file.h"
#include "gambol/levels.h"
#include "gambol/texture.h"
#include "timing.h"

enum { MOST_FRAMES = 900, TICK_COUNT = 1'000'000 };

/* Options are names and values in turn, ending with null. */
static Session *open_session(const char *assets, const char *const *options,
                             const char *replay_path, Error *error)
{
    Setup setup = {};
    bool done = setup_apply(&setup, "window", "1920x1080", error);
    for (; done && *options; options += 2)
        done = setup_apply(&setup, options[0], options[1], error);
    Replay *replay = done && replay_path ? replay_load(replay_path, error) : nullptr;
    if (done && (replay || !replay_path))
        return session_open(&setup, replay, assets, error);
    setup_free(&setup);
    return nullptr;
}

static bool step(Session *session, Error *error)
{
    if (!session->replay)
        crowd_steer(session);
    return session_tick(session, error);
}

/* A frame here is all that the loop does for one: a tick, the look ahead, and the drawing. */
static bool time_frames(const char *name, Session *session, Error *error)
{
    Canvas canvas = {};
    Screen screen = {};
    double times[MOST_FRAMES + 1] = {};
    int count =
        session && session->replay ? SDL_min(session->replay->last_tick, MOST_FRAMES) : MOST_FRAMES;
    bool done = session && canvas_create(&canvas, session->window, error) &&
                screen_create(&screen, canvas.renderer, "", error);
    for (int frame = 0; done && frame <= count; frame++) {
        double start = milliseconds_used();
        done = step(session, error) && screen_draw(&screen, session, &(Hud){}, 1, error);
        SDL_RenderFlush(canvas.renderer);
        session_quiet_ticks(session, TICKS_PER_SECOND);
        times[frame] = milliseconds_used() - start;
    }
    if (done)
        printf("%-26s %4g %8.2f %8.2f %8.2f\n", name, session->zoom, times[0],
               percentile(times + 1, count, 50), percentile(times + 1, count, 99));
    screen_free(&screen);
    canvas_free(&canvas);
    session_free(session);
    return done;
}

static bool time_crowds(const char *path, const char *assets, Error *error)
{
    static const Size sizes[] = {{96, 52}, {960, 520}};
    static const char *const zooms[] = {"1", "2", "3"};
    bool done = true;
    for (const Size *size = sizes; done && size < sizes + COUNT_OF(sizes); size++) {
        char name[64];
        snprintf(name, sizeof name, "200 creatures, %dx%d", size->w, size->h);
        done = crowd_write(path, assets, *size, error);
        for (int i = 0; done && i < COUNT_OF(zooms); i++) {
            const char *options[] = {"map", path, "zoom", zooms[i], nullptr};
            done = time_frames(name, open_session(assets, options, nullptr, error), error);
        }
    }
    return done;
}

static bool time_playgrounds(const char *assets, Error *error)
{
    bool done = true;
    for (int i = 0; done && i < 2 * MODE_COUNT; i++) {
        const char *options[] = {"mode", mode_names[i / 2], "zoom", i % 2 ? "2" : "1", nullptr};
        done = time_frames(options[1], open_session(assets, options, nullptr, error), error);
    }
    return done;
}

static bool time_levels(const char *assets, Error *error)
{
    LevelList levels;
    bool done = levels_load(&levels, assets, error);
    for (int i = 0; done && i < levels.count; i++) {
        char replay[4096];
        const char *name = levels.items[i].name, *options[] = {"level", name, nullptr};
        snprintf(replay, sizeof replay, "%s/levels/%s.replay", assets, name);
        done = time_frames(name, open_session(assets, options, replay, error), error);
    }
    levels_free(&levels);
    return done;
}

static bool time_ticks(const char *assets, Error *error)
{
    bool done = true;
    for (int mode = 0; done && mode < MODE_COUNT; mode++) {
        const char *options[] = {"mode", mode_names[mode], nullptr};
        Session *session = open_session(assets, options, nullptr, error);
        double start = milliseconds_used();
        for (done = session; done && session->state.tick < TICK_COUNT;)
            done = step(session, error);
        if (done)
            printf("%-26s %8.2f\n", mode_names[mode],
                   TICK_COUNT / 1e3 / (milliseconds_used() - start));
        session_free(session);
    }
    return done;
}

int main(int count, char **arguments)
{
    if (count != 3) {
        fputs("usage: bench_play SCRATCH_FOLDER ASSETS_FOLDER\n", stderr);
        return 2;
    }
    Error error;
    char path[4096];
    snprintf(path, sizeof path, "%s/crowd.tmx", arguments[1]);
    const char *assets = arguments[2];
    printf("%-26s %4s %8s %8s %8s\n", "frames at 1920x1080", "zoom", "first ms", "median", "99%");
    bool done = folder_create(arguments[1], &error) && time_crowds(path, assets, &error) &&
                time_playgrounds(assets, &error) && time_levels(assets, &error) &&
                puts("millions of ticks a second") >= 0 && time_ticks(assets, &error);
    if (!done)
        fprintf(stderr, "%s\n", error.message);
    return !done;
}
