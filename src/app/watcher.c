#include "watcher.h"

#include "gambol/system.h"
#include "gambol/text.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* A save is often several steps, so the loop is woken once they pause, or have gone on too long. */
enum { POLLING_MS = 50, SETTLING_MS = 10, MOST_SETTLING_MS = 40 };

struct Watcher {
    Uint32 event_type;
    SDL_Thread *thread;
    SDL_atomic_t polling, stopping;
    FolderNews news;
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
        return (FileStamp){};
    return (FileStamp){seconds_of(system_changed_at(&status)), status.st_size,
                       (int64_t)status.st_ino};
}

/* Folders are watched, because saving by renaming replaces the file. Takes over the path. */
static void watch_nearest_folder(Watcher *watcher, char *path)
{
    FolderAnswer answer = FOLDER_MISSING;
    while (path && (answer = folder_news_add(&watcher->news, path)) == FOLDER_MISSING) {
        char *slash = strrchr(path, '/');
        if (!slash || (slash == path && !slash[1]))
            break;
        slash[slash == path] = '\0';
    }
    free(path);
    if (answer == FOLDER_REFUSED) {
        SDL_AtomicSet(&watcher->polling, true);
        folder_news_interrupt(&watcher->news);
    }
}

void watcher_add(Watcher *watcher, const char *path)
{
    if (SDL_AtomicGet(&watcher->polling))
        return;
    watch_nearest_folder(watcher, text_format("%s%s", *path == '/' ? "" : "./", path));
    /* Where a link leads. */
    watch_nearest_folder(watcher, realpath(path, nullptr));
}

static int keep_watch(void *context)
{
    Watcher *watcher = context;
    while (!SDL_AtomicGet(&watcher->stopping)) {
        int patience = SDL_AtomicGet(&watcher->polling) ? POLLING_MS : -1;
        bool unsettled = folder_news_await(&watcher->news, patience);
        for (Uint64 end = SDL_GetTicks64() + MOST_SETTLING_MS; unsettled && SDL_GetTicks64() < end;)
            unsettled = folder_news_await(&watcher->news, SETTLING_MS);
        SDL_PushEvent(&(SDL_Event){.type = watcher->event_type});
    }
    return 0;
}

Watcher *watcher_start(Uint32 event_type)
{
    Watcher *watcher = calloc(1, sizeof *watcher);
    if (!watcher)
        return nullptr;
    watcher->event_type = event_type;
    SDL_AtomicSet(&watcher->polling, !folder_news_open(&watcher->news));
    watcher->thread = SDL_CreateThread(keep_watch, "watcher", watcher);
    if (watcher->thread)
        return watcher;
    watcher_stop(watcher);
    return nullptr;
}

void watcher_stop(Watcher *watcher)
{
    if (!watcher)
        return;
    SDL_AtomicSet(&watcher->stopping, true);
    folder_news_interrupt(&watcher->news);
    SDL_WaitThread(watcher->thread, nullptr);
    folder_news_close(&watcher->news);
    free(watcher);
}
