#include "app.h"

#include "gambol/dialogs.h"
#include "gambol/overlay.h"

#include <stdlib.h>

enum { SPEED_COUNT = 4 };

bool bench_begin(App *app, double launched, Error *error)
{
    Bench *bench = &app->bench;
    bench->reloader = (Reloader){.event_type = SDL_RegisterEvents(1), .last_look = launched};
    if (!(bench->history = history_create()))
        return FAIL_NO_MEMORY(error);
    app->hud.trail = history_trail(bench->history);
    bench_follow(app);
    return true;
}

void bench_follow(App *app)
{
    Bench *bench = &app->bench;
    bench->enabled = !app->session->setup.level;
    bench->paused = bench->shows_tuning = bench->tuning_unsaved = false;
    bench->slowness = 0;
    history_follow(bench->history, app->session);
}

void bench_end(App *app)
{
    Bench *bench = &app->bench;
    bench_keep_unsaved_work(app);
    bench_collect_errands(app, true);
    sheet_view_close(bench->sheet_view);
    reloader_free(&bench->reloader);
    app->session->onlooker = (Onlooker){};
    history_free(bench->history);
    free(bench->feel_path);
    text_list_free(&bench->dropped);
}

static bool has_view_in_front(const Bench *bench)
{
    return bench->intent != INTENT_NONE || bench->shows_keys || bench->sheet_view;
}

bool bench_holds_play(const Bench *bench)
{
    return bench->paused || has_view_in_front(bench);
}

double bench_speed(const Bench *bench)
{
    return 1.0 / (1 << bench->slowness);
}

static void toggle_sheet_view(App *app, double now)
{
    Bench *bench = &app->bench;
    Error error;
    bench->shows_keys = false;
    if (bench->sheet_view)
        bench_pursue(app, INTENT_LEAVE_VIEW, now);
    else if (!(bench->sheet_view = sheet_view_open(app->session, &error)))
        app_report(app, &error);
}

static void press_workbench_key(App *app, Control control, double now)
{
    Bench *bench = &app->bench;
    switch (control) {
    case CONTROL_OVERLAY:
        app->hud.overlay = !app->hud.overlay;
        break;
    case CONTROL_SHEET_VIEW:
        toggle_sheet_view(app, now);
        break;
    case CONTROL_TUNING:
        bench->shows_tuning = !bench->shows_tuning;
        break;
    case CONTROL_PAUSE:
        bench->paused = !bench->paused;
        break;
    case CONTROL_STEP:
        bench->paused = true;
        pacer_step(&app->pacer, now);
        break;
    case CONTROL_SLOW:
        bench->slowness = (bench->slowness + 1) % SPEED_COUNT;
        break;
    default:
        break;
    }
}

void bench_press(App *app, Control control, double now)
{
    if (control == CONTROL_HELP)
        app->bench.shows_keys = !app->bench.shows_keys;
    else if (control == CONTROL_SCREENSHOT)
        bench_save_screenshot(app, now);
    else if (control == CONTROL_GIF)
        bench_save_gif(app);
    else if (app->bench.enabled)
        press_workbench_key(app, control, now);
}

static UiAnswer offer_to_tuning(App *app, const SDL_Event *event, double now)
{
    Bench *bench = &app->bench;
    Command command;
    UiAnswer answer = tuning_panel_take_event(&bench->tuning, app->session, event, &command);
    if (answer == UI_COMMAND)
        bench->tuning_unsaved |= app_take_over(app, command, now);
    else if (answer == UI_SAVE)
        bench_save_feel(app);
    else if (answer == UI_BACK)
        bench->shows_tuning = false;
    return answer;
}

static UiAnswer offer_to_sheet_view(App *app, const SDL_Event *event, double now)
{
    UiAnswer answer = sheet_view_take_event(app->bench.sheet_view, event);
    if (answer == UI_SAVE)
        bench_save_sheet(app, now);
    else if (answer == UI_BACK)
        bench_pursue(app, INTENT_LEAVE_VIEW, now);
    return answer;
}

/* To whichever is in front. */
static UiAnswer offer_to_view(App *app, const SDL_Event *event, double now)
{
    Bench *bench = &app->bench;
    if (bench->intent != INTENT_NONE) {
        UiAnswer answer = question_take_event(&bench->answers, event);
        bench_take_answer(app, answer, now);
        return answer;
    }
    if (bench->shows_keys) {
        bench->shows_keys = !ui_is_press(event, SDLK_ESCAPE) && event->type != SDL_MOUSEBUTTONDOWN;
        return bench->shows_keys ? UI_IGNORED : UI_BACK;
    }
    if (bench->sheet_view)
        return offer_to_sheet_view(app, event, now);
    return bench->shows_tuning ? offer_to_tuning(app, event, now) : UI_IGNORED;
}

/* Releases always pass, so that no key is left held. */
static bool is_kept_from_game(const App *app, const SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN)
        return event->type == SDL_CONTROLLERBUTTONDOWN;
    Control control = key_map_find(&app->controls.key_map, event->key.keysym.scancode);
    bool changes_view = control == CONTROL_HELP || control == CONTROL_SHEET_VIEW;
    return control != CONTROL_FULLSCREEN && control != CONTROL_SCREENSHOT &&
           !(changes_view && app->bench.intent == INTENT_NONE);
}

static bool take_input(App *app, const SDL_Event *event, double now)
{
    Bench *bench = &app->bench;
    if (event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN)
        app_clear_notices(app);
    if (offer_to_view(app, event, now) != UI_IGNORED) {
        app->stale = true;
        return true;
    }
    if (has_view_in_front(bench))
        return is_kept_from_game(app, event);
    /* Unlike the other keys, this one is of use held down. */
    if (event->type == SDL_KEYDOWN && event->key.repeat &&
        key_map_find(&app->controls.key_map, event->key.keysym.scancode) == CONTROL_STEP)
        bench_press(app, CONTROL_STEP, now);
    if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT &&
        bench->enabled && app->hud.overlay) {
        Scene scene = session_scene(app->session, 1);
        Vec feet = overlay_point_at(&scene, (Point){event->button.x, event->button.y});
        app_take_over(app, (Command){COMMAND_PLACE, .feet = feet}, now);
    }
    return false;
}

bool bench_take_event(App *app, const SDL_Event *event, double now)
{
    Bench *bench = &app->bench;
    if (event->type == bench->reloader.event_type) {
        bench_reload(app, now);
        bench_collect_errands(app, false);
    } else if (event->type == SDL_DROPFILE) {
        text_list_add(&bench->dropped, "%s", event->drop.file);
        SDL_free(event->drop.file);
    } else if (event->type == SDL_DROPTEXT) {
        SDL_free(event->drop.file);
    } else if (event->type == SDL_DROPCOMPLETE) {
        if (bench->dropped.count > 0)
            bench_pursue(app, INTENT_OPEN_DROPPED, now);
    } else {
        SDL_Event in_pixels = display_in_pixels(&app->display, event);
        return take_input(app, &in_pixels, now);
    }
    return true;
}

void bench_fill_hud(App *app)
{
    const Bench *bench = &app->bench;
    Hud *hud = &app->hud;
    hud->covered = bench->sheet_view != nullptr;
    for (int i = 0; i < SUBJECT_COUNT; i++)
        hud->faults[i] = bench->reloader.subjects[i].fault.message;
    hud->status[0] = '\0';
    if (bench->paused)
        snprintf(hud->status, sizeof hud->status, "Paused at tick %d", app->session->state.tick);
    else if (bench->slowness > 0)
        snprintf(hud->status, sizeof hud->status, "1/%d speed", 1 << bench->slowness);
}

static void draw_key_list(const App *app)
{
    KeyMap keys = app->controls.key_map;
    if (shell_in_level(app->game.shell)) {
        SDL_zero(keys.keys[CONTROL_MODE]);
        SDL_zero(keys.keys[CONTROL_CHARACTER]);
    }
    key_list_draw(&app->screen.ui, &keys, app->bench.enabled);
}

void bench_draw(App *app, double now)
{
    Bench *bench = &app->bench;
    const Ui *ui = &app->screen.ui;
    if (bench->sheet_view)
        bench->next_change = sheet_view_draw(bench->sheet_view, ui, now);
    else if (bench->shows_tuning)
        tuning_panel_draw(&bench->tuning, ui, app->session);
    if (bench->intent != INTENT_NONE)
        bench_draw_question(app, ui);
    else if (bench->shows_keys)
        draw_key_list(app);
}
