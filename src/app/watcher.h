/* Waits beside the loop for files to change, and wakes it with an SDL event of the type that it is
 * given. Where the system reports no changes, a timer stands in. */
#pragma once

#include <SDL.h>

/* Differs whenever the file has changed. Zero for one that is missing. */
typedef struct {
    double changed_at; /* on the clock of file_clock */
    int64_t size, inode;
} FileStamp;

FileStamp file_stamp(const char *path);
double file_clock(void);

typedef struct Watcher Watcher;

/* Null if no thread can be started. */
Watcher *watcher_start(Uint32 event_type);
void watcher_stop(Watcher *watcher);
/* From now on, an event follows any change to this file or folder, which need not exist; some come
 * without one. Add it again after each, since the folders on the way to it may be new. */
void watcher_add(Watcher *watcher, const char *path);
