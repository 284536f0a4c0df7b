/* The tree of free shapes finds what a look at every shape would, and looks at few others. */
#include "support.h"

#include "gambol/terrain.h"

enum { SIDE = 1000 };

typedef struct {
    int count;
    double sum;
} Found;

static void note_shape(void *context, const Shape *shape)
{
    Found *found = context;
    found->count++;
    found->sum += shape->left + SIDE * shape->top_left + shape->kind;
}

/* With few places, many shapes share each. */
static Box roll_box(Dice *dice, int places)
{
    int step = SIDE / places, x = dice_roll(dice, places) * step;
    return (Box){x, dice_roll(dice, places) * step, 8, 8};
}

static void scatter(Terrain *terrain, Dice dice, int count, int places)
{
    *terrain = (Terrain){.cell = {8, 8}};
    for (int i = 0; i < count; i++)
        assert_true(
            shapes_add(&terrain->shapes, shape_from_box(roll_box(&dice, places), SHAPE_SOLID)));
}

static void assert_finds(const Terrain *terrain, ShapeList shapes, Dice *dice)
{
    for (int round = 0; round < 20; round++) {
        Box area = box_grown(roll_box(dice, SIDE), dice_roll(dice, SIDE / 2));
        Found wanted = {}, found = {};
        for (int i = 0; i < shapes.count; i++)
            if (box_meets(shape_bounds(&shapes.items[i]), area))
                note_shape(&wanted, &shapes.items[i]);
        terrain_visit(terrain, area, note_shape, &found, &(bool){false});
        assert_int_equal(found.count, wanted.count);
        assert_true(found.sum == wanted.sum);
    }
}

static void each_of_a_pair_finds_its_own_shapes(void **)
{
    Dice dice = {3};
    for (int round = 0; round < 200; round++) {
        int count = dice_roll(&dice, 400), places = 1 << dice_roll(&dice, 9);
        Terrain pair[2], given[2];
        for (int i = 0; i < 2; i++) {
            scatter(&pair[i], dice, count, places);
            scatter(&given[i], dice, count, places);
        }
        if (count > 0 && round % 2)
            pair[1].shapes.items[count / 2].kind = given[1].shapes.items[count / 2].kind =
                SHAPE_LADDER;
        assert_true(terrain_finish_pair(&pair[0], &pair[1]));
        for (int i = 0; i < 2; i++) {
            assert_finds(&pair[i], given[i].shapes, &dice);
            terrain_free(&pair[i]);
            terrain_free(&given[i]);
        }
    }
}

static void a_small_area_costs_a_few_leaves(void **)
{
    Dice dice = {4};
    Terrain terrain;
    scatter(&terrain, (Dice){9}, 5000, SIDE);
    assert_true(terrain_finish(&terrain));
    for (int round = 0; round < 200; round++)
        assert_in_range(
            terrain_visit(&terrain, roll_box(&dice, SIDE), note_shape, &(Found){}, &(bool){false}),
            0, 50);
    terrain_free(&terrain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_of_a_pair_finds_its_own_shapes),
        cmocka_unit_test(a_small_area_costs_a_few_leaves),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
