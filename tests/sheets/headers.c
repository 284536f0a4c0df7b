/* What is said of a picture, or refused, from its header alone. */
#include "art.h"

#include "gambol/file.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define WRITE(name, bytes) scratch_bytes(name, bytes, sizeof(bytes) - 1)

/* It has no pixels, so a message about a limit shows that none was asked for. */
#define HOLLOW_OF(side, depth)                                                                     \
    "\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0" side "\0\0" side depth "\x06\0\0\0....\0\0\0\0IDAT...."
#define SIDE_4096 "\x10\0"
#define SIDE_5120 "\x14\0"
#define SIDE_8192 "\x20\0"
#define HOLLOW_PNG HOLLOW_OF(SIDE_8192, "\x08")
#define GIF_SCREEN "GIF89a\x01\0\x01\0\x80\0\0\xff\xff\xff\0\0\0"
#define GIF_FRAME ",\0\0\0\0\x01\0\x01\0\0\x02\x02\x44\x01\0"

static const char together[] = "pictures are past the limit of 134 million pixels";

static void pictures_are_added_up_before_any_is_decoded(void **)
{
    WRITE("large/1.png", HOLLOW_PNG);
    WRITE("large/2.png", HOLLOW_PNG);
    assert_refused(scratch_path("large"), "damaged PNG");
    Error error;
    SheetOptions options = {.head = WRITE("head.png", HOLLOW_PNG)};
    assert_null(sheet_load(scratch_path("large"), &options, &error));
    assert_contains(error.message, together);
    WRITE("large/3.png", HOLLOW_PNG);
    assert_refused(scratch_path("large"), together);
    assert_refused(scratch_text("large/pages.json",
                                "{\"textures\":[{\"image\":\"1.png\",\"frames\":[]},"
                                "{\"image\":\"2.png\",\"frames\":[]},"
                                "{\"image\":\"3.png\",\"frames\":[]}]}"),
                   together);
    scratch_text("large/1.xml", "<TextureAtlas><SubTexture width='1' height='1'/></TextureAtlas>");
    assert_refused(scratch_text("large/arts.sheet", "[sheet]\nversion=1\nfile=1.xml\n"
                                                    "[art b]\nfile=1.xml\n[art c]\nfile=3.png"),
                   together);
}

/* The rest of the file is a hole. */
static const char *lengthened(const char *path, int mebibytes)
{
    assert_int_equal(truncate(path, (off_t)mebibytes * MEBIBYTE), 0);
    return path;
}

static void files_are_added_up_before_any_is_decoded(void **)
{
    lengthened(WRITE("heavy/1.png", HOLLOW_PNG), 200);
    lengthened(WRITE("heavy/2.png", HOLLOW_PNG), 60);
    assert_refused(scratch_path("heavy"), "limit of 256 MiB of picture files");
    WRITE("light.png", HOLLOW_PNG);
    scratch_text("light.xml", "<TextureAtlas><SubTexture width='1' height='1'/></TextureAtlas>");
    lengthened(scratch_text("heavy.json", "{"), 40);
    assert_refused(scratch_text("two.sheet", "[sheet]\nversion=1\nfile=light.xml\n"
                                             "[art b]\nfile=heavy.json"),
                   "limit of 40 MiB of markup");
    lengthened(scratch_text("wordy.sheet", "[sheet]\n"), 5);
    assert_refused(scratch_path("wordy.sheet"), "limit of 4 MiB of sheet files");
}

static void pictures_that_are_guessed_from_have_a_lower_limit(void **)
{
    static const char lower[] = "limit of 40 million pixels in bare pictures";
    assert_refused(WRITE("strips/a.png", HOLLOW_OF(SIDE_4096, "\x08")), "damaged PNG");
    WRITE("strips/b.png", HOLLOW_OF(SIDE_4096, "\x08"));
    assert_refused(scratch_path("strips"), "damaged PNG");
    WRITE("strips/c.png", HOLLOW_OF(SIDE_4096, "\x08"));
    assert_refused(scratch_path("strips"), lower);
    assert_refused(WRITE("plain.png", HOLLOW_OF(SIDE_5120, "\x08")), "damaged PNG");
    assert_refused(WRITE("deep.png", HOLLOW_OF(SIDE_5120, "\x10")), lower);
    assert_refused(lengthened(scratch_path("strips/b.png"), 18), "damaged PNG");
    assert_refused(lengthened(scratch_path("strips/b.png"), 24),
                   "limit of 40 MiB of bare pictures");
    assert_refused(WRITE("bare.png", HOLLOW_PNG), "larger art needs an atlas");
#define TOLD "[sheet]\nversion=1\nfile=bare.png\nframe=64x64\n"
    assert_refused(scratch_text("told.sheet", TOLD "[clip a]\nbody=\"walk\""), lower);
    assert_refused(scratch_text("listed.sheet", TOLD "[clip a]\nbody=0-16000 2:7"), "damaged PNG");
}

static void frames_are_counted_before_their_picture_is_decoded(void **)
{
    WRITE("hollow.png", HOLLOW_PNG);
    assert_refused(scratch_text("fine.sheet", "[sheet]\nversion=1\nfile=hollow.png\nframe=8x8"),
                   "1048576 frames are past the limit");
#define WHOLE "<SubTexture width='8192' height='8192'/>"
    assert_refused(scratch_text("hollow.xml", "<TextureAtlas>" WHOLE WHOLE WHOLE WHOLE WHOLE WHOLE
                                                  WHOLE WHOLE WHOLE "</TextureAtlas>"),
                   "frames are past the limit of 536 million pixels");
}

static void every_file_is_read_before_a_large_picture_is_decoded(void **)
{
    WRITE("body.png", HOLLOW_PNG);
#define CUT "[sheet]\nversion=1\nfile=body.png\nframe=64x64\n[clip a]\nbody=0-16000"
    assert_refused(scratch_text("sound.sheet", CUT), "sound.sheet: line 3: ");
    assert_refused(scratch_text("shared.sheet", CUT "\n[art b]\nfile=body.png"),
                   "more frames than the limit");
    assert_refused(scratch_text("lost.sheet", CUT "\n[art b]\nfile=lost.png"), "lost.png");
    assert_refused(scratch_text("long.sheet", CUT " 0-500"),
                   "long.sheet: line 6: body: the clip is longer than the limit");
    assert_refused(scratch_text("apart.sheet", CUT "\n[side]\nfeet=9000,0"), "a character of");

    WRITE("named/a.png", HOLLOW_OF(SIDE_4096, "\x08"));
    WRITE("named/b (8x8).png", HOLLOW_PNG);
    assert_refused(scratch_path("named"), "frames are past the limit");
}

static const char *write_clips(const char *name, const char *start, const char *entry, int count)
{
    const char *path = scratch_text(name, start);
    FILE *stream = fopen(path, "a");
    assert_non_null(stream);
    for (int i = 0; i < count; i++)
        fprintf(stream, "\n[clip c%d]\n%s", i, entry);
    fclose(stream);
    return path;
}

static void poses_are_counted_before_a_large_picture_is_decoded(void **)
{
    WRITE("tagged.png", HOLLOW_PNG);
    scratch_text("tagged.xml", "<TextureAtlas><SubTexture name='run1' width='1' height='1'/>"
                               "<SubTexture name='run2' width='1' height='1'/></TextureAtlas>");
#define TAGGED "[sheet]\nversion=1\nfile=tagged.xml\n"
#define RUN_8 "\"run\" \"run\" \"run\" \"run\" \"run\" \"run\" \"run\" \"run\" "
    assert_refused(write_clips("names.sheet", TAGGED, "body=" RUN_8 RUN_8 RUN_8 RUN_8 RUN_8, 2000),
                   "limit of 131072 poses");
}

static void assert_is_animation(const char *path, bool is)
{
    Sheet *sheet = LOAD(path);
    assert_int_equal(has_text(&sheet->warnings, "only the first frame"), is);
    sheet_free(sheet);
}

static void an_animation_says_that_it_is_not_played(void **)
{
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

static void what_would_be_decoded_wrongly_is_refused(void **)
{
    assert_refused(WRITE("inks.jpg", "\xff\xd8\xff\xc0\0\x14\x08\0\x10\0\x10\x04\xff\xd9"), "CMYK");
    assert_refused(WRITE("rare.jpg", "\xff\xd8\xff\xc9\0\x0b\x08\0\x10\0\x10\x01\xff\xd9"),
                   "arithmetic coding");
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

static void a_jpeg_of_endless_scans_is_refused(void **)
{
#define SCAN "\xff\xda\0\x08\x01\x01\0\x01\x3f\0\xff\0\xff\xd0"
#define TEN_SCANS SCAN SCAN SCAN SCAN SCAN SCAN SCAN SCAN SCAN SCAN
#define FIFTY_SCANS                                                                                \
    "\xff\xd8\xff\xc2\0\x0b\x08\0\x10\0\x10\x01\x01\x11\0"                                         \
    "\xff\xfe\0\x04\xff\xd9" TEN_SCANS TEN_SCANS TEN_SCANS TEN_SCANS TEN_SCANS
    assert_refused(WRITE("many.jpg", FIFTY_SCANS "\xff\xd9" SCAN), "damaged picture");
    assert_refused(WRITE("more.jpg", FIFTY_SCANS SCAN "\xff\xd9"), "more scans than the limit");
}

static void a_progressive_jpeg_counts_twice(void **)
{
#define LARGE_JPEG(kind) "\xff\xd8\xff" kind "\0\x0b\x08" SIDE_5120 SIDE_5120 "\x01\x01\x11\0"
    assert_refused(WRITE("once.jpg", LARGE_JPEG("\xc0") SCAN "\xff\xd9"), "damaged picture");
    assert_refused(WRITE("twice.jpg", LARGE_JPEG("\xc2") SCAN SCAN "\xff\xd9"),
                   "bare pictures (16-bit or progressive pixels count twice or more)");
#define MIDDLING_JPEG "\xff\xd8\xff\xc2\0\x0b\x08" SIDE_4096 SIDE_4096 "\x01\x01\x11\0"
    assert_refused(WRITE("usual.jpg", MIDDLING_JPEG TEN_SCANS "\xff\xd9"), "damaged picture");
    assert_refused(WRITE("thrice.jpg", MIDDLING_JPEG TEN_SCANS TEN_SCANS "\xff\xd9"),
                   "count twice or more");
    assert_refused(lengthened(WRITE("heavy.png", HOLLOW_OF("\0\x10", "\x10")), 41),
                   "40 MiB of bare pictures; larger art");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pictures_are_added_up_before_any_is_decoded),
        cmocka_unit_test(frames_are_counted_before_their_picture_is_decoded),
        cmocka_unit_test(files_are_added_up_before_any_is_decoded),
        cmocka_unit_test(pictures_that_are_guessed_from_have_a_lower_limit),
        cmocka_unit_test(every_file_is_read_before_a_large_picture_is_decoded),
        cmocka_unit_test(poses_are_counted_before_a_large_picture_is_decoded),
        cmocka_unit_test(a_jpeg_of_endless_scans_is_refused),
        cmocka_unit_test(a_progressive_jpeg_counts_twice),
        cmocka_unit_test(an_animation_says_that_it_is_not_played),
        cmocka_unit_test(what_would_be_decoded_wrongly_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
