/* Times the loading of generated maps, and what their libraries take alone on the same files, in
 * processor time; and then their drawing.
 * usage: bench_maps SCRATCH_FOLDER ASSETS_FOLDER [PART_OF_A_ROW'S_NAME] */
#include "encode.h"
#include "gambol/array.h"
#include "gambol/file.h"
#include "map_frames.h"
#include "timing.h"

#include <expat.h>
#include <jansson.h>
#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

enum { ROUNDS = 9 };

/* A map's layers as the inflater gets them. */
typedef struct {
    void *packed[LAYER_COUNT];
    size_t sizes[LAYER_COUNT];
    size_t unpacked_size; /* 0 if they are not compressed */
} Layers;

static Layers pack_layers(const Recipe *recipe)
{
    Layers layers = {};
    size_t count = (size_t)recipe->cells.w * (size_t)recipe->cells.h;
    for (int i = 0; !recipe->plain && strcmp(recipe->encoding, "csv") != 0 && i < LAYER_COUNT;
         i++) {
        uint32_t *ids = make_ids(recipe, i);
        layers.packed[i] = encode_packed(ids, count, recipe->encoding, &layers.sizes[i]);
        layers.unpacked_size = count * sizeof *ids;
        free(ids);
    }
    return layers;
}

static bool inflate_layers(const Layers *layers, bool zstd)
{
    void *room = malloc(layers->unpacked_size);
    struct libdeflate_decompressor *inflater = zstd ? nullptr : libdeflate_alloc_decompressor();
    bool done = room != nullptr;
    for (int i = 0; done && i < LAYER_COUNT; i++)
        done =
            zstd ? !ZSTD_isError(ZSTD_decompress(room, layers->unpacked_size, layers->packed[i],
                                                 layers->sizes[i]))
                 : libdeflate_zlib_decompress(inflater, layers->packed[i], layers->sizes[i], room,
                                              layers->unpacked_size, nullptr) == LIBDEFLATE_SUCCESS;
    libdeflate_free_decompressor(inflater);
    free(room);
    return done;
}

/* Expat is given the whole text at once, and no handlers. */
static bool parse(Bytes text, bool json)
{
    if (json) {
        json_t *root = json_loadb(text.data, text.size, 0, nullptr);
        bool done = root != nullptr;
        json_decref(root);
        return done;
    }
    XML_Parser parser = XML_ParserCreate(nullptr);
    bool done = XML_Parse(parser, text.data, (int)text.size, true) == XML_STATUS_OK;
    XML_ParserFree(parser);
    return done;
}

static bool decode_pictures(Bench *bench, const Recipe *recipe)
{
    static const char *const built_in[] = {"side", "top", "trees", "clouds", "mountains", "woods"};
    bool done = true;
    for (int i = 0; done && i < (recipe->plain ? COUNT_OF(built_in) : 1); i++) {
        if (recipe->plain)
            snprintf(bench->path, sizeof bench->path, "%s/tiles/%s.png", bench->assets,
                     built_in[i]);
        Picture picture;
        done = picture_load(&picture, recipe->plain ? bench->path : path_to(bench, "tiles.png"),
                            &bench->error);
        picture_free(&picture);
    }
    return done;
}

/* Reads the file, parses it, inflates its layers and decodes its pictures, and makes nothing. */
static bool run_libraries(Bench *bench, const Recipe *recipe, const Layers *layers)
{
    Bytes text;
    if (!decode_pictures(bench, recipe) ||
        !file_read(path_to(bench, "map"), SIZE_MAX, &text, &bench->error))
        return false;
    bool done = (recipe->plain || parse(text, recipe->json)) &&
                (layers->unpacked_size == 0 ||
                 inflate_layers(layers, strcmp(recipe->encoding, "zstd") == 0));
    free(text.data);
    return done || FAIL(&bench->error, "a library refuses the map");
}

/* The least of several runs of each, taken in turn. */
static bool time_loading(Bench *bench, const Recipe *recipe)
{
    Layers layers = pack_layers(recipe);
    double ours = INFINITY, theirs = INFINITY;
    bool done = write_map(bench, recipe);
    for (int round = 0; done && round < ROUNDS; round++) {
        double start = milliseconds_used();
        Map *map = load_map(bench);
        ours = lesser(ours, milliseconds_used() - start);
        done = map != nullptr;
        map_free(map);
        start = milliseconds_used();
        done = done && run_libraries(bench, recipe, &layers);
        theirs = lesser(theirs, milliseconds_used() - start);
    }
    for (int i = 0; i < LAYER_COUNT; i++)
        free(layers.packed[i]);
    if (done)
        printf("%-22s %4dx%-4d %7d %8.2f %9.2f%s\n", recipe->name, recipe->cells.w, recipe->cells.h,
               recipe->objects, ours, theirs, ours > greater(1.3 * theirs, theirs + 5) ? " *" : "");
    return done;
}

static bool bench_loading(Bench *bench, const char *only)
{
    static const Recipe recipes[] = {
        {.name = "TMX zlib", .encoding = "zlib"},
        {.name = "TMX zstd", .encoding = "zstd"},
        {.name = "TMX CSV", .encoding = "csv"},
        {.name = "TMJ zlib", .encoding = "zlib", .json = true},
        {.name = "TMJ arrays", .encoding = "csv", .json = true},
        {.name = "plain", .plain = true},
        {.name = "plain, with commas", .plain = true, .commas = true},
        {.name = "TMX tile objects", .encoding = "zlib", .objects = 1000},
        {.name = "TMX varied objects", .encoding = "zlib", .objects = 1000, .varied = true},
        {.name = "TMJ tile objects", .encoding = "zlib", .json = true, .objects = 1000},
        {.name = "TMJ varied objects",
         .encoding = "zlib",
         .json = true,
         .objects = 1000,
         .varied = true},
    };
    static const Size sizes[] = {{200, 100}, {640, 320}, {2048, 2048}};
    printf("%-22s %-9s %7s %8s %9s\n", "loading", "cells", "objects", "ms", "libraries");
    bool done = true;
    for (int i = 0; done && i < COUNT_OF(recipes) * COUNT_OF(sizes); i++) {
        Recipe recipe = recipes[i / COUNT_OF(sizes)];
        int size = i % COUNT_OF(sizes);
        recipe.cells = sizes[size];
        recipe.objects *= size > 0 ? 10 : 1;
        if (strstr(recipe.name, only) && (size < 2 || recipe.objects == 0))
            done = time_loading(bench, &recipe);
    }
    return done;
}

int main(int count, char **arguments)
{
    if (count < 3) {
        fputs("usage: bench_maps SCRATCH_FOLDER ASSETS_FOLDER [PART_OF_A_ROW'S_NAME]\n", stderr);
        return 2;
    }
    Bench bench = {.folder = arguments[1], .assets = arguments[2], .dice = 1};
    const char *only = count > 3 ? arguments[3] : "";
    bool done = folder_create(bench.folder, &bench.error) && write_pictures(&bench) &&
                bench_loading(&bench, only) && bench_frames(&bench, only);
    if (!done)
        fprintf(stderr, "%s\n", bench.error.message);
    return !done;
}
