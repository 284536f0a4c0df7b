#include "samples.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

uint32_t sample_colour(int x, int y)
{
    return (uint32_t)(x * 8 << 16 | y * 8 << 8 | 0x40);
}

uint32_t tile_colour(int tile, int x, int y)
{
    return sample_colour(tile % TILE_COLUMNS * SIDE + x, tile / TILE_COLUMNS * SIDE + y);
}

void write_tiles_as(const char *name)
{
    Picture picture;
    Error error;
    assert_done(picture_create(&picture, TILE_COLUMNS * SIDE, TILE_COLUMNS * SIDE, &error), error);
    for (int y = 0; y < picture.h; y++)
        for (int x = 0; x < picture.w; x++)
            picture_row(&picture, y)[x] = 0xff000000 | sample_colour(x, y);
    /* The last tile is clear on the left and half clear on the right. */
    for (int y = picture.h - SIDE; y < picture.h; y++)
        for (int x = picture.w - SIDE; x < picture.w; x++)
            picture_row(&picture, y)[x] &= x % SIDE < SIDE / 2 ? 0x00ffffff : 0x80ffffff;
    assert_done(picture_save_png(&picture, scratch_path(name), &error), error);
    picture_free(&picture);
}

int write_tiles(void **)
{
    write_tiles_as("tiles.png");
    return 0;
}

const char *write_quoted(const char *name, const char *text)
{
    char *copy = strdup(text);
    assert_non_null(copy);
    for (char *quote = copy; (quote = strchr(quote, '\''));)
        *quote = '"';
    const char *path = scratch_text(name, copy);
    free(copy);
    return path;
}

Map *load_with(const char *text, MapOptions options)
{
    Error error;
    Map *map = map_load(write_quoted("map", text), &options, &error);
    assert_done(map, error);
    assert_non_null(map);
    return map;
}

Map *load_sample(const char *text)
{
    return load_with(text, (MapOptions){});
}

Error refusal_with(const char *text, MapOptions options)
{
    Error error;
    const char *path = write_quoted("map", text);
    assert_null(map_load(path, &options, &error));
    assert_contains(error.message, path);
    return error;
}

Error refusal(const char *text)
{
    return refusal_with(text, (MapOptions){});
}

Picture render_and_free(Map *map)
{
    Picture picture;
    Error error;
    MapRendering rendering = {.has_background = true, .background_rgb = BACKDROP};
    assert_done(map_render(map, &rendering, &picture, &error), error);
    map_free(map);
    return picture;
}

void assert_same_pictures(const Picture *a, const Picture *b, int within)
{
    assert_true(a->w == b->w && a->h == b->h);
    for (int i = 0; i < a->w * a->h; i++)
        for (int shift = 0; shift < 24; shift += 8)
            if (abs((int)(a->pixels[i] >> shift & 0xff) - (int)(b->pixels[i] >> shift & 0xff)) >
                within)
                fail_msg("pixel %d,%d is %08x, not %08x", i % a->w, i / a->w, a->pixels[i],
                         b->pixels[i]);
}

int felt_at(const Map *map, View view, int x, int y)
{
    const World world = {.terrain = &map->terrain[view], .edges = {EDGE_OPEN, EDGE_OPEN}};
    for (ShapeKind kind = SHAPE_SOLID; kind <= SHAPE_LADDER; kind++)
        if (world_overlaps(&world, (Box){x + 0.4, y + 0.4, 0.2, 0.2}, kind, nullptr))
            return (int)kind;
    return NOT_FELT;
}

void assert_felt(const Map *map, View view, const char *wanted)
{
    char found[256] = "";
    Box bounds = map->terrain[view].bounds;
    int columns = (int)bounds.w / SIDE, count = columns * (int)bounds.h / SIDE;
    assert_true(count < (int)sizeof found);
    for (int i = 0; i < count; i++)
        found[i] = ".#=H"[1 + felt_at(map, view, i % columns * SIDE + SIDE / 2,
                                      i / columns * SIDE + SIDE / 2)];
    assert_string_equal(found, wanted);
}

bool inspection_has(const Map *map, const char *text)
{
    json_t *description = map_describe(map);
    char *dump = json_dumps(description, JSON_COMPACT);
    assert_non_null(dump);
    bool found = strstr(dump, text) != nullptr;
    free(dump);
    json_decref(description);
    return found;
}
