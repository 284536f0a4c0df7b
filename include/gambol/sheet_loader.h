/* Turns any file or folder of character art into a Sheet, guessing what the file does not say. */
#pragma once

#include "gambol/error.h"
#include "gambol/picture.h"
#include "gambol/sheet.h"

/* Overrules guesses. Zeroed, it overrules none. The texts are not owned. */
typedef struct {
    const char *head;      /* --head */
    const char *character; /* --character */
    const char *layout;    /* --layout */
    Size frame;            /* --frame */
    bool has_margin, has_spacing, has_facing;
    int margin, spacing;
    Direction facing;
    enum { TRANSPARENT_GUESS, TRANSPARENT_NONE, TRANSPARENT_COLOUR } transparent;
    uint32_t transparent_rgb;
    const char *unsaved; /* is read in place of the corrections, saved or not */
} SheetOptions;

/* The words that --layout starts with, ending with null. */
extern const char *const layout_names[];

/* Sets the option of this name (as on the command line, without dashes) from text. `value` must
 * outlive the options. */
bool sheet_option_set(SheetOptions *options, const char *name, const char *value, Error *error);

Sheet *sheet_load(const char *path, const SheetOptions *options, Error *error);
void sheet_free(Sheet *sheet);

/* A sheet that keeps what it was made from, so that other nudges need no reading of the art. */
typedef struct LiveSheet LiveSheet;

LiveSheet *live_sheet_load(const char *path, const SheetOptions *options, Error *error);
const Sheet *live_sheet_get(const LiveSheet *live);
/* For corrections that differ in nothing but nudges. If it fails, the sheet is as it was. */
bool live_sheet_renudge(LiveSheet *live, const char *corrections, Error *error);
void live_sheet_free(LiveSheet *live);

/* The "sheet" object of --inspect. */
struct json_t *sheet_describe(const Sheet *sheet);
/* Writes every frame of the file, untrimmed and upright, as 000.png, 001.png and so on. */
bool sheet_export_frames(const Sheet *sheet, const char *folder, Error *error);
