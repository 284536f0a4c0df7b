/* The built-in characters: ordinary sheet files in the assets, known by name. */
#pragma once

#include "gambol/map.h"
#include "gambol/params.h"

#define NO_SHEET "none"

/* The names, ending with NO_SHEET and then null. */
extern const char *const character_names[];

bool character_is_built_in(const char *name);
/* The path of a built-in character's sheet file, or a copy of any other name. */
char *character_path(const char *name, const char *assets);
/* Who plays when nobody has chosen. */
const char *character_default(Mode mode, const Terrain *terrain);
