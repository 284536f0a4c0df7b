#include "rig.h"

#include "gambol/param_text.h"

#include <stdlib.h>
#include <string.h>

static Rig current;

int rig_close(void **)
{
    map_free(current.map);
    memset(&current, 0, sizeof current);
    return 0;
}

static void tune(Rig *rig)
{
    for (int mode = 0; mode < MODE_COUNT; mode++)
        rig->stage.tuning[mode] = tuning_make(rig->feel, mode, &rig->overrides);
}

Rig *rig_open(Mode mode, Feel feel, const char *rows)
{
    rig_close(nullptr);
    char *text = strdup(rows);
    assert_non_null(text);
    for (char *space = text; (space = strchr(space, ' '));)
        *space = '\n';
    Error error;
    Rig *rig = &current;
    rig->map = map_load(scratch_text("rig.txt", text), &(MapOptions){}, &error);
    free(text);
    assert_done(rig->map, error);
    rig->feel = feel;
    rig->stage = (Stage){.terrain = {&rig->map->terrain[0], &rig->map->terrain[1]},
                         .lens = {CAMERA_FOLLOW, {640, 480}}};
    rig->player = &rig->state.actors[PLAYER];
    tune(rig);
    assert_true(sim_start(&rig->state, &rig->stage, mode));
    return rig;
}

Rig *rig_open_floor(Mode mode, Feel feel, int columns, int rows)
{
    size_t line = (size_t)columns + 1, size = line * (size_t)rows;
    char *text = calloc(size + 1, 1);
    assert_non_null(text);
    memset(text, '.', size - line);
    memset(text + size - line, '#', line);
    for (size_t end = line - 1; end < size; end += line)
        text[end] = ' ';
    text[size - 2 * line + 1] = '@';
    Rig *rig = rig_open(mode, feel, text);
    free(text);
    return rig;
}

void rig_set(Rig *rig, const char *assignment)
{
    Error error;
    int param;
    double value;
    assert_done(param_parse_assignment(assignment, &param, &value, &error), error);
    overrides_set(&rig->overrides, param, value);
    tune(rig);
    assert_true(sim_refit(&rig->state, &rig->stage, rig->player->mode));
}

void rig_set_edges(Rig *rig, Edge x, Edge y)
{
    for (int mode = 0; mode < MODE_COUNT; mode++)
        rig->stage.edges[mode] = (Edges){x, y};
    sim_aim_camera(&rig->state, &rig->stage);
}

void rig_put(Rig *rig, Box box)
{
    WorldSpace space;
    Mode mode = rig->player->mode;
    World world = sim_world(&rig->state, &rig->stage, mode, &space);
    *rig->player = actor_create(mode, box, &world, &rig->stage.tuning[mode]);
    assert_false(rig_is_inside_a_solid(rig));
}

void rig_keys(Rig *rig, const char *keys)
{
    char line[128], *rest = line;
    snprintf(line, sizeof line, "%s", keys);
    for (const char *word; (word = text_next_word(&rest, " "));) {
        Error error;
        int action;
        assert_done(text_to_choice(word + 1, action_names, &action, &error), error);
        (*word == '+' ? input_press : input_release)(&rig->input, action);
    }
}

void rig_run(Rig *rig, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        sim_step(&rig->state, &rig->stage, &rig->input);
        input_end_tick(&rig->input);
        assert_false(rig_is_inside_a_solid(rig));
    }
}

int rig_run_until_grounded(Rig *rig, bool grounded)
{
    int ticks = 0;
    do {
        rig_run(rig, 1);
        assert_true(++ticks < 2000);
    } while (rig->player->grounded != grounded);
    return ticks;
}

double rig_rise_within(Rig *rig, int ticks)
{
    double from = rig_feet(rig), highest = from;
    for (int i = 0; i < ticks; i++) {
        rig_run(rig, 1);
        highest = lesser(highest, rig_feet(rig));
    }
    return from - highest;
}

double rig_feet(const Rig *rig)
{
    return box_feet(rig->player->box).y;
}

bool rig_is_inside_a_solid(const Rig *rig)
{
    WorldSpace space;
    World world = sim_world(&rig->state, &rig->stage, rig->player->mode, &space);
    return world_overlaps(&world, rig->player->box, SHAPE_SOLID, nullptr);
}
