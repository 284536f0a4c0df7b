/* The game's levels in their order, from assets/levels/levels.ini: a section for each world, and in
 * it a line "name = Title" for each level, whose map is NAME.tmx. */
#pragma once

#include "gambol/error.h"

typedef struct {
    char *name, *title;
    char *world; /* as the section spells it */
} Level;

typedef struct {
    Level *items;
    int count;
} LevelList;

/* Free the list even if this fails. */
bool levels_load(LevelList *levels, const char *assets, Error *error);
void levels_free(LevelList *levels);
/* Its place in the list, in any letter case; or -1. */
int levels_find(const LevelList *levels, const char *name);
/* The level's map, for the caller to free. */
char *level_find_map(const char *name, const char *assets, Error *error);
