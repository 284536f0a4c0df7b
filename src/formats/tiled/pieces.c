/* A piece that opens, moves, goes or is walked into brings its own shape, and must leave none
 * behind in the terrain. But maps for other games use the same words, and a door that the game will
 * not play, for want of a key, has to stay as solid as its map says. */
#include "builder.h"

#include "gambol/pieces.h"

#include <ctype.h>

static int kind_of(const MapObject *object)
{
    int first = tolower((unsigned char)*object->class_name);
    for (int kind = 0; first && piece_names[kind]; kind++)
        if (*piece_names[kind] == first && text_equal(object->class_name, piece_names[kind]))
            return kind;
    return NO_INDEX;
}

static const char *property(const MapObject *object, const char *name)
{
    const char *value = map_setting(object->properties, object->property_count, name);
    return value ? value : "";
}

/* As a bit; 0 if it is none of the game's. */
static unsigned symbol_of(const MapObject *object)
{
    const char *symbol = property(object, "symbol");
    if (!*symbol)
        return 1;
    return *symbol >= '1' && *symbol < '1' + SYMBOL_COUNT && !symbol[1] ? 1U << (*symbol - '1') : 0;
}

/* `symbols` has those that the map's pieces have, by kind. */
static bool brings_own_shape(const MapObject *object, int kind, const unsigned *symbols)
{
    switch (kind) {
    case PIECE_DOOR:
        return symbol_of(object) & symbols[PIECE_KEY];
    case PIECE_SHUTTER:
        return symbol_of(object) & symbols[PIECE_PLATE];
    case PIECE_BLOCK:
        return text_equal(property(object, "view"), "side") ||
               text_equal(property(object, "view"), "top");
    case PIECE_GATE:
        return *property(object, "mode");
    default:
        return kind != NO_INDEX && kind != PIECE_SIGN;
    }
}

void find_pieces(Builder *builder)
{
    const MapObject *objects = builder->map->objects;
    unsigned symbols[PIECE_KIND_COUNT] = {0};
    for (int i = 0; i < builder->object_count; i++) {
        int kind = kind_of(&objects[i]);
        if (kind == PIECE_KEY || kind == PIECE_PLATE)
            symbols[kind] |= symbol_of(&objects[i]);
    }
    for (int i = 0; i < builder->object_count; i++)
        builder->objects[i].is_piece = brings_own_shape(&objects[i], kind_of(&objects[i]), symbols);
}
