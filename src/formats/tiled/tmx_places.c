#include "tmx_places.h"

#include "gambol/array.h"

enum {
    HOLDERS_OF_LAYERS = TAG_MAP | TAG_GROUP,
    HOLDERS_OF_PROPERTIES = HOLDERS_OF_LAYERS | TAG_TILE_LAYER | TAG_OBJECT_LAYER |
                            TAG_IMAGE_LAYER | TAG_TILE_SET | TAG_TILE | TAG_OBJECT,
};

/* The most common come first. */
static const Place places[] = {
    {TAG_DATA | TAG_CHUNK, "tile", TAG_CELL, KEY_UNKNOWN, nullptr},
    {TAG_OBJECT_LAYER, "object", TAG_OBJECT, KEY_OBJECTS, nullptr},
    {TAG_PROPERTIES | TAG_MEMBERS, "property", TAG_PROPERTY, KEY_UNKNOWN, nullptr},
    {HOLDERS_OF_PROPERTIES, "properties", TAG_PROPERTIES, KEY_UNKNOWN, nullptr},
    {TAG_PROPERTY, "properties", TAG_MEMBERS, KEY_UNKNOWN, nullptr},
    {TAG_OBJECT, "polygon", TAG_POINTS, KEY_POLYGON, nullptr},
    {TAG_OBJECT, "polyline", TAG_POINTS, KEY_POLYLINE, nullptr},
    {TAG_OBJECT, "point", TAG_MARK, KEY_POINT, nullptr},
    {TAG_OBJECT, "ellipse", TAG_MARK, KEY_ELLIPSE, nullptr},
    {TAG_OBJECT, "capsule", TAG_MARK, KEY_CAPSULE, nullptr},
    {TAG_OBJECT, "text", TAG_MARK, KEY_TEXT, nullptr},
    {TAG_TILE_SET, "tile", TAG_TILE, KEY_TILES, nullptr},
    {TAG_TILE_SET, "tileoffset", TAG_LEAF, KEY_TILE_OFFSET, nullptr},
    {TAG_TILE, "objectgroup", TAG_OBJECT_LAYER, KEY_OBJECT_GROUP, nullptr},
    {TAG_TILE, "animation", TAG_ANIMATION, KEY_ANIMATION, nullptr},
    {TAG_ANIMATION, "frame", TAG_LEAF, KEY_ANIMATION, nullptr},
    {TAG_TILE_SET | TAG_TILE | TAG_IMAGE_LAYER, "image", TAG_IMAGE, KEY_UNKNOWN, nullptr},
    {TAG_IMAGE, "data", TAG_IMAGE_DATA, KEY_UNKNOWN, nullptr},
    {TAG_TILE_LAYER, "data", TAG_DATA, KEY_UNKNOWN, nullptr},
    {TAG_DATA, "chunk", TAG_CHUNK, KEY_UNKNOWN, nullptr},
    {HOLDERS_OF_LAYERS, "layer", TAG_TILE_LAYER, KEY_LAYERS, "tilelayer"},
    {HOLDERS_OF_LAYERS, "objectgroup", TAG_OBJECT_LAYER, KEY_LAYERS, "objectgroup"},
    {HOLDERS_OF_LAYERS, "imagelayer", TAG_IMAGE_LAYER, KEY_LAYERS, "imagelayer"},
    {HOLDERS_OF_LAYERS, "group", TAG_GROUP, KEY_LAYERS, "group"},
    {TAG_MAP, "tileset", TAG_TILE_SET, KEY_TILE_SETS, nullptr},
    {TAG_TEMPLATE, "tileset", TAG_TILE_SET, KEY_TILE_SET, nullptr},
    {TAG_TEMPLATE, "object", TAG_OBJECT, KEY_OBJECT, nullptr},
    {TAG_FILE, "map", TAG_MAP, KEY_OBJECT, nullptr},
    {TAG_FILE, "tileset", TAG_TILE_SET, KEY_OBJECT, nullptr},
    {TAG_FILE, "template", TAG_TEMPLATE, KEY_OBJECT, nullptr},
};

const Place *find_place(const Place *parent, const char *name)
{
    for (const Place *place = places; parent && place < places + COUNT_OF(places); place++)
        if ((place->parents & parent->tag) && text_equal(place->name, name))
            return place;
    return nullptr;
}
