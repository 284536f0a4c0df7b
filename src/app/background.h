/* What goes on beside the loop: waiting for files to change, and slow chores. Each wakes the loop
 * with an SDL event of the type that it is given. Linux does both at no cost to the loop; elsewhere
 * a timer stands in for the first, and the loop waits for the second. */
#pragma once

#include "gambol/error.h"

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

typedef struct Errand Errand;
typedef bool Chore(const void *context, const char *path, Error *error);

/* The chore sees memory as it is at this call, and what it changes there is lost. Null if memory is
 * short. */
Errand *errand_start(Chore *chore, const void *context, const char *path, Uint32 event_type);
bool errand_is_done(Errand *errand);
/* Waits for it, frees it, and returns what the chore did. */
bool errand_finish(Errand *errand, Error *error);
