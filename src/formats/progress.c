#include "gambol/progress.h"

#include "gambol/array.h"
#include "gambol/file.h"
#include "gambol/ini_draft.h"
#include "gambol/ini_file.h"
#include "gambol/pieces.h"
#include "gambol/text.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define FRESH_TEXT "; Gambol's progress. There are 60 ticks in a second.\nversion = 1\n"

enum { TICKS, ASSISTED_TICKS, GEMS, GEM_COUNT, FIGURE_COUNT };

static const char *const figure_names[] = {"ticks", "assisted_ticks", "gems", "gem_count", nullptr};

static int *figure(Record *record, int which)
{
    int *const figures[] = {&record->ticks, &record->assisted_ticks, &record->gems,
                            &record->gem_count};
    return figures[which];
}

static Record *find(const Progress *progress, const char *level)
{
    for (int i = 0; i < progress->count; i++)
        if (text_equal(progress->entries[i].level, level))
            return &progress->entries[i].record;
    return nullptr;
}

static Record *find_or_add(Progress *progress, const char *level, Error *error)
{
    Record *known = find(progress, level);
    if (known)
        return known;
    if (progress->count == PROGRESS_MOST_LEVELS) {
        error_set(error, "the limit is %d levels", PROGRESS_MOST_LEVELS);
        return nullptr;
    }
    char *name = strdup(level);
    ProgressEntry *entry = name ? ARRAY_APPEND(progress->entries, progress->count) : nullptr;
    if (!entry) {
        free(name);
        error_set(error, "out of memory");
        return nullptr;
    }
    entry->level = name;
    return &entry->record;
}

static bool take_entry(void *user, const IniEntry *entry, Error *error)
{
    if (text_equal(entry->key, "version"))
        return text_check_version(entry->value, PROGRESS_VERSION, error);
    if (!*entry->section)
        return FAIL(error, "'%.40s' must be under a level's name, as in [first-steps]", entry->key);
    int which;
    Record *record;
    return text_to_choice(entry->key, figure_names, &which, error) &&
           (record = find_or_add(user, entry->section, error)) &&
           text_to_int(entry->value, 0, which >= GEMS ? MOST_PIECES : INT_MAX,
                       figure(record, which), error);
}

bool progress_load(Progress *progress, const char *path, Error *error)
{
    *progress = (Progress){};
    if (path_is_unused(path) || ini_file_read(path, take_entry, progress, error))
        return true;
    progress_free(progress);
    return false;
}

void progress_free(Progress *progress)
{
    for (int i = 0; i < progress->count; i++)
        free(progress->entries[i].level);
    free(progress->entries);
    *progress = (Progress){};
}

Record progress_record(const Progress *progress, const char *level)
{
    const Record *record = find(progress, level);
    return record ? *record : (Record){};
}

static int better_time(int a, int b)
{
    return a == 0 || (b > 0 && b < a) ? b : a;
}

/* A level may have lost gems since the older record was set. */
static Record better_record(Record older, Record newer)
{
    int gems = older.gems > newer.gems ? older.gems : newer.gems;
    return (Record){better_time(older.ticks, newer.ticks),
                    better_time(older.assisted_ticks, newer.assisted_ticks),
                    gems < newer.gem_count ? gems : newer.gem_count, newer.gem_count};
}

bool progress_add(Progress *progress, const char *level, Record record, Error *error)
{
    Record *kept = find_or_add(progress, level, error);
    if (kept)
        *kept = better_record(*kept, record);
    return kept != nullptr;
}

static void draft_record(IniDraft *draft, const ProgressEntry *entry, Record stored)
{
    Record best = better_record(stored, entry->record);
    for (int i = 0; i < FIGURE_COUNT; i++)
        if (*figure(&best, i) != *figure(&stored, i))
            ini_draft_set_number(draft, entry->level, figure_names[i], *figure(&best, i));
}

bool progress_save(const Progress *progress, const char *path, Error *error)
{
    Progress stored;
    IniDraft draft;
    bool opened =
        progress_load(&stored, path, error) && ini_draft_open(&draft, path, FRESH_TEXT, error);
    if (opened)
        ini_draft_set_number(&draft, "", "version", PROGRESS_VERSION);
    for (int i = 0; opened && i < progress->count; i++)
        draft_record(&draft, &progress->entries[i],
                     progress_record(&stored, progress->entries[i].level));
    progress_free(&stored);
    return opened && ini_draft_save(&draft, error);
}
