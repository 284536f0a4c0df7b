#include "app.h"

#include "notices.h"

#include <stdarg.h>

void app_clear_notices(App *app)
{
    app->stale |= app->hud.notices.count > 0;
    text_list_free(&app->hud.notices);
    app->hud.alarming = false;
}

void app_say(App *app, const char *format, ...)
{
    char line[sizeof(Error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_list_add(&app->hud.notices, "%s", line);
    app->stale = true;
}

void app_report(App *app, const Error *error)
{
    fprintf(stderr, "gambol: %s\n", error->message);
    app_clear_notices(app);
    text_list_add(&app->hud.notices, "%s", error->message);
    app->hud.alarming = app->stale = true;
}

void app_show_hint(App *app)
{
    notices_add_hint(&app->hud.notices, app->session, &app->controls.key_map,
                     shell_has_game(app->game.shell));
}

void app_set_pace(App *app)
{
    int asked = app->options->frame_rate, rate = display_rate(&app->display);
    pacer_set_frame_rate(&app->pacer, asked ? asked : rate, app->display.vsync && !asked);
}

bool app_take_over(App *app, Command command, double now)
{
    session_stop_replay(app->session);
    Error error;
    bool done = session_command(app->session, &command, &error);
    if (!done)
        app_report(app, &error);
    pacer_wake(&app->pacer, now);
    app->stale |= command.kind > COMMAND_CLIP;
    return done;
}

/* While a replay plays, the player only watches. In a menu, the keys are its own. */
static bool command(App *app, Command command, double now)
{
    return !session_is_replaying(app->session) && !shell_in_menu(app->game.shell) &&
           app_take_over(app, command, now);
}

static void next_mode(App *app, double now)
{
    /* A mode in which the character fits nowhere is passed over. */
    Mode mode = session_mode(app->session);
    for (int tries = 1; tries < MODE_COUNT; tries++) {
        if (command(app, (Command){COMMAND_MODE, .mode = (mode + tries) % MODE_COUNT}, now)) {
            app_show_hint(app);
            return;
        }
    }
}

static void next_character(App *app, double now)
{
    const char *name = app->session->sheet_name, *first = nullptr;
    /* One that no longer loads is reported and passed over. */
    while ((name = session_sheet_after(app->session, name)) != first) {
        first = first ? first : name;
        if (command(app, (Command){COMMAND_SHEET, .name = name}, now)) {
            text_list_add(&app->hud.notices, "Character: %s", name);
            notices_add_sheet(&app->hud.notices, app->session);
            return;
        }
    }
}

static void press(App *app, Control control, double now)
{
    switch (control) {
    case CONTROL_MODE:
        next_mode(app, now);
        break;
    case CONTROL_CHARACTER:
        next_character(app, now);
        break;
    case CONTROL_RESTART:
        command(app, (Command){.kind = COMMAND_RESTART}, now);
        break;
    case CONTROL_UNDO:
        command(app, (Command){.kind = COMMAND_UNDO}, now);
        break;
    case CONTROL_FULLSCREEN:
        game_toggle_fullscreen(app);
        break;
    case CONTROL_FPS:
        app->hud.counter = !app->hud.counter;
        break;
    case CONTROL_QUIT:
        bench_pursue(app, INTENT_QUIT, now);
        break;
    default:
        bench_press(app, control, now);
    }
    app->stale = true;
}

/* The desktop does not see a pad being used, and would blank the screen in the midst of play. */
static void mind_screen_saver(const SDL_Event *event, ControlChange change)
{
    if (event->type == SDL_CONTROLLERBUTTONDOWN ||
        (event->type == SDL_CONTROLLERAXISMOTION && change.stick_moved))
        SDL_DisableScreenSaver();
    else if (event->type == SDL_KEYDOWN || event->type == SDL_CONTROLLERDEVICEREMOVED ||
             (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST))
        SDL_EnableScreenSaver();
}

static void take_controls(App *app, const SDL_Event *event, double now)
{
    ControlChange change = controls_take_event(&app->controls, event);
    mind_screen_saver(event, change);
    if (change.any_press || change.stick_moved)
        app_clear_notices(app);
    if (game_take_event(app, event, now))
        return;
    if ((int)change.pressed >= 0 && (int)change.pressed < ACTION_COUNT)
        command(app, (Command){COMMAND_PRESS, .action = (Action)change.pressed}, now);
    else if (change.pressed != CONTROL_NONE && game_allows(app, change.pressed))
        press(app, change.pressed, now);
    for (int action = 0; action < ACTION_COUNT; action++)
        if (change.released >> action & 1)
            command(app, (Command){COMMAND_RELEASE, .action = action}, now);
    if (change.stick_moved)
        command(app, (Command){COMMAND_STICK, .stick = app->controls.stick}, now);
    if (change.number > 0)
        command(app, (Command){COMMAND_CLIP, .clip = change.number}, now);
}

static void take_window_event(App *app, const SDL_WindowEvent *event, double now)
{
    switch (event->event) {
    case SDL_WINDOWEVENT_CLOSE:
        bench_pursue(app, INTENT_QUIT, now);
        break;
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        session_set_window(app->session, display_size(&app->display));
        app->stale = true;
        break;
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
        app_set_pace(app);
        break;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED:
        app->stale = true;
        break;
    default:
        break;
    }
}

bool app_take_event(App *app, const SDL_Event *event, double now, Error *error)
{
    if (bench_take_event(app, event, now))
        return true;
    take_controls(app, event, now);
    switch (event->type) {
    case SDL_QUIT:
        app->quitting = true;
        return true;
    case SDL_WINDOWEVENT:
        take_window_event(app, &event->window, now);
        return true;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        app->stale = true;
        if (app->bench.sheet_view)
            sheet_view_drop_textures(app->bench.sheet_view);
        screen_free(&app->screen);
        return screen_create(&app->screen, app->display.renderer, app->paths->font, error);
    default:
        return true;
    }
}
