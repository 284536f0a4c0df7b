#include "play.h"

#include <stdlib.h>
#include <string.h>

Session *play_try(const char *options, const char *replay_path, Error *error)
{
    Setup setup = {};
    char *text = strdup(options ? options : "");
    Lines lines = lines_of(text);
    for (char *line; (line = lines_next(&lines));) {
        const char *name = text_next_word(&line, " ");
        assert_done(setup_apply(&setup, name, line, error), *error);
    }
    free(text);
    Replay *replay = replay_path ? replay_load(replay_path, error) : nullptr;
    if (!replay_path || replay)
        return session_open(&setup, replay, ASSETS, error);
    setup_free(&setup);
    return nullptr;
}

Session *play_open(const char *options, const char *replay_path)
{
    Error error;
    Session *session = play_try(options, replay_path, &error);
    assert_done(session, error);
    return session;
}

const char *play_options(const char *rows, const char *more)
{
    static char options[1024];
    char *text = strdup(rows);
    assert_non_null(text);
    for (char *space = text; (space = strchr(space, ' '));)
        *space = '\n';
    snprintf(options, sizeof options, "map %s\n%s", scratch_text("map.txt", text), more);
    free(text);
    return options;
}

void play_command(Session *session, Command command)
{
    Error error;
    assert_done(session_command(session, &command, &error), error);
}

void play_ticks(Session *session, int ticks)
{
    Error error;
    for (int i = 0; i < ticks; i++)
        assert_done(session_tick(session, &error), error);
}
