/* Small art for the tests to load, and ways to ask a loaded sheet what it would show. */
#pragma once

#include "support.h"

#include "gambol/sheet_loader.h"

constexpr uint32_t SKIN = 0xfff0c090;
constexpr uint32_t HAIR = 0xff603010;
constexpr uint32_t SHIRT = 0xff2060c0;

enum { FIGURE_HEIGHT = 20 };

Picture blank_picture(int w, int h);
void fill(Picture *picture, Rect rect, uint32_t colour);
/* A little person with its feet at a pixel corner. Its legs are `stride` pixels apart. */
void draw_figure(Picture *picture, Point feet, Direction facing, int stride);
/* Saves the picture in the scratch folder, and frees it. */
const char *save(const char *name, Picture picture);

/* One letter for each cell, row by row with / between rows: u, d, l and r stand facing that way,
 * capitals stride, and a dot is empty. Feet are 2 pixels above each cell's bottom. */
Picture draw_cells(const char *plan, Size cell);
/* Each frame is one opaque colour of its own. */
Picture flat_cells(int columns, int rows, int side);

/* A path, and then options as names and values in turn. */
#define LOAD(...) load_words((const char *const[]){__VA_ARGS__, nullptr})
Sheet *load_words(const char *const *path_and_options);
/* The file must be refused, with its name and these words. */
void assert_refused(const char *path, const char *words);

const Clip *clip_of(const Sheet *sheet, View view, Motion motion, Direction direction);
/* The first layer's frames, as "3 4 5", with " mirrored" after them if they are; "none" for none.
 */
#define assert_plays(sheet, view, motion, direction, frames)                                       \
    assert_string_equal(describe_role(sheet, (sheet)->cast[view][motion][direction]).text, frames)
typedef struct {
    char text[256];
} Description;
Description describe_role(const Sheet *sheet, Role role);

/* Around the pose's opaque pixels, from the feet. */
Rect drawn_area(const Sheet *sheet, Shown shown);
void assert_drawn_alike(const Sheet *a, const Sheet *b, Shown shown);
/* The pixel of an exported frame. */
uint32_t exported_pixel(const Sheet *sheet, int frame, int x, int y);
bool has_text(const TextList *list, const char *part);
