#include "gambol/file_kind.h"

#include "gambol/characters.h"
#include "gambol/feel_file.h"
#include "gambol/file.h"
#include "gambol/replay.h"

bool file_kind_find(const char *path, FileKind *kind, Error *error)
{
    *kind = FILE_SHEET;
    if (path_is_folder(path) || (character_is_built_in(path) && !path_is_file(path)))
        return true;
    char start[4096];
    if (!file_peek(path, start, sizeof start, error))
        return false;
    if (picture_recognise(start))
        return true;
    /* The ending decides only for a file too empty or too broken to tell by. */
    bool is_map = map_recognise(path);
    if (!is_map && text_ends_with(path, FEEL_FILE_ENDING))
        *kind = FILE_FEEL;
    else if (replay_recognise(start) || (!is_map && text_ends_with(path, ".replay")))
        *kind = FILE_REPLAY;
    else if (is_map || text_ends_with(path, ".csv") || text_ends_with(path, ".txt"))
        *kind = FILE_MAP;
    return true;
}
