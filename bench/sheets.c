/* How long each sheet format takes to open, against what its libraries alone take on the same
 * files. Times are the least processor time of several runs.
 *
 *     bench_sheets --generate /FOLDER   on generated art, of three sizes
 *     bench_sheets SHEET...             on art of your own */
#include "sheet_art.h"
#include "timing.h"

#include "gambol/array.h"
#include "gambol/file.h"
#include "gambol/sheet_loader.h"

#include <expat.h>
#include <ini.h>
#include <jansson.h>
#include <libdeflate.h>
#include <png.h>
#include <string.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { RUNS = 9 };

/* Pixels are held until the end of a run, as a loaded sheet must hold them. */
typedef struct {
    void **blocks;
    int count;
} Held;

static bool hold(Held *held, void *block)
{
    void **slot = ARRAY_APPEND(held->blocks, held->count);
    if (slot)
        *slot = block;
    else
        free(block);
    return slot && block;
}

static size_t number_at(const char *at, int size)
{
    size_t number = 0;
    while (size-- > 0)
        number = number << 8 | (unsigned char)at[size];
    return number;
}

/* The file has been loaded once, and so is known to be sound. */
static bool inflate_cels(Bytes file, Held *held)
{
    enum { HEADER = 128, FRAME_HEADER = 16, CEL_HEADER = 26, CEL = 0x2005, COMPRESSED = 2 };
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    bool done = inflater != nullptr;
    const char *at = file.data + HEADER;
    for (size_t frames = number_at(file.data + 6, 2); frames > 0; frames--) {
        const char *end = at + number_at(at, 4);
        for (at += FRAME_HEADER; done && at < end; at += number_at(at, 4)) {
            if (number_at(at + 4, 2) != CEL || number_at(at + 13, 2) != COMPRESSED)
                continue;
            size_t size =
                number_at(at + 22, 2) * number_at(at + 24, 2) * number_at(file.data + 12, 2) / 8;
            done = hold(held, malloc(size)) &&
                   libdeflate_zlib_decompress(
                       inflater, at + CEL_HEADER, number_at(at, 4) - CEL_HEADER,
                       held->blocks[held->count - 1], size, nullptr) == LIBDEFLATE_SUCCESS;
        }
    }
    libdeflate_free_decompressor(inflater);
    return done;
}

static bool decode_png(Bytes file, Held *held)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, file.data, file.size))
        return false;
    image.format = PNG_FORMAT_BGRA;
    bool done = hold(held, malloc((size_t)4 * image.width * image.height)) &&
                png_image_finish_read(&image, nullptr, held->blocks[held->count - 1], 0, nullptr);
    png_image_free(&image);
    return done;
}

static bool parse_json(Bytes file, Held *)
{
    json_t *root = json_loadb(file.data, file.size, 0, nullptr);
    bool done = root != nullptr;
    json_decref(root);
    return done;
}

static bool parse_xml(Bytes file, Held *)
{
    XML_Parser parser = XML_ParserCreate(nullptr);
    bool done = parser && XML_Parse(parser, file.data, (int)file.size, true) == XML_STATUS_OK;
    XML_ParserFree(parser);
    return done;
}

static int pass_over(void *user, const char *section, const char *key, const char *value)
{
    (void)user, (void)section, (void)key, (void)value;
    return 1;
}

static bool parse_ini(Bytes file, Held *)
{
    return ini_parse_string(file.data, pass_over, nullptr) >= 0;
}

static bool use_library(const char *path, Held *held, Error *error)
{
    static const struct {
        const char *ending;
        bool (*use)(Bytes file, Held *held);
    } parsers[] = {{".png", decode_png},  {".json", parse_json},  {".xml", parse_xml},
                   {".sheet", parse_ini}, {".ase", inflate_cels}, {".aseprite", inflate_cels}};
    for (int i = 0; i < COUNT_OF(parsers); i++) {
        if (!text_ends_with(path, parsers[i].ending))
            continue;
        Bytes file;
        bool done = file_read(path, SIZE_MAX, &file, error) &&
                    (parsers[i].use(file, held) || FAIL(error, "%s: its library failed", path));
        free(file.data);
        return done;
    }
    Picture picture;
    return picture_load(&picture, path, error) &&
           (hold(held, picture.pixels) || FAIL_NO_MEMORY(error));
}

static bool use_libraries(const TextList *files, Error *error)
{
    Held held = {};
    bool done = true;
    for (int i = 0; done && i < files->count; i++)
        done = use_library(files->items[i], &held, error);
    for (int i = 0; i < held.count; i++)
        free(held.blocks[i]);
    free(held.blocks);
    return done;
}

typedef struct {
    const char *name, *path, *head;
} Case;

/* Lists the files that the sheet is made of. Its frames must have `side`, unless that is 0. */
static bool survey(Case sample, int side, TextList *files, Error *error)
{
    Sheet *sheet = sheet_load(sample.path, &(SheetOptions){.head = sample.head}, error);
    bool done =
        sheet && (!side || (sheet->frames[0].size.w == side && sheet->frames[0].size.h == side) ||
                  FAIL(error, "%s: the frames were misjudged", sample.path));
    for (int i = 0; done && i < sheet->files.count; i++)
        if (path_is_file(sheet->files.items[i]))
            done = text_list_add(files, "%s", sheet->files.items[i]) || FAIL_NO_MEMORY(error);
    sheet_free(sheet);
    return done;
}

static bool measure(Case sample, int side, Error *error)
{
    TextList files = {};
    double alone = INFINITY, whole = INFINITY;
    bool done = survey(sample, side, &files, error);
    for (int run = 0; done && run < RUNS; run++) {
        double start = milliseconds_used();
        done = use_libraries(&files, error);
        double middle = milliseconds_used();
        sheet_free(sheet_load(sample.path, &(SheetOptions){.head = sample.head}, error));
        whole = lesser(whole, milliseconds_used() - middle);
        alone = lesser(alone, middle - start);
    }
    text_list_free(&files);
    if (done)
        printf("  %-24s %7.1f ms   libraries %7.1f ms   %5.2fx %+6.1f ms%s\n", sample.name, whole,
               alone, whole / alone, whole - alone,
               whole > greater(1.3 * alone, alone + 5) ? "   MISSED" : "");
    return done;
}

static bool measure_generated(const char *folder, ArtPlan plan, Error *error)
{
    static const Case cases[] = {{"picture", "body.png", nullptr},
                                 {"picture on magenta", "magenta.png", nullptr},
                                 {"body and head", "body.png", "head.png"},
                                 {"JSON atlas", "body.json", nullptr},
                                 {"JSON atlas on magenta", "magenta.json", nullptr},
                                 {"XML atlas", "body.xml", nullptr},
                                 {"Aseprite, 4 layers", "body.aseprite", nullptr},
                                 {"folder of frames", "frames", nullptr},
                                 {"sheet file", "layered.sheet", nullptr}};
    char path[4096];
    snprintf(path, sizeof path, "%s/%d-%d-%d", folder, plan.frames, plan.side, plan.grain);
    printf("%d frames of %dx%d, %s\n", plan.frames, plan.side, plan.side,
           plan.grain > 1 ? "painted" : "in flat colours");
    bool done = folder_create(path, error) &&
                (chdir(path) == 0 || FAIL(error, "cannot use %s", path)) &&
                sheet_art_write(plan, error);
    for (int i = 0; done && i < COUNT_OF(cases); i++)
        done = measure(cases[i], plan.side, error);
    return done;
}

/* Left to itself, glibc may give fresh pages to only one side of a comparison, which costs it 5 ms
 * for 16 MiB. Keeping them is the harder case, since it leaves the libraries less to do. */
static void keep_freed_memory(void)
{
#ifdef __GLIBC__
    mallopt(M_TRIM_THRESHOLD, 1024 * MEBIBYTE);
    mallopt(M_MMAP_THRESHOLD, 32 * MEBIBYTE);
#endif
}

int main(int count, char **arguments)
{
    static const ArtPlan plans[] = {
        {100, 10, 64, 1}, {1000, 32, 64, 1}, {1000, 32, 128, 1}, {1000, 32, 128, 32}};
    keep_freed_memory();
    Error error;
    bool generates = count == 3 && strcmp(arguments[1], "--generate") == 0, done = true;
    for (int i = 0; done && generates && i < COUNT_OF(plans); i++)
        done = measure_generated(arguments[2], plans[i], &error);
    for (int i = 1; done && !generates && i < count; i++)
        done = measure((Case){arguments[i], arguments[i], nullptr}, 0, &error);
    if (!done)
        fprintf(stderr, "%s\n", error.message);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
