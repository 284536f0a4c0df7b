/* What the player has done in each level: an INI file in the data folder, of whole numbers only,
 * so that no locale can change it. docs/game.md gives the format. Records only ever get better. */
#pragma once

#include "gambol/error.h"

enum { PROGRESS_VERSION = 1, PROGRESS_MOST_LEVELS = 1000 };

/* Zeroed, the level has not been won. */
typedef struct {
    int ticks, assisted_ticks; /* the best time without assists, and with; 0 for none */
    int gems, gem_count;       /* the most that one win collected, and how many there are */
} Record;

typedef struct {
    char *level;
    Record record;
} ProgressEntry;

/* Zeroed, nothing has been won. */
typedef struct {
    ProgressEntry *entries;
    int count;
} Progress;

/* A file that does not exist gives no progress. So does a bad one, with the error. */
bool progress_load(Progress *progress, const char *path, Error *error);
/* Merges this progress into the file's, which another run of the game may have added to. A file
 * that progress_load refuses is left alone. */
bool progress_save(const Progress *progress, const char *path, Error *error);
void progress_free(Progress *progress);

Record progress_record(const Progress *progress, const char *level);
/* Keeps the better of each figure. */
bool progress_add(Progress *progress, const char *level, Record record, Error *error);

static inline bool record_is_won(Record record)
{
    return record.ticks > 0 || record.assisted_ticks > 0;
}
