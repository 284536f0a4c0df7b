/* How long a 4096x4096 sheet of 1000 frames takes to open, against decoding its PNG alone. The art
 * is generated, and times are the least processor time of several runs. */
#include "gambol/array.h"
#include "gambol/file.h"
#include "gambol/sheet_loader.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { SIDE = 4096, FRAME = 128, COLUMNS = SIDE / FRAME, FRAMES = 1000, CLIP = 10, RUNS = 9 };

typedef struct {
    const char *name;
    int grain; /* how far colours stray; flat art decodes fastest, and so is the harder case */
    uint32_t paper;
} Style;

static void draw_blob(Picture *picture, Vec centre, Vec radius, uint32_t colour, int grain)
{
    for (int y = (int)(centre.y - radius.y); y <= centre.y + radius.y; y++) {
        for (int x = (int)(centre.x - radius.x); x <= centre.x + radius.x; x++) {
            Vec from = {(x - centre.x) / radius.x, (y - centre.y) / radius.y};
            uint32_t noise = (uint32_t)(x * SIDE + y) * 2654435761U >> 20;
            if (vec_dot(from, from) <= 1)
                picture_row(picture, y)[x] = colour + 0x010101 * (noise % (uint32_t)grain);
        }
    }
}

static Point frame_corner(int frame)
{
    return (Point){frame % COLUMNS * FRAME, frame / COLUMNS * FRAME};
}

static bool write_picture(Style style, const char *path, Error *error)
{
    Picture picture;
    if (!picture_create(&picture, SIDE, SIDE, error))
        return false;
    for (int i = 0; i < SIDE * SIDE; i++)
        picture.pixels[i] = style.paper;
    for (int frame = 0; frame < FRAMES; frame++) {
        Vec at = {frame_corner(frame).x + FRAME / 2.0, frame_corner(frame).y};
        double swing = 20 * sin(frame * 0.63);
        draw_blob(&picture, vec_add(at, (Vec){swing, 100}), (Vec){8, 20}, 0xff303050, style.grain);
        draw_blob(&picture, vec_add(at, (Vec){-swing, 100}), (Vec){8, 20}, 0xff404060, style.grain);
        draw_blob(&picture, vec_add(at, (Vec){0, 66}), (Vec){22, 28}, 0xff2060a0, style.grain);
        draw_blob(&picture, vec_add(at, (Vec){5, 28}), (Vec){18, 18}, 0xffd0a080, style.grain);
    }
    bool done = picture_save_png(&picture, path, error);
    picture_free(&picture);
    return done;
}

static bool write_atlas(const char *path, Error *error)
{
    FILE *stream = file_create(path, error);
    if (!stream)
        return false;
    fputs("{\"frames\": {", stream);
    for (int frame = 0; frame < FRAMES; frame++)
        fprintf(
            stream,
            "%s\n\"%s %d/%d.png\": {\"frame\": {\"x\": %d, \"y\": %d, \"w\": %d, \"h\": %d}, "
            "\"rotated\": false, \"trimmed\": false, \"spriteSourceSize\": {\"x\": 0, \"y\": 0, "
            "\"w\": %d, \"h\": %d}, \"sourceSize\": {\"w\": %d, \"h\": %d}, \"duration\": 80}",
            frame ? "," : "", frame / CLIP % 2 ? "walk" : "idle", frame / CLIP, frame % CLIP,
            frame_corner(frame).x, frame_corner(frame).y, FRAME, FRAME, FRAME, FRAME, FRAME, FRAME);
    fputs("}, \"meta\": {\"image\": \"sheet.png\"}}\n", stream);
    return file_close(stream, path, error);
}

static bool decode(const char *path, Error *error)
{
    Picture picture;
    bool done = picture_load(&picture, path, error);
    picture_free(&picture);
    return done;
}

static bool open_sheet(const char *path, Error *error)
{
    Sheet *sheet = sheet_load(path, &(SheetOptions){0}, error);
    bool done = sheet && ((sheet->frames[0].size.w == FRAME && sheet->frames[0].size.h == FRAME) ||
                          FAIL(error, "%s: the frames were misjudged", path));
    sheet_free(sheet);
    return done;
}

static bool measure(Style style, Error *error)
{
    static const struct {
        bool (*run)(const char *path, Error *error);
        const char *path;
    } ways[] = {{decode, "sheet.png"}, {open_sheet, "sheet.png"}, {open_sheet, "sheet.json"}};
    double least[] = {INFINITY, INFINITY, INFINITY};
    if (!write_picture(style, "sheet.png", error) || !write_atlas("sheet.json", error))
        return false;
    for (int i = 0; i < RUNS * COUNT_OF(ways); i++) {
        int way = i % COUNT_OF(ways);
        clock_t start = clock();
        if (!ways[way].run(ways[way].path, error))
            return false;
        least[way] = lesser(least[way], 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC);
    }
    printf(
        "%-18s decoding %4.0f ms   bare picture %4.0f ms (%.2fx)   JSON atlas %4.0f ms (%.2fx)\n",
        style.name, least[0], least[1], least[1] / least[0], least[2], least[2] / least[0]);
    return true;
}

int main(void)
{
    static const Style styles[] = {
        {"flat colours", 1, 0}, {"painted", 32, 0}, {"flat, on magenta", 1, 0xffff00ff}};
    char folder[] = "/tmp/gambol-bench-XXXXXX";
    Error error;
    bool done = (mkdtemp(folder) && chdir(folder) == 0) || FAIL(&error, "cannot use %s", folder);
    if (done) {
        for (int i = 0; done && i < COUNT_OF(styles); i++)
            done = measure(styles[i], &error);
        remove("sheet.png");
        remove("sheet.json");
        remove(folder);
    }
    if (!done)
        fprintf(stderr, "%s\n", error.message);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
