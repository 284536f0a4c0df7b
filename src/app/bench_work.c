/* Corrections and tuning: saving them, and asking before anything would lose them. */
#include "app.h"

#include "gambol/dialogs.h"
#include "gambol/file.h"
#include "gambol/file_kind.h"

#include <stdlib.h>
#include <string.h>

static bool has_unsaved_sheet(const Bench *bench)
{
    return bench->sheet_view && sheet_edit_is_unsaved(sheet_view_edit(bench->sheet_view));
}

static void close_sheet_view(Bench *bench)
{
    sheet_view_close(bench->sheet_view);
    bench->sheet_view = nullptr;
}

bool bench_save_sheet(App *app, double now)
{
    SheetEdit *edit = sheet_view_edit(app->bench.sheet_view);
    const char *path = edit->sheet->corrections_file;
    char *copy;
    Error error;
    bool done = sheet_edit_save(edit, &copy, &error);
    /* Options would overrule the corrections, which now hold them all. By that file's name
     * it is played without them. */
    SheetOptions given = session_sheet_options(app->session, app->session->sheet_name);
    if (done && (given.frame.w > 0 || given.layout || given.has_margin || given.has_spacing ||
                 given.has_facing))
        app_take_over(app, (Command){COMMAND_SHEET, .name = path}, now);
    if (!done)
        app_report(app, &error);
    else if (copy)
        app_say(app, "Saved %s; the earlier version is now %s", path, path_name(copy));
    else
        app_say(app, "Saved %s", path);
    free(copy);
    return done;
}

static bool write_feel(App *app, Error *error)
{
    Bench *bench = &app->bench;
    OwnFeel feel = tuning_in_play(app->session);
    /* What is back at the preset must not hold the other modes to this one's value. */
    for (int i = 0; i < PARAM_COUNT; i++)
        if (feel.overrides.value[i] == params[i].preset[feel.base][session_mode(app->session)])
            feel.overrides.given[i] = false;
    char *path = file_reserve("gambol", FEEL_FILE_ENDING, error);
    if (path && !feel_file_save(&feel, path, error)) {
        remove(path);
        free(path);
        path = nullptr;
    }
    free(bench->feel_path);
    bench->feel_path = path;
    bench->tuning_unsaved &= !path;
    return path != nullptr;
}

bool bench_save_feel(App *app)
{
    Error error;
    bool done = write_feel(app, &error);
    if (done)
        app_say(app, "Saved; play it again with --feel %s", app->bench.feel_path);
    else
        app_report(app, &error);
    return done;
}

void bench_keep_unsaved_work(App *app)
{
    Bench *bench = &app->bench;
    Error error;
    if (has_unsaved_sheet(bench)) {
        const SheetEdit *edit = sheet_view_edit(bench->sheet_view);
        char *path = sheet_edit_save_aside(edit, &error);
        if (path)
            error_set(&error, "unsaved corrections are kept in %s; to use them, rename it %s", path,
                      path_name(edit->sheet->corrections_file));
        app_report(app, &error);
        free(path);
    }
    if (bench->tuning_unsaved) {
        if (write_feel(app, &error))
            error_set(&error, "unsaved tuning is kept in %s, which --feel loads", bench->feel_path);
        app_report(app, &error);
    }
}

static bool would_lose_tuning(const Bench *bench)
{
    bool loses = bench->intent == INTENT_QUIT;
    FileKind kind;
    for (int i = 0; bench->intent == INTENT_OPEN_DROPPED && i < bench->dropped.count; i++)
        loses |= file_kind_find(bench->dropped.items[i], &kind, &(Error){}) &&
                 (kind == FILE_REPLAY || kind == FILE_FEEL);
    return loses && bench->tuning_unsaved;
}

static void give_up_intent(Bench *bench)
{
    bench->intent = INTENT_NONE;
    text_list_free(&bench->dropped);
}

void bench_pursue(App *app, Intent intent, double now)
{
    Bench *bench = &app->bench;
    bench->intent = intent;
    app->stale = true;
    if (has_unsaved_sheet(bench))
        return;
    close_sheet_view(bench);
    if (would_lose_tuning(bench))
        return;
    if (intent == INTENT_OPEN_DROPPED)
        bench_open_dropped(app, now);
    app->quitting |= intent == INTENT_QUIT;
    give_up_intent(bench);
}

void bench_draw_question(App *app, const Ui *ui)
{
    Bench *bench = &app->bench;
    char text[512] = "The tuning is not saved. Save it as a feel file?";
    if (bench->sheet_view)
        snprintf(text, sizeof text, "The corrections are not saved. Save them in %s?",
                 path_name(sheet_view_edit(bench->sheet_view)->sheet->corrections_file));
    question_draw(ui, text, &bench->answers);
}

void bench_take_answer(App *app, UiAnswer answer, double now)
{
    Bench *bench = &app->bench;
    if (answer == UI_IGNORED)
        return;
    if (answer == UI_BACK || (answer == UI_SAVE && !(bench->sheet_view ? bench_save_sheet(app, now)
                                                                       : bench_save_feel(app)))) {
        give_up_intent(bench);
        return;
    }
    if (bench->sheet_view)
        close_sheet_view(bench);
    else
        bench->tuning_unsaved = false;
    bench_pursue(app, bench->intent, now);
}
