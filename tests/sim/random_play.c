#include "support.h"

#include "wander.h"

static void a_million_random_ticks_break_no_rule(void **)
{
    int ticks = 0, moving_ticks = 0;
    for (uint64_t seed = 1; ticks < 1'200'000; seed++) {
        Wandering run = wander(seed);
        if (run.fault)
            fail_msg("seed %d, tick %d: %s", (int)seed, run.ticks, run.fault);
        ticks += run.ticks;
        moving_ticks += run.moving_ticks;
    }
    assert_true(moving_ticks > ticks / 3);
}

static void the_same_input_gives_the_same_states(void **)
{
    assert_true(wander(3).hash == wander(3).hash);
    assert_true(wander(3).hash != wander(4).hash);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_million_random_ticks_break_no_rule),
        cmocka_unit_test(the_same_input_gives_the_same_states),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
