#include "look.h"

bool plain_dress(Map *map, const PlainCells *cells, const char *assets, Error *error)
{
    (void)assets;
    return plain_dress_flat(map, cells, error);
}
