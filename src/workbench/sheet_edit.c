#include "gambol/sheet_edit.h"

#include "gambol/array.h"
#include "gambol/file.h"
#include "gambol/ini_file.h"
#include "sheet_text.h"

#include <stdlib.h>
#include <string.h>

#define FRESH_TEXT "; Written by Gambol's sheet view.\n[sheet]\nversion = 1\n"

static const char *present_text(const SheetEdit *edit)
{
    return edit->versions[edit->current].text;
}

static bool load_text(SheetEdit *edit, const char *text, Error *error)
{
    LiveSheet *live = live_sheet_load(edit->path, &(SheetOptions){.unsaved = text}, error);
    if (!live)
        return false;
    live_sheet_free(edit->live);
    edit->live = live;
    edit->sheet = live_sheet_get(live);
    edit->edition++;
    return true;
}

static bool load_version(SheetEdit *edit, SheetVersion version, Error *error)
{
    if (!edit->live || version.cut != edit->versions[edit->current].cut)
        return load_text(edit, version.text, error);
    bool done = live_sheet_renudge(edit->live, version.text, error);
    edit->edition += done;
    return done;
}

static void forget_versions_from(SheetEdit *edit, int first)
{
    while (edit->version_count > first)
        free(edit->versions[--edit->version_count].text);
}

/* Takes over the text, which is null if memory was short. */
static bool add_version(SheetEdit *edit, SheetVersion version, bool amends, Error *error)
{
    SheetVersion *slot = version.text ? ARRAY_APPEND(edit->versions, edit->version_count) : nullptr;
    edit->version_count -= slot != nullptr;
    if (slot ? !load_version(edit, version, error) : !FAIL_NO_MEMORY(error)) {
        free(version.text);
        return false;
    }
    bool is_first = edit->version_count == 0;
    edit->current += !is_first && !(amends && edit->current > 0);
    forget_versions_from(edit, edit->current);
    edit->versions[edit->version_count++] = version;
    return true;
}

static SheetVersion cut_anew(SheetEdit *edit, char *text)
{
    SheetVersion version = {.cut = ++edit->last_cut};
    version.text = text;
    return version;
}

static SheetVersion copy_present(const SheetEdit *edit)
{
    return (SheetVersion){strdup(present_text(edit)), edit->versions[edit->current].cut};
}

/* Leaves null if there is no such file. */
static bool read_if_there(const char *path, char **text, Error *error)
{
    Bytes bytes = {};
    bool done = !path_is_file(path) || file_read_text(path, INI_MOST_FILE_SIZE, &bytes, error);
    free(*text);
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
    *kept = text ? strdup(text) : nullptr;
}

static bool start_from(SheetEdit *edit, const char *on_disk, const SheetOptions *options,
                       const char *corrections_file, Error *error)
{
    char *text = strdup(on_disk ? on_disk : FRESH_TEXT);
    sheet_text_add_options(&text, options, corrections_file);
    if (!add_version(edit, cut_anew(edit, text), false, error))
        return false;
    keep_copy(&edit->saved, present_text(edit));
    keep_copy(&edit->on_disk, on_disk);
    return true;
}

bool sheet_edit_open(SheetEdit *edit, const Sheet *loaded, const char *path,
                     const SheetOptions *options, Error *error)
{
    *edit = (SheetEdit){};
    keep_copy(&edit->path, path);
    char *on_disk = nullptr;
    bool done = (edit->path || FAIL_NO_MEMORY(error)) &&
                read_if_there(loaded->sheet_file, &edit->description, error) &&
                read_if_there(loaded->corrections_file, &on_disk, error) &&
                start_from(edit, on_disk, options, loaded->corrections_file, error);
    free(on_disk);
    return done;
}

void sheet_edit_close(SheetEdit *edit)
{
    forget_versions_from(edit, 0);
    live_sheet_free(edit->live);
    free(edit->versions);
    free(edit->path);
    free(edit->saved);
    free(edit->on_disk);
    free(edit->description);
    *edit = (SheetEdit){};
}

bool sheet_edit_refresh(SheetEdit *edit, const SheetOptions *options, Error *error)
{
    const char *path = edit->sheet->corrections_file;
    char *on_disk = nullptr;
    bool done = read_if_there(edit->sheet->sheet_file, &edit->description, error) &&
                read_if_there(path, &on_disk, error) &&
                (sheet_edit_is_unsaved(edit) || are_same(on_disk, edit->on_disk)
                     ? load_text(edit, present_text(edit), error)
                     : start_from(edit, on_disk, options, path, error));
    free(on_disk);
    return done;
}

bool sheet_edit_nudge(SheetEdit *edit, PosePart part, Point by, bool amends, Error *error)
{
    SheetVersion version = copy_present(edit);
    sheet_text_add_nudge(&version.text, edit->sheet, part, by);
    return add_version(edit, version, amends, error);
}

bool sheet_edit_correct(SheetEdit *edit, const char *key, const char *value, Error *error)
{
    /* A comment's mark or a line end would make the value something else. */
    if (value && strpbrk(value, ";\r\n"))
        return FAIL(error, "%s: a value cannot hold a semicolon or a line end", key);
    if (value && !sheet_option_set(&(SheetOptions){}, key, value, error))
        return FAIL_IN(error, "%s", key);
    char *text = strdup(present_text(edit));
    sheet_text_set_correction(&text, key, value);
    if (!add_version(edit, cut_anew(edit, text), false, error))
        return false;
    SheetVersion tidied = copy_present(edit);
    sheet_text_drop_stray_nudges(&tidied.text, edit->sheet);
    if (are_same(tidied.text, present_text(edit)))
        free(tidied.text);
    else if (add_version(edit, tidied, true, error))
        error_set(error, "The clips that were nudged are gone, and their nudges with them; undo "
                         "brings them back");
    return true;
}

bool sheet_edit_travel(SheetEdit *edit, int by, Error *error)
{
    int version = edit->current + by;
    if (version < 0 || version >= edit->version_count)
        return FAIL(error, "There is nothing to %s", by < 0 ? "undo" : "redo");
    if (!load_version(edit, edit->versions[version], error))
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
    char *value = sheet_text_get_option(present_text(edit), key);
    return value || !edit->description ? value : sheet_text_get_option(edit->description, key);
}

bool sheet_edit_is_unsaved(const SheetEdit *edit)
{
    return !are_same(present_text(edit), edit->saved);
}

static char *write_numbered(const SheetEdit *edit, const char *ending, const char *text,
                            Error *error)
{
    char *path = file_reserve(edit->sheet->corrections_file, ending, error);
    if (!path || file_replace(path, text, error))
        return path;
    remove(path);
    free(path);
    return nullptr;
}

char *sheet_edit_save_aside(const SheetEdit *edit, Error *error)
{
    return write_numbered(edit, ".unsaved", present_text(edit), error);
}

bool sheet_edit_save(SheetEdit *edit, char **copy, Error *error)
{
    const char *path = edit->sheet->corrections_file, *text = present_text(edit);
    char *found = nullptr;
    *copy = nullptr;
    if (!read_if_there(path, &found, error))
        return false;
    bool is_ours = !found || are_same(found, edit->on_disk);
    bool done = are_same(found, text) ||
                ((is_ours || (*copy = write_numbered(edit, ".old", found, error))) &&
                 file_replace(path, text, error));
    free(found);
    if (done) {
        keep_copy(&edit->saved, text);
        keep_copy(&edit->on_disk, text);
    }
    return done;
}
