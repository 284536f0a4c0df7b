/* The files that a session writes as it goes. */
#include "gambol/session.h"

#include "gambol/characters.h"
#include "gambol/file.h"
#include "gambol/trace.h"

#include <string.h>

static bool is_among(const char *path, const TextList *files)
{
    for (int i = 0; i < files->count; i++)
        if (paths_are_one_file(path, files->items[i]))
            return true;
    return false;
}

bool session_check_output(const Session *session, const char *path, Error *error)
{
    bool read = path && (is_among(path, &session->venue.map->files) ||
                         (session->sheet && is_among(path, &session->sheet->files)) ||
                         (session->replay && paths_are_one_file(path, session->replay->path)));
    return !read || FAIL(error, "%s: is being played, so it is not overwritten", path);
}

/* Defaults that the run depends on are written out, so that later ones cannot change it. */
static void record_setup(Session *session)
{
    Recorder *recorder = &session->recorder;
    const Setup *setup = &session->setup;
    for (int i = 0; i < setup->setting_count; i++)
        recorder_write_setting(recorder, setup->settings[i].name, setup->settings[i].value);
    if (!setup->has_mode)
        recorder_write_setting(recorder, "mode", mode_names[session_mode(session)]);
    if (!setup->has_feel)
        recorder_write_setting(recorder, "feel", feel_names[session->feel]);
    char window[32];
    snprintf(window, sizeof window, "%dx%d", session->field.w, session->field.h);
    if (setup->window.w == 0)
        recorder_write_setting(recorder, "window", window);
}

bool session_write_to(Session *session, const char *record, const char *trace, Error *error)
{
    if (!session_check_output(session, record, error) ||
        !session_check_output(session, trace, error) ||
        (record && !recorder_open(&session->recorder, record, character_is_built_in, error)))
        return false;
    record_setup(session);
    if (!trace)
        return true;
    if (record && paths_are_one_file(record, trace))
        return FAIL(error, "%s: cannot hold both the recording and the trace", trace);
    bool piped = strcmp(trace, "-") == 0;
    session->trace_path = piped ? "standard output" : trace;
    session->trace = piped ? stdout : file_create(trace, error);
    if (session->trace)
        trace_write(session->trace, &session->state, &session->stage);
    return session->trace != nullptr;
}

bool session_finish(Session *session, Error *error)
{
    FILE *trace = session->trace;
    session->trace = nullptr;
    bool traced = !trace || file_close(trace, session->trace_path, error);
    return recorder_close(&session->recorder, session->state.tick, error) && traced;
}
