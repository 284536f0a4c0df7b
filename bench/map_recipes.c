#include "map_recipes.h"

#include "encode.h"
#include "gambol/file.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 16, TILES_OF_A_KIND = 64 };

static uint32_t roll(uint32_t *dice, int sides)
{
    *dice = *dice * 1664525 + 1013904223;
    return (*dice >> 8) % (uint32_t)sides;
}

const char *path_to(Bench *bench, const char *name)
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
            picture_row(&picture, y)[x] = alpha(x, y) << 24 | ((uint32_t)(x / TILE * 0x0d0703) +
                                                               roll(&bench->dice, 3) * 0x080808);
    bool done = picture_save_png(&picture, path_to(bench, name), &bench->error);
    picture_free(&picture);
    return done;
}

bool write_pictures(Bench *bench)
{
    return write_picture(bench, "tiles.png", (Size){COLUMNS * TILE, 8 * TILE}, tile_alpha) &&
           write_picture(bench, "hills.png", (Size){512, 600}, hill_alpha);
}

/* The first layer is full, unless a backdrop is to show through. The others are sparse. */
uint32_t *make_ids(const Recipe *recipe, int layer)
{
    static const uint32_t percent_filled[] = {100, 35, 10};
    size_t count = (size_t)recipe->cells.w * (size_t)recipe->cells.h;
    uint32_t *ids = calloc(count, sizeof *ids), dice = (uint32_t)layer;
    if (!ids)
        abort();
    for (size_t i = 0; i < count; i++) {
        bool is_sky = recipe->parallax && i / (size_t)recipe->cells.w % 12 < 8;
        uint32_t first = layer == 0 ? 1 + (uint32_t)(i / 12 % 8 * 8) : 1 + TILES_OF_A_KIND;
        if (!is_sky && roll(&dice, 100) < percent_filled[layer])
            ids[i] = first + roll(&dice, layer == 0 ? 8 : 32);
    }
    return ids;
}

/* Tiled ends each row's line in XML, and puts a space after each comma in JSON. */
static void write_list(const Recipe *recipe, const uint32_t *ids, size_t count, FILE *file)
{
    for (size_t i = 0; i < count; i++) {
        const char *gap = i % (size_t)recipe->cells.w == 0 ? ",\n" : recipe->json ? ", " : ",";
        fprintf(file, "%s%u", i > 0 ? gap : "", ids[i]);
    }
}

static void write_cells(const Recipe *recipe, int layer, FILE *file)
{
    size_t count = (size_t)recipe->cells.w * (size_t)recipe->cells.h;
    uint32_t *ids = make_ids(recipe, layer);
    char *text =
        strcmp(recipe->encoding, "csv") == 0 ? nullptr : encode_cells(ids, count, recipe->encoding);
    if (text)
        fputs(text, file);
    else
        write_list(recipe, ids, count, file);
    free(text);
    free(ids);
}

static Point roll_place(Bench *bench, const Recipe *recipe)
{
    int x = (int)roll(&bench->dice, recipe->cells.w * TILE);
    return (Point){x, (int)roll(&bench->dice, recipe->cells.h * TILE)};
}

/* Of every four varied objects, one is a tile, one a chest, one a wall and one a patrol. */
static int kind_of_object(const Recipe *recipe, int index)
{
    return recipe->varied ? index % 4 : 0;
}

static void write_json_object(const Recipe *recipe, int index, Point at, FILE *file)
{
    static const char *const others[] = {
        nullptr,
        "\"name\":\"Old "
        "chest\",\"type\":\"treasure\",\"properties\":[{\"name\":\"gold\",\"type\":\"int\","
        "\"value\":25},{\"name\":\"locked\",\"type\":\"bool\",\"value\":true}]",
        "\"name\":\"\",\"type\":\"wall\"",
        "\"name\":\"Guard "
        "route\",\"type\":\"patrol\",\"polyline\":[{\"x\":0,\"y\":0},{\"x\":32.5,\"y\":8},{\"x\":"
        "64,\"y\":-16.25},{\"x\":96,\"y\":0}]"};
    fprintf(file, "%s\n{\"id\":%d,\"x\":%d,\"y\":%d,\"width\":40,\"height\":40,", index ? "," : "",
            index + 1, at.x, at.y);
    if (others[kind_of_object(recipe, index)])
        fprintf(file, "%s}", others[kind_of_object(recipe, index)]);
    else
        fprintf(file, "\"gid\":%d,\"rotation\":%d}", 65 + index % 32, index % 4 * 30);
}

static void write_xml_object(const Recipe *recipe, int index, Point at, FILE *file)
{
    static const char *const others[] = {
        nullptr,
        "name='Old chest' type='treasure'>\n<properties>\n<property name='gold' type='int' "
        "value='25'/>\n<property name='locked' type='bool' "
        "value='true'/>\n</properties>\n</object>",
        "type='wall'/>",
        "name='Guard route' type='patrol'>\n<polyline points='0,0 32.5,8 64,-16.25 "
        "96,0'/>\n</object>"};
    fprintf(file, "\n<object id='%d' x='%d' y='%d' width='40' height='40' ", index + 1, at.x, at.y);
    if (others[kind_of_object(recipe, index)])
        fputs(others[kind_of_object(recipe, index)], file);
    else
        fprintf(file, "gid='%d' rotation='%d'/>", 65 + index % 32, index % 4 * 30);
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
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        fprintf(file,
                "{\"type\":\"tilelayer\",\"name\":\"%s\",\"width\":%d,\"height\":%d,"
                "\"compression\":\"%s\",\"data\":%c",
                layer_names[layer], recipe->cells.w, recipe->cells.h, csv ? "" : recipe->encoding,
                csv ? '[' : '"');
        write_cells(recipe, layer, file);
        fputs(csv ? "]}," : "\"},", file);
    }
    fputs("{\"type\":\"objectgroup\",\"objects\":[", file);
    for (int i = 0; i < recipe->objects; i++)
        write_json_object(recipe, i, roll_place(bench, recipe), file);
    fputs("]}]}", file);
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
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        fprintf(file, "<layer name='%s'><data encoding='%s' compression='%s'>\n",
                layer_names[layer], strcmp(recipe->encoding, "csv") == 0 ? "csv" : "base64",
                recipe->encoding);
        write_cells(recipe, layer, file);
        fputs("\n</data></layer>", file);
    }
    fputs("<objectgroup>", file);
    for (int i = 0; i < recipe->objects; i++)
        write_xml_object(recipe, i, roll_place(bench, recipe), file);
    fputs("</objectgroup></map>", file);
}

static void write_plain(const Recipe *recipe, FILE *file)
{
    for (int y = 0; y < recipe->cells.h; y++) {
        for (int x = 0; x < recipe->cells.w; x++) {
            if (recipe->commas && x > 0)
                fputc(',', file);
            fputc(y % 9 > 6 && (x + y / 9 * 5) % 16 < 12 ? '#' : '.', file);
        }
        fputc('\n', file);
    }
}

bool write_map(Bench *bench, const Recipe *recipe)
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

Map *load_map(Bench *bench)
{
    return map_load(path_to(bench, "map"), &(MapOptions){.assets = bench->assets}, &bench->error);
}
