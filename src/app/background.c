#include "background.h"

#include "gambol/file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#ifdef __linux__
#include <errno.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

/* A save is often several steps, so the loop is woken once they pause, or have gone on too long. */
enum { POLLING_MS = 50, SETTLING_MS = 10, MOST_SETTLING_MS = 40 };

struct Watcher {
    Uint32 event_type;
    SDL_Thread *thread;
    SDL_atomic_t polling, stopping;
    int changes, bell; /* inotify, and what interrupts the wait for it */
};

struct Errand {
    Uint32 event_type;
    SDL_Thread *thread;
    int process, pipe;
    SDL_atomic_t done;
    bool succeeded;
    Error error;
};

static double seconds_of(struct timespec time)
{
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

double file_clock(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return seconds_of(now);
}

FileStamp file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileStamp){0};
#ifdef __linux__
    return (FileStamp){seconds_of(status.st_ctim), status.st_size, (int64_t)status.st_ino};
#else
    return (FileStamp){(double)status.st_mtime, status.st_size, (int64_t)status.st_ino};
#endif
}

static void wake_loop(Uint32 event_type)
{
    SDL_PushEvent(&(SDL_Event){.type = event_type});
}

#ifdef __linux__

static void ring_bell(const Watcher *watcher)
{
    eventfd_write(watcher->bell, 1);
}

static void open_changes(Watcher *watcher)
{
    watcher->changes = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    watcher->bell = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    SDL_AtomicSet(&watcher->polling, watcher->changes < 0 || watcher->bell < 0);
}

static void close_changes(const Watcher *watcher)
{
    close(watcher->changes);
    close(watcher->bell);
}

static void wait_for_change(Watcher *watcher)
{
    struct pollfd sources[] = {{watcher->changes, POLLIN, 0}, {watcher->bell, POLLIN, 0}};
    poll(sources, 2, SDL_AtomicGet(&watcher->polling) ? POLLING_MS : -1);
    eventfd_read(watcher->bell, &(eventfd_t){0});
    char events[4096];
    for (Uint64 end = SDL_GetTicks64() + MOST_SETTLING_MS;
         read(watcher->changes, events, sizeof events) > 0 && SDL_GetTicks64() < end;)
        poll(sources, 1, SETTLING_MS);
}

/* Folders are watched, because saving by renaming replaces the file. Takes over the path. */
static void watch_nearest_folder(Watcher *watcher, char *path)
{
    const uint32_t kinds =
        IN_ONLYDIR | IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_ATTRIB | IN_MOVE_SELF;
    while (path && inotify_add_watch(watcher->changes, path, kinds) < 0) {
        char *slash = strrchr(path, '/');
        if (errno == ENOSPC || errno == EACCES) {
            SDL_AtomicSet(&watcher->polling, true);
            ring_bell(watcher);
            break;
        }
        if (!slash || (slash == path && !slash[1]))
            break;
        slash[slash == path] = '\0';
    }
    free(path);
}

void watcher_add(Watcher *watcher, const char *path)
{
    if (SDL_AtomicGet(&watcher->polling))
        return;
    watch_nearest_folder(watcher, text_format("%s%s", *path == '/' ? "" : "./", path));
    /* Where a link leads. */
    watch_nearest_folder(watcher, realpath(path, NULL));
}

static int await_process(void *context)
{
    Errand *errand = context;
    int status = 1;
    while (waitpid(errand->process, &status, 0) < 0 && errno == EINTR)
        continue;
    errand->succeeded = status == 0;
    if (read(errand->pipe, &errand->error, sizeof errand->error) != sizeof errand->error)
        error_set(&errand->error, "saving was cut short");
    close(errand->pipe);
    SDL_AtomicSet(&errand->done, true);
    wake_loop(errand->event_type);
    return 0;
}

/* A forked process has the game as it stands, however the map and the sheet change meanwhile. */
static bool run_aside(Errand *errand, Chore *chore, const void *context, const char *path)
{
    enum { POLITENESS = 10 };
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    errand->process = fork();
    if (errand->process == 0) {
        setpriority(PRIO_PROCESS, 0, POLITENESS);
        bool done = chore(context, path, &errand->error);
        _exit(write(ends[1], &errand->error, sizeof errand->error) < 0 || !done);
    }
    close(ends[1]);
    errand->pipe = ends[0];
    if (errand->process < 0)
        close(ends[0]);
    else if (!(errand->thread = SDL_CreateThread(await_process, "errand", errand)))
        await_process(errand);
    return errand->process > 0;
}

#else

static void ring_bell(const Watcher *watcher)
{
    (void)watcher;
}

static void open_changes(Watcher *watcher)
{
    (void)watcher;
}

static void close_changes(const Watcher *watcher)
{
    (void)watcher;
}

static void wait_for_change(Watcher *watcher)
{
    (void)watcher;
    SDL_Delay(POLLING_MS);
}

void watcher_add(Watcher *watcher, const char *path)
{
    (void)watcher, (void)path;
}

static bool run_aside(Errand *errand, Chore *chore, const void *context, const char *path)
{
    (void)errand, (void)chore, (void)context, (void)path;
    return false;
}

#endif

static int keep_watch(void *context)
{
    Watcher *watcher = context;
    while (!SDL_AtomicGet(&watcher->stopping)) {
        wait_for_change(watcher);
        wake_loop(watcher->event_type);
    }
    return 0;
}

Watcher *watcher_start(Uint32 event_type)
{
    Watcher *watcher = calloc(1, sizeof *watcher);
    if (!watcher)
        return NULL;
    watcher->event_type = event_type;
    open_changes(watcher);
    watcher->thread = SDL_CreateThread(keep_watch, "watcher", watcher);
    if (watcher->thread)
        return watcher;
    watcher_stop(watcher);
    return NULL;
}

void watcher_stop(Watcher *watcher)
{
    if (!watcher)
        return;
    SDL_AtomicSet(&watcher->stopping, true);
    ring_bell(watcher);
    SDL_WaitThread(watcher->thread, NULL);
    close_changes(watcher);
    free(watcher);
}

Errand *errand_start(Chore *chore, const void *context, const char *path, Uint32 event_type)
{
    Errand *errand = calloc(1, sizeof *errand);
    if (!errand)
        return NULL;
    errand->event_type = event_type;
    if (!run_aside(errand, chore, context, path)) {
        errand->succeeded = chore(context, path, &errand->error);
        SDL_AtomicSet(&errand->done, true);
        wake_loop(event_type);
    }
    return errand;
}

bool errand_is_done(Errand *errand)
{
    return SDL_AtomicGet(&errand->done);
}

bool errand_finish(Errand *errand, Error *error)
{
    SDL_WaitThread(errand->thread, NULL);
    bool succeeded = errand->succeeded;
    *error = errand->error;
    free(errand);
    return succeeded;
}
