#include "gambol/setup.h"

#include "gambol/array.h"
#include "gambol/feel_file.h"
#include "gambol/param_text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    bool (*read)(Setup *setup, const char *value, Error *error);
    bool for_maps; /* a map's property may set it */
} Reader;

static bool read_mode(Setup *setup, const char *value, Error *error)
{
    int choice = 0;
    setup->has_mode = text_to_choice(value, mode_names, &choice, error);
    setup->mode = choice;
    return setup->has_mode;
}

static bool read_feel(Setup *setup, const char *value, Error *error)
{
    int choice = 0;
    setup->has_feel = text_to_choice(value, feel_names, &choice, error);
    setup->feel = choice;
    return setup->has_feel;
}

static bool read_camera(Setup *setup, const char *value, Error *error)
{
    int choice = 0;
    setup->has_camera = text_to_choice(text_equal(value, "center") ? "centre" : value, camera_names,
                                       &choice, error);
    setup->camera = choice;
    return setup->has_camera;
}

static bool read_edges(Setup *setup, const char *value, Error *error)
{
    char words[64];
    snprintf(words, sizeof words, "%s", value);
    char *comma = strchr(words, ',');
    if (comma)
        *comma = '\0';
    char *across = text_trim(words), *down = comma ? text_trim(comma + 1) : across;
    int x = 0, y = 0;
    setup->has_edges = text_to_choice(across, edge_names, &x, error) &&
                       text_to_choice(down, edge_names, &y, error);
    setup->edges = (Edges){x, y};
    return setup->has_edges;
}

static bool read_set(Setup *setup, const char *value, Error *error)
{
    int param;
    double number;
    if (!param_parse_assignment(value, &param, &number, error))
        return false;
    overrides_set(&setup->overrides, param, number);
    return true;
}

static bool is_first_map(const Setup *setup, Error *error)
{
    return (!setup->map && !setup->level) ||
           FAIL(error, "only one map can be played, and %s is one already",
                setup->map ? setup->map : setup->level);
}

static bool read_map(Setup *setup, const char *value, Error *error)
{
    bool first = is_first_map(setup, error);
    setup->map = value;
    return first;
}

static bool read_level(Setup *setup, const char *value, Error *error)
{
    bool first = is_first_map(setup, error);
    setup->level = value;
    return first;
}

static bool read_sheet(Setup *setup, const char *value, Error *error)
{
    if (setup->sheet_count == SETUP_MOST_SHEETS)
        return FAIL(error, "the limit is %d sheets", SETUP_MOST_SHEETS);
    setup->sheets[setup->sheet_count++] = value;
    return true;
}

static bool read_solid(Setup *setup, const char *value, Error *)
{
    setup->map_options.solid = value;
    return true;
}

static bool read_start(Setup *setup, const char *value, Error *)
{
    setup->map_options.start = value;
    return true;
}

static bool read_window(Setup *setup, const char *value, Error *error)
{
    return text_to_size(value, WINDOW_MOST_SIDE, &setup->window, error);
}

static bool read_zoom(Setup *setup, const char *value, Error *error)
{
    return text_to_number(value, LEAST_ZOOM, MOST_ZOOM, &setup->zoom, error);
}

static const Reader *find_reader(const char *name)
{
    static const Reader readers[] = {
        {"mode", read_mode, true},     {"feel", read_feel, true},      {"edges", read_edges, true},
        {"camera", read_camera, true}, {"sheet", read_sheet, true},    {"zoom", read_zoom, true},
        {"set", read_set, false},      {"map", read_map, false},       {"solid", read_solid, false},
        {"start", read_start, false},  {"window", read_window, false}, {"level", read_level, false},
    };
    for (int i = 0; i < COUNT_OF(readers); i++)
        if (text_equal(name, readers[i].name))
            return &readers[i];
    return nullptr;
}

bool setup_apply(Setup *setup, const char *name, const char *value, Error *error)
{
    if (!*value)
        return FAIL(error, "the value is empty");
    Setting *kept = ARRAY_APPEND(setup->settings, setup->setting_count);
    if (!kept || !(kept->name = strdup(name)) || !(kept->value = strdup(value)))
        return FAIL_NO_MEMORY(error);
    const Reader *reader = find_reader(name);
    return reader ? reader->read(setup, kept->value, error)
                  : sheet_option_set(&setup->sheet_options, name, kept->value, error);
}

bool setup_apply_feel_file(Setup *setup, const char *path, Error *error)
{
    OwnFeel feel;
    bool done = feel_file_load(&feel, path, error) &&
                setup_apply(setup, "feel", feel_names[feel.base], error);
    for (int i = 0; done && i < PARAM_COUNT; i++) {
        if (!feel.overrides.given[i] || setup->overrides.given[i])
            continue;
        char assignment[128];
        snprintf(assignment, sizeof assignment, "%s=%s", params[i].name,
                 param_format(i, feel.overrides.value[i]).text);
        done = setup_apply(setup, "set", assignment, error);
    }
    return done;
}

static bool asks_for(const Setup *setup, const char *name)
{
    if (text_equal(name, "map") || text_equal(name, "level"))
        return setup->map || setup->level;
    for (int i = 0; i < setup->setting_count; i++)
        if (text_equal(setup->settings[i].name, name))
            return true;
    return false;
}

bool setup_adopt_replay(Setup *setup, const Replay *replay, Error *error)
{
    Setup merged = {};
    bool done = true;
    for (int i = 0; done && i < replay->setting_count; i++) {
        const Setting *setting = &replay->settings[i];
        if (text_equal(setting->name, "set") || !asks_for(setup, setting->name))
            done = setup_apply(&merged, setting->name, setting->value, error) ||
                   FAIL_IN(error, "%s: line %d: %s", replay->path, setting->line, setting->name);
    }
    for (int i = 0; done && i < setup->setting_count; i++)
        done = setup_apply(&merged, setup->settings[i].name, setup->settings[i].value, error);
    setup_free(setup);
    *setup = merged;
    return done;
}

static bool apply_property(Setup *setup, const MapSetting *property, Error *error)
{
    const Reader *reader = find_reader(property->name);
    if (reader && reader->for_maps)
        return setup_apply(setup, property->name, property->value, error) ||
               FAIL_IN(error, "%s", property->name);
    int param = param_find(property->name);
    double value;
    if (param < 0)
        return true;
    if (!param_parse(param, property->value, &value, error))
        return false;
    overrides_set(&setup->overrides, param, value);
    return true;
}

Setup setup_from_map(const Map *map, TextList *warnings)
{
    Setup setup = {};
    for (int i = 0; i < map->setting_count; i++) {
        Error error;
        if (!apply_property(&setup, &map->settings[i], &error))
            text_list_add(warnings, "A map property is ignored: %s", error.message);
    }
    return setup;
}

void setup_free(Setup *setup)
{
    for (int i = 0; i < setup->setting_count; i++) {
        free(setup->settings[i].name);
        free(setup->settings[i].value);
    }
    free(setup->settings);
    *setup = (Setup){};
}
