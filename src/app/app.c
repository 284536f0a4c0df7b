/* Opens the window round a session, gives it another, and closes it. */
#include "app.h"

#include "gambol/file.h"
#include "notices.h"

#include <stdlib.h>

void app_set_title(const App *app)
{
    const Session *session = app->session;
    const char *file = session->venue.map_path ? session->venue.map_path : session->setup.sheets[0];
    if (session->setup.level)
        file = nullptr;
    /* On X11, SDL fails to set a title with a dash that is not ASCII. */
    char *title = text_format("%s%sGambol", file ? path_name(file) : "", file ? " - " : "");
    if (title) {
        text_make_printable(title);
        SDL_SetWindowTitle(app->display.window, title);
    }
    free(title);
}

bool app_begin(App *app, double launched, Error *error)
{
    Session *session = app->session;
    /* With no display, an earlier recording must not have been emptied for nothing. */
    if (!game_load(app, error) ||
        !display_open(&app->display, app->options, session->window,
                      shell_preference(app->game.shell, PREFER_FULLSCREEN), error) ||
        !game_begin(app, error) ||
        !screen_create(&app->screen, app->display.renderer, app->paths->font, error))
        return false;
    session_set_window(session, display_size(&app->display));
    app->hud.overlay = app->options->overlay;
    app->hud.counter =
        app->options->fps || (session->feel == FEEL_CLASSIC && !session->venue.map_path);
    if (!shell_has_game(app->game.shell)) {
        notices_add_map(&app->hud.notices, session);
        notices_add_sheet(&app->hud.notices, session);
        app_show_hint(app);
    }
    if (!app_draw(app, app_clock(), error))
        return false;

    /* None of this is worth delaying the first frame for. */
    platform_survive_hangup();
    app_set_title(app);
    display_set_icon(&app->display, app->paths->assets);
    controls_find_pads();
    game_start_sound(app);
    app->pacer = pacer_begin(app_clock());
    app_set_pace(app);
    if (!bench_begin(app, launched, error))
        return false;
    reloader_follow(&app->bench.reloader, app->session);
    return true;
}

void app_replace_session(App *app, Session *session, double now)
{
    Error error;
    if (!session_finish(app->session, &error))
        app_report(app, &error);
    /* The painters tell by these that what they have made is out of date. */
    session->map_edition += app->session->map_edition;
    session->sheet_edition += app->session->sheet_edition;
    session_free(app->session);
    app->session = session;
    app->has_replaced_session = true;
    session_set_window(session, display_size(&app->display));
    app_set_title(app);
    bench_follow(app);
    game_follow(app);
    pacer_wake(&app->pacer, now);
    app->stale = true;
}

void app_end(App *app)
{
    bench_end(app);
    game_end(app);
    text_list_free(&app->hud.notices);
    controls_end(&app->controls);
    screen_free(&app->screen);
    display_close(&app->display);
}
