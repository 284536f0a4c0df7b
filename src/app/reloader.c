#include "reloader.h"

#include "gambol/array.h"
#include "gambol/characters.h"
#include "gambol/file.h"

#include <stdlib.h>
#include <string.h>

static void forget_files(Subject *subject)
{
    for (int i = 0; i < subject->file_count; i++)
        free(subject->files[i].path);
    free(subject->files);
    subject->files = nullptr;
    subject->file_count = 0;
}

void reloader_free(Reloader *reloader)
{
    watcher_stop(reloader->watcher);
    for (int i = 0; i < SUBJECT_COUNT; i++)
        forget_files(&reloader->subjects[i]);
}

/* The list is mostly as it was, so the search starts where the file is likely to be. */
static const WatchedFile *find_file(const Subject *subject, const char *path, int likely)
{
    for (int i = 0; i < subject->file_count; i++) {
        const WatchedFile *file = &subject->files[(likely + i) % subject->file_count];
        if (strcmp(file->path, path) == 0)
            return file;
    }
    return nullptr;
}

/* A file that was not watched while it was read may have changed since, unless it is too old to
 * have. So the watching starts with one check, in which such a file counts as changed. */
static void add_file(const Reloader *reloader, Subject *subject, const Subject *before,
                     const char *path)
{
    const WatchedFile *known = find_file(before, path, subject->file_count);
    FileStamp stamp = known ? known->stamp : file_stamp(path);
    if (!known && stamp.changed_at >= reloader->last_look)
        stamp.size = -1;
    char *copy = strdup(path);
    WatchedFile *file = copy ? ARRAY_APPEND(subject->files, subject->file_count) : nullptr;
    if (file)
        *file = (WatchedFile){copy, stamp};
    else
        free(copy);
}

static void ask_for_check(Reloader *reloader)
{
    if (!reloader->watcher)
        reloader->watcher = watcher_start(reloader->event_type);
    SDL_PushEvent(&(SDL_Event){.type = reloader->event_type});
}

/* Either list may be null. Those that are awaited need not exist. */
static void follow(Reloader *reloader, Subject *subject, unsigned edition, const TextList *files,
                   const TextList *awaited)
{
    if (subject->edition == edition)
        return;
    Subject before = *subject;
    *subject = (Subject){.edition = edition};
    for (int i = 0; files && i < files->count; i++)
        add_file(reloader, subject, &before, files->items[i]);
    for (int i = 0; files && awaited && i < awaited->count; i++)
        add_file(reloader, subject, &before, awaited->items[i]);
    forget_files(&before);
    if (files)
        ask_for_check(reloader);
}

void reloader_follow(Reloader *reloader, const Session *session)
{
    const Sheet *sheet = session->sheet;
    bool own_map =
        session->venue.map_path && !text_starts_with(session->venue.map_path, session->assets);
    bool own_sheet =
        sheet && (!character_is_built_in(session->sheet_name) || session->setup.sheet_options.head);
    follow(reloader, &reloader->subjects[SUBJECT_MAP], session->map_edition,
           own_map ? &session->venue.map->files : nullptr, nullptr);
    follow(reloader, &reloader->subjects[SUBJECT_SHEET], session->sheet_edition,
           own_sheet ? &sheet->files : nullptr, sheet ? &sheet->awaited : nullptr);
    reloader->last_look = file_clock();
}

static bool has_changed(const Reloader *reloader, Subject *subject)
{
    bool changed = false;
    for (WatchedFile *file = subject->files; file && file < subject->files + subject->file_count;
         file++) {
        if (reloader->watcher)
            watcher_add(reloader->watcher, file->path);
        FileStamp stamp = file_stamp(file->path);
        changed |= stamp.changed_at != file->stamp.changed_at || stamp.size != file->stamp.size ||
                   stamp.inode != file->stamp.inode;
        file->stamp = stamp;
    }
    return changed;
}

static void watch_also(Reloader *reloader, Subject *subject, const char *path)
{
    if (path && !find_file(subject, path, 0)) {
        add_file(reloader, subject, &(Subject){}, path);
        ask_for_check(reloader);
    }
}

/* A broken save may be mended in a file that the last good one never named. An error names every
 * file on the way to its cause, each followed by a colon, and quotes one that the last of them
 * refers to in vain. */
static void watch_files_named(Reloader *reloader, Subject *subject, Error fault)
{
    char *part = fault.message;
    const char *holder = "";
    for (char *end; (end = strstr(part, ": ")); part = end + 2) {
        *end = '\0';
        if (strpbrk(part, "./") && !strchr(part, '"')) {
            holder = part;
            watch_also(reloader, subject, holder);
        }
    }
    char *quoted = strpbrk(part, "\"'");
    const char *reference = quoted ? text_next_word(&quoted, (char[]){*quoted, '\0'}) : nullptr;
    char *path = reference ? path_beside(holder, reference) : nullptr;
    watch_also(reloader, subject, path);
    free(path);
}

static void load_again(Reloader *reloader, Subject *subject, Session *session, CommandKind kind)
{
    /* The session lets go of its own name for the file. */
    char *name = strdup(kind == COMMAND_MAP ? session->venue.map_path : session->sheet_name);
    Error error;
    if (name && !session_command(session, &(Command){kind, .name = name}, &error)) {
        subject->fault = error;
        watch_files_named(reloader, subject, error);
    }
    free(name);
}

unsigned reloader_check(Reloader *reloader, Session *session)
{
    unsigned changed = 0;
    for (int i = 0; i < SUBJECT_COUNT; i++) {
        reloader_follow(reloader, session);
        if (has_changed(reloader, &reloader->subjects[i])) {
            load_again(reloader, &reloader->subjects[i], session,
                       i == SUBJECT_MAP ? COMMAND_MAP : COMMAND_SHEET);
            changed |= 1U << i;
        }
    }
    reloader_follow(reloader, session);
    return changed;
}
