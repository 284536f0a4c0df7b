#include "gambol/characters.h"

#include <string.h>

/* Cells up to this many pixels call for the small character. */
enum { SMALL_CELL = 24 };

const char *const character_names[] = {"pip", "cog", "pip-small", NO_SHEET, nullptr};

/* Built in too, but not offered in turn. */
static const char *const other_names[] = {"cog-small", "beetle", "moth", "slug", nullptr};

static const char *name_among(const char *name, const char *const *names)
{
    while (*names && !text_equal(name, *names))
        names++;
    return *names;
}

static const char *built_in_name(const char *name)
{
    const char *known = name_among(name, character_names);
    return known ? known : name_among(name, other_names);
}

bool character_is_built_in(const char *name)
{
    return built_in_name(name) != nullptr;
}

char *character_path(const char *name, const char *assets)
{
    const char *known = built_in_name(name);
    return known ? text_format("%s/characters/%s/%s.sheet", assets, known, known) : strdup(name);
}

const char *character_default(Mode mode, const Terrain *terrain)
{
    if (mode == MODE_BOX)
        return NO_SHEET;
    return terrain->cell.y <= SMALL_CELL ? "pip-small" : "pip";
}
