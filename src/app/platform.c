#include "platform.h"

#include "gambol/file.h"

#include <SDL.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

bool data_paths_find(DataPaths *paths, Error *error)
{
    static const char *const places[] = {"", GAMBOL_DATA_FROM_BIN "/"};
    char *program_folder = SDL_GetBasePath();
    bool found = false;
    *paths = (DataPaths){};
    for (size_t i = 0; program_folder && !found && i < SDL_arraysize(places); i++) {
        data_paths_free(paths);
        paths->assets = text_format("%s%sassets", program_folder, places[i]);
        paths->font = text_format("%s%sfont.ttf", program_folder, places[i]);
        found = paths->assets && paths->font && path_is_folder(paths->assets) &&
                path_is_file(paths->font);
    }
    SDL_free(program_folder);
    return found || FAIL(error, "assets/ and font.ttf are neither beside the program nor in %s",
                         GAMBOL_DATA_FROM_BIN);
}

void data_paths_free(DataPaths *paths)
{
    free(paths->assets);
    free(paths->font);
    *paths = (DataPaths){};
}

static char *players_file(const char *variable, const char *usual_folder, const char *name)
{
    const char *folder = getenv(variable), *home = getenv("HOME");
    if (folder && *folder == '/')
        return text_format("%s/gambol/%s", folder, name);
    return home && *home ? text_format("%s/%s/gambol/%s", home, usual_folder, name) : nullptr;
}

char *platform_settings_path(void)
{
    return players_file("XDG_CONFIG_HOME", ".config", "settings.ini");
}

char *platform_progress_path(void)
{
    return players_file("XDG_DATA_HOME", ".local/share", "progress.ini");
}

bool platform_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

static void ask_to_end(int)
{
    raise(SIGTERM);
}

void platform_survive_hangup(void)
{
    if (signal(SIGHUP, ask_to_end) == SIG_IGN)
        signal(SIGHUP, SIG_IGN);
}
