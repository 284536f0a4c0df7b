/* Screenshots and GIFs, numbered in the working directory, and encoded while play goes on. */
#include "app.h"

#include "gambol/file.h"

#include <stdlib.h>

static void collect(App *app, int slot)
{
    char *path = app->bench.errands[slot].path;
    Error error;
    if (errand_finish(app->bench.errands[slot].errand, &error)) {
        char *whole = realpath(path, nullptr);
        app_clear_notices(app);
        app_say(app, "Saved %s", whole ? whole : path);
        free(whole);
    } else {
        remove(path);
        app_report(app, &error);
    }
    free(path);
    app->bench.errands[slot].errand = nullptr;
}

void bench_collect_errands(App *app, bool waits)
{
    for (int slot = 0; slot < MOST_ERRANDS; slot++) {
        Errand *errand = app->bench.errands[slot].errand;
        if (errand && (waits || errand_is_done(errand)))
            collect(app, slot);
    }
}

static bool send_errand(App *app, Chore *chore, const void *context, const char *ending,
                        Error *error)
{
    Bench *bench = &app->bench;
    int slot = 0;
    while (slot < MOST_ERRANDS && bench->errands[slot].errand)
        slot++;
    if (slot == MOST_ERRANDS)
        return FAIL(error, "%d pictures are still being saved; try again in a moment",
                    MOST_ERRANDS);
    char *path = file_reserve("gambol", ending, error);
    if (!path)
        return false;
    if (!(bench->errands[slot].errand =
              errand_start(chore, context, path, bench->reloader.event_type))) {
        free(path);
        return FAIL_NO_MEMORY(error);
    }
    bench->errands[slot].path = path;
    app_say(app, "Saving %s", path);
    return true;
}

static bool save_png(const void *picture, const char *path, Error *error)
{
    return picture_save_png(picture, path, error);
}

void bench_save_screenshot(App *app, double now)
{
    Picture picture = {};
    Error error;
    bench_fill_hud(app);
    Hud hud = app->hud;
    hud.status[0] = '\0';
    bool drawn =
        screen_draw(&app->screen, app->session, &hud, pacer_blend(&app->pacer, now), &error);
    bench_draw(app, now);
    if (!drawn || !display_read(&app->display, &picture, &error) ||
        !send_errand(app, save_png, &picture, ".png", &error))
        app_report(app, &error);
    picture_free(&picture);
}

typedef struct {
    const App *app;
    Canvas *canvas;
} GifOrder;

static bool save_gif(const void *context, const char *path, Error *error)
{
    const GifOrder *order = context;
    return history_save_gif(order->app->bench.history, order->app->session, order->canvas, path,
                            error);
}

void bench_save_gif(App *app)
{
    Canvas canvas = {};
    Error error;
    bool has_past = history_length(app->bench.history, app->session) > 0 ||
                    FAIL(&error, "Nothing has been played yet");
    if (!has_past || !canvas_create(&canvas, history_gif_size(app->session), &error) ||
        !send_errand(app, save_gif, &(GifOrder){app, &canvas}, ".gif", &error))
        app_report(app, &error);
    canvas_free(&canvas);
}
