#include "art.h"

#include "gambol/sheet_picture.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

Picture blank_picture(int w, int h)
{
    Picture picture;
    Error error;
    assert_done(picture_create(&picture, w, h, &error), error);
    return picture;
}

void fill(Picture *picture, Rect rect, uint32_t colour)
{
    for (int y = rect.y; y < rect.y + rect.h; y++)
        for (int x = rect.x; x < rect.x + rect.w; x++)
            picture_row(picture, y)[x] = colour;
}

static void fill_part(Picture *picture, Point feet, bool mirrored, Rect part, uint32_t colour)
{
    int left = mirrored ? -part.x - part.w : part.x;
    fill(picture, (Rect){feet.x + left, feet.y + part.y, part.w, part.h}, colour);
}

void draw_figure(Picture *picture, Point feet, Direction facing, int stride)
{
    const uint32_t dark = 0xff101010;
    bool left = facing == DIRECTION_LEFT, side = left || facing == DIRECTION_RIGHT;
    fill_part(picture, feet, left, (Rect){-5, -FIGURE_HEIGHT, 10, 8}, HAIR);
    fill_part(picture, feet, left, side ? (Rect){-3, -12, 6, 7} : (Rect){-6, -12, 12, 7}, SHIRT);
    fill_part(picture, feet, left, (Rect){-2 - stride, -5, 2, 5}, dark);
    fill_part(picture, feet, left, (Rect){stride, -5, 2, 5}, dark);
    if (facing == DIRECTION_UP)
        return;
    fill_part(picture, feet, left, side ? (Rect){0, -18, 6, 6} : (Rect){-4, -18, 8, 6}, SKIN);
    fill_part(picture, feet, left, (Rect){2, -17, 1, 2}, dark);
    if (!side)
        fill_part(picture, feet, true, (Rect){2, -17, 1, 2}, dark);
}

const char *save(const char *name, Picture picture)
{
    const char *path = scratch_path(name);
    Error error;
    assert_done(picture_save_png(&picture, path, &error), error);
    picture_free(&picture);
    return path;
}

Picture draw_cells(const char *plan, Size cell)
{
    static const char letters[] = "udlr";
    int columns = (int)strcspn(plan, "/"), rows = ((int)strlen(plan) + 1) / (columns + 1);
    Picture picture = blank_picture(columns * cell.w, rows * cell.h);
    for (int i = 0; plan[i]; i++) {
        const char *letter = strchr(letters, tolower(plan[i]));
        Point feet = {i % (columns + 1) * cell.w + cell.w / 2,
                      (i / (columns + 1) + 1) * cell.h - 2};
        if (letter)
            draw_figure(&picture, feet, (Direction)(letter - letters), isupper(plan[i]) ? 3 : 0);
    }
    return picture;
}

Picture flat_cells(int columns, int rows, int side)
{
    Picture picture = blank_picture(columns * side, rows * side);
    for (int i = 0; i < columns * rows; i++)
        fill(&picture, (Rect){i % columns * side, i / columns * side, side, side},
             0xff000080 | (uint32_t)i << 16);
    return picture;
}

Sheet *load_words(const char *const *path_and_options)
{
    SheetOptions options = {};
    Error error;
    for (const char *const *word = path_and_options + 1; *word; word += 2)
        assert_done(sheet_option_set(&options, word[0], word[1], &error), error);
    Sheet *sheet = sheet_load(path_and_options[0], &options, &error);
    assert_done(sheet, error);
    assert_non_null(sheet);
    return sheet;
}

void assert_refused(const char *path, const char *words)
{
    Error error;
    assert_null(sheet_load(path, &(SheetOptions){}, &error));
    assert_contains(error.message, path);
    assert_contains(error.message, words);
}

const Clip *clip_of(const Sheet *sheet, View view, Motion motion, Direction direction)
{
    int clip = sheet->cast[view][motion][direction].clip;
    assert_true(clip != NO_CLIP);
    return &sheet->clips[clip];
}

Description describe_role(const Sheet *sheet, Role role)
{
    Description description = {"none"};
    size_t used = 0, size = sizeof description.text;
    for (int i = 0; role.clip != NO_CLIP && i < sheet->clips[role.clip].pose_count; i++)
        used += (size_t)snprintf(description.text + used, size - used, "%s%d", i ? " " : "",
                                 sheet->clips[role.clip].poses[i].layers[0].frame);
    if (role.mirrored)
        snprintf(description.text + used, size - used, " mirrored");
    return description;
}

static Picture pose_picture(const Sheet *sheet, Shown shown)
{
    Picture picture;
    Error error;
    assert_done(sheet_pose_picture(sheet, shown, &picture, &error), error);
    return picture;
}

Rect drawn_area(const Sheet *sheet, Shown shown)
{
    Picture picture = pose_picture(sheet, shown);
    Rect area = sheet_pose_area(sheet, shown), drawn = {};
    for (int i = 0; i < picture.w * picture.h; i++)
        if (pixel_alpha(picture.pixels[i]))
            drawn =
                rect_around(drawn, (Rect){area.x + i % picture.w, area.y + i / picture.w, 1, 1});
    picture_free(&picture);
    return drawn;
}

void assert_drawn_alike(const Sheet *a, const Sheet *b, Shown shown)
{
    Rect drawn = drawn_area(a, shown), other = drawn_area(b, shown);
    assert_memory_equal(&drawn, &other, sizeof drawn);
    Picture one = pose_picture(a, shown), two = pose_picture(b, shown);
    Rect first = sheet_pose_area(a, shown), second = sheet_pose_area(b, shown);
    for (int y = drawn.y; y < drawn.y + drawn.h; y++)
        assert_memory_equal(picture_row(&one, y - first.y) + drawn.x - first.x,
                            picture_row(&two, y - second.y) + drawn.x - second.x,
                            (size_t)drawn.w * sizeof(uint32_t));
    picture_free(&one);
    picture_free(&two);
}

uint32_t exported_pixel(const Sheet *sheet, int frame, int x, int y)
{
    char name[32];
    snprintf(name, sizeof name, "export/%03d.png", frame);
    Picture picture;
    Error error;
    assert_done(sheet_export_frames(sheet, scratch_path("export"), &error), error);
    assert_done(picture_load(&picture, scratch_path(name), &error), error);
    assert_true(x < picture.w && y < picture.h);
    uint32_t pixel = picture_row(&picture, y)[x];
    picture_free(&picture);
    return pixel;
}

bool has_text(const TextList *list, const char *part)
{
    for (int i = 0; i < list->count; i++)
        if (strstr(list->items[i], part))
            return true;
    return false;
}
