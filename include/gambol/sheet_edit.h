/* Corrections to a character, not yet saved. What is edited is the text of its file of corrections,
 * and each version is loaded as that file would be, so what is seen is what saving gives. Undoing
 * goes back to an earlier text. A change that does not load is refused, and changes nothing. */
#pragma once

#include "gambol/sheet_loader.h"

typedef struct {
    char *text;
    unsigned cut; /* the same in versions that differ only in their nudges */
} SheetVersion;

typedef struct {
    LiveSheet *live;
    const Sheet *sheet; /* as it is with the present version */
    unsigned edition;   /* goes up when that changes */
    unsigned last_cut;
    char *path;
    SheetVersion *versions;
    int version_count, current;
    char *saved;       /* the version that holds no unsaved work */
    char *on_disk;     /* the corrections as last read or written; null if there were none */
    char *description; /* the artist's own sheet file; null if there is none */
} SheetEdit;

/* A layer of a pose. */
typedef struct {
    int clip, pose;
    int layer; /* in Sheet.layers */
} PosePart;

/* Starts from what the options say, so that saving keeps those too. Close it even if this fails. */
bool sheet_edit_open(SheetEdit *edit, const Sheet *loaded, const char *path,
                     const SheetOptions *options, Error *error);
void sheet_edit_close(SheetEdit *edit);
/* After the art or a file beside it has changed on disk. Unsaved work stays. */
bool sheet_edit_refresh(SheetEdit *edit, const SheetOptions *options, Error *error);

/* `amends` makes the change one with the last, for undoing. */
bool sheet_edit_nudge(SheetEdit *edit, PosePart part, Point by, bool amends, Error *error);
/* Sets a key of the body's art, such as "frame"; null takes the correction back. If the clips that
 * were nudged are gone afterwards, so are the nudges: it succeeds, and says that in `error`. */
bool sheet_edit_correct(SheetEdit *edit, const char *key, const char *value, Error *error);
/* -1 undoes and 1 redoes. */
bool sheet_edit_travel(SheetEdit *edit, int by, Error *error);

/* How far the part has been nudged in all, as it is seen. */
Point sheet_edit_nudge_of(const SheetEdit *edit, PosePart part);
/* For the caller to free; null if it is left to be guessed. */
char *sheet_edit_correction(const SheetEdit *edit, const char *key);

bool sheet_edit_is_unsaved(const SheetEdit *edit);
/* Writes the corrections. If someone else has changed them meanwhile, theirs are first copied to
 * `*copy`, which is otherwise null, and is the caller's to free. */
bool sheet_edit_save(SheetEdit *edit, char **copy, Error *error);
/* Writes a new file beside it, which nothing picks up, and returns its path to be freed. */
char *sheet_edit_save_aside(const SheetEdit *edit, Error *error);
