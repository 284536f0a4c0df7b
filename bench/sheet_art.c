#include "sheet_art.h"

#include "aseprite_writer.h"

#include "gambol/array.h"
#include "gambol/file.h"
#include "gambol/picture.h"

#include <math.h>
#include <stdlib.h>

enum { CLIP = 10, DESIGN_SIDE = 128, NAME_SIZE = 32 };
constexpr uint32_t MAGENTA = 0xffff00ff;

/* An ellipse, in a frame of DESIGN_SIDE pixels. */
typedef struct {
    Vec centre, radius;
    double swing;
    uint32_t colour;
} Limb;

static const Limb limbs[] = {{{64, 100}, {8, 20}, 20, 0xff303050},
                             {{64, 100}, {8, 20}, -20, 0xff404060},
                             {{64, 66}, {22, 28}, 0, 0xff2060a0},
                             {{69, 28}, {18, 18}, 0, 0xffd0a080}};
enum { LIMB_COUNT = COUNT_OF(limbs), HEAD = LIMB_COUNT - 1 };

static Rect limb_place(ArtPlan plan, int limb, int frame)
{
    Limb shape = limbs[limb];
    double scale = (double)plan.side / DESIGN_SIDE;
    double left = shape.centre.x + shape.swing * sin(frame * 0.63) - shape.radius.x;
    return (Rect){(int)(left * scale), (int)((shape.centre.y - shape.radius.y) * scale),
                  (int)(2 * shape.radius.x * scale), (int)(2 * shape.radius.y * scale)};
}

static void draw_ellipse(Picture *picture, Rect place, uint32_t colour, int grain)
{
    for (int y = 0; y < place.h; y++) {
        for (int x = 0; x < place.w; x++) {
            Vec from = {(2.0 * x + 1) / place.w - 1, (2.0 * y + 1) / place.h - 1};
            uint32_t *pixel = picture_row(picture, place.y + y) + place.x + x;
            uint32_t noise = (uint32_t)(pixel - picture->pixels) * 2654435761U >> 20;
            if (vec_dot(from, from) <= 1)
                *pixel = colour + 0x010101 * (noise % (uint32_t)grain);
        }
    }
}

static Point frame_corner(ArtPlan plan, int frame)
{
    return (Point){frame % plan.columns * plan.side, frame / plan.columns * plan.side};
}

static const char *clip_name(int frame, char *name)
{
    snprintf(name, NAME_SIZE, "%s %d", frame / CLIP % 2 ? "walk" : "idle", frame / CLIP);
    return name;
}

typedef struct {
    int first_frame, first_limb;
    uint32_t paper;
} Drawing;

static bool write_picture(ArtPlan plan, Drawing drawing, const char *path, Error *error)
{
    Picture picture;
    int rows = (plan.frames + plan.columns - 1) / plan.columns;
    if (!picture_create(&picture, plan.columns * plan.side, rows * plan.side, error))
        return false;
    for (int i = 0; i < picture.w * picture.h; i++)
        picture.pixels[i] = drawing.paper;
    for (int frame = 0; frame < plan.frames; frame++) {
        for (int limb = drawing.first_limb; limb < LIMB_COUNT; limb++) {
            Rect place = limb_place(plan, limb, drawing.first_frame + frame);
            place.x += frame_corner(plan, frame).x;
            place.y += frame_corner(plan, frame).y;
            draw_ellipse(&picture, place, limbs[limb].colour, plan.grain);
        }
    }
    bool done = picture_save_png(&picture, path, error);
    picture_free(&picture);
    return done;
}

static bool write_folder(ArtPlan plan, Error *error)
{
    ArtPlan one = {1, 1, plan.side, plan.grain};
    bool done = folder_create("frames", error);
    for (int frame = 0; done && frame < plan.frames; frame++) {
        char name[NAME_SIZE], path[2 * NAME_SIZE];
        snprintf(path, sizeof path, "frames/%s_%d.png", clip_name(frame, name), frame % CLIP);
        done = write_picture(one, (Drawing){.first_frame = frame}, path, error);
    }
    return done;
}

static void print_json(FILE *stream, ArtPlan plan)
{
    fputs("{\"frames\": {", stream);
    for (int frame = 0; frame < plan.frames; frame++) {
        char name[NAME_SIZE];
        Point corner = frame_corner(plan, frame);
        fprintf(stream,
                "%s\n\"%s/%d.png\": {\"frame\": {\"x\": %d, \"y\": %d, \"w\": %d, \"h\": %d}, "
                "\"rotated\": false, \"trimmed\": false, \"spriteSourceSize\": {\"x\": 0, "
                "\"y\": 0, \"w\": %d, \"h\": %d}, \"sourceSize\": {\"w\": %d, \"h\": %d}, "
                "\"duration\": 80}",
                frame ? "," : "", clip_name(frame, name), frame % CLIP, corner.x, corner.y,
                plan.side, plan.side, plan.side, plan.side, plan.side, plan.side);
    }
    fputs("}}\n", stream);
}

static void print_xml(FILE *stream, ArtPlan plan)
{
    fputs("<TextureAtlas imagePath=\"body.png\">\n", stream);
    for (int frame = 0; frame < plan.frames; frame++) {
        char name[NAME_SIZE];
        Point corner = frame_corner(plan, frame);
        fprintf(stream,
                "<SubTexture name=\"%s/%d\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>\n",
                clip_name(frame, name), frame % CLIP, corner.x, corner.y, plan.side, plan.side);
    }
    fputs("</TextureAtlas>\n", stream);
}

static void print_sheet_file(FILE *stream, ArtPlan plan)
{
    fprintf(stream,
            "[sheet]\nversion = 1\n[art body]\nfile = body.png\nframe = %dx%d\n"
            "[art head]\nfile = head.png\nframe = %dx%d\n",
            plan.side, plan.side, plan.side, plan.side);
    for (int frame = 0; frame < plan.frames; frame += CLIP) {
        char name[NAME_SIZE];
        fprintf(stream,
                "[clip %s]\nbody = %d-%d\nhead = 0\nms = 80\nhead.nudge =", clip_name(frame, name),
                frame, frame + CLIP - 1);
        for (int pose = 0; pose < CLIP; pose++)
            fprintf(stream, " 0,%d", pose % 3);
        fputs("\n", stream);
    }
}

static void write_limb(Writer *writer, ArtPlan plan, int limb, int frame)
{
    uint32_t pixels[DESIGN_SIDE * DESIGN_SIDE] = {};
    Rect place = limb_place(plan, limb, frame);
    Picture cel = {.w = place.w, .h = place.h, .pixels = pixels};
    draw_ellipse(&cel, (Rect){0, 0, place.w, place.h}, limbs[limb].colour, plan.grain);
    write_cel(writer, (CelPlan){.layer = limb, .place = place, .pixels = pixels});
}

/* Each limb is a layer. */
static void print_aseprite(FILE *stream, ArtPlan plan)
{
    Writer writer = writer_start(32);
    writer_resize(&writer, (Size){plan.side, plan.side}, plan.frames);
    fwrite(writer.bytes, 1, writer.size, stream);
    for (int frame = 0; frame < plan.frames; frame++) {
        char name[NAME_SIZE];
        write_frame(&writer, 80);
        for (int limb = 0; frame == 0 && limb < LIMB_COUNT; limb++)
            write_layer(&writer, (LayerPlan){.name = "limb", .flags = VISIBLE});
        if (frame % CLIP == 0)
            write_tag(&writer, (TagPlan){clip_name(frame, name), frame, .to = frame + CLIP - 1});
        for (int limb = 0; limb < LIMB_COUNT; limb++)
            write_limb(&writer, plan, limb, frame);
        fwrite(writer.bytes + writer.frame_start, 1, writer.size - writer.frame_start, stream);
        writer.size = writer.frame_start;
    }
}

bool sheet_art_write(ArtPlan plan, Error *error)
{
    static const struct {
        const char *path;
        void (*print)(FILE *stream, ArtPlan plan);
    } files[] = {{"body.json", print_json},
                 {"magenta.json", print_json},
                 {"body.xml", print_xml},
                 {"layered.sheet", print_sheet_file},
                 {"body.aseprite", print_aseprite}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        FILE *stream = file_create(files[i].path, error);
        if (!stream)
            return false;
        files[i].print(stream, plan);
        if (!file_close(stream, files[i].path, error))
            return false;
    }
    ArtPlan heads = {8, 8, plan.side, plan.grain};
    return write_picture(plan, (Drawing){}, "body.png", error) &&
           write_picture(plan, (Drawing){.paper = MAGENTA}, "magenta.png", error) &&
           write_picture(heads, (Drawing){.first_limb = HEAD}, "head.png", error) &&
           write_folder(plan, error);
}
