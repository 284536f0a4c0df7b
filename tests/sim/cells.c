/* However a grid is filled, every way of reading it gives the same cells. */
#include "support.h"

#include "gambol/cells.h"

#include <stdlib.h>

enum { MOST_SIDE = 3 * CHUNK_SIDE + 5, MARGIN = CHUNK_SIDE + 3 };

static void assert_holds(const CellGrid *grid, const uint8_t *bytes, Size size, int factor)
{
    for (int y = -MARGIN; y < size.h + MARGIN; y++) {
        Cell row[MOST_SIDE + 2 * MARGIN];
        cells_get_row(grid, -MARGIN, y, row, size.w + 2 * MARGIN);
        for (int x = -MARGIN; x < size.w + MARGIN; x++) {
            bool is_inside = x >= 0 && y >= 0 && x < size.w && y < size.h;
            assert_int_equal(cells_get(grid, x, y), is_inside ? bytes[y * size.w + x] * factor : 0);
            assert_int_equal(row[x + MARGIN], cells_get(grid, x, y));
        }
    }
}

static void check_grids(Dice *dice, Size size)
{
    uint8_t *bytes = malloc((size_t)size.w * (size_t)size.h);
    CellGrid *borrowing = cells_create(), *written = cells_create();
    assert_true(bytes && borrowing && written);
    int factor = dice_roll(dice, 2) ? 1 : 200;
    for (int y = 0; y < size.h; y++) {
        Cell row[MOST_SIDE];
        for (int x = 0; x < size.w; x++) {
            bytes[y * size.w + x] = (uint8_t)dice_roll(dice, 3);
            row[x] = (Cell)(bytes[y * size.w + x] * factor);
        }
        assert_true(cells_set_row(written, 0, y, row, size.w));
    }
    assert_true(cells_borrow(borrowing, bytes, size));
    assert_holds(borrowing, bytes, size, 1);
    assert_holds(written, bytes, size, factor);
    cells_free(borrowing);
    cells_free(written);
    free(bytes);
}

static void borrowed_and_written_cells_read_back(void **)
{
    Dice dice = {3};
    check_grids(&dice, (Size){1, 1});
    check_grids(&dice, (Size){CHUNK_SIDE, 2 * CHUNK_SIDE});
    for (int round = 0; round < 20; round++) {
        int w = 1 + dice_roll(&dice, MOST_SIDE);
        check_grids(&dice, (Size){w, 1 + dice_roll(&dice, MOST_SIDE)});
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(borrowed_and_written_cells_read_back),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
