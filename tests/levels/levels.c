/* The game's levels and the starter map, played by their recorded runs. */
#include "../app/play.h"

#include "gambol/levels.h"

enum { GATES = 1, WRAP = 2, PATIENT_TICKS = 20 * TICKS_PER_SECOND };

/* What each level cannot be won without, in the order of play. */
static const struct {
    const char *name;
    unsigned needs;
} levels[] = {
    {"morning-bell", 0},
    {"lighter-than-air", GATES},
    {"round-the-back", WRAP},
    {"stepping-stones", GATES},
    {"wishing-well", GATES | WRAP},
    {"dead-weight", 0},
    {"skeleton-key", 0},
    {"moth-trap", GATES},
    {"barrel-roll", GATES | WRAP},
    {"double-duty", GATES},
    {"thin-ice", GATES},
    {"migration", GATES | WRAP},
    {"ski-lift", GATES},
    {"snowfall", WRAP},
    {"ice-tray", GATES | WRAP},
    {"escapement", GATES | WRAP},
    {"pistons", WRAP},
    {"dumbwaiter", GATES | WRAP},
    {"doorstop", GATES},
    {"midnight", GATES | WRAP},
};

static Session *open_run(int level, const char *options)
{
    char path[1024];
    snprintf(path, sizeof path, ASSETS "/levels/%s.replay", levels[level].name);
    return play_open(options, path);
}

static Session *open_level(int level)
{
    char options[64];
    snprintf(options, sizeof options, "level %s", levels[level].name);
    return play_open(options, nullptr);
}

static bool run_wins(Session *session)
{
    play_ticks(session, session->replay->last_tick);
    return session->state.play.won;
}

static bool run_is_flawless(Session *session)
{
    const Play *play = &session->state.play;
    return run_wins(session) && play->deaths == 0 && play->gems == session->stage.gem_count &&
           session->venue.warnings.count == 0;
}

/* Frees the session. */
static void judge(Session *session, int level, bool holds)
{
    session_free(session);
    if (!holds)
        fail_msg("not so in %s", levels[level].name);
}

static void the_table_lists_the_levels_of_the_game(void **)
{
    LevelList list = {};
    Error error;
    assert_done(levels_load(&list, ASSETS, &error), error);
    assert_int_equal(list.count, COUNT_OF(levels));
    for (int i = 0; i < COUNT_OF(levels); i++)
        assert_string_equal(list.items[i].name, levels[i].name);
    levels_free(&list);
}

static void every_run_wins_with_all_gems_and_no_death(void **)
{
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Session *session = open_run(i, nullptr);
        int gems = session->stage.gem_count;
        judge(session, i, run_is_flawless(session) && gems >= 1 && gems <= 3);
    }
}

static void the_same_run_loses_without_gates_that_are_needed(void **)
{
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Session *session = open_run(i, nullptr);
        PieceSet *pieces = &session->venue.pieces;
        for (Piece *piece = pieces->items; piece < pieces->items + pieces->count; piece++)
            if (piece->kind == PIECE_GATE)
                *piece = (Piece){PIECE_SIGN, .box = piece->box, .text = ""};
        judge(session, i, run_wins(session) == !(levels[i].needs & GATES));
    }
}

static void the_same_run_loses_without_a_wrap_that_is_needed(void **)
{
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Session *session = open_run(i, "edges barrier");
        judge(session, i, run_wins(session) == !(levels[i].needs & WRAP));
    }
}

static void no_level_is_won_by_waiting_or_by_one_key(void **)
{
    for (int i = 0; i < COUNT_OF(levels); i++) {
        for (int key = 0; key <= ACTION_COUNT; key++) {
            Session *session = open_level(i);
            if (key < ACTION_COUNT)
                play_command(session, (Command){COMMAND_PRESS, .action = (Action)key});
            play_ticks(session, PATIENT_TICKS);
            bool idle_death = key == ACTION_COUNT && session->state.play.deaths > 0;
            judge(session, i, !session->state.play.won && !idle_death);
        }
    }
}

static void every_level_is_one_screen_with_one_collision_box(void **)
{
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Session *session = open_level(i);
        const Stage *stage = &session->stage;
        Box room = stage->terrain[VIEW_SIDE]->bounds;
        bool alike = room.w == 640 && room.h == 360 && stage->lens.kind == CAMERA_FIXED;
        for (int mode = 0; mode < MODE_COUNT; mode++)
            alike = alike && vec_length(vec_sub(stage_body(stage, mode), (Vec){12, 17})) < 1e-9;
        judge(session, i, alike);
    }
}

static void the_levels_use_every_piece_and_every_mode(void **)
{
    unsigned kinds = 0, modes = 0;
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Session *session = open_level(i);
        for (int at = 0; at < session->stage.piece_count; at++) {
            const Piece *piece = &session->stage.pieces[at];
            kinds |= 1U << piece->kind;
            modes |= piece->kind == PIECE_GATE ? 1U << piece->mode : 0;
        }
        session_free(session);
    }
    assert_int_equal(kinds, (1U << PIECE_KIND_COUNT) - 1);
    assert_int_equal(modes, (1U << MODE_COUNT) - 1);
}

static void the_starter_map_can_be_won(void **)
{
    Session *session = play_open(nullptr, ASSETS "/starter/starter.replay");
    assert_true(run_is_flawless(session));
    session_free(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_lists_the_levels_of_the_game),
        cmocka_unit_test(every_run_wins_with_all_gems_and_no_death),
        cmocka_unit_test(the_same_run_loses_without_gates_that_are_needed),
        cmocka_unit_test(the_same_run_loses_without_a_wrap_that_is_needed),
        cmocka_unit_test(no_level_is_won_by_waiting_or_by_one_key),
        cmocka_unit_test(every_level_is_one_screen_with_one_collision_box),
        cmocka_unit_test(the_levels_use_every_piece_and_every_mode),
        cmocka_unit_test(the_starter_map_can_be_won),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
