/* Sleep until there is something to do, tick, and draw if anything changed. */
#include "app.h"

constexpr double COUNTING_SECONDS = 0.5;

/* How far ahead to look for a change before sleeping. */
enum { LONGEST_REST_TICKS = 10 * TICKS_PER_SECOND };

double app_clock(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static int ticks_left(const App *app)
{
    return (app->options->has_ticks ? app->options->ticks : REPLAY_MOST_TICKS) -
           app->session->state.tick;
}

static int ticks_until_tiles_change(const App *app)
{
    return scene_painter_next_change(app->screen.scene) - app->session->state.tick;
}

/* A counter with nothing to show yet keeps the frames coming until it has. */
static bool is_measuring(const App *app)
{
    return app->hud.counter && app->hud.frames_per_second == 0;
}

/* A replay that breaks off ends the program only if it is what the program was asked to play. */
static bool tick(App *app, Error *error)
{
    if (session_tick(app->session, error))
        return true;
    if (!app->has_replaced_session || !app->session->replay)
        return false;
    session_stop_replay(app->session);
    app_report(app, error);
    return true;
}

static bool run_due_ticks(App *app, double now, Error *error)
{
    for (int due = pacer_take_ticks(&app->pacer, now);
         due > 0 && ticks_left(app) > 0 && !shell_in_menu(app->game.shell); due--) {
        if (!tick(app, error))
            return false;
        app->stale |= shell_watch(app->game.shell, app->session);
        app->stale |= app->session->state.changed || ticks_until_tiles_change(app) <= 0 ||
                      is_measuring(app) || app->pacer.paused;
    }
    return true;
}

static void plan_rest(App *app)
{
    int most = app->pacer.paused ? 0 : SDL_min(LONGEST_REST_TICKS, ticks_left(app) - 1);
    if (!display_is_hidden(&app->display))
        most = is_measuring(app) ? 0 : SDL_min(most, ticks_until_tiles_change(app) - 1);
    most = SDL_min(most, shell_quiet_ticks(app->game.shell, app->session));
    app->pacer.quiet_ticks = session_quiet_ticks(app->session, SDL_max(0, most));
}

static void count_frame(App *app, double now)
{
    FrameCount *count = &app->frame_count;
    if (count->frames++ == 0) {
        count->since = now;
    } else if (now - count->since >= COUNTING_SECONDS) {
        app->hud.frames_per_second = (int)round_up_half((count->frames - 1) / (now - count->since));
        *count = (FrameCount){now, 1};
    }
}

static bool wants_frame(const App *app)
{
    bool between_ticks = pacer_interpolates(&app->pacer) && app->pacer.quiet_ticks == 0;
    return (app->stale || between_ticks) && !display_is_hidden(&app->display);
}

static bool compose(App *app, double now, double blend, Error *error)
{
    bench_fill_hud(app);
    if (!screen_draw(&app->screen, app->session, &app->hud, blend, error))
        return false;
    bench_draw(app, now);
    return true;
}

bool app_draw(App *app, double now, Error *error)
{
    if (!compose(app, now, pacer_blend(&app->pacer, now), error))
        return false;
    SDL_RenderPresent(app->display.renderer);
    app->stale = false;
    count_frame(app, now);
    return true;
}

/* The sheet view's clips play by the clock, while the game stands still. */
static double seconds_until_view_changes(const App *app, double now)
{
    bool plays = app->bench.sheet_view && !app->stale && !display_is_hidden(&app->display);
    return plays ? greater(0, app->bench.next_change - now) : HUGE_VAL;
}

/* No ticks pass in a menu, but --ticks must still end the run. */
static double seconds_left_in_menu(const App *app, double now)
{
    double opened = app->game.menu_opened;
    return app->options->has_ticks && opened > 0
               ? greater(0, opened + (double)ticks_left(app) / TICKS_PER_SECOND - now)
               : HUGE_VAL;
}

/* All that stops or slows the game has its say here. */
static void set_tempo(App *app, double now)
{
    const Shell *shell = app->game.shell;
    pacer_set_paused(&app->pacer, bench_holds_play(&app->bench) || shell_in_menu(shell), now);
    pacer_set_speed(&app->pacer, bench_speed(&app->bench) * shell_speed(shell), now);
}

static bool wait_for_event(const App *app, SDL_Event *event)
{
    double now = app_clock();
    double wait =
        lesser(pacer_wait(&app->pacer, now, wants_frame(app)),
               lesser(seconds_until_view_changes(app, now), seconds_left_in_menu(app, now)));
    int milliseconds = (int)ceil(wait * 1000);
    if (!pacer_is_busy(&app->pacer, wait))
        return SDL_WaitEventTimeout(event, milliseconds);
    SDL_Delay((Uint32)milliseconds);
    return SDL_PollEvent(event);
}

bool app_turn(App *app, const SDL_Event *first, double now, Error *error)
{
    /* Ticks that were slept through came before the event that ended the sleep. */
    if (app->pacer.quiet_ticks > 0) {
        app->frame_count.frames = 0;
        if (!run_due_ticks(app, now, error))
            return false;
    }
    if (first && !app_take_event(app, first, now, error))
        return false;
    for (SDL_Event event; first && SDL_PollEvent(&event);)
        if (!app_take_event(app, &event, now, error))
            return false;
    set_tempo(app, now);
    if (!run_due_ticks(app, now, error))
        return false;
    game_catch_up(app, now);
    app->quitting |= seconds_left_in_menu(app, now) == 0;
    app->stale |= seconds_until_view_changes(app, now) == 0;
    if (wants_frame(app) && pacer_take_frame(&app->pacer, now) && !app_draw(app, now, error))
        return false;
    plan_rest(app);
    reloader_follow(&app->bench.reloader, app->session);
    return true;
}

static bool save_last_frame(App *app, Error *error)
{
    const char *path = app->options->screenshot;
    Picture picture = {};
    bool done = !path || (compose(app, app_clock(), 1, error) &&
                          display_read(&app->display, &picture, error) &&
                          picture_save_png(&picture, path, error));
    picture_free(&picture);
    return done;
}

bool app_run(const Options *options, const DataPaths *paths, Session **session, double launched,
             Error *error)
{
    App app = {.options = options, .paths = paths, .session = *session};
    bool fine = app_begin(&app, launched, error);
    while (fine && !app.quitting && ticks_left(&app) > 0) {
        SDL_Event event;
        bool has_event = wait_for_event(&app, &event);
        fine = app_turn(&app, has_event ? &event : nullptr, app_clock(), error);
    }
    fine = fine && save_last_frame(&app, error);
    app_end(&app);
    *session = app.session;
    return fine;
}
