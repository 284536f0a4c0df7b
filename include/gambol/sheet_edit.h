/* Corrections to a character, not yet saved. What is edited is the text of its sheet file, and each
 * version is loaded as that file would be, so what is seen is what saving gives. Undoing goes back
 * to an earlier text. A change that does not load is refused, and changes nothing. */
#pragma once

#include "gambol/sheet_loader.h"

typedef struct {
    Sheet *sheet;     /* as it is with the present version */
    unsigned edition; /* goes up when that is replaced */
    char *path, *head;
    char **versions;
    int version_count, current;
    char *saved;   /* the version that holds no unsaved work */
    char *on_disk; /* the sheet file as it was last read or written; null if there was none */
    bool written;  /* by this edit */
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
/* After the art or the sheet file has changed on disk. Unsaved work stays. */
bool sheet_edit_refresh(SheetEdit *edit, Error *error);

/* `amends` makes the change one with the last, for undoing. */
bool sheet_edit_nudge(SheetEdit *edit, PosePart part, Point by, bool amends, Error *error);
/* Sets a key of the body's art, such as "frame"; null leaves it to be guessed. If the clips that
 * were nudged are gone afterwards, so are the nudges: it succeeds, and says that in `error`. */
bool sheet_edit_correct(SheetEdit *edit, const char *key, const char *value, Error *error);
/* -1 undoes and 1 redoes. */
bool sheet_edit_travel(SheetEdit *edit, int by, Error *error);

/* How far the part has been nudged in all, as it is seen. */
Point sheet_edit_nudge_of(const SheetEdit *edit, PosePart part);
/* For the caller to free; null if it is left to be guessed. */
char *sheet_edit_correction(const SheetEdit *edit, const char *key);

bool sheet_edit_is_unsaved(const SheetEdit *edit);
/* Writes the sheet file. One that someone else wrote is first copied to `*copy`, which is otherwise
 * null, and is the caller's to free. */
bool sheet_edit_save(SheetEdit *edit, char **copy, Error *error);
/* Writes a new file beside it, which nothing picks up, and returns its path to be freed. */
char *sheet_edit_save_aside(const SheetEdit *edit, Error *error);
