/* The calls that only Linux has, each with a portable way beside it. The rest of Gambol needs only
 * POSIX and its libraries. Define GAMBOL_PORTABLE to build the portable ways on Linux too. */
#pragma once

#include <stddef.h>
#include <sys/stat.h>

/* False only where it is certain, and cheap to know, that there is no GPU. */
bool system_may_have_gpu(void);
/* Call before starting SDL's video: spares it needless work and needless complaints. Returns the
 * drivers that are worth trying, or null for all. */
const char *system_prepare_video(void);
/* As malloc, for memory that is filled at once: in huge pages, where there are any. */
void *system_allocate_bulk(size_t size);
/* Call before starting a thread that allocates much. */
void system_prepare_threads(void);
/* Whether a forked copy of a program with threads can go on to allocate and write files. */
bool system_can_fork(void);
struct timespec system_changed_at(const struct stat *status);

/* The system's reports of changes in folders. */
typedef struct {
    int changes, bell;
} FolderNews;

typedef enum { FOLDER_WATCHED, FOLDER_MISSING, FOLDER_REFUSED } FolderAnswer;

/* False if there are no reports to be had. The others can be called either way. */
bool folder_news_open(FolderNews *news);
void folder_news_close(const FolderNews *news);
FolderAnswer folder_news_add(const FolderNews *news, const char *folder);
/* Until a report, an interruption or, unless it is negative, the time. True for a report. */
bool folder_news_await(const FolderNews *news, int milliseconds);
/* From another thread. Without reports, the wait runs its time. */
void folder_news_interrupt(const FolderNews *news);
