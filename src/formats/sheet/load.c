/* Puts a character together from its art, its head, and the files that describe them. */
#include "corrections.h"
#include "readers.h"
#include "stage.h"

#include "gambol/file.h"

#include <stdlib.h>
#include <string.h>

#define SHEET_ENDING ".sheet"

struct LiveSheet {
    Draft draft;
};

/* A body or a head, and what is said of it. Neither of those files need exist. */
typedef struct {
    const char *path, *sheet_file;
    Sections corrections;
    SheetOptions options;
} Source;

static const char *with_ending(Draft *draft, const char *path, const char *old, const char *new,
                               Error *error)
{
    size_t length = strlen(path) - (text_ends_with(path, old) ? strlen(old) : 0);
    while (length > 1 && path[length - 1] == '/')
        length--;
    return draft_keep(draft, text_format("%.*s%s", (int)length, path, new), error);
}

/* Opening corrections opens what they correct. */
static const char *find_corrected(Draft *draft, const char *path, Error *error)
{
    if (!text_ends_with(path, CORRECTIONS_ENDING))
        return path;
    const char *own = with_ending(draft, path, CORRECTIONS_ENDING, SHEET_ENDING, error);
    return !own || path_is_file(own) ? own
                                     : with_ending(draft, path, CORRECTIONS_ENDING, "", error);
}

/* It lies beside the art, under its name; a folder may also hold one of its own name. If there is
 * neither, this is where the first would be. */
static const char *find_sheet_file(Draft *draft, const char *path, Error *error)
{
    if (art_is_sheet_file(path))
        return path;
    const char *beside = with_ending(draft, path, "", SHEET_ENDING, error);
    const char *slash = text_ends_with(path, "/") ? "" : "/";
    const char *within =
        beside ? draft_keep(draft, text_format("%s%s%s", path, slash, path_name(beside)), error)
               : nullptr;
    return within && (path_is_file(beside) || !path_is_file(within)) ? beside : within;
}

/* Free its corrections even if this fails. */
static bool find_source(Draft *draft, const char *path, const SheetOptions *given, Source *source,
                        Error *error)
{
    Sections *corrections = &source->corrections;
    *source = (Source){.corrections.draft = draft};
    if (!(source->path = find_corrected(draft, path, error)) ||
        !(source->sheet_file = find_sheet_file(draft, source->path, error)) ||
        !(corrections->path =
              with_ending(draft, source->sheet_file, SHEET_ENDING, CORRECTIONS_ENDING, error)))
        return false;
    draft_say(draft, &draft->sheet->awaited, "%s", source->sheet_file);
    draft_say(draft, &draft->sheet->awaited, "%s", corrections->path);
    bool is_saved = path_is_file(corrections->path);
    if (is_saved)
        draft_say(draft, &draft->sheet->files, "%s", corrections->path);
    if ((is_saved || given->unsaved) &&
        !(sections_read(corrections, given->unsaved, error) &&
          corrections_read_options(corrections, &source->options, error)))
        return false;
    sheet_options_overrule(&source->options, given);
    return true;
}

/* Into `draft->body`. */
static bool read_source(Draft *draft, const Source *source, Error *error)
{
    if (path_is_file(source->sheet_file))
        return sheet_file_read(draft, source->sheet_file, &source->options, error);
    draft->body->path = source->path;
    draft->body->options = source->options;
    return art_read(draft, draft->body, error);
}

/* They may be why the art does not load. */
static bool blame_corrections(const Source *source, const SheetOptions *given, Error *error)
{
    return source->corrections.count > 0 && !given->unsaved &&
           FAIL_IN(error, "%s", source->corrections.path);
}

/* To what describes it, the head is the body. Only its frames and clips are kept. */
static bool read_head(Draft *draft, const char *path, Error *error)
{
    const SheetOptions none = {};
    draft->sheet->own_frame_count = draft->sheet->frame_count;
    if (!path)
        return true;
    if (!(draft->given_head = draft_add_art(draft, "head", error)))
        return FAIL_IN(error, "%s", path);
    Outline outline = draft->outline;
    draft->body = draft->given_head;
    Source head;
    bool done = find_source(draft, path, &none, &head, error) &&
                (read_source(draft, &head, error) || blame_corrections(&head, &none, error));
    sections_free(&head.corrections);
    draft->body = draft->arts;
    draft->outline = outline;
    return done;
}

static bool read_figure(Draft *draft, const Source *body, Error *error)
{
    Sheet *sheet = draft->sheet;
    if (!(sheet->sheet_file = strdup(body->sheet_file)) ||
        !(sheet->corrections_file = strdup(body->corrections.path)))
        return FAIL_NO_MEMORY(error);
    draft->wants_head = body->options.head != nullptr;
    return (draft->body = draft_add_art(draft, "body", error)) && read_source(draft, body, error) &&
           read_head(draft, body->options.head, error);
}

static void publish(Draft *draft, const Art *art, const TextList *guesses)
{
    for (int i = 0; i < guesses->count; i++) {
        const char *guess = guesses->items[i];
        /* Options reach only the body; for other art the same words are keys of a sheet file. */
        const char *option = strstr(guess, " (--");
        if (art == draft->body || !option)
            draft_say(draft, &draft->sheet->guesses, "%s", guess);
        else
            draft_say(draft, &draft->sheet->guesses, "%s: %.*s (sheet file: %s", art->name,
                      (int)(option - guess), guess, option + strlen(" (--"));
    }
}

static bool finish(Draft *draft, Error *error)
{
    draft->sheet->format = draft->body->format;
    for (int i = 0; i < draft->outline.layer_count; i++)
        draft_say(draft, &draft->sheet->layers, "%s", draft->outline.layers[i]);
    for (int i = 0; i < draft->art_count; i++) {
        const Art *art = &draft->arts[i];
        publish(draft, art, &art->guesses);
        if (art == draft->body || art == draft->given_head)
            publish(draft, art, &art->reel_guesses);
    }
    return draft_assemble(draft, error) && (!draft->short_of_memory || FAIL_NO_MEMORY(error));
}

static void free_clips(Sheet *sheet)
{
    for (int i = 0; i < sheet->clip_count; i++)
        clip_free(&sheet->clips[i]);
    free(sheet->clips);
}

/* Without freeing them. */
static void forget_clips(Draft *draft)
{
    Sheet *sheet = draft->sheet;
    sheet->clips = nullptr;
    sheet->clip_count = sheet->extra_count[VIEW_SIDE] = sheet->extra_count[VIEW_TOP] = 0;
    draft->pose_count = 0;
}

/* Assembly has limits too, so it is tried before any pixels that could wait are made. */
static bool try_assembly(Draft *draft, Error *error)
{
    bool is_waiting = false;
    for (int i = 0; i < draft->art_count; i++)
        is_waiting |= draft->arts[i].make_pixels != nullptr;
    if (!is_waiting)
        return true;
    bool done = draft_assemble(draft, error);
    free_clips(draft->sheet);
    forget_clips(draft);
    for (int i = 0; i < draft->body->reel_count; i++)
        draft->body->reels[i].has_ground = false;
    return done;
}

static bool finish_arts(Draft *draft, Error *error)
{
    for (int i = 0; i < draft->art_count; i++)
        if (!art_finish(draft, &draft->arts[i], error))
            return false;
    return true;
}

static bool load(Draft *draft, const char *path, const SheetOptions *options, Error *error)
{
    Source body = {};
    bool done = draft_start(draft, error) && find_source(draft, path, options, &body, error) &&
                (read_figure(draft, &body, error) || blame_corrections(&body, options, error)) &&
                corrections_nudge(&body.corrections, error);
    sections_free(&body.corrections);
    return done && (try_assembly(draft, error) || FAIL_IN(error, "%s", path)) &&
           finish_arts(draft, error) && (finish(draft, error) || FAIL_IN(error, "%s", path));
}

Sheet *sheet_load(const char *path, const SheetOptions *options, Error *error)
{
    Draft draft;
    bool done = load(&draft, path, options, error);
    draft_free(&draft);
    if (done)
        return draft.sheet;
    sheet_free(draft.sheet);
    return nullptr;
}

LiveSheet *live_sheet_load(const char *path, const SheetOptions *options, Error *error)
{
    LiveSheet *live = calloc(1, sizeof *live);
    if (live ? load(&live->draft, path, options, error) : FAIL_NO_MEMORY(error))
        return live;
    live_sheet_free(live);
    return nullptr;
}

const Sheet *live_sheet_get(const LiveSheet *live)
{
    return live->draft.sheet;
}

static bool assemble_again(Draft *draft, Error *error)
{
    Sheet *sheet = draft->sheet, before = *sheet;
    forget_clips(draft);
    bool done = draft_assemble(draft, error);
    free_clips(done ? &before : sheet);
    if (!done)
        *sheet = before;
    return done;
}

bool live_sheet_renudge(LiveSheet *live, const char *corrections, Error *error)
{
    Draft *draft = &live->draft;
    Sections file = {.draft = draft, .path = draft->sheet->corrections_file};
    bool done = sections_read(&file, corrections, error) &&
                corrections_read_options(&file, &(SheetOptions){}, error) &&
                corrections_nudge(&file, error) && assemble_again(draft, error);
    sections_free(&file);
    return done;
}

void live_sheet_free(LiveSheet *live)
{
    if (!live)
        return;
    draft_free(&live->draft);
    sheet_free(live->draft.sheet);
    free(live);
}

void sheet_free(Sheet *sheet)
{
    if (!sheet)
        return;
    for (int i = 0; i < sheet->picture_count; i++)
        picture_free(&sheet->pictures[i]);
    free_clips(sheet);
    for (int i = 0; i < sheet->tag_count; i++)
        free(sheet->tags[i]);
    free(sheet->pictures);
    free(sheet->frames);
    free(sheet->tags);
    text_list_free(&sheet->characters);
    text_list_free(&sheet->guesses);
    text_list_free(&sheet->warnings);
    text_list_free(&sheet->files);
    text_list_free(&sheet->layers);
    text_list_free(&sheet->awaited);
    free(sheet->sheet_file);
    free(sheet->corrections_file);
    free(sheet);
}
