/* What the JSON and XML atlases share. */
#include "backdrop.h"
#include "readers.h"

#include "gambol/file.h"

#include <stdlib.h>
#include <string.h>

/* "hero.aseprite.json" may go with "hero.aseprite.png" or with "hero.png". */
static char *find_namesake(Draft *draft, const char *atlas)
{
    const char *name = path_name(atlas);
    char *found = nullptr;
    for (int length = (int)strlen(name); !found && length-- > 0;) {
        char *picture = name[length] == '.' ? text_format("%.*s.png", length, name) : nullptr;
        found = picture ? file_finder_find(&draft->finder, atlas, picture) : nullptr;
        free(picture);
    }
    return found;
}

bool atlas_add_picture(Draft *draft, Art *art, const char *named, bool only_page, Error *error)
{
    char *path = named ? file_finder_find_moved(&draft->finder, art->path, named) : nullptr;
    if (!path && only_page && (path = find_namesake(draft, art->path)))
        draft_say(draft, &art->guesses, "its picture is %s", path_name(path));
    if (!path && named)
        return FAIL(error, "its picture '%.200s' is missing", named);
    if (!path)
        return FAIL(error, "names no picture, and no PNG of its own name lies beside it");
    if (only_page)
        draft_say(draft, &draft->sheet->files, "%s", path);
    else
        draft_add_file(draft, path);
    return draft_keep(draft, path, error) &&
           draft_add_picture(draft, path, &(PictureMeasure){}, error);
}

void atlas_set_pivot(FrameNotes *notes, Size size, Vec pivot)
{
    bool in_middle = fabs(2 * pivot.x - size.w) <= 1 && fabs(2 * pivot.y - size.h) <= 1;
    if (!in_middle && !vec_is_zero(pivot))
        notes->pivot = (Mark){true, {(int)lround(pivot.x), (int)lround(pivot.y)}};
}

static bool decode_pages(Draft *draft, Art *art, Error *error)
{
    for (int i = 0; i < art->picture_count; i++)
        if (!draft_decode_picture(draft, art->first_picture + i, error))
            return FAIL_IN(error, "%s", art->path);
    art_clear_backdrop(draft, art);
    return true;
}

bool atlas_finish(Draft *draft, Art *art, Error *error)
{
    if (art->frame_count == 0)
        return FAIL(error, "lists no frames");
    art->make_pixels = decode_pages;
    return art->reel_count > 0 || art_reels_from_frame_names(draft, art, error);
}
