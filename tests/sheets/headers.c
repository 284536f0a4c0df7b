/* What is said of a picture, or refused, from its header alone. */
#include "art.h"

#include "gambol/file.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

#define WRITE(name, bytes) scratch_bytes(name, bytes, sizeof(bytes) - 1)

/* Of 8192x8192 pixels. It has none, so a message about the limit shows that none was asked for. */
#define HOLLOW_PNG                                                                                 \
    "\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\x20\0\0\0\x20\0\x08\x06\0\0\0....\0\0\0\0IDAT...."
#define GIF_SCREEN "GIF89a\x01\0\x01\0\x80\0\0\xff\xff\xff\0\0\0"
#define GIF_FRAME ",\0\0\0\0\x01\0\x01\0\0\x02\x02\x44\x01\0"

static const char together[] = "pictures are past the limit of 134 million pixels";

static void pictures_are_added_up_before_any_is_decoded(void **state)
{
    (void)state;
    WRITE("large/a.png", HOLLOW_PNG);
    WRITE("large/b.png", HOLLOW_PNG);
    assert_refused(scratch_path("large"), "damaged PNG");
    Error error;
    SheetOptions options = {.head = WRITE("head.png", HOLLOW_PNG)};
    assert_null(sheet_load(scratch_path("large"), &options, &error));
    assert_contains(error.message, together);
    WRITE("large/c.png", HOLLOW_PNG);
    assert_refused(scratch_path("large"), together);
    assert_refused(scratch_text("large/pages.json",
                                "{\"textures\":[{\"image\":\"a.png\",\"frames\":[]},"
                                "{\"image\":\"b.png\",\"frames\":[]},"
                                "{\"image\":\"c.png\",\"frames\":[]}]}"),
                   together);
    scratch_text("large/b.xml", "<TextureAtlas><SubTexture width='1' height='1'/></TextureAtlas>");
    assert_refused(scratch_text("large/arts.sheet", "[sheet]\nversion=1\nfile=a.png\n"
                                                    "[art b]\nfile=b.xml\n[art c]\nfile=c.png"),
                   together);
}

static void frames_are_counted_before_their_picture_is_decoded(void **state)
{
    (void)state;
    WRITE("hollow.png", HOLLOW_PNG);
    assert_refused(scratch_text("fine.sheet", "[sheet]\nversion=1\nfile=hollow.png\nframe=8x8"),
                   "1048576 frames are past the limit");
#define WHOLE "<SubTexture width='8192' height='8192'/>"
    assert_refused(scratch_text("hollow.xml", "<TextureAtlas>" WHOLE WHOLE WHOLE WHOLE WHOLE WHOLE
                                                  WHOLE WHOLE WHOLE "</TextureAtlas>"),
                   "frames are past the limit of 536 million pixels");
}

static void later_files_are_tried_before_a_large_picture_is_decoded(void **state)
{
    (void)state;
    const char *hollow = WRITE("body.png", HOLLOW_PNG);
#define HEADING "[sheet]\nversion=1\nfile=body.png\n"
    assert_refused(scratch_text("sound.sheet", HEADING "[clip a]\nbody=0-16000 \"walk\" 2:7"),
                   "damaged PNG");
    assert_refused(scratch_text("shared.sheet", HEADING "frame=64x64\n[art b]\nfile=body.png"),
                   "more frames than the limit");
    assert_refused(scratch_text("lost.sheet", HEADING "[art b]\nfile=lost.png"), "lost.png");

    Error alone, as_head;
    const char *longer = scratch_text("long.sheet", HEADING "[clip a]\nbody=0-16000 1:500-0");
    assert_null(sheet_load(longer, &(SheetOptions){0}, &alone));
    assert_contains(alone.message, "long.sheet: line 5: body: the clip is longer than the limit");
    assert_null(strstr(alone.message, "line 3"));
    assert_null(sheet_load(hollow, &(SheetOptions){.head = longer}, &as_head));
    assert_string_equal(as_head.message, alone.message);

    WRITE("named/a.png", HOLLOW_PNG);
    WRITE("named/b (8x8).png", HOLLOW_PNG);
    assert_refused(scratch_path("named"), "frames are past the limit");
}

static void assert_is_animation(const char *path, bool is)
{
    Sheet *sheet = LOAD(path);
    assert_int_equal(has_text(&sheet->warnings, "only the first frame"), is);
    sheet_free(sheet);
}

static void an_animation_says_that_it_is_not_played(void **state)
{
    (void)state;
    assert_is_animation(WRITE("still.gif", GIF_SCREEN GIF_FRAME ";"), false);
    assert_is_animation(WRITE("moving.gif", GIF_SCREEN GIF_FRAME "!\xfe\x01;\0" GIF_FRAME ";"),
                        true);

    enum { AFTER_HEADER = 33 };
    static const char two_frames[] = "\0\0\0\x08"
                                     "acTL\0\0\0\x02\0\0\0\0\xf3\x8d\x93\x70";
    const char *still = save("still.png", draw_cells("r", (Size){24, 24}));
    assert_is_animation(still, false);
    Bytes png;
    Error error;
    assert_done(file_read(still, MEBIBYTE, &png, &error), error);
    FILE *stream = file_create(scratch_path("moving.png"), &error);
    assert_done(stream, error);
    fwrite(png.data, 1, AFTER_HEADER, stream);
    fwrite(two_frames, 1, sizeof two_frames - 1, stream);
    fwrite(png.data + AFTER_HEADER, 1, png.size - AFTER_HEADER, stream);
    assert_done(file_close(stream, "moving.png", &error), error);
    free(png.data);
    assert_is_animation(scratch_path("moving.png"), true);
}

static void what_would_be_decoded_wrongly_is_refused(void **state)
{
    (void)state;
    assert_refused(WRITE("inks.jpg", "\xff\xd8\xff\xc0\0\x14\x08\0\x10\0\x10\x04\xff\xd9"), "CMYK");
    assert_refused(
        scratch_bytes("short.gif", GIF_SCREEN GIF_FRAME, sizeof(GIF_SCREEN GIF_FRAME) - 3),
        "cut off");
    SDL_Surface *black = SDL_CreateRGBSurfaceWithFormat(0, 64, 64, 24, SDL_PIXELFORMAT_RGB24);
    assert_int_equal(IMG_SaveJPG(black, scratch_path("whole.jpg"), 90), 0);
    SDL_FreeSurface(black);
    sheet_free(LOAD(scratch_path("whole.jpg")));
    Bytes jpeg;
    Error error;
    assert_done(file_read(scratch_path("whole.jpg"), MEBIBYTE, &jpeg, &error), error);
    assert_refused(scratch_bytes("short.jpg", jpeg.data, jpeg.size - 20), "cut off");
    free(jpeg.data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pictures_are_added_up_before_any_is_decoded),
        cmocka_unit_test(frames_are_counted_before_their_picture_is_decoded),
        cmocka_unit_test(later_files_are_tried_before_a_large_picture_is_decoded),
        cmocka_unit_test(an_animation_says_that_it_is_not_played),
        cmocka_unit_test(what_would_be_decoded_wrongly_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
