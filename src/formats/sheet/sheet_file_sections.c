/* Sorts a sheet file's lines into sections, before any of them is given a meaning. */
#include "sheet_file.h"

#include "readers.h"

#include "gambol/array.h"
#include "gambol/file.h"

#include <stdlib.h>
#include <string.h>

enum { VERSION = 1, MOST_SECTION_ENTRIES = 8 * MOST_LAYERS };

static bool fail_to_start(Error *error)
{
    return FAIL(error, "a sheet file starts with [sheet] and version = %d", VERSION);
}

bool sheet_file_recognise(const char *start)
{
    for (start += strspn(start, " \t\r\n"); *start == ';' || *start == '#';) {
        start += strcspn(start, "\r\n");
        start += strspn(start, " \t\r\n");
    }
    return *start == '[' && text_starts_with(start + 1 + strspn(start + 1, " \t"), "sheet");
}

static bool parse_heading(Draft *draft, const char *heading, Section *section, Error *error)
{
    char *rest = entry_text(draft, heading, error);
    if (!rest)
        return false;
    const char *word = text_next_word(&rest, " \t");
    if (!word)
        return fail_to_start(error);
    bool side = text_equal(word, "side"), top = text_equal(word, "top");
    section->name = text_trim(rest);
    section->views = side || top ? 1U << (top ? VIEW_TOP : VIEW_SIDE) : BOTH_VIEWS;
    bool named = *section->name != '\0';
    if (text_equal(word, "sheet") && !named)
        section->kind = SECTION_SHEET;
    else if (text_equal(word, "art") && named && !strpbrk(section->name, " \t"))
        section->kind = SECTION_ART;
    else if (side || top || (text_equal(word, "clip") && named))
        section->kind = named ? SECTION_CLIP : SECTION_VIEW;
    else
        return FAIL(error,
                    "this is under [%s], which is not one of [sheet], [art NAME], [side], [top], "
                    "[clip NAME], [side NAME], [top NAME]",
                    heading);
    return true;
}

/* The version is checked before all else, since a later one may hold anything. */
static bool check_version(const IniEntry *entry, Error *error)
{
    if (!text_equal(entry->section, "sheet") || !text_equal(entry->key, "version"))
        return fail_to_start(error);
    return text_check_version(entry->value, VERSION, error);
}

static bool check_new_key(const Section *section, const char *key, Error *error)
{
    for (int i = 0; i < section->entry_count; i++)
        if (text_equal(section->entries[i].key, key))
            return FAIL(error, "'%.60s' was given already, on line %d", key,
                        section->entries[i].line);
    return section->entry_count < MOST_SECTION_ENTRIES ||
           FAIL(error, "the section is past the limit of %d keys", MOST_SECTION_ENTRIES);
}

static bool collect(void *user, const IniEntry *entry, Error *error)
{
    Sections *file = user;
    if (file->count == 0 && !check_version(entry, error))
        return false;
    Section *section = file->count ? &file->items[file->count - 1] : nullptr;
    if (!section || section->entries[0].section_line != entry->section_line) {
        if (file->count == MOST_REELS)
            return FAIL(error, "there are more sections than the limit of %d", MOST_REELS);
        section = ARRAY_APPEND(file->items, file->count);
        if (!section)
            return FAIL_NO_MEMORY(error);
        if (!parse_heading(file->draft, entry->section, section, error))
            return false;
    }
    if (!check_new_key(section, entry->key, error))
        return false;
    IniEntry *kept = ARRAY_APPEND(section->entries, section->entry_count);
    if (!kept)
        return FAIL_NO_MEMORY(error);
    *kept =
        (IniEntry){nullptr, entry_text(file->draft, entry->key, error),
                   entry_text(file->draft, entry->value, error), entry->line, entry->section_line};
    return kept->key && kept->value;
}

bool sections_read(Sections *file, const char *text, Error *error)
{
    if (!text && !allowance_take_file(&file->draft->allowance, SHARE_SHEET_TEXT, file->path, error))
        return false;
    return (text ? ini_text_read(file->path, text, collect, file, error)
                 : ini_file_read(file->path, collect, file, error)) &&
           (file->count > 0 || fail_to_start(error) || FAIL_IN(error, "%s", file->path));
}

void sections_free(Sections *file)
{
    for (int i = 0; i < file->count; i++)
        free(file->items[i].entries);
    free(file->items);
}

const char *sections_find_file(const Sections *file, const char *value, Error *error)
{
    char *name = entry_text(file->draft, value, error);
    if (!name)
        return nullptr;
    size_t length = strlen(name);
    if (length >= 2 && name[0] == '"' && name[length - 1] == '"') {
        name[length - 1] = '\0';
        name++;
    }
    if (!*name) {
        error_set(error, "no file is named");
        return nullptr;
    }
    char *found = file_finder_find(&file->draft->finder, file->path, name);
    return draft_keep(file->draft, found ? found : path_beside(file->path, name), error);
}
