#include "launch.h"

#include "batch.h"
#include "display.h"
#include "gambol/system.h"

#include <locale.h>

/* The main thread's, since some readers keep large arrays there. */
enum { STACK_SIZE = 8 << 20 };

typedef struct {
    Options *options;
    const char *assets;
    Error *error;
    Session *session;
} Loading;

static void load(Loading *loading)
{
    const char *path = loading->options->replay;
    Replay *replay = path ? replay_load(path, loading->error) : nullptr;
    if (replay || !path)
        loading->session =
            session_open(&loading->options->setup, replay, loading->assets, loading->error);
}

static int load_aside(void *loading)
{
    /* While it connects, SDL puts the program in the user's locale, where 1.5 may read as 1. */
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    uselocale(plain);
    load(loading);
    uselocale(LC_GLOBAL_LOCALE);
    freelocale(plain);
    return 0;
}

Session *launch_session(Options *options, const char *assets, Error *error)
{
    Loading loading = {options, assets, error, nullptr};
    SDL_Thread *loader = nullptr;
    if (!options->headless && !batch_has_exports(options)) {
        /* It changes the environment, so it comes before there is a thread. */
        const char *drivers = system_prepare_video();
        if (drivers)
            SDL_SetHint(SDL_HINT_VIDEODRIVER, drivers);
        system_prepare_threads();
        loader = SDL_CreateThreadWithStackSize(load_aside, "loader", STACK_SIZE, &loading);
    }
    if (loader) {
        /* A bad file is the more useful news, so having no display is told later. */
        display_connect(&(Error){});
        SDL_WaitThread(loader, nullptr);
    } else {
        load(&loading);
    }
    return loading.session;
}
