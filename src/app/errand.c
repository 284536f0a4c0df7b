#include "errand.h"

#include "gambol/system.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLITENESS = 10 };

typedef struct {
    bool succeeded;
    Error error;
} Outcome;

struct Errand {
    Uint32 event_type;
    SDL_Thread *thread;
    int process, pipe;
    SDL_atomic_t done;
    Outcome outcome;
};

static void announce_end(Errand *errand)
{
    SDL_AtomicSet(&errand->done, true);
    SDL_PushEvent(&(SDL_Event){.type = errand->event_type});
}

static int await_process(void *context)
{
    Errand *errand = context;
    while (waitpid(errand->process, nullptr, 0) < 0 && errno == EINTR)
        continue;
    if (read(errand->pipe, &errand->outcome, sizeof(Outcome)) != sizeof(Outcome))
        errand->outcome.succeeded = FAIL(&errand->outcome.error, "saving was cut short");
    close(errand->pipe);
    announce_end(errand);
    return 0;
}

static bool run_aside(Errand *errand, Chore *chore, const void *context, const char *path)
{
    int ends[2];
    if (!system_can_fork() || pipe(ends) != 0)
        return false;
    errand->process = fork();
    if (errand->process == 0) {
        setpriority(PRIO_PROCESS, 0, POLITENESS);
        errand->outcome.succeeded = chore(context, path, &errand->outcome.error);
        _exit(write(ends[1], &errand->outcome, sizeof(Outcome)) < 0);
    }
    close(ends[1]);
    errand->pipe = ends[0];
    if (errand->process < 0)
        close(ends[0]);
    else if (!(errand->thread = SDL_CreateThread(await_process, "errand", errand)))
        await_process(errand);
    return errand->process > 0;
}

Errand *errand_start(Chore *chore, const void *context, const char *path, Uint32 event_type)
{
    Errand *errand = calloc(1, sizeof *errand);
    if (!errand)
        return nullptr;
    errand->event_type = event_type;
    if (!run_aside(errand, chore, context, path)) {
        errand->outcome.succeeded = chore(context, path, &errand->outcome.error);
        announce_end(errand);
    }
    return errand;
}

bool errand_is_done(Errand *errand)
{
    return SDL_AtomicGet(&errand->done);
}

bool errand_finish(Errand *errand, Error *error)
{
    SDL_WaitThread(errand->thread, nullptr);
    bool succeeded = errand->outcome.succeeded;
    *error = errand->outcome.error;
    free(errand);
    return succeeded;
}
