/* Whatever has been taken, the room that is told of is the room that there is. */
#include "support.h"

#include "formats/allowance.h"

static void half_of_one_limit_leaves_half_of_another(void **)
{
    Allowance allowance = {};
    Error error;
    assert_done(allowance_take(&allowance, SHARE_FILES, 4096, &error), error);
    assert_int_equal(allowance_room(&allowance, SHARE_SHAPES), 1'000'000);
    assert_false(allowance_take(&allowance, SHARE_SHAPES, 1000001, &error));
    assert_contains(error.message, "2 million collision shapes, less the share");

    assert_false(allowance_take(&(Allowance){}, SHARE_FILES, 8193, &error));
    assert_string_equal(error.message, "past the limit of 8192 files");
}

static void there_is_as_much_room_as_is_told(void **)
{
    Dice dice = {1};
    Error error;
    for (int round = 0; round < 200; round++) {
        Allowance allowance = {};
        for (int step = 0; step < 8; step++) {
            Share share = (Share)dice_roll(&dice, SHARE_COUNT);
            size_t room = allowance_room(&allowance, share);
            Allowance copy = allowance;
            assert_false(allowance_take(&copy, share, room + 2, &error));
            assert_contains(error.message, "past the limit of ");
            size_t part = (size_t)((double)room * dice_between(&dice, 0, 0.99));
            assert_done(allowance_take(&allowance, share, part, &error), error);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(half_of_one_limit_leaves_half_of_another),
        cmocka_unit_test(there_is_as_much_room_as_is_told),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
