#include "gambol/system.h"

#include <stdint.h>
#include <stdlib.h>
#include <time.h>

struct timespec system_changed_at(const struct stat *status)
{
#ifdef __APPLE__
    return status->st_ctimespec;
#else
    return status->st_ctim;
#endif
}

#if defined(__linux__) && !defined(GAMBOL_PORTABLE)

#include <errno.h>
#include <glob.h>
#include <malloc.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <sys/mman.h>
#include <unistd.h>

bool system_may_have_gpu(void)
{
    glob_t devices;
    bool found = glob("/dev/dri/renderD*", 0, nullptr, &devices) == 0;
    globfree(&devices);
    return found || access("/dev/nvidiactl", F_OK) == 0 || access("/dev/dxg", F_OK) == 0;
}

const char *system_prepare_video(void)
{
    if (getenv("WAYLAND_DISPLAY"))
        return nullptr;
    /* Xlib would read five thousand lines of compose sequences, which a game has no use for. */
    setenv("XCOMPOSEFILE", "/dev/null", true);
    return getenv("XDG_RUNTIME_DIR") ? nullptr : "x11,kmsdrm";
}

void *system_allocate_bulk(size_t size)
{
    enum { HUGE_PAGE = 2 << 20 };
    void *memory = nullptr;
    if (size < HUGE_PAGE)
        return malloc(size);
    if (posix_memalign(&memory, HUGE_PAGE, size) == 0)
        madvise(memory, size, MADV_HUGEPAGE);
    return memory;
}

void system_prepare_threads(void)
{
#ifdef __GLIBC__
    /* A thread's own heap grows by one page for each call to the kernel. */
    mallopt(M_ARENA_MAX, 1);
#endif
}

bool system_can_fork(void)
{
    return true;
}

bool folder_news_open(FolderNews *news)
{
    *news = (FolderNews){inotify_init1(IN_NONBLOCK | IN_CLOEXEC),
                         eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)};
    return news->changes >= 0 && news->bell >= 0;
}

void folder_news_close(const FolderNews *news)
{
    close(news->changes);
    close(news->bell);
}

FolderAnswer folder_news_add(const FolderNews *news, const char *folder)
{
    const uint32_t kinds =
        IN_ONLYDIR | IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_ATTRIB | IN_MOVE_SELF;
    if (inotify_add_watch(news->changes, folder, kinds) >= 0)
        return FOLDER_WATCHED;
    return errno == ENOSPC || errno == EACCES ? FOLDER_REFUSED : FOLDER_MISSING;
}

bool folder_news_await(const FolderNews *news, int milliseconds)
{
    struct pollfd sources[] = {{news->changes, POLLIN, 0}, {news->bell, POLLIN, 0}};
    char reports[4096];
    poll(sources, 2, milliseconds);
    eventfd_read(news->bell, &(eventfd_t){});
    return read(news->changes, reports, sizeof reports) > 0;
}

void folder_news_interrupt(const FolderNews *news)
{
    eventfd_write(news->bell, 1);
}

#else

bool system_may_have_gpu(void)
{
    return true;
}

const char *system_prepare_video(void)
{
    return nullptr;
}

void *system_allocate_bulk(size_t size)
{
    return malloc(size);
}

void system_prepare_threads(void)
{
}

bool system_can_fork(void)
{
    return false;
}

bool folder_news_open(FolderNews *)
{
    return false;
}

void folder_news_close(const FolderNews *)
{
}

FolderAnswer folder_news_add(const FolderNews *news, const char *folder)
{
    (void)news, (void)folder;
    return FOLDER_REFUSED;
}

bool folder_news_await(const FolderNews *, int milliseconds)
{
    nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1'000'000L}, nullptr);
    return false;
}

void folder_news_interrupt(const FolderNews *)
{
}

#endif
