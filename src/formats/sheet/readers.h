/* The readers, one for each kind of file, and what several of them share. Each fills the art from
 * its `path`, leaves it with at least one reel, and names the file in its errors. */
#pragma once

#include "draft.h"

/* Picks the reader by what the file holds. */
bool art_read(Draft *draft, Art *art, Error *error);
/* Gives it the pixels that reading could do without, and guesses what waited for them. */
bool art_finish(Draft *draft, Art *art, Error *error);
/* Whether what was given as art is a sheet file instead, sound or not. */
bool art_is_sheet_file(const char *path);

bool picture_art_read(Draft *draft, Art *art, Error *error);
bool folder_art_read(Draft *draft, Art *art, Error *error);
bool aseprite_read(Draft *draft, Art *art, Error *error);
bool json_atlas_read(Draft *draft, Art *art, Error *error);
bool xml_atlas_read(Draft *draft, Art *art, Error *error);

/* Reads all the art that the file names. The options given overrule its own for the body. */
bool sheet_file_read(Draft *draft, const char *path, const SheetOptions *given, Error *error);
/* Whether the first line that is not blank or a comment is a heading. */
bool sheet_file_recognise(const char *start);

/* Those of `over` that are set replace those of `options`. */
void sheet_options_overrule(SheetOptions *options, const SheetOptions *over);

/* Measures the picture that an atlas names (which may be null), wherever it really is. An atlas of
 * one page falls back on the picture of its own name. */
bool atlas_add_picture(Draft *draft, Art *art, const char *named, bool only_page, Error *error);
/* Names the reels after the frames, unless there are reels already. */
bool atlas_finish(Draft *draft, Art *art, Error *error);
/* Takes a pivot, in pixels, unless it is only what exporters write when none was set. */
void atlas_set_pivot(FrameNotes *notes, Size size, Vec pivot);
/* Makes a reel of each run of frames whose names differ only in their number. */
bool art_reels_from_frame_names(Draft *draft, Art *art, Error *error);

/* In the order of Aseprite's own numbers. */
typedef enum { PLAY_FORWARD, PLAY_REVERSE, PLAY_PING_PONG, PLAY_PING_PONG_REVERSE } Play;

typedef struct {
    const char *name;
    int from, to;
    Play play;
    int repeats; /* 0 if it does not say; each way of a ping-pong counts as one */
} Tag;

bool art_add_tag(Draft *draft, Art *art, Tag tag, Error *error);
/* Makes one reel of every frame, for a file without tags. */
bool art_add_only_reel(Draft *draft, Art *art, Error *error);

/* An Aseprite slice as it is from one frame on. */
typedef struct {
    int frame;
    Rect bounds; /* empty where it is hidden */
    Mark pivot;  /* from its corner */
} SliceKey;

typedef enum { SLICE_UNUSED, SLICE_HEAD, SLICE_FEET, SLICE_PIVOT, SLICE_BOX } SliceUse;

SliceUse slice_use(const char *name);
/* Tells the frames from the key's up to `end` what the slice says. */
bool art_apply_slice(Draft *draft, const Art *art, SliceUse use, SliceKey key, int end,
                     Error *error);
