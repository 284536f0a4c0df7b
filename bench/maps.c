/* Times the loading and drawing of generated maps, in processor time, on SDL's software renderer.
 * usage: bench_maps SCRATCH_FOLDER ASSETS_FOLDER [load|frames] */
#include "encode.h"
#include "gambol/array.h"
#include "gambol/file.h"
#include "gambol/map_painter.h"
#include "gambol/texture.h"
#include "timing.h"

#include <expat.h>
#include <jansson.h>
#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

enum { TILE = 16, COLUMNS = 16, TILES_OF_A_KIND = 64, FRAME_COUNT = 600, LOAD_ROUNDS = 5 };

typedef struct {
    const char *name;
    Size cells;
    const char *encoding; /* "csv", or a compression */
    bool json, animated, parallax, wraps, plain;
    int objects;
} Recipe;

typedef struct {
    const char *folder, *assets;
    char path[4096];
    uint32_t dice;
    Error error;
} Bench;

static uint32_t roll(Bench *bench, int sides)
{
    bench->dice = bench->dice * 1664525 + 1013904223;
    return (bench->dice >> 8) % (uint32_t)sides;
}

static const char *path_to(Bench *bench, const char *name)
{
    snprintf(bench->path, sizeof bench->path, "%s/%s", bench->folder, name);
    return bench->path;
}

/* Opaque tiles, then blobs with soft edges. */
static uint32_t tile_alpha(int x, int y)
{
    double distance = vec_length((Vec){x % TILE - 7.5, y % TILE - 7.5});
    return y < TILES_OF_A_KIND / COLUMNS * TILE ? 255
                                                : (uint32_t)clamp((7 - distance) * 200, 0, 255);
}

static uint32_t hill_alpha(int x, int y)
{
    return y > 100 + 90 * sin(x * M_PI / 256) ? 255 : 0;
}

static bool write_picture(Bench *bench, const char *name, Size size, uint32_t (*alpha)(int, int))
{
    Picture picture;
    if (!picture_create(&picture, size.w, size.h, &bench->error))
        return false;
    for (int y = 0; y < size.h; y++)
        for (int x = 0; x < size.w; x++)
            picture_row(&picture, y)[x] =
                alpha(x, y) << 24 | ((uint32_t)(x / TILE * 0x0d0703) + roll(bench, 3) * 0x080808);
    bool done = picture_save_png(&picture, path_to(bench, name), &bench->error);
    picture_free(&picture);
    return done;
}

/* The first layer is full, unless a backdrop is to show through. The others are sparse. */
static uint32_t *make_ids(Bench *bench, const Recipe *recipe, int layer)
{
    static const uint32_t percent_filled[] = {100, 35, 10};
    size_t count = (size_t)recipe->cells.w * (size_t)recipe->cells.h;
    uint32_t *ids = calloc(count, sizeof *ids);
    if (!ids)
        abort();
    for (size_t i = 0; i < count; i++) {
        bool is_sky = recipe->parallax && i / (size_t)recipe->cells.w % 12 < 8;
        uint32_t first = layer == 0 ? 1 + (uint32_t)(i / 12 % 8 * 8) : 1 + TILES_OF_A_KIND;
        if (!is_sky && roll(bench, 100) < percent_filled[layer])
            ids[i] = first + roll(bench, layer == 0 ? 8 : 32);
    }
    return ids;
}

static char *make_cells(Bench *bench, const Recipe *recipe, int layer)
{
    size_t count = (size_t)recipe->cells.w * (size_t)recipe->cells.h;
    uint32_t *ids = make_ids(bench, recipe, layer);
    char *text = strcmp(recipe->encoding, "csv") == 0 ? encode_csv(ids, count)
                                                      : encode_cells(ids, count, recipe->encoding);
    free(ids);
    return text;
}

static const char *const layer_names[] = {"ground", "walls", "overhead"};

static void write_json(Bench *bench, const Recipe *recipe, FILE *file)
{
    bool csv = strcmp(recipe->encoding, "csv") == 0;
    fprintf(file,
            "{\"width\":%d,\"height\":%d,\"tilewidth\":16,\"tileheight\":16,\"tilesets\":[{"
            "\"firstgid\":1,\"tilewidth\":16,\"tileheight\":16,\"image\":\"tiles.png\"}],"
            "\"layers\":[",
            recipe->cells.w, recipe->cells.h);
    for (int layer = 0; layer < COUNT_OF(layer_names); layer++) {
        char *cells = make_cells(bench, recipe, layer);
        fprintf(file,
                "%s{\"type\":\"tilelayer\",\"name\":\"%s\",\"width\":%d,\"height\":%d,"
                "\"compression\":\"%s\",\"data\":%c%s%c}",
                layer ? "," : "", layer_names[layer], recipe->cells.w, recipe->cells.h,
                csv ? "" : recipe->encoding, csv ? '[' : '"', cells, csv ? ']' : '"');
        free(cells);
    }
    fputs("]}", file);
}

static void write_xml(Bench *bench, const Recipe *recipe, FILE *file)
{
    Size cells = recipe->cells;
    fprintf(file,
            "<map width='%d' height='%d' tilewidth='16' tileheight='16' parallaxoriginy='%d'>"
            "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='tiles.png'/>",
            cells.w, cells.h, cells.h * TILE / 2);
    for (int id = 0; recipe->animated && id < TILES_OF_A_KIND; id++)
        fprintf(file,
                "<tile id='%d'><animation><frame tileid='%d' duration='100'/>"
                "<frame tileid='%d' duration='100'/></animation></tile>",
                id, id, id ^ 1);
    fputs("</tileset>", file);
    for (int i = 1; recipe->parallax && i <= 3; i++)
        fprintf(file,
                "<imagelayer repeatx='1' offsety='%d' parallaxx='0.%d' parallaxy='0.%d'>"
                "<image source='hills.png'/></imagelayer>",
                cells.h * TILE / 2 + 150 * (i - 3), 2 * i, i);
    for (int layer = 0; layer < COUNT_OF(layer_names); layer++) {
        char *text = make_cells(bench, recipe, layer);
        fprintf(file, "<layer name='%s'><data encoding='%s' compression='%s'>%s</data></layer>",
                layer_names[layer], strcmp(recipe->encoding, "csv") == 0 ? "csv" : "base64",
                recipe->encoding, text);
        free(text);
    }
    fputs("<objectgroup>", file);
    for (int i = 0; i < recipe->objects; i++) {
        uint32_t x = roll(bench, cells.w * TILE), y = roll(bench, cells.h * TILE);
        fprintf(file,
                "<object id='%d' gid='%d' x='%u' y='%u' width='40' height='40' rotation='%d'/>",
                i + 1, 65 + i % 32, x, y, i % 4 * 30);
    }
    fputs("</objectgroup></map>", file);
}

static void write_plain(const Recipe *recipe, FILE *file)
{
    for (int y = 0; y < recipe->cells.h; y++) {
        for (int x = 0; x < recipe->cells.w; x++)
            fputc(y % 9 > 6 && (x + y / 9 * 5) % 16 < 12 ? '#' : '.', file);
        fputc('\n', file);
    }
}

static bool write_map(Bench *bench, const Recipe *recipe)
{
    FILE *file = file_create(path_to(bench, "map"), &bench->error);
    if (!file)
        return false;
    if (recipe->plain)
        write_plain(recipe, file);
    else
        (recipe->json ? write_json : write_xml)(bench, recipe, file);
    return file_close(file, bench->path, &bench->error);
}

static Map *load(Bench *bench)
{
    return map_load(path_to(bench, "map"), &(MapOptions){.assets = bench->assets}, &bench->error);
}

static double time_inflating(Bench *bench, const Recipe *recipe, int layer)
{
    size_t count = (size_t)recipe->cells.w * (size_t)recipe->cells.h, size;
    uint32_t *ids = make_ids(bench, recipe, layer);
    void *packed = encode_packed(ids, count, recipe->encoding, &size);
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    double start = milliseconds_used();
    if (strcmp(recipe->encoding, "zlib") == 0)
        libdeflate_zlib_decompress(inflater, packed, size, ids, count * sizeof *ids, NULL);
    else if (strcmp(recipe->encoding, "zstd") == 0)
        ZSTD_decompress(ids, count * sizeof *ids, packed, size);
    double time = milliseconds_used() - start;
    libdeflate_free_decompressor(inflater);
    free(packed);
    free(ids);
    return time;
}

/* What the libraries alone take: parsing the text to no purpose, inflating, and the picture. */
static double time_libraries(Bench *bench, const Recipe *recipe)
{
    double start = milliseconds_used();
    Bytes text;
    Picture picture;
    if (!picture_load(&picture, path_to(bench, "tiles.png"), &bench->error) ||
        !file_read(path_to(bench, "map"), SIZE_MAX, &text, &bench->error))
        abort();
    XML_Parser parser = XML_ParserCreate(NULL);
    if (recipe->json)
        json_decref(json_loadb(text.data, text.size, 0, NULL));
    else
        XML_Parse(parser, text.data, (int)text.size, true);
    XML_ParserFree(parser);
    free(text.data);
    picture_free(&picture);
    double time = milliseconds_used() - start;
    for (int layer = 0; layer < COUNT_OF(layer_names); layer++)
        time += time_inflating(bench, recipe, layer);
    return time;
}

static bool time_loading(Bench *bench, const Recipe *recipe)
{
    double times[LOAD_ROUNDS];
    if (!write_map(bench, recipe))
        return false;
    for (int round = 0; round < LOAD_ROUNDS; round++) {
        double start = milliseconds_used();
        Map *map = load(bench);
        times[round] = milliseconds_used() - start;
        if (!map)
            return false;
        map_free(map);
    }
    printf("%-22s %4dx%-4d %8.2f %9.2f\n", recipe->name, recipe->cells.w, recipe->cells.h,
           percentile(times, LOAD_ROUNDS, 50), time_libraries(bench, recipe));
    return true;
}

/* The view circles the middle of the map at about 6 pixels a frame, so it moves every way. */
static MapScene scene_at(const Map *map, const Recipe *recipe, Size view, int tick)
{
    Box bounds = map->terrain[VIEW_SIDE].bounds;
    Vec centre = recipe->wraps ? box_corner(bounds) : box_centre(bounds);
    centre = vec_add(centre, (Vec){800 * sin(tick / 100.0), 250 * sin(tick / 50.0)});
    return (MapScene){
        .area = {(int)centre.x - view.w / 2, (int)centre.y - view.h / 2, view.w, view.h},
        .centre = centre,
        .wrap_x = recipe->wraps,
        .wrap_y = recipe->wraps,
        .tick = tick,
        .between = {view.w / 2 - 32, view.h / 2 - 32, 64, 64}};
}

static bool time_frames(Bench *bench, const Map *map, const Recipe *recipe, Size view)
{
    Canvas canvas;
    if (!canvas_create(&canvas, view, &bench->error))
        return false;
    MapPainter *painter = map_painter_create(canvas.renderer, map, &bench->error);
    double times[FRAME_COUNT + 1];
    for (int tick = 0; painter && tick <= FRAME_COUNT; tick++) {
        MapScene scene = scene_at(map, recipe, view, tick);
        double start = milliseconds_used();
        map_painter_draw_under(painter, &scene);
        map_painter_draw_over(painter, &scene);
        map_painter_next_change(painter, &scene);
        SDL_RenderFlush(canvas.renderer);
        times[tick] = milliseconds_used() - start;
    }
    bool done = painter != NULL;
    if (done) {
        printf("%-22s %4dx%-4d %8.2f %8.2f %8.2f\n", recipe->name, view.w, view.h, times[0],
               percentile(times + 1, FRAME_COUNT, 50), percentile(times + 1, FRAME_COUNT, 99));
    }
    map_painter_free(painter);
    canvas_free(&canvas);
    return done;
}

static bool bench_loading(Bench *bench)
{
    static const Recipe recipes[] = {
        {.name = "TMX zlib", .encoding = "zlib"},
        {.name = "TMX zstd", .encoding = "zstd"},
        {.name = "TMX CSV", .encoding = "csv"},
        {.name = "TMJ zlib", .encoding = "zlib", .json = true},
        {.name = "TMJ arrays", .encoding = "csv", .json = true},
    };
    static const Size sizes[] = {{200, 100}, {640, 320}, {2048, 2048}};
    printf("%-22s %-9s %8s %9s\n", "loading three layers", "cells", "ms", "libraries");
    bool done = true;
    for (int i = 0; done && i < COUNT_OF(recipes) * COUNT_OF(sizes); i++) {
        Recipe recipe = recipes[i / COUNT_OF(sizes)];
        recipe.cells = sizes[i % COUNT_OF(sizes)];
        done = time_loading(bench, &recipe);
    }
    return done &&
           time_loading(bench, &(Recipe){"1,000 objects", {200, 100}, "zlib", .objects = 1000}) &&
           time_loading(bench, &(Recipe){"10,000 objects", {640, 320}, "zlib", .objects = 10000});
}

static bool bench_frames(Bench *bench)
{
    static const Recipe recipes[] = {
        {"still", {200, 100}, .encoding = "zlib"},
        {"still, 2048x2048", {2048, 2048}, .encoding = "zlib"},
        {"wrapping", {200, 100}, "zlib", .wraps = true},
        {"all ground animated", {200, 100}, "zlib", .animated = true},
        {"3 parallax pictures", {200, 100}, "zlib", .parallax = true},
        {"10,000 turned objects", {640, 320}, "zlib", .objects = 10000},
        {"plain map, dressed", {200, 36}, .plain = true},
    };
    printf("%-22s %-9s %8s %8s %8s\n", "drawing", "pixels", "first ms", "median", "99%");
    bool done = true;
    for (const Recipe *recipe = recipes; done && recipe < recipes + COUNT_OF(recipes); recipe++) {
        Map *map = write_map(bench, recipe) ? load(bench) : NULL;
        done = map && time_frames(bench, map, recipe, (Size){1280, 720}) &&
               time_frames(bench, map, recipe, (Size){1920, 1080});
        map_free(map);
    }
    return done;
}

int main(int count, char **arguments)
{
    if (count < 3) {
        fputs("usage: bench_maps SCRATCH_FOLDER ASSETS_FOLDER [load|frames]\n", stderr);
        return 2;
    }
    Bench bench = {.folder = arguments[1], .assets = arguments[2], .dice = 1};
    const char *only = count > 3 ? arguments[3] : "";
    bool done = folder_create(bench.folder, &bench.error) &&
                write_picture(&bench, "tiles.png", (Size){COLUMNS * TILE, 8 * TILE}, tile_alpha) &&
                write_picture(&bench, "hills.png", (Size){512, 600}, hill_alpha) &&
                (strcmp(only, "frames") == 0 || bench_loading(&bench)) &&
                (strcmp(only, "load") == 0 || bench_frames(&bench));
    if (!done)
        fprintf(stderr, "%s\n", bench.error.message);
    return !done;
}
