/* Poses, as they reach the screen. */
#include "art.h"

#include "gambol/sheet_picture.h"
#include "gambol/sprite_painter.h"
#include "gambol/texture.h"

enum { SIDE = 200 };
static const Point feet = {100, 150};
static const uint32_t white = 0xffffffff;

static Canvas paint(const Sheet *sheet, double scale, bool mirrored, Vec stretch)
{
    Canvas canvas;
    Error error;
    assert_done(canvas_create(&canvas, (Size){SIDE, SIDE}, &error), error);
    renderer_fill(canvas.renderer, (Rect){0, 0, SIDE, SIDE}, white);
    SpritePainter *painter = sprite_painter_create(canvas.renderer, sheet, scale, &error);
    assert_done(painter, error);
    sprite_painter_draw(painter, (Shown){0, 0, mirrored}, feet, stretch);
    canvas_finish(&canvas);
    sprite_painter_free(painter);
    return canvas;
}

static Rect painted_area(const Canvas *canvas)
{
    Rect area = {};
    for (int i = 0; i < SIDE * SIDE; i++)
        if (canvas->picture.pixels[i] != white)
            area = rect_around(area, (Rect){i % SIDE - feet.x, i / SIDE - feet.y, 1, 1});
    return area;
}

static Sheet *load_figure(void)
{
    return LOAD(save("figure.png", draw_cells("R", (Size){24, 32})));
}

static void whole_enlargements_repeat_each_pixel(void **)
{
    Sheet *sheet = load_figure();
    Canvas small = paint(sheet, 1, false, (Vec){1, 1}), large = paint(sheet, 3, false, (Vec){1, 1});
    assert_int_equal(painted_area(&large).h, 3 * FIGURE_HEIGHT);
    for (int y = 0; y < 90; y++)
        for (int x = 0; x < 60; x++)
            assert_int_equal(picture_row(&large.picture, feet.y - 90 + y)[feet.x - 30 + x],
                             picture_row(&small.picture, feet.y - 30 + y / 3)[feet.x - 10 + x / 3]);
    canvas_free(&small);
    canvas_free(&large);
    sheet_free(sheet);
}

static void at_any_scale_it_stands_on_its_feet_and_mirrors_about_them(void **)
{
    Sheet *sheet = load_figure();
    Dice dice = {3};
    for (int round = 0; round < 30; round++) {
        double scale = dice_between(&dice, 0.1, 4);
        Canvas right = paint(sheet, scale, false, (Vec){1, 1});
        Canvas left = paint(sheet, scale, true, (Vec){1, 1});
        Rect one = painted_area(&right), other = painted_area(&left);
        assert_int_equal(one.y + one.h, 0);
        assert_near(one.h, FIGURE_HEIGHT * scale, 1);
        assert_int_equal(other.x, -one.x - one.w);
        canvas_free(&right);
        canvas_free(&left);
    }
    sheet_free(sheet);
}

static void shrinking_averages_and_takes_no_colour_from_clear_pixels(void **)
{
    Picture stripes = blank_picture(8, 8);
    for (int x = 0; x < 8; x++)
        fill(&stripes, (Rect){x, 0, 1, 8}, x % 2 ? 0xffff0000 : 0x0000ff00);
    Sheet *sheet = LOAD(save("stripes.png", stripes), "frame", "8x8");
    Canvas canvas = paint(sheet, 0.5, false, (Vec){1, 1});
    uint32_t pixel = picture_row(&canvas.picture, feet.y - 2)[feet.x];
    assert_near(pixel >> 16 & 0xff, 0xff, 3);
    assert_near(pixel >> 8 & 0xff, 0x7f, 3);
    assert_near(pixel & 0xff, 0x7f, 3);
    canvas_free(&canvas);
    sheet_free(sheet);
}

static void squashing_keeps_the_feet_down(void **)
{
    Sheet *sheet = load_figure();
    Canvas canvas = paint(sheet, 2, false, (Vec){1.5, 0.5});
    Rect area = painted_area(&canvas);
    assert_int_equal(area.y, -FIGURE_HEIGHT);
    assert_int_equal(area.h, FIGURE_HEIGHT);
    assert_int_equal(area.w, 33);
    canvas_free(&canvas);
    sheet_free(sheet);
}

static void it_is_enlarged_only_as_far_as_a_picture_can_be(void **)
{
    Sheet *sheet = load_figure();
    Canvas canvas = paint(sheet, 1, false, (Vec){1, 1});
    Error error;
    SpritePainter *painter = sprite_painter_create(canvas.renderer, sheet, 1000, &error);
    assert_done(painter, error);
    Rect reach = sprite_painter_reach(painter);
    assert_in_range(reach.w * reach.h, PICTURE_MOST_PIXELS * 0.99, PICTURE_MOST_PIXELS);
    sprite_painter_free(painter);
    canvas_free(&canvas);
    sheet_free(sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_enlargements_repeat_each_pixel),
        cmocka_unit_test(at_any_scale_it_stands_on_its_feet_and_mirrors_about_them),
        cmocka_unit_test(shrinking_averages_and_takes_no_colour_from_clear_pixels),
        cmocka_unit_test(squashing_keeps_the_feet_down),
        cmocka_unit_test(it_is_enlarged_only_as_far_as_a_picture_can_be),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
