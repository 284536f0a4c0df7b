/* What the shell draws, on a canvas. */
#include "rig.h"

#include "gambol/rect.h"
#include "gambol/texture.h"
#include "game/shell/painting.h"

#include <string.h>

constexpr uint32_t UNTOUCHED = 0xff010203;

typedef struct {
    Canvas canvas;
    Lettering *lettering;
    Pen pen;
} Paper;

static Paper paper_make(Size size)
{
    Error error;
    Paper paper;
    assert_done(canvas_create(&paper.canvas, size, &error), error);
    paper.lettering = lettering_create(paper.canvas.renderer, FONT);
    paper.pen = pen_make(paper.canvas.renderer, paper.lettering, size);
    renderer_fill(paper.canvas.renderer, (Rect){0, 0, size.w, size.h}, UNTOUCHED);
    return paper;
}

/* Returns the rectangle round what was drawn within `area`, and frees the paper. */
static Rect paper_finish(Paper *paper, Rect area)
{
    const Picture *picture = canvas_finish(&paper->canvas);
    area = rect_shared(area, (Rect){0, 0, picture->w, picture->h});
    Rect drawn = {};
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            if (picture_row(picture, y)[x] != UNTOUCHED)
                drawn = rect_around(drawn, (Rect){x, y, 1, 1});
    lettering_free(paper->lettering);
    canvas_free(&paper->canvas);
    return drawn;
}

static const Rect everywhere = {0, 0, 9999, 9999};

static void every_ascii_character_has_its_own_even_glyph(void **)
{
    for (char text[2] = " "; *text <= '~'; ++*text) {
        const Glyph *glyph = glyph_find(text);
        assert_string_equal(glyph->character, text);
        size_t pitch = strcspn(glyph->rows, " ") + 1;
        for (size_t i = 0; i <= strlen(glyph->rows); i++)
            assert_int_equal(glyph->rows[i] <= ' ', i % pitch == pitch - 1);
    }
}

static void text_is_drawn_where_it_is_measured_in_any_alphabet(void **)
{
    const char *texts[] = {"Press " KEY("Left Shift") " and hold it to go a good deal higher",
                           "Appuyez sur " KEY("\u00c9") " pour sauter tr\u00e8s haut, h\u00e9las"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Paper paper = paper_make((Size){640, 360});
        Type type = {CREAM, ALIGN_CENTRE, .wrap = 150};
        Size size = pen_measure(&paper.pen, texts[i], type);
        pen_write(&paper.pen, texts[i], (Point){320, 100}, type);
        Rect drawn = paper_finish(&paper, everywhere);
        assert_in_range(size.w, 100, 150);
        assert_in_range(drawn.x, 320 - size.w / 2 - 1, 320 - 50);
        assert_in_range(drawn.w, 100, size.w);
        assert_in_range(drawn.h, LINE_HEIGHT + CAPITAL_HEIGHT - 2, size.h);
    }
}

static void assert_menu_fits(const Rig *rig)
{
    Menu menu;
    menu_describe(&menu, rig->shell);
    Paper paper = paper_make((Size){480, 320});
    paint_menu(&paper.pen, &menu, shell_place(rig->shell));
    for (int i = 0; i < menu.row_count; i++)
        if (menu.rows[i].help)
            assert_in_range(pen_measure(&paper.pen, menu.rows[i].help, (Type){}).w, 1,
                            menu.width - 20);
    Rect drawn = paper_finish(&paper, everywhere);
    assert_int_equal(drawn.w, menu.width);
    assert_true(drawn.y > 0 && drawn.y + drawn.h <= 320 - LINE_HEIGHT);
}

static void every_page_fits_the_smallest_screen(void **)
{
    const char *steps[] = {
        "", "Down Return", "Escape Down Down Return", "Down Down Down Down Return", "Return", "R"};
    Rig rig = rig_make();
    rig_open(&rig);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        rig_keys(&rig, steps[i]);
        assert_menu_fits(&rig);
    }
    rig_play(&rig, "h", nullptr);
    rig_keys(&rig, "Escape");
    assert_menu_fits(&rig);
    rig_keys(&rig, "Escape");
    rig_win(&rig, 0);
    assert_menu_fits(&rig);
    rig_keys(&rig, "Return");
    assert_menu_fits(&rig);
    rig_close(&rig);
}

static Rect drawn_by_shell(const Rig *rig, Rect player, Rect area)
{
    Paper paper = paper_make(rig->session->window);
    ShellPainter *painter = shell_painter_create(paper.canvas.renderer, paper.lettering);
    shell_painter_draw(painter, rig->shell, rig->session, player);
    shell_painter_free(painter);
    return paper_finish(&paper, area);
}

static void the_display_never_covers_the_character(void **)
{
    Rig rig = rig_make();
    rig_open(&rig);
    rig_play(&rig, "a", nullptr);
    rig_ticks(&rig, 1);
    assert_int_not_equal(rig.session->state.play.sign, NO_PIECE);
    for (Rect player = {0, 0, 24, 34}; player.y < 720; player.y += 49)
        for (player.x = 0; player.x < 1280; player.x += 310)
            assert_int_equal(drawn_by_shell(&rig, player, player).w, 0);
    assert_int_equal(drawn_by_shell(&rig, (Rect){600, 600, 24, 34}, everywhere).w, 1280);
    rig_play(&rig, nullptr, nullptr);
    assert_int_equal(drawn_by_shell(&rig, (Rect){}, everywhere).w, 0);
    rig_close(&rig);
}

static void the_title_fills_a_window_of_any_shape(void **)
{
    const Size sizes[] = {{1, 1}, {640, 480}, {1366, 768}, {300, 900}, {2560, 1080}};
    Rig rig = rig_make();
    rig_open(&rig);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        session_set_window(rig.session, sizes[i]);
        Rect drawn = drawn_by_shell(&rig, (Rect){}, everywhere);
        assert_true(drawn.w == sizes[i].w && drawn.h == sizes[i].h);
    }
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ascii_character_has_its_own_even_glyph),
        cmocka_unit_test(text_is_drawn_where_it_is_measured_in_any_alphabet),
        cmocka_unit_test(every_page_fits_the_smallest_screen),
        cmocka_unit_test(the_display_never_covers_the_character),
        cmocka_unit_test(the_title_fills_a_window_of_any_shape),
    };
    return cmocka_run_group_tests(tests, rig_start_sdl, rig_stop_sdl);
}
