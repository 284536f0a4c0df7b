/* Loads the user's map and sheet again when a file that they depend on changes. A version that does
 * not load changes nothing, and its error is kept until one does. */
#pragma once

#include "watcher.h"

#include "gambol/session.h"

typedef struct {
    char *path;
    FileStamp stamp; /* from before it was last read */
} WatchedFile;

/* The map, or the sheet. */
typedef struct {
    unsigned edition;
    WatchedFile *files;
    int file_count;
    Error fault; /* empty unless the last save is broken */
} Subject;

enum { SUBJECT_MAP, SUBJECT_SHEET, SUBJECT_COUNT };

typedef struct {
    Uint32 event_type;
    double last_look; /* by file_clock; at first, a time from before anything was loaded */
    Watcher *watcher; /* started when there is first something to watch */
    Subject subjects[SUBJECT_COUNT];
} Reloader;

/* Takes up the session's files, if its map or sheet is another than at the last call. */
void reloader_follow(Reloader *reloader, const Session *session);
/* For when its event comes. Returns a bit for each subject that had changed, for good or ill. */
unsigned reloader_check(Reloader *reloader, Session *session);
void reloader_free(Reloader *reloader);
