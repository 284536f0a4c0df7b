#include "sheet_file.h"

#include "readers.h"

#include "gambol/file.h"

#include <string.h>

typedef struct {
    Draft *draft;
    Sections sections;
    int art_lines[MOST_ARTS]; /* where each art is first spoken of */
} SheetFile;

static const char *const view_names[] = {"side", "top", nullptr};

static bool set_art(SheetFile *file, const char *name, const IniEntry *entry, Error *error)
{
    static const char *const keys[] = {"file",   "frame",       "margin",    "spacing", "layout",
                                       "facing", "transparent", "character", nullptr};
    Draft *draft = file->draft;
    Art *art = draft_find_art(draft, name);
    int key;
    if ((!art && !(art = draft_add_art(draft, name, error))) ||
        !text_to_choice(entry->key, keys, &key, error))
        return false;
    int *line = &file->art_lines[art - draft->arts];
    *line = *line && key != 0 ? *line : entry->line;
    if (key != 0)
        return sheet_option_set(&art->options, entry->key, entry->value, error);
    art->path = sections_find_file(&file->sections, entry->value, error);
    return art->path != nullptr;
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
    static const char *const keys[] = {"box", "feet", nullptr};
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
    for (int i = 0; i < file->sections.count; i++) {
        const Section *section = &file->sections.items[i];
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
    int length = (int)(strlen(file->sections.path) - strlen(".sheet"));
    if (text_ends_with(file->sections.path, ".sheet")) {
        body->path =
            draft_keep(file->draft, text_format("%.*s", length, file->sections.path), error);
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
    for (int i = 0; i < file->sections.count; i++) {
        const Section *section = &file->sections.items[i];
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
        int line = file->art_lines[i];
        if (!art_read(draft, art, error))
            return line && FAIL_IN(error, "line %d", line);
        const char *path = file->sections.path;
        art->named_at =
            line ? draft_keep(draft, text_format("%s: line %d", path, line), error) : path;
        if (!art->named_at)
            return false;
    }
    return true;
}

static bool interpret(SheetFile *file, const SheetOptions *given, Error *error)
{
    if (!read_settings(file, error) || !find_body(file, error))
        return false;
    sheet_options_overrule(&file->draft->body->options, given);
    file->draft->wants_head |= draft_find_art(file->draft, "head") != nullptr;
    return read_arts(file, error) &&
           sheet_file_add_clips(file->draft, file->sections.items, file->sections.count, error);
}

bool sheet_file_read(Draft *draft, const char *path, const SheetOptions *given, Error *error)
{
    SheetFile file = {.draft = draft, .sections = {.draft = draft, .path = path}};
    draft_say(draft, &draft->sheet->files, "%s", path);
    bool done = sections_read(&file.sections, nullptr, error) &&
                (interpret(&file, given, error) || FAIL_IN(error, "%s", path));
    sections_free(&file.sections);
    return done;
}
