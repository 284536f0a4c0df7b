#include "gambol/sheet_edit.h"

#include "gambol/array.h"
#include "gambol/file.h"
#include "sheet_text.h"

#include <stdlib.h>
#include <string.h>

#define SIGNATURE "; Written by Gambol's sheet view."

enum { MOST_FILE_SIZE = 4 * MEBIBYTE };

static const char *present_text(const SheetEdit *edit)
{
    return edit->versions[edit->current];
}

static bool load_text(SheetEdit *edit, const char *text, Error *error)
{
    Sheet *sheet =
        sheet_load(edit->path, &(SheetOptions){.head = edit->head, .unsaved = text}, error);
    if (!sheet)
        return false;
    sheet_free(edit->sheet);
    edit->sheet = sheet;
    edit->edition++;
    return true;
}

static void forget_versions_from(SheetEdit *edit, int first)
{
    while (edit->version_count > first)
        free(edit->versions[--edit->version_count]);
}

/* Takes over the text, which is null if memory was short. */
static bool add_version(SheetEdit *edit, char *text, bool amends, Error *error)
{
    char **slot = text ? ARRAY_APPEND(edit->versions, edit->version_count) : NULL;
    edit->version_count -= slot != NULL;
    if (slot ? !load_text(edit, text, error) : !FAIL_NO_MEMORY(error)) {
        free(text);
        return false;
    }
    bool is_first = edit->version_count == 0;
    edit->current += !is_first && !(amends && edit->current > 0);
    forget_versions_from(edit, edit->current);
    edit->versions[edit->version_count++] = text;
    return true;
}

/* Leaves null if there is no such file. */
static bool read_sheet_file(const char *path, char **text, Error *error)
{
    Bytes bytes = {0};
    bool done = !path_is_file(path) || file_read_text(path, MOST_FILE_SIZE, &bytes, error);
    *text = bytes.data;
    return done;
}

static bool are_same(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static void keep_copy(char **kept, const char *text)
{
    free(*kept);
    *kept = text ? strdup(text) : NULL;
}

static bool start_from(SheetEdit *edit, const char *on_disk, const SheetOptions *options,
                       const char *sheet_file, Error *error)
{
    char *text = strdup(on_disk ? on_disk : SIGNATURE "\n[sheet]\nversion = 1\n");
    sheet_text_add_options(&text, options, sheet_file);
    if (!add_version(edit, text, false, error))
        return false;
    keep_copy(&edit->saved, present_text(edit));
    keep_copy(&edit->on_disk, on_disk);
    edit->written = false;
    return true;
}

bool sheet_edit_open(SheetEdit *edit, const Sheet *loaded, const char *path,
                     const SheetOptions *options, Error *error)
{
    *edit = (SheetEdit){0};
    keep_copy(&edit->path, path);
    keep_copy(&edit->head, options->head);
    char *on_disk = NULL;
    bool done = (edit->path || FAIL_NO_MEMORY(error)) &&
                read_sheet_file(loaded->sheet_file, &on_disk, error) &&
                start_from(edit, on_disk, options, loaded->sheet_file, error);
    free(on_disk);
    return done;
}

void sheet_edit_close(SheetEdit *edit)
{
    forget_versions_from(edit, 0);
    sheet_free(edit->sheet);
    free(edit->versions);
    free(edit->path);
    free(edit->head);
    free(edit->saved);
    free(edit->on_disk);
    *edit = (SheetEdit){0};
}

bool sheet_edit_refresh(SheetEdit *edit, Error *error)
{
    const char *sheet_file = edit->sheet->sheet_file;
    char *on_disk;
    if (!read_sheet_file(sheet_file, &on_disk, error))
        return false;
    bool done =
        sheet_edit_is_unsaved(edit) || are_same(on_disk, edit->on_disk)
            ? load_text(edit, present_text(edit), error)
            : start_from(edit, on_disk, &(SheetOptions){.head = edit->head}, sheet_file, error);
    free(on_disk);
    return done;
}

bool sheet_edit_nudge(SheetEdit *edit, PosePart part, Point by, bool amends, Error *error)
{
    char *text = strdup(present_text(edit));
    sheet_text_add_nudge(&text, edit->sheet, part, by);
    return add_version(edit, text, amends, error);
}

bool sheet_edit_correct(SheetEdit *edit, const char *key, const char *value, Error *error)
{
    /* A comment's mark or a line end would make the value something else. */
    if (value && strpbrk(value, ";\r\n"))
        return FAIL(error, "%s: a value cannot hold a semicolon or a line end", key);
    if (value && !sheet_option_set(&(SheetOptions){0}, key, value, error))
        return FAIL_IN(error, "%s", key);
    char *text = strdup(present_text(edit));
    sheet_text_set_correction(&text, key, value);
    char *bare = text ? strdup(text) : NULL;
    sheet_text_drop_nudges(&bare, edit->sheet);
    if (add_version(edit, text, false, &(Error){0})) {
        free(bare);
        return true;
    }
    if (!add_version(edit, bare, false, error))
        return false;
    error_set(
        error,
        "The clips that were nudged are gone, and their nudges with them; undo brings them back");
    return true;
}

bool sheet_edit_travel(SheetEdit *edit, int by, Error *error)
{
    int version = edit->current + by;
    if (version < 0 || version >= edit->version_count)
        return FAIL(error, "There is nothing to %s", by < 0 ? "undo" : "redo");
    if (!load_text(edit, edit->versions[version], error))
        return false;
    edit->current = version;
    return true;
}

Point sheet_edit_nudge_of(const SheetEdit *edit, PosePart part)
{
    return sheet_text_get_nudge(present_text(edit), edit->sheet, part);
}

char *sheet_edit_correction(const SheetEdit *edit, const char *key)
{
    return sheet_text_get_correction(present_text(edit), key);
}

bool sheet_edit_is_unsaved(const SheetEdit *edit)
{
    return !are_same(present_text(edit), edit->saved);
}

static char *write_numbered(const SheetEdit *edit, const char *ending, const char *text,
                            Error *error)
{
    char *path = file_reserve(edit->sheet->sheet_file, ending, error);
    if (!path || file_replace(path, text, error))
        return path;
    remove(path);
    free(path);
    return NULL;
}

char *sheet_edit_save_aside(const SheetEdit *edit, Error *error)
{
    return write_numbered(edit, ".unsaved", present_text(edit), error);
}

bool sheet_edit_save(SheetEdit *edit, char **copy, Error *error)
{
    const char *path = edit->sheet->sheet_file, *text = present_text(edit);
    char *found;
    *copy = NULL;
    if (!read_sheet_file(path, &found, error))
        return false;
    bool is_ours = !found || (are_same(found, edit->on_disk) &&
                              (edit->written || text_starts_with(found, SIGNATURE)));
    bool done = are_same(found, text) ||
                ((is_ours || (*copy = write_numbered(edit, ".old", found, error))) &&
                 file_replace(path, text, error));
    edit->written |= done && !are_same(found, text);
    free(found);
    if (done) {
        keep_copy(&edit->saved, text);
        keep_copy(&edit->on_disk, text);
    }
    return done;
}
