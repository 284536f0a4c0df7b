#include "exercise.h"

#include "gambol/session.h"
#include "gambol/texture.h"
#include "gambol/trace.h"
#include "support.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { TICKS_IN_A_MODE = 6, MOST_REPLAY_TICKS = 60 };

static const Size view = {64, 48};

void demand(bool kept, const char *promise, const Error *error)
{
    if (kept)
        return;
    fprintf(stderr, "broken promise: %s\n%s\n", promise, error ? error->message : "");
    abort();
}

static void check_printable(const char *text, const char *promise)
{
    char *printable = text_format("%s", text);
    text_make_printable(printable);
    Error shown;
    error_set(&shown, "%s", text);
    demand(*text && strcmp(text, printable) == 0, promise, &shown);
    free(printable);
}

void exercise_message(const char *message)
{
    check_printable(message, "a message is printable");
}

static void check_description(json_t *description)
{
    char *text = json_dumps(description, 0);
    demand(text != nullptr, "whatever loads can be described", nullptr);
    check_printable(text, "a description is printable");
    free(text);
    json_decref(description);
}

static void check_trace(const Session *session)
{
    char *line = nullptr;
    size_t size = 0;
    FILE *stream = open_memstream(&line, &size);
    trace_write(stream, &session->state, &session->stage);
    fclose(stream);
    json_t *parsed = json_loads(line, JSON_DECODE_INT_AS_REAL, nullptr);
    demand(parsed != nullptr, "a line of the trace is JSON", nullptr);
    check_printable(text_trim(line), "a line of the trace is printable");
    json_decref(parsed);
    free(line);
}

static void draw(ScenePainter *painter, const Session *session)
{
    Error error;
    Scene scene = session_scene(session, 0.5);
    if (!scene_painter_draw(painter, &scene, &error))
        exercise_message(error.message);
    check_trace(session);
}

static bool obey(Session *session, Command command)
{
    Error error;
    bool done = session_command(session, &command, &error);
    if (!done)
        exercise_message(error.message);
    return done;
}

static void run(Session *session, int ticks)
{
    Error error;
    for (int i = 0; i < ticks; i++)
        if (!session_tick(session, &error))
            exercise_message(error.message);
}

static void play_mode(Session *session, Mode mode)
{
    const Action way = mode % 2 ? ACTION_RIGHT : ACTION_LEFT;
    const Action other = mode == MODE_PLATFORMER ? ACTION_JUMP : ACTION_DOWN;
    if (mode != session_mode(session) && !obey(session, (Command){COMMAND_MODE, .mode = mode}))
        return;
    obey(session, (Command){COMMAND_PRESS, .action = way});
    run(session, TICKS_IN_A_MODE / 2);
    obey(session, (Command){COMMAND_PRESS, .action = other});
    run(session, TICKS_IN_A_MODE / 2);
    obey(session, (Command){COMMAND_RELEASE, .action = way});
    obey(session, (Command){COMMAND_RELEASE, .action = other});
}

static void play(Session *session, ScenePainter *painter)
{
    while (session_is_replaying(session) && session->state.tick < MOST_REPLAY_TICKS)
        run(session, 1);
    session_stop_replay(session);
    draw(painter, session);
    /* Another mode would load another playground, which is slow and no part of the input. */
    const Mode first = session_mode(session);
    for (int i = 0; i < (session->venue.map_path ? MODE_COUNT : 1); i++)
        play_mode(session, (first + i) % MODE_COUNT);
    obey(session, (Command){COMMAND_CLIP, .clip = 1});
    obey(session, (Command){.kind = COMMAND_UNDO});
    run(session, 1);
    draw(painter, session);
    obey(session, (Command){.kind = COMMAND_RESTART});
    session_quiet_ticks(session, 2);
}

void exercise_session(Setup *setup, Replay *replay)
{
    Error error;
    Session *session = session_open(setup, replay, ASSETS, &error);
    if (!session) {
        exercise_message(error.message);
        return;
    }
    check_description(map_describe(session->venue.map));
    for (int i = 0; i < session->venue.warnings.count; i++)
        exercise_message(session->venue.warnings.items[i]);
    for (int i = 0; session->sheet && i < session->sheet->warnings.count; i++)
        exercise_message(session->sheet->warnings.items[i]);
    if (session->sheet)
        check_description(sheet_describe(session->sheet));
    session_set_window(session, view);
    Canvas canvas;
    assert_done(canvas_create(&canvas, view, &error), error);
    ScenePainter *painter = scene_painter_create(canvas.renderer);
    play(session, painter);
    scene_painter_free(painter);
    canvas_free(&canvas);
    session_free(session);
}
