#include "support.h"

#include "gambol/file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static void lines_end_in_any_way(void **)
{
    char text[] = "one\r\ntwo\r\rfour\nfive";
    const char *wanted[] = {"one", "two", "", "four", "five"};
    Lines lines = lines_of(text);
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        assert_string_equal(lines_next(&lines), wanted[i]);
        assert_int_equal(lines.number, i + 1);
    }
    assert_null(lines_next(&lines));
}

static void numbers_are_plain_decimals(void **)
{
    Error error;
    double number;
    assert_done(text_to_number(" 7.5 ", 0, 10, &number, &error), error);
    assert_near(number, 7.5, 0);
    const char *refused[] = {"", "nan", "inf", "0x4", "1e999", "11", "-1", "1.2.3", "3 4"};
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_false(text_to_number(refused[i], 0, 10, &number, &error));
    assert_false(text_to_int("1.000", 0, 5000, &(int){}, &error));
    assert_contains(error.message, "thousands separator");
    assert_false(text_to_size("640x1.080", 5000, &(Size){}, &error));
    assert_contains(error.message, "thousands separator");
    assert_done(text_to_int("16.0", 16, 16, &(int){}, &error), error);
    Dice dice = {7};
    for (int i = 0; i < 10000; i++) {
        char digits[64];
        snprintf(digits, sizeof digits, "%.*f", dice_roll(&dice, 14),
                 (dice_roll(&dice, 2'000'000) - 1'000'000) / 37.0);
        assert_done(text_to_number(digits, -1e6, 1e6, &number, &error), error);
        assert_true(number == strtod(digits, nullptr));
    }
    assert_false(text_to_number("7,5", 0, 10, &number, &error));
    assert_contains(error.message, "with a point");
}

static void sizes_have_two_positive_sides(void **)
{
    Error error;
    Size size;
    assert_done(text_to_size("640 X 480", 1000, &size, &error), error);
    assert_true(size.w == 640 && size.h == 480);
    const char *refused[] = {"640", "0x40", "640x", "64.5x4", "1001x4", "4x4x4"};
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_false(text_to_size(refused[i], 1000, &size, &error));
}

static void messages_keep_accents_and_lose_controls(void **)
{
    Error error;
    error_set(&error, "%s", "\xc3\xa9t\xc3\xa9 \x1b[2J\n\xc2\x9b \xff \xe2\x82");
    assert_string_equal(error.message, "\xc3\xa9t\xc3\xa9 ?[2J??? ? ??");
}

static void only_regular_files_within_the_limit_are_read(void **)
{
    Error error;
    Bytes bytes;
    const char *pipe = scratch_path("pipe");
    assert_int_equal(mkfifo(pipe, 0600), 0);
    assert_false(file_read(pipe, MEBIBYTE, &bytes, &error));
    assert_contains(error.message, "a pipe");
    assert_false(file_read(scratch_text("long", "12345"), 4, &bytes, &error));
    assert_contains(error.message, "limit");
    assert_done(
        file_read_text(scratch_text("marked", "\xef\xbb\xbf\xef\xbb\xbfhi"), 9, &bytes, &error),
        error);
    assert_string_equal(bytes.data, "hi");
    free(bytes.data);
}

static void references_lead_from_their_holder(void **)
{
    const char *cases[][3] = {{"maps/a.tmx", "..\\art\\b.png", "maps/../art/b.png"},
                              {"a.tmx", "b.png", "b.png"},
                              {"maps/a.tmx", "/art/b.png", "/art/b.png"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *path = path_beside(cases[i][0], cases[i][1]);
        assert_string_equal(path, cases[i][2]);
        free(path);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_end_in_any_way),
        cmocka_unit_test(numbers_are_plain_decimals),
        cmocka_unit_test(sizes_have_two_positive_sides),
        cmocka_unit_test(messages_keep_accents_and_lose_controls),
        cmocka_unit_test(only_regular_files_within_the_limit_are_read),
        cmocka_unit_test(references_lead_from_their_holder),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
