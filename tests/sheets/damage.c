/* Whatever is done to a file, it is refused by name, or gives a sheet that is safe to play. The
 * sanitizers are the other half of this test. */
#include "art.h"
#include "aseprite_writer.h"

#include "gambol/file.h"
#include "gambol/sheet_picture.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 600 };

static void assert_role_is_sound(const Sheet *sheet, Role role, Direction direction)
{
    if (role.clip == NO_CLIP) {
        assert_true(direction == DIRECTION_UP || direction == DIRECTION_DOWN);
        return;
    }
    assert_in_range(role.clip, 0, sheet->clip_count - 1);
    const Clip *clip = &sheet->clips[role.clip];
    assert_true(clip->pose_count > 0);
    for (int i = 0; i < clip->pose_count; i++)
        assert_true(clip->poses[i].ticks > 0 && clip->poses[i].layer_count > 0);
}

static void assert_sound(const Sheet *sheet)
{
    for (int view = 0; view < VIEW_COUNT; view++) {
        Figure figure = sheet->figure[view];
        assert_true(figure.box.w > 0 && figure.box.h > 0 && figure.height > 0);
        for (Direction way = 0; (int)way < DIRECTION_COUNT; way++) {
            for (int motion = 0; motion < MOTION_COUNT; motion++)
                assert_role_is_sound(sheet, sheet->cast[view][motion][way], way);
            for (int extra = 0; extra < sheet->extra_count[view]; extra++)
                assert_role_is_sound(sheet, sheet->extras[view][extra][way], way);
        }
    }
    for (int clip = 0; clip < sheet->clip_count; clip++) {
        Picture picture;
        Error error;
        sheet_pose_picture(sheet, (Shown){clip, 0, true}, &picture, &error);
        picture_free(&picture);
    }
    json_t *description = sheet_describe(sheet);
    assert_non_null(description);
    json_decref(description);
}

static bool opens(const char *path, const SheetOptions *options)
{
    Error error;
    Sheet *sheet = sheet_load(path, options, &error);
    if (!sheet) {
        assert_contains(error.message, path_name(path));
        return false;
    }
    assert_sound(sheet);
    sheet_free(sheet);
    return true;
}

/* Text is damaged with its own characters, which more often leaves something that parses. */
static void batter(const char *name, const void *data, size_t size, bool is_text)
{
    const uint8_t *whole = data;
    SheetOptions options = {.head = save("dot.png", flat_cells(1, 1, 4))};
    uint8_t copy[4096];
    Dice dice = {size};
    assert_true(size <= sizeof copy && opens(scratch_bytes(name, whole, size), &options));
    for (size_t length = 0; length < size; length++)
        opens(scratch_bytes(name, whole, length), &options);
    int opened = 0;
    for (int round = 0; round < ROUNDS; round++) {
        memcpy(copy, whole, size);
        for (int blows = 1 + dice_roll(&dice, 3); blows > 0; blows--)
            copy[dice_roll(&dice, (int)size)] =
                is_text ? whole[dice_roll(&dice, (int)size)] : (uint8_t)dice_roll(&dice, 256);
        opened += opens(scratch_bytes(name, copy, size), &options);
    }
    assert_in_range(opened, 1, ROUNDS - 1);
}

static void aseprite_files(void **)
{
    Writer writer = writer_sample();
    batter("hurt.ase", writer.bytes, writer.size, false);
}

static void atlases_and_sheet_files(void **)
{
    static const char *const texts[] = {
        "{\"frames\":{\"a_walk "
        "1\":{\"frame\":{\"x\":10,\"y\":2,\"w\":12,\"h\":20},\"rotated\":true,"
        "\"spriteSourceSize\":{\"x\":1,\"y\":-2},\"sourceSize\":{\"w\":19,\"h\":24},\"duration\":"
        "80,"
        "\"pivot\":{\"x\":0.4,\"y\":1}}},\"meta\":{\"frameTags\":[{\"name\":\"up\",\"from\":0,"
        "\"to\":1}],\"slices\":[{\"name\":\"box\",\"keys\":[{\"frame\":0,\"bounds\":{\"x\":1,"
        "\"y\":2,\"w\":3,\"h\":4}}]}]}}",
        "<TextureAtlas><SubTexture name='a_walk_up1' x='10' y='2' width='12' height='20' "
        "frameX='-3' frameWidth='19' frameHeight='24'/><SubTexture name='b idle' width='0' "
        "height='9' pivotX='4' rotated='true'/></TextureAtlas>",
        "[sheet]\nversion=1\nfile=hurt.png\nframe=16x24\nlayout=rows:idle,up\nlayers=hat body\n"
        "[side]\nfeet=8,22\n[top walk left]\nbody=1:0-1 \"idle\"\nhat=body 3\nhat.at=4,-5\n"
        "[clip idle]\nms=10 20\nhead.nudge=1,2\nmirror=on\n[side hit]\nbody=3-0\n",
    };
    save("hurt.png", draw_cells("rR/uU", (Size){16, 24}));
    for (int i = 0; i < COUNT_OF(texts); i++)
        batter("hurt.text", texts[i], strlen(texts[i]), true);
}

static void pictures_of_anything_with_any_options(void **)
{
    static const char *const layouts[] = {"classic",  "classic-head", "hero",    "lpc",
                                          "rpgmaker", "rows",         "columns", "strip:up,-,hit"};
    Dice dice = {11};
    for (int round = 0; round < ROUNDS; round++) {
        Picture picture = blank_picture(1 + dice_roll(&dice, 96), 1 + dice_roll(&dice, 96));
        fill(&picture, (Rect){0, 0, picture.w, picture.h}, round % 3 ? 0 : HAIR);
        for (int blots = dice_roll(&dice, 30); blots > 0; blots--) {
            int x = dice_roll(&dice, picture.w), y = dice_roll(&dice, picture.h);
            Rect blot = {x, y, 1 + dice_roll(&dice, picture.w - x) / 4,
                         1 + dice_roll(&dice, picture.h - y) / 4};
            fill(&picture, blot, blots % 4 ? SHIRT : 0x10ffffff);
        }
        const char *path = save("blots.png", picture);
        SheetOptions options = {.head = round % 5 ? nullptr : path};
        if (round % 2)
            options.layout = layouts[dice_roll(&dice, COUNT_OF(layouts))];
        if (round % 7 == 0)
            options.frame = (Size){1 + dice_roll(&dice, 20), 1 + dice_roll(&dice, 20)};
        options.has_margin = options.has_spacing = round % 11 == 0;
        options.margin = options.has_margin * dice_roll(&dice, 60);
        options.spacing = options.has_spacing * dice_roll(&dice, 60);
        opens(path, &options);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(aseprite_files),
        cmocka_unit_test(atlases_and_sheet_files),
        cmocka_unit_test(pictures_of_anything_with_any_options),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
