#include "corrections.h"

#include <string.h>

#define NUDGE_ENDING ".nudge"

static bool fail_as_misplaced(Error *error)
{
    return FAIL(error, "corrections hold only the art's options under [sheet], the file of "
                       "[art head] and nudges; put this in a sheet file of your own");
}

static bool read_option(const Sections *file, const Section *section, const IniEntry *entry,
                        SheetOptions *options, Error *error)
{
    if (section->kind == SECTION_CLIP)
        return text_ends_with(entry->key, NUDGE_ENDING) || fail_as_misplaced(error);
    if (section->kind == SECTION_ART && text_equal(section->name, "head") &&
        text_equal(entry->key, "file"))
        return (options->head = sections_find_file(file, entry->value, error)) != nullptr;
    if (section->kind != SECTION_SHEET || text_equal(entry->key, "head"))
        return fail_as_misplaced(error);
    return text_equal(entry->key, "version") ||
           sheet_option_set(options, entry->key, entry->value, error);
}

bool corrections_read_options(const Sections *file, SheetOptions *options, Error *error)
{
    for (int i = 0; i < file->count; i++) {
        const Section *section = &file->items[i];
        for (int j = 0; j < section->entry_count; j++)
            if (!read_option(file, section, &section->entries[j], options, error))
                return FAIL_IN(error, "%s: line %d", file->path, section->entries[j].line);
    }
    return true;
}

static void warn_of_loss(const Sections *file, int line, const char *kind, const char *name)
{
    draft_say(file->draft, &file->draft->sheet->warnings,
              "%s: line %d: there is no %s '%.60s' to nudge", file->path, line, kind, name);
}

static bool read_nudge(const Sections *file, const IniEntry *entry, Values *nudges, Error *error)
{
    char *name = entry_text(file->draft, entry->key, error);
    if (!name)
        return false;
    name[strlen(name) - strlen(NUDGE_ENDING)] = '\0';
    int layer = draft_find_layer(file->draft, name);
    if (layer < 0)
        warn_of_loss(file, entry->line, "layer", name);
    return layer < 0 || points_parse(file->draft, entry->value, &nudges[layer], error);
}

static bool nudge_clip(const Sections *file, const Section *section, Error *error)
{
    Draft *draft = file->draft;
    Values *nudges = draft_allocate(draft, draft->outline.layer_count, sizeof *nudges, error);
    if (!nudges)
        return false;
    for (int i = 0; i < section->entry_count; i++)
        if (!read_nudge(file, &section->entries[i], nudges, error))
            return FAIL_IN(error, "%s: line %d", file->path, section->entries[i].line);
    bool found = false;
    for (Reel *reel = art_find_reel(draft->body, section->name); reel;
         reel = art_next_namesake(draft->body, reel)) {
        if (reel->views != section->views)
            continue;
        if (reel->corrections)
            return FAIL(error, "%s: line %d: the clip '%s' was given already", file->path,
                        section->entries[0].section_line, section->name);
        reel->corrections = nudges;
        found = true;
    }
    if (!found)
        warn_of_loss(file, section->entries[0].section_line, "clip", section->name);
    return true;
}

bool corrections_nudge(const Sections *file, Error *error)
{
    const Art *body = file->draft->body;
    for (int i = 0; i < body->reel_count; i++)
        body->reels[i].corrections = nullptr;
    for (int i = 0; i < file->count; i++)
        if (file->items[i].kind == SECTION_CLIP && !nudge_clip(file, &file->items[i], error))
            return false;
    return true;
}
