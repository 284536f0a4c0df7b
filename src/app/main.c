#include "app.h"
#include "batch.h"
#include "launch.h"
#include "notices.h"

#include "gambol/levels.h"
#include "gambol/param_text.h"

#include <errno.h>
#include <stdlib.h>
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
    LevelList levels = {};
    bool done = data_paths_find(&paths, error) && levels_load(&levels, paths.assets, error);
    for (int i = 0; done && i < levels.count; i++)
        puts(levels.items[i].name);
    levels_free(&levels);
    data_paths_free(&paths);
    return done;
}

/* A level that does not exist is a slip of the user's, not a bad file. */
static bool names_no_level(const Options *options, Error *error)
{
    DataPaths paths = {};
    char *map = nullptr;
    bool unknown = options->setup.level && data_paths_find(&paths, error) &&
                   !(map = level_find_map(options->setup.level, paths.assets, error));
    free(map);
    data_paths_free(&paths);
    return unknown;
}

static bool play(Options *options, Error *error)
{
    double launched = file_clock();
    DataPaths paths;
    Session *session = nullptr;
    bool done = data_paths_find(&paths, error) &&
                (session = launch_session(options, paths.assets, error)) &&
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
    if (status == STATUS_DONE && names_no_level(&options, &error))
        status = STATUS_BAD_USAGE;
    if (status == STATUS_DONE && !run(&options, &error))
        status = STATUS_BAD_FILE;
    if (status != STATUS_DONE)
        fprintf(stderr, "gambol: %s\n", error.message);
    setup_free(&options.setup);
    return (int)status;
}
