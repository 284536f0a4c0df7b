/* Files that arrive, by a drop or by a save in an editor. */
#include "app.h"

#include "gambol/file.h"
#include "gambol/file_kind.h"
#include "notices.h"

static void announce_reload(App *app, int subject)
{
    const Session *session = app->session;
    const char *fault = app->bench.reloader.subjects[subject].fault.message;
    Error error;
    if (*fault)
        fprintf(stderr, "gambol: %s\n", fault);
    else if (subject == SUBJECT_MAP && session->venue.warnings.count > 0)
        notices_add_map(&app->hud.notices, session);
    else if (subject == SUBJECT_SHEET && session->sheet->warnings.count > 0)
        notices_add_sheet(&app->hud.notices, session);
    SheetOptions options = session_sheet_options(session, session->sheet_name);
    if (!*fault && subject == SUBJECT_SHEET && app->bench.sheet_view &&
        !sheet_edit_refresh(sheet_view_edit(app->bench.sheet_view), &options, &error))
        app_report(app, &error);
}

void bench_reload(App *app, double now)
{
    unsigned changed = reloader_check(&app->bench.reloader, app->session);
    if (!changed)
        return;
    for (int subject = 0; subject < SUBJECT_COUNT; subject++)
        if (changed >> subject & 1)
            announce_reload(app, subject);
    pacer_wake(&app->pacer, now);
    app->stale = true;
}

static bool open_replay(App *app, const char *path, double now, Error *error)
{
    Replay *replay = replay_load(path, error);
    Session *session =
        replay ? session_open(&(Setup){}, replay, app->paths->assets, error) : nullptr;
    if (!session)
        return false;
    bool was_recording = app->session->recorder.stream != nullptr;
    app_replace_session(app, session, now);
    app_say(app, "Playing %s%s", path_name(path), was_recording ? "; the recording ends here" : "");
    return true;
}

/* The session's preset stays, so whatever differs from the file's is set. */
static bool open_feel(App *app, const char *path, double now, Error *error)
{
    OwnFeel wanted, present = tuning_in_play(app->session);
    if (!feel_file_load(&wanted, path, error))
        return false;
    Mode mode = session_mode(app->session);
    app_say(app, "Feel: %s", path_name(path));
    for (int i = 0; i < PARAM_COUNT; i++) {
        double value = param_value(i, wanted.base, mode, &wanted.overrides);
        if (value != param_value(i, present.base, mode, &present.overrides))
            app_take_over(app, (Command){COMMAND_SET, .set = {i, value}}, now);
    }
    return true;
}

static bool open_file(App *app, const char *path, double now, Error *error)
{
    FileKind kind;
    if (!file_kind_find(path, &kind, error))
        return false;
    /* A level must not be won on another map, or by other rules. */
    const Shell *shell = app->game.shell;
    if (kind != FILE_REPLAY &&
        (shell_in_menu(shell) || (shell_in_level(shell) && kind != FILE_SHEET)) &&
        !game_open_playground(app, now))
        return true;
    if (kind == FILE_REPLAY || kind == FILE_FEEL)
        return (kind == FILE_REPLAY ? open_replay : open_feel)(app, path, now, error);
    if (!app_take_over(app, (Command){kind == FILE_MAP ? COMMAND_MAP : COMMAND_SHEET, .name = path},
                       now))
        return true;
    app_say(app, "%s: %s", kind == FILE_MAP ? "Map" : "Character", path_name(path));
    (kind == FILE_MAP ? notices_add_map : notices_add_sheet)(&app->hud.notices, app->session);
    app_set_title(app);
    return true;
}

void bench_open_dropped(App *app, double now)
{
    TextList *dropped = &app->bench.dropped;
    app_clear_notices(app);
    app->bench.shows_keys = false;
    Error error;
    for (int i = 0; i < dropped->count; i++)
        if (!open_file(app, dropped->items[i], now, &error))
            app_report(app, &error);
}
