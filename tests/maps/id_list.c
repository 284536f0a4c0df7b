/* Lists of ids are read at three speeds, which must agree wherever one hands over to another. */
#include "support.h"

#include "formats/tiled/id_list.h"
#include "gambol/array.h"

#include <stdlib.h>
#include <string.h>

enum { COUNT = 700, ROUNDS = 400, NO_FAULT = -1 };

static uint32_t roll_id(Dice *dice, int rarity)
{
    static const int short_ends[] = {1, 10, 100, 1000, 10000};
    if (dice_roll(dice, rarity) > 0)
        return (uint32_t)dice_roll(dice, short_ends[dice_roll(dice, COUNT_OF(short_ends))]);
    return (uint32_t)dice_roll(dice, 100000) | (uint32_t)dice_roll(dice, 8) << 29;
}

/* The text has no room to spare, so that a sanitizer sees any look outside it. */
static Bytes write_list(Dice *dice, uint32_t *ids, int fault_at)
{
    static const char *const gaps[] = {",", ", ", ",\r\n", " ,", "\n", ".0,"};
    static const char *const faults[] = {",", "x", "7a", "4294967296", "1.5", "\xc2\xa0"};
    char text[COUNT * 16];
    int length = 0, rarity = 1 << dice_roll(dice, 12), usual_gap = dice_roll(dice, 2);
    for (int i = 0; i < COUNT; i++) {
        ids[i] = roll_id(dice, rarity);
        int gap = dice_roll(dice, rarity) > 0 ? usual_gap : dice_roll(dice, COUNT_OF(gaps));
        length += i == fault_at
                      ? sprintf(text + length, "%s,", faults[dice_roll(dice, COUNT_OF(faults))])
                      : sprintf(text + length, "%u%s", ids[i], gaps[i + 1 == fault_at ? 0 : gap]);
    }
    return (Bytes){strdup(text), (size_t)length};
}

/* Returns how many ids were read, in rows of any width. */
static int read_back(Dice *dice, int fault_at)
{
    uint32_t ids[COUNT];
    Bytes text = write_list(dice, ids, fault_at);
    IdList list = id_list_of(text);
    int width = 1 + dice_roll(dice, COUNT), total = 0;
    uint32_t *row = calloc((size_t)width, sizeof *row);
    for (int taken = width; taken == width; total += taken) {
        taken = id_list_take(&list, row, width);
        assert_in_range(total + taken, total, COUNT);
        assert_memory_equal(row, ids + total, (size_t)taken * sizeof *row);
    }
    assert_int_equal(list.next == list.end, fault_at == NO_FAULT);
    free(row);
    free(text.data);
    return total;
}

static void any_list_reads_back_whole(void **)
{
    Dice dice = {1};
    for (int round = 0; round < ROUNDS; round++)
        assert_int_equal(read_back(&dice, NO_FAULT), COUNT);
}

static void reading_stops_just_before_a_fault(void **)
{
    Dice dice = {2};
    for (int fault_at = 0; fault_at < COUNT; fault_at++)
        assert_int_equal(read_back(&dice, fault_at), fault_at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_list_reads_back_whole),
        cmocka_unit_test(reading_stops_just_before_a_fault),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
