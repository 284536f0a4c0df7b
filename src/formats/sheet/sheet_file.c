#include "sheet_file.h"

#include "readers.h"

#include "gambol/array.h"
#include "gambol/file.h"

#include <stdlib.h>
#include <string.h>

enum { VERSION = 1, MOST_SECTION_ENTRIES = 8 * MOST_LAYERS };

typedef struct {
    Draft *draft;
    const char *path;
    Section *sections;
    int section_count;
    int art_lines[MOST_ARTS]; /* where each art is first spoken of */
} SheetFile;

static const char *const view_names[] = {"side", "top", NULL};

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
        return FAIL(error, "a sheet file starts with [sheet] and version = %d", VERSION);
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
    int version;
    if (!text_equal(entry->section, "sheet") || !text_equal(entry->key, "version"))
        return FAIL(error, "a sheet file starts with [sheet] and version = %d", VERSION);
    if (!text_to_int(entry->value, 1, 1000000, &version, error))
        return FAIL_IN(error, "version");
    return version <= VERSION ||
           FAIL(error, "version %d needs a later Gambol; this one reads %d", version, VERSION);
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
    SheetFile *file = user;
    if (file->section_count == 0 && !check_version(entry, error))
        return false;
    Section *section = file->section_count ? &file->sections[file->section_count - 1] : NULL;
    if (!section || section->entries[0].section_line != entry->section_line) {
        if (file->section_count == MOST_REELS)
            return FAIL(error, "there are more sections than the limit of %d", MOST_REELS);
        section = ARRAY_APPEND(file->sections, file->section_count);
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
        (IniEntry){NULL, entry_text(file->draft, entry->key, error),
                   entry_text(file->draft, entry->value, error), entry->line, entry->section_line};
    return kept->key && kept->value;
}

static bool set_file(SheetFile *file, Art *art, const char *value, Error *error)
{
    char *name = entry_text(file->draft, value, error);
    if (!name)
        return false;
    size_t length = strlen(name);
    if (length >= 2 && name[0] == '"' && name[length - 1] == '"') {
        name[length - 1] = '\0';
        name++;
    }
    if (!*name)
        return FAIL(error, "no file is named");
    char *found = file_finder_find(&file->draft->finder, file->path, name);
    art->path = draft_keep(file->draft, found ? found : path_beside(file->path, name), error);
    return art->path != NULL;
}

static bool set_art(SheetFile *file, const char *name, const IniEntry *entry, Error *error)
{
    static const char *const keys[] = {"file",   "frame",       "margin",    "spacing", "layout",
                                       "facing", "transparent", "character", NULL};
    Draft *draft = file->draft;
    Art *art = draft_find_art(draft, name);
    int key;
    if ((!art && !(art = draft_add_art(draft, name, error))) ||
        !text_to_choice(entry->key, keys, &key, error))
        return false;
    int *line = &file->art_lines[art - draft->arts];
    *line = *line && key != 0 ? *line : entry->line;
    return key == 0 ? set_file(file, art, entry->value, error)
                    : sheet_option_set(&art->options, entry->key, entry->value, error);
}

static bool set_sheet(SheetFile *file, const IniEntry *entry, Error *error)
{
    Draft *draft = file->draft;
    if (text_equal(entry->key, "version"))
        return true;
    if (text_equal(entry->key, "layers"))
        return layers_parse(draft, entry->value, true, &draft->outline.order, error);
    if (!text_equal(entry->key, "view"))
        return set_art(file, "body", entry, error);
    int view;
    draft->outline.has_view = text_to_choice(entry->value, view_names, &view, error);
    if (draft->outline.has_view)
        draft->outline.view = (View)view;
    return draft->outline.has_view;
}

static bool set_view(Draft *draft, View view, const IniEntry *entry, Error *error)
{
    static const char *const keys[] = {"box", "feet", NULL};
    int key;
    double feet[2];
    if (!text_to_choice(entry->key, keys, &key, error))
        return false;
    if (key == 0)
        return text_to_size(entry->value, PICTURE_MOST_SIDE, &draft->outline.box[view], error);
    if (!text_to_numbers(entry->value, 2, PICTURE_MOST_SIDE, feet, error))
        return false;
    draft->outline.feet[view] = (Mark){true, {(int)lround(feet[0]), (int)lround(feet[1])}};
    return true;
}

static bool set_entry(SheetFile *file, const Section *section, const IniEntry *entry, Error *error)
{
    View view = section->views == 1U << VIEW_TOP ? VIEW_TOP : VIEW_SIDE;
    if (section->kind == SECTION_SHEET)
        return set_sheet(file, entry, error);
    if (section->kind == SECTION_ART)
        return set_art(file, section->name, entry, error);
    return section->kind == SECTION_CLIP || set_view(file->draft, view, entry, error);
}

static bool read_settings(SheetFile *file, Error *error)
{
    if (file->section_count == 0)
        return FAIL(error, "a sheet file starts with [sheet] and version = %d", VERSION);
    for (int i = 0; i < file->section_count; i++) {
        const Section *section = &file->sections[i];
        for (int j = 0; j < section->entry_count; j++)
            if (!set_entry(file, section, &section->entries[j], error))
                return FAIL_IN(error, "line %d", section->entries[j].line);
    }
    return true;
}

static bool find_body(SheetFile *file, Error *error)
{
    Art *body = file->draft->body;
    if (body->path)
        return true;
    int length = (int)(strlen(file->path) - strlen(".sheet"));
    if (text_ends_with(file->path, ".sheet")) {
        body->path = draft_keep(file->draft, text_format("%.*s", length, file->path), error);
        if (!body->path)
            return false;
    }
    return (body->path && (path_is_file(body->path) || path_is_folder(body->path))) ||
           FAIL(error, "names no art: add file = PICTURE under [sheet] or [art body]");
}

/* Whether clips list the body's frames, and none asks for a clip by its name. */
static bool lists_all_frames(const SheetFile *file)
{
    bool lists = false;
    for (int i = 0; i < file->section_count; i++) {
        const Section *section = &file->sections[i];
        bool has_body = false;
        for (int j = 0; section->kind == SECTION_CLIP && j < section->entry_count; j++) {
            if (strchr(section->entries[j].value, '"'))
                return false;
            has_body |= text_equal(section->entries[j].key, "body");
        }
        if (section->kind == SECTION_CLIP && !has_body)
            return false;
        lists |= has_body;
    }
    return lists;
}

static bool read_arts(SheetFile *file, Error *error)
{
    Draft *draft = file->draft;
    bool listed = lists_all_frames(file);
    for (int i = (int)(draft->body - draft->arts); i < draft->art_count; i++) {
        Art *art = &draft->arts[i];
        if (!art->path)
            return FAIL(error, "line %d: [art %s] has no file", file->art_lines[i], art->name);
        art->only_frames =
            art == draft->body ? listed : listed && draft_find_layer(draft, art->name) < 0;
        if (!art_read(draft, art, error))
            return file->art_lines[i] ? FAIL_IN(error, "line %d", file->art_lines[i]) : false;
    }
    return true;
}

static bool interpret(SheetFile *file, const SheetOptions *given, Error *error)
{
    if (!read_settings(file, error) || !find_body(file, error))
        return false;
    sheet_options_overrule(&file->draft->body->options, given);
    file->draft->wants_head |= draft_find_art(file->draft, "head") != NULL;
    return read_arts(file, error) &&
           sheet_file_add_clips(file->draft, file->sections, file->section_count, error);
}

bool sheet_file_read(Draft *draft, const char *path, const SheetOptions *given, Error *error)
{
    SheetFile file = {.draft = draft, .path = path};
    draft_say(draft, &draft->sheet->files, "%s", path);
    bool done = (given->unsaved ? ini_text_read(path, given->unsaved, collect, &file, error)
                                : ini_file_read(path, collect, &file, error)) &&
                (interpret(&file, given, error) || FAIL_IN(error, "%s", path));
    for (int i = 0; i < file.section_count; i++)
        free(file.sections[i].entries);
    free(file.sections);
    return done;
}
