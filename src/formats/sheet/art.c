/* Hands a file to the reader of its kind. */
#include "cast.h"
#include "likeness.h"
#include "readers.h"

#include "gambol/file.h"

#include <ctype.h>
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
    return first == '<' ? xml_atlas_read : nullptr;
}

/* By its byte order mark, or by the zero that goes with each of its first letters. */
static bool is_utf16(const char *start)
{
    return memcmp(start, "\xff\xfe", 2) == 0 || memcmp(start, "\xfe\xff", 2) == 0 ||
           (!start[0] != !start[1] && !start[0] == !start[2] && !start[1] == !start[3] &&
            isprint((unsigned char)(start[0] | start[1])));
}

static bool read_file(Draft *draft, Art *art, Error *error)
{
    char start[PEEK_SIZE] = "";
    if (!file_peek(art->path, start, sizeof start, error))
        return false;
    Reader *read = find_reader(start);
    if (read)
        return read(draft, art, error);
    if (memcmp(start, (char[8]){}, 8) == 0)
        return FAIL(error, "%s: is empty, or starts with zeros", art->path);
    if (is_utf16(start))
        return FAIL(error, "%s: is UTF-16 text; save it as UTF-8", art->path);
    if (sheet_file_recognise(start))
        return FAIL(error, "%s: is a sheet file, where art is wanted", art->path);
    /* An atlas with a title or a comment above it is best explained by its parser. */
    if (text_ends_with(art->path, ".json"))
        return json_atlas_read(draft, art, error);
    if (text_ends_with(art->path, ".xml"))
        return xml_atlas_read(draft, art, error);
    return FAIL(error,
                "%s: is not a picture (PNG, JPEG, GIF, BMP), an Aseprite file, a JSON or XML "
                "atlas, or a sheet file",
                art->path);
}

static void find_facing_clues(const Draft *draft, Art *art)
{
    if (art->options.has_facing) {
        art->facing = art->options.facing;
        return;
    }
    if (art != draft->body) {
        art->faces_as = draft->body;
        art->facing = draft->body->facing;
        return;
    }
    Troupe troupe = troupe_gather(art, VIEW_TOP);
    const Reel *side = troupe_play(&troupe, MOTION_WALK, DIRECTION_RIGHT).reel;
    const Reel *front = troupe_play(&troupe, MOTION_WALK, DIRECTION_DOWN).reel;
    const Reel *back = troupe_play(&troupe, MOTION_WALK, DIRECTION_UP).reel;
    if (side->meaning.heading >= DIRECTION_COUNT)
        art->clues = front && back ? (FacingClues){side->steps, front->steps, back->steps}
                                   : (FacingClues){.side = side->steps};
}

/* A side view faces right, unless a front and a back view show where the face is. */
static void settle_facing(Draft *draft, Art *art)
{
    FacingClues clues = art->clues;
    if (art->faces_as)
        art->facing = art->faces_as->facing;
    if (clues.side.count == 0)
        return;
    if (clues.front.count && likeness_face_side(draft, clues.side, clues.front, clues.back) < -0.05)
        art->facing = DIRECTION_LEFT;
    draft_say(draft, &art->reel_guesses, "drawn facing %s (--facing)", heading_names[art->facing]);
}

bool art_read(Draft *draft, Art *art, Error *error)
{
    art->first_frame = draft->sheet->frame_count;
    art->first_picture = draft->sheet->picture_count;
    draft_say(draft, &draft->sheet->files, "%s", art->path);
    if (!(path_is_folder(art->path) ? folder_art_read : read_file)(draft, art, error))
        return false;
    art->picture_count = draft->sheet->picture_count - art->first_picture;
    if (!art_pick_character(draft, art, error))
        return FAIL_IN(error, "%s", art->path);
    find_facing_clues(draft, art);
    return true;
}

bool art_finish(Draft *draft, Art *art, Error *error)
{
    if (art->make_pixels && !art->make_pixels(draft, art, error))
        return art->named_at && FAIL_IN(error, "%s", art->named_at);
    settle_facing(draft, art);
    return true;
}

bool art_is_sheet_file(const char *path)
{
    char start[PEEK_SIZE] = "";
    return file_peek(path, start, sizeof start, &(Error){}) && !find_reader(start) &&
           (text_ends_with(path, ".sheet") || sheet_file_recognise(start));
}
