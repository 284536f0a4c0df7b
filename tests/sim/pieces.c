/* The rules of pieces. */
#include "rig.h"

#include <string.h>

/* Letters in the map stand for pieces, which a plain map does not have. */
static Rig *open_level(Mode mode, const char *rows)
{
    static const struct {
        char letter;
        Piece piece;
    } legend[] = {
        {'g', {PIECE_GATE, .mode = MODE_GRID}},
        {'h', {PIECE_GATE, .mode = MODE_HERO}},
        {'p', {PIECE_GATE, .mode = MODE_PLATFORMER}},
        {'G', {.kind = PIECE_GOAL}},
        {'F', {.kind = PIECE_CHECKPOINT}},
        {'*', {.kind = PIECE_GEM}},
        {'^', {PIECE_HAZARD, .has_direction = true, .direction = DIRECTION_UP}},
        {'o', {.kind = PIECE_PIT}},
        {'s', {PIECE_SPRING, .strength = 5}},
        {'k', {.kind = PIECE_KEY}},
        {'D', {.kind = PIECE_DOOR}},
        {'c', {.kind = PIECE_CRATE}},
        {'_', {.kind = PIECE_PLATE}},
        {'S', {.kind = PIECE_SHUTTER}},
        {'B', {PIECE_BLOCK, .view = VIEW_SIDE}},
        {'b',
         {PIECE_CREATURE, .mode = MODE_PLATFORMER, .direction = DIRECTION_RIGHT, .strength = 3}},
        {'m',
         {PIECE_CREATURE, .mode = MODE_HERO, .direction = DIRECTION_RIGHT, .strength = 3,
          .range = 2}},
        {'u',
         {PIECE_CREATURE, .mode = MODE_GRID, .direction = DIRECTION_RIGHT, .strength = 3,
          .range = 2}},
    };
    static Piece pieces[64];
    char bare[512];
    snprintf(bare, sizeof bare, "%s", rows);
    int count = 0, creatures = 0, line = (int)strcspn(rows, " ") + 1;
    for (int at = 0; bare[at]; at++) {
        for (int i = 0; i < COUNT_OF(legend); i++) {
            if (bare[at] != legend[i].letter)
                continue;
            Point cell = {at % line, at / line};
            bare[at] = '.';
            pieces[count] = legend[i].piece;
            pieces[count].box = (Box){cell.x * CELL, cell.y * CELL, CELL, CELL};
            pieces[count].index = pieces[count].kind == PIECE_CREATURE ? ++creatures : 0;
            count++;
        }
    }
    Rig *rig = rig_open(mode, FEEL_MODERN, bare);
    rig->stage.pieces = pieces;
    rig->stage.piece_count = count;
    rig_set(rig, "width=0.6");
    rig_set(rig, "height=0.85");
    assert_true(sim_start(&rig->state, &rig->stage, mode));
    return rig;
}

static void walk(Rig *rig, const char *steps)
{
    for (; *steps; steps++) {
        Action action = (Action)strcspn("udlr", (const char[]){*steps, 0});
        input_press(&rig->input, action);
        input_release(&rig->input, action);
        rig_run(rig, 12);
    }
}

static int column_of(Box box)
{
    return (int)floor(box_centre(box).x / CELL);
}

static int crate_column(const Rig *rig, int piece)
{
    return column_of(sim_piece_box(&rig->state, &rig->stage, piece));
}

static void gates_change_the_mode_and_the_goal_stops_the_clock(void **)
{
    Rig *rig = open_level(MODE_PLATFORMER, "@.h..g...p..G. ##############");
    rig_keys(rig, "+right");
    Mode seen[8] = {MODE_PLATFORMER};
    int count = 1;
    while (!rig->state.play.won && rig->state.tick < 300) {
        rig_run(rig, 1);
        if (rig->player->mode != seen[count - 1])
            seen[count++] = rig->player->mode;
    }
    assert_true(count == 4 && seen[1] == MODE_HERO && seen[2] == MODE_GRID);
    int time = rig->state.play.ticks;
    rig_run(rig, 30);
    assert_true(rig->state.play.won && rig->state.play.ticks == time);
    assert_true(sim_restart(&rig->state, &rig->stage) && !rig->state.play.won);
}

static void a_gate_stops_a_walk_on_the_grid_on_its_own_cell(void **)
{
    Rig *rig = open_level(MODE_GRID, "@.p...");
    rig_set(rig, "speed=4.7");
    rig_keys(rig, "+right");
    while (rig->player->mode == MODE_GRID && rig->state.tick < 100)
        rig_run(rig, 1);
    assert_near(box_centre(rig->player->box).x, 2.5 * CELL, 1e-9);
}

static void there_is_no_way_between_two_gates_that_touch(void **)
{
    Rig *rig = open_level(MODE_BOX, "@.h.. ..h..");
    Box box = rig->player->box;
    rig_put(rig, (Box){box.x, CELL - box.h / 2, box.w, box.h});
    rig_keys(rig, "+right");
    rig_run(rig, 40);
    assert_int_equal(rig->player->mode, MODE_HERO);
}

static void dying_is_brief_and_leads_to_the_checkpoint_with_gems_kept(void **)
{
    Rig *rig = open_level(MODE_PLATFORMER, "@.F.h*k.^.D ###########");
    rig_keys(rig, "+right");
    while (rig->state.play.deaths == 0 && rig->state.tick < 300)
        rig_run(rig, 1);
    rig_keys(rig, "-right");
    assert_true(rig->state.play.keys == 1 && rig->player->mode == MODE_HERO);
    rig_run(rig, 29);
    assert_true(column_of(rig->player->box) == 2 && rig->player->mode == MODE_PLATFORMER);
    assert_true(rig->state.play.gems == 1 && rig->state.play.keys == 0);
}

static void an_invulnerable_player_walks_over_spikes(void **)
{
    Rig *rig = open_level(MODE_PLATFORMER, "@.^.G #####");
    rig_set(rig, "invulnerable=on");
    rig_keys(rig, "+right");
    rig_run(rig, 40);
    assert_true(rig->state.play.won && rig->state.play.deaths == 0);
}

static void pits_and_blocks_belong_to_one_view(void **)
{
    for (Mode mode = MODE_GRID; mode <= MODE_PLATFORMER; mode++) {
        Rig *rig = open_level(mode, "@.B.oo. #######");
        rig_keys(rig, "+right");
        rig_run(rig, 60);
        assert_int_equal(rig->state.play.deaths, mode != MODE_PLATFORMER);
        assert_true(mode != MODE_PLATFORMER || column_of(rig->player->box) == 1);
    }
}

static void a_spring_throws_to_its_height_whatever_is_held(void **)
{
    Rig *rig = open_level(MODE_PLATFORMER, "... ... ... ... ... ... @s. ###");
    rig_keys(rig, "+right");
    assert_near(rig_rise_within(rig, 40), 5 * CELL, 2);
}

static void a_door_needs_its_key(void **)
{
    Rig *rig = open_level(MODE_GRID, "k@D.");
    walk(rig, "r");
    assert_int_equal(column_of(rig->player->box), 1);
    walk(rig, "lrrr");
    assert_int_equal(column_of(rig->player->box), 3);
}

static void one_crate_is_pushed_and_two_are_not(void **)
{
    Rig *rig = open_level(MODE_GRID, "@c..c.");
    walk(rig, "rrrrr");
    assert_true(column_of(rig->player->box) == 2 && crate_column(rig, 0) == 3);
    assert_int_equal(crate_column(rig, 1), 4);
}

static void a_crate_goes_round_a_wrapping_edge_but_buries_nothing(void **)
{
    Rig *rig = open_level(MODE_GRID, ".*..@c");
    rig_set_edges(rig, EDGE_WRAP, EDGE_WRAP);
    walk(rig, "rrr");
    assert_true(column_of(rig->player->box) == 5 && crate_column(rig, 1) == 0);
}

static void a_pushed_crate_is_a_ledge_under_gravity(void **)
{
    Rig *rig = open_level(MODE_GRID, "..p.. @c... ..... #####");
    walk(rig, "rur");
    rig_run(rig, 60);
    assert_int_equal(rig->player->mode, MODE_PLATFORMER);
    assert_near(rig_feet(rig), CELL, 1e-9);
}

static void a_shutter_needs_all_its_plates_and_never_closes_on_anyone(void **)
{
    Rig *rig = open_level(MODE_GRID, "@c_# .c_# ..S.");
    walk(rig, "r");
    assert_false(rig->state.play.pieces[4].on);
    walk(rig, "ldrdrr");
    assert_int_equal(column_of(rig->player->box), 3);

    rig = open_level(MODE_GRID, "@_S..");
    walk(rig, "rr");
    rig_run(rig, 30);
    assert_true(rig->state.play.pieces[1].on);
    walk(rig, "rl");
    assert_int_equal(column_of(rig->player->box), 3);
}

static void any_walk_can_be_undone_step_by_step(void **)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        Rig *rig = open_level(MODE_GRID, "..c.._. .c.@.c. k..c.D. ..S....");
        rig_set_edges(rig, EDGE_WRAP, EDGE_WRAP);
        static State start;
        sim_copy(&start, &rig->state, &rig->stage);
        Dice dice = {seed};
        for (int step = 0; step < 80; step++)
            walk(rig, (const char[]){"udlr"[dice_roll(&dice, 4)], '\0'});
        while (sim_undo(&rig->state, &rig->stage))
            rig_run(rig, 1);
        assert_near(rig->player->box.x, start.actors[PLAYER].box.x, 1e-9);
        assert_near(rig->player->box.y, start.actors[PLAYER].box.y, 1e-9);
        for (int i = 0; i < rig->stage.piece_count; i++) {
            const PieceState *now = &rig->state.play.pieces[i], *then = &start.play.pieces[i];
            assert_true(now->corner.x == then->corner.x && now->corner.y == then->corner.y);
            assert_int_equal(now->on, then->on);
        }
    }
}

static void on_the_grid_a_pit_costs_one_step_and_a_creature_all_of_them(void **)
{
    Rig *rig = open_level(MODE_GRID, "@c.... ##o### ######");
    walk(rig, "rrd");
    rig_run(rig, DYING_TICKS);
    assert_int_equal(rig->state.play.deaths, 1);
    assert_true(column_of(rig->player->box) == 2 && crate_column(rig, 0) == 3);
    assert_near(box_centre(rig->player->box).y, CELL / 2.0, 1e-9);

    rig = open_level(MODE_GRID, "@c.... ##m.##");
    walk(rig, "rrd");
    rig_run(rig, 3 * DYING_TICKS);
    assert_int_equal(rig->state.play.deaths, 1);
    assert_true(column_of(rig->player->box) == 0 && crate_column(rig, 0) == 1);
}

static void creatures_keep_to_their_ledge_or_range(void **)
{
    Rig *rig = open_level(MODE_HERO, ".b.....@ .###.... .m...... .u......");
    double least[3] = {1e9, 1e9, 1e9}, most[3] = {};
    for (int tick = 0; tick < 1000; tick++) {
        rig_run(rig, 1);
        for (int i = 0; i < 3; i++) {
            least[i] = lesser(least[i], box_centre(rig->state.actors[i + 1].box).x);
            most[i] = greater(most[i], box_centre(rig->state.actors[i + 1].box).x);
        }
    }
    for (int i = 0; i < 3; i++) {
        assert_near(least[i], 1.5 * CELL, 8);
        assert_near(most[i], 3.5 * CELL, 8);
    }
}

static void a_creature_kills_on_touch(void **)
{
    Rig *rig = open_level(MODE_PLATFORMER, "b..@ ####");
    rig_run(rig, 60);
    assert_int_equal(rig->state.play.deaths, 1);
}

static void random_play_among_pieces_never_ends_inside_one(void **)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        Rig *rig = open_level(seed % MODE_COUNT, "..c.._.g..m... .c.@.c..B..c.. k..c.D.h..u.p. "
                                                 "..S..F..cS._.. b.g...s..p.g.. ####.####.####");
        rig_set_edges(rig, EDGE_WRAP, seed % 3);
        Dice dice = {seed};
        for (int tick = 0; tick < 4000; tick++) {
            int what = dice_roll(&dice, 100);
            if (what < 20)
                (what < 8 ? input_press : input_release)(&rig->input,
                                                         dice_roll(&dice, ACTION_COUNT));
            else if (what == 20)
                sim_undo(&rig->state, &rig->stage);
            rig_run(rig, 1);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gates_change_the_mode_and_the_goal_stops_the_clock),
        cmocka_unit_test(a_gate_stops_a_walk_on_the_grid_on_its_own_cell),
        cmocka_unit_test(there_is_no_way_between_two_gates_that_touch),
        cmocka_unit_test(dying_is_brief_and_leads_to_the_checkpoint_with_gems_kept),
        cmocka_unit_test(an_invulnerable_player_walks_over_spikes),
        cmocka_unit_test(pits_and_blocks_belong_to_one_view),
        cmocka_unit_test(a_spring_throws_to_its_height_whatever_is_held),
        cmocka_unit_test(a_door_needs_its_key),
        cmocka_unit_test(one_crate_is_pushed_and_two_are_not),
        cmocka_unit_test(a_crate_goes_round_a_wrapping_edge_but_buries_nothing),
        cmocka_unit_test(a_pushed_crate_is_a_ledge_under_gravity),
        cmocka_unit_test(a_shutter_needs_all_its_plates_and_never_closes_on_anyone),
        cmocka_unit_test(any_walk_can_be_undone_step_by_step),
        cmocka_unit_test(on_the_grid_a_pit_costs_one_step_and_a_creature_all_of_them),
        cmocka_unit_test(creatures_keep_to_their_ledge_or_range),
        cmocka_unit_test(a_creature_kills_on_touch),
        cmocka_unit_test(random_play_among_pieces_never_ends_inside_one),
    };
    return cmocka_run_group_tests(tests, nullptr, rig_close);
}
