/* A sheet file is read in two passes: first what it says of the sheet, the views and the art, and,
 * once that art is loaded, its clips. So its sections may come in any order. */
#pragma once

#include "draft.h"
#include "gambol/ini_file.h"

typedef enum { SECTION_SHEET, SECTION_ART, SECTION_VIEW, SECTION_CLIP } SectionKind;

typedef struct {
    SectionKind kind;
    unsigned views;
    const char *name;  /* of the art or the clip */
    IniEntry *entries; /* at least one */
    int entry_count;
} Section;

typedef struct {
    Draft *draft;
    const char *path;
    Section *items;
    int count;
} Sections;

/* From `text`, or from the file if that is null. Free them even if this fails. */
bool sections_read(Sections *file, const char *text, Error *error);
void sections_free(Sections *file);
/* The path that a value of the file names. It lasts as long as the draft. */
const char *sections_find_file(const Sections *file, const char *value, Error *error);

/* A copy that may be cut up, and lasts as long as the draft. */
char *entry_text(Draft *draft, const char *text, Error *error);
/* Layers' names, back to front. `may_add` lets it name new ones. */
bool layers_parse(Draft *draft, const char *text, bool may_add, LayerOrder *order, Error *error);
/* The place in Outline.layers; -1 if there is no such layer. */
int draft_find_layer(const Draft *draft, const char *name);
/* X,Y pairs with spaces between them. */
bool points_parse(Draft *draft, const char *text, Values *points, Error *error);
/* A list of frames, from the art of this name unless the list names another. */
bool frames_parse(Draft *draft, const char *text, const char *art_name, Steps *steps, Error *error);

/* Errors give the line, and leave the file to the caller. */
bool sheet_file_add_clips(Draft *draft, const Section *sections, int count, Error *error);
