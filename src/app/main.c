#include "app.h"
#include "batch.h"
#include "notices.h"

#include "gambol/levels.h"
#include "gambol/param_text.h"

#include <errno.h>
#include <string.h>

static bool use_session(const Options *options, const DataPaths *paths, Session **session,
                        double launched, Error *error)
{
    notices_print_warnings(*session);
    if (!session_check_output(*session, options->screenshot, error) ||
        !session_check_output(*session, options->gif, error) ||
        !session_check_output(*session, options->render_map, error))
        return false;
    if (batch_has_exports(options))
        return batch_export(options, *session, error);
    bool played = options->headless ? batch_play(options, paths, *session, error)
                                    : app_run(options, paths, session, launched, error);
    return played && session_finish(*session, error);
}

static bool list_levels(Error *error)
{
    DataPaths paths;
    LevelList levels = {0};
    bool done = data_paths_find(&paths, error) && levels_load(&levels, paths.assets, error);
    for (int i = 0; done && i < levels.count; i++)
        puts(levels.items[i].name);
    levels_free(&levels);
    data_paths_free(&paths);
    return done;
}

static bool play(Options *options, Error *error)
{
    double launched = file_clock();
    DataPaths paths;
    Replay *replay = NULL;
    Session *session = NULL;
    bool done = data_paths_find(&paths, error) &&
                (!options->replay || (replay = replay_load(options->replay, error))) &&
                (session = session_open(&options->setup, replay, paths.assets, error)) &&
                use_session(options, &paths, &session, launched, error);
    session_free(session);
    data_paths_free(&paths);
    SDL_Quit();
    return done;
}

static bool run(Options *options, Error *error)
{
    if (options->help)
        options_print_help(stdout);
    else if (options->version)
        puts("gambol " GAMBOL_VERSION);
    else if (options->list_params)
        params_print(stdout);
    else if (!(options->list_levels ? list_levels(error) : play(options, error)))
        return false;
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           FAIL(error, "standard output: %s", strerror(errno));
}

int main(int argc, char **argv)
{
    Options options;
    Error error;
    Status status = options_parse(&options, argc, argv, &error);
    if (status == STATUS_DONE && !run(&options, &error))
        status = STATUS_BAD_FILE;
    if (status != STATUS_DONE)
        fprintf(stderr, "gambol: %s\n", error.message);
    setup_free(&options.setup);
    return (int)status;
}
