#include "likeness.h"
#include "readers.h"
#include "stage.h"

#include "gambol/file.h"

#include <stdlib.h>
#include <string.h>

enum { PEEK_SIZE = 4096 };

typedef bool Reader(Draft *draft, Art *art, Error *error);

static Reader *find_reader(const char *start)
{
    char first = start[strspn(start, " \t\r\n")];
    if (memcmp(start + 4, "\xe0\xa5", 2) == 0)
        return aseprite_read;
    if (picture_recognise(start))
        return picture_art_read;
    if (first == '{')
        return json_atlas_read;
    return first == '<' ? xml_atlas_read : NULL;
}

static bool read_file(Draft *draft, Art *art, Error *error)
{
    char start[PEEK_SIZE] = "";
    if (!file_peek(art->path, start, sizeof start, error))
        return false;
    Reader *read = find_reader(start);
    if (read)
        return read(draft, art, error);
    if (memcmp(start, (char[8]){0}, 8) == 0)
        return FAIL(error, "%s: is empty, or starts with zeros", art->path);
    if (sheet_file_recognise(start))
        return FAIL(error, "%s: is a sheet file, where art is wanted", art->path);
    return FAIL(error,
                "%s: is not a picture (PNG, JPEG, GIF, BMP), an Aseprite file, a JSON or XML "
                "atlas, or a sheet file",
                art->path);
}

/* A side view faces right, unless a front and a back view show where the face is. */
static void settle_facing(Draft *draft, Art *art)
{
    if (art->options.has_facing) {
        art->facing = art->options.facing;
        return;
    }
    if (art != draft->body) {
        art->facing = draft->body->facing;
        return;
    }
    Troupe troupe = troupe_gather(art, VIEW_TOP);
    const Reel *side = troupe_play(&troupe, MOTION_WALK, DIRECTION_RIGHT).reel;
    const Reel *front = troupe_play(&troupe, MOTION_WALK, DIRECTION_DOWN).reel;
    const Reel *back = troupe_play(&troupe, MOTION_WALK, DIRECTION_UP).reel;
    if (side->meaning.heading < DIRECTION_COUNT)
        return;
    if (front && back && likeness_face_side(draft, side->steps, front->steps, back->steps) < -0.05)
        art->facing = DIRECTION_LEFT;
    draft_say(draft, &art->reel_guesses, "drawn facing %s (--facing)", heading_names[art->facing]);
}

bool art_read(Draft *draft, Art *art, Error *error)
{
    art->first_frame = draft->sheet->frame_count;
    draft_say(draft, &draft->sheet->files, "%s", art->path);
    if (!(path_is_folder(art->path) ? folder_art_read : read_file)(draft, art, error))
        return false;
    if (!art_pick_character(draft, art, error))
        return FAIL_IN(error, "%s", art->path);
    settle_facing(draft, art);
    return true;
}

/* Corrections lie beside the art, under its name; a folder may also hold a sheet file of its own
 * name. If there is neither, this is where the first would be. */
static const char *find_sheet_file(Draft *draft, const char *path)
{
    Error ignored;
    char start[PEEK_SIZE] = "";
    char *art = draft_keep(draft, strdup(path), &ignored);
    if (!art)
        return NULL;
    for (size_t length = strlen(art); length > 1 && art[length - 1] == '/';)
        art[--length] = '\0';
    if (file_peek(path, start, sizeof start, &ignored) && !find_reader(start) &&
        (text_ends_with(path, ".sheet") || sheet_file_recognise(start)))
        return path;
    const char *beside = draft_keep(draft, text_format("%s.sheet", art), &ignored);
    const char *within =
        draft_keep(draft, text_format("%s/%s.sheet", art, path_name(art)), &ignored);
    return beside && within && !path_is_file(beside) && path_is_file(within) ? within : beside;
}

static bool read_body(Draft *draft, const char *path, const SheetOptions *options, Error *error)
{
    draft->wants_head = options->head != NULL;
    draft->body = draft_add_art(draft, "body", error);
    if (!draft->body)
        return false;
    const char *sheet_file = find_sheet_file(draft, path);
    if (!sheet_file || !(draft->sheet->sheet_file = strdup(sheet_file)))
        return FAIL_NO_MEMORY(error);
    if (options->unsaved || path_is_file(sheet_file))
        return sheet_file_read(draft, sheet_file, options, error);
    draft->body->path = path;
    draft->body->options = *options;
    return art_read(draft, draft->body, error);
}

static bool read_head(Draft *draft, const char *path, Error *error)
{
    draft->sheet->own_frame_count = draft->sheet->frame_count;
    if (!path)
        return true;
    draft->given_head = draft_add_art(draft, "head", error);
    if (!draft->given_head)
        return FAIL_IN(error, "%s", path);
    draft->given_head->path = path;
    const char *sheet_file = find_sheet_file(draft, path);
    if (!sheet_file || !path_is_file(sheet_file))
        return art_read(draft, draft->given_head, error);
    /* To its own sheet file the head is the body. Only its frames and clips are kept. */
    Outline outline = draft->outline;
    draft->body = draft->given_head;
    draft->body->path = NULL;
    bool done = sheet_file_read(draft, sheet_file, &(SheetOptions){0}, error);
    draft->body = draft->arts;
    draft->outline = outline;
    return done;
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

Sheet *sheet_load(const char *path, const SheetOptions *options, Error *error)
{
    Draft draft;
    bool done = draft_start(&draft, error) && read_body(&draft, path, options, error) &&
                read_head(&draft, options->head, error) &&
                (finish(&draft, error) || FAIL_IN(error, "%s", path));
    draft_free(&draft);
    if (done)
        return draft.sheet;
    sheet_free(draft.sheet);
    return NULL;
}

void sheet_free(Sheet *sheet)
{
    if (!sheet)
        return;
    for (int i = 0; i < sheet->picture_count; i++)
        picture_free(&sheet->pictures[i]);
    for (int i = 0; i < sheet->clip_count; i++)
        clip_free(&sheet->clips[i]);
    for (int i = 0; i < sheet->tag_count; i++)
        free(sheet->tags[i]);
    free(sheet->pictures);
    free(sheet->frames);
    free(sheet->clips);
    free(sheet->tags);
    text_list_free(&sheet->characters);
    text_list_free(&sheet->guesses);
    text_list_free(&sheet->warnings);
    text_list_free(&sheet->files);
    text_list_free(&sheet->layers);
    free(sheet->sheet_file);
    free(sheet);
}
