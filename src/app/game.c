#include "app.h"

#include <stdlib.h>

static bool asks_for_nothing(const Session *session)
{
    const Setup *setup = &session->setup;
    return !session->replay && !setup->level && !setup->map && setup->sheet_count == 0 &&
           !setup->has_mode && !setup->has_feel;
}

/* Leaves out what speaks only of the first session. */
static bool copy_setup(Setup *to, const Setup *from, Error *error)
{
    static const char *const left_out[] = {"level", "start", "window", nullptr};
    for (int i = 0; i < from->setting_count; i++) {
        const Setting *given = &from->settings[i];
        if (!text_to_choice(given->name, left_out, &(int){}, error) &&
            !setup_apply(to, given->name, given->value, error))
            return false;
    }
    return true;
}

bool game_load(App *app, Error *error)
{
    Game *game = &app->game;
    const Session *session = app->session;
    game->settings_path = platform_settings_path();
    game->progress_path = platform_progress_path();
    game->at_title = asks_for_nothing(session);
    game->sound = sound_create(app->paths->assets);
    ShellFiles files = {app->paths->assets, game->settings_path, game->progress_path};
    if (!(app->hud.shell = game->shell = shell_create(files, &app->options->bindings, error)))
        return false;
    bool has_menus = game->at_title || session->setup.level;
    if (!has_menus || app->options->fullscreen || session->setup.window.w > 0)
        shell_set_preference(game->shell, PREFER_FULLSCREEN, app->options->fullscreen, false);
    return !has_menus || (shell_load_game(game->shell, error) &&
                          (session->replay || copy_setup(&game->given, &session->setup, error)));
}

static void show_troubles(App *app)
{
    TextList troubles = shell_take_troubles(app->game.shell);
    for (int i = 0; i < troubles.count; i++) {
        fprintf(stderr, "gambol: %s\n", troubles.items[i]);
        app_say(app, "%s", troubles.items[i]);
        app->hud.alarming = true;
    }
    text_list_free(&troubles);
}

static void take_up_controls(App *app)
{
    Bindings bindings = shell_bindings(app->game.shell);
    controls_rebind(&app->controls, &bindings, shell_buttons(app->game.shell));
}

static bool start_outputs(App *app, Error *error)
{
    return session_write_to(app->session, app->options->record, app->options->trace, error);
}

bool game_begin(App *app, Error *error)
{
    Game *game = &app->game;
    take_up_controls(app);
    if (game->at_title)
        shell_show_title(game->shell);
    else if (start_outputs(app, error))
        shell_begin(game->shell, app->session);
    else
        return false;
    show_troubles(app);
    return true;
}

void game_start_sound(App *app)
{
    const Game *game = &app->game;
    bool has_tune = shell_has_game(game->shell) && !game->unfocused;
    sound_set_volumes(game->sound, has_tune ? shell_preference(game->shell, PREFER_MUSIC) : 0,
                      shell_preference(game->shell, PREFER_EFFECTS));
}

void game_follow(App *app)
{
    Error error;
    if (app->game.at_title && !start_outputs(app, &error))
        app_report(app, &error);
    app->game.at_title = false;
    shell_begin(app->game.shell, app->session);
}

void game_end(App *app)
{
    Game *game = &app->game;
    sound_free(game->sound);
    shell_free(game->shell);
    setup_free(&game->given);
    free(game->settings_path);
    free(game->progress_path);
}

/* With no level, the playground. */
static bool open_session(App *app, const char *level, double now)
{
    Error error;
    Setup setup = {};
    Session *session = nullptr;
    if (copy_setup(&setup, &app->game.given, &error) &&
        (!level || setup_apply(&setup, "level", level, &error)))
        session = session_open(&setup, nullptr, app->paths->assets, &error);
    setup_free(&setup);
    if (!session) {
        app_report(app, &error);
        return false;
    }
    bench_keep_unsaved_work(app);
    app_replace_session(app, session, now);
    return true;
}

bool game_open_playground(App *app, double now)
{
    return open_session(app, nullptr, now);
}

static void apply_settings(App *app)
{
    Shell *shell = app->game.shell;
    take_up_controls(app);
    game_start_sound(app);
    display_set_fullscreen(&app->display, shell_preference(shell, PREFER_FULLSCREEN));
    shell_apply_settings(shell, app->session);
}

void game_toggle_fullscreen(App *app)
{
    bool wanted = !display_is_fullscreen(&app->display);
    shell_set_preference(app->game.shell, PREFER_FULLSCREEN, wanted, true);
    display_set_fullscreen(&app->display, wanted);
}

static void obey(App *app, Request request, double now)
{
    switch (request.kind) {
    case REQUEST_LEVEL:
        open_session(app, request.level, now);
        break;
    case REQUEST_PLAYGROUND:
        if (game_open_playground(app, now))
            app_show_hint(app);
        break;
    case REQUEST_RESTART:
        app_take_over(app, (Command){.kind = COMMAND_RESTART}, now);
        break;
    case REQUEST_SETTINGS:
        apply_settings(app);
        break;
    case REQUEST_QUIT:
        bench_pursue(app, INTENT_QUIT, now);
        break;
    case REQUEST_NONE:
        break;
    }
}

/* Play goes on with the directions that are held now. The key that closed the menu is no jump. */
static void hand_back_controls(App *app, double now)
{
    const Input *input = &app->session->input;
    if (session_is_replaying(app->session))
        return;
    for (int action = 0; action < ACTION_COUNT; action++) {
        bool held = app->controls.held >> action & 1;
        if (held != (input->keys >> action & 1) && !(held && action == ACTION_JUMP))
            app_take_over(app, (Command){held ? COMMAND_PRESS : COMMAND_RELEASE, .action = action},
                          now);
    }
    Point stick = app->controls.stick;
    if (stick.x != input->stick.x || stick.y != input->stick.y)
        app_take_over(app, (Command){COMMAND_STICK, .stick = stick}, now);
}

static void follow_focus(App *app, const SDL_WindowEvent *event)
{
    if (event->event != SDL_WINDOWEVENT_FOCUS_LOST && event->event != SDL_WINDOWEVENT_FOCUS_GAINED)
        return;
    app->game.unfocused = event->event == SDL_WINDOWEVENT_FOCUS_LOST;
    game_start_sound(app);
}

bool game_take_event(App *app, const SDL_Event *event, double now)
{
    Shell *shell = app->game.shell;
    if (event->type == SDL_WINDOWEVENT)
        follow_focus(app, &event->window);
    bool was_in_menu = shell_in_menu(shell);
    Request request = shell_take_event(shell, event);
    obey(app, request, now);
    sound_play(app->game.sound, request.sounds);
    if (was_in_menu && !shell_in_menu(shell))
        hand_back_controls(app, now);
    app->stale |= request.changed;
    return request.spent;
}

bool game_allows(const App *app, Control control)
{
    const Shell *shell = app->game.shell;
    if (control == CONTROL_FULLSCREEN || control == CONTROL_FPS || control == CONTROL_HELP ||
        control == CONTROL_SCREENSHOT)
        return true;
    if (shell_in_menu(shell))
        return false;
    if (control == CONTROL_QUIT)
        return !shell_has_game(shell);
    return !shell_in_level(shell) || (control != CONTROL_MODE && control != CONTROL_CHARACTER);
}

void game_catch_up(App *app, double now)
{
    Game *game = &app->game;
    sound_play(game->sound, app->session->news);
    app->session->news = 0;
    show_troubles(app);
    if (!shell_in_menu(game->shell))
        game->menu_opened = 0;
    else if (game->menu_opened == 0)
        game->menu_opened = now;
}
