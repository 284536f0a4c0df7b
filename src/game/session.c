#include "gambol/session.h"

#include "gambol/characters.h"
#include "gambol/file.h"
#include "gambol/levels.h"
#include "gambol/trace.h"
#include "staging.h"
#include "venue.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_OWN_SHEETS = 2 * SETUP_MOST_SHEETS };

static const Size default_window = {1280, 720};

static void remember_sheet(Session *session, const char *name)
{
    if (!character_is_built_in(name) && session->own_sheets.count < MOST_OWN_SHEETS)
        text_list_add(&session->own_sheets, "%s", name);
}

static bool begin(Session *session, Error *error)
{
    const Setup *setup = &session->setup;
    if (session->replay && !setup_adopt_replay(&session->setup, session->replay, error))
        return false;
    for (int i = 0; i < setup->sheet_count; i++)
        remember_sheet(session, setup->sheets[i]);
    session->feel = setup->feel;
    session->overrides = setup->overrides;
    session->window = session->field = setup->window.w > 0 ? setup->window : default_window;
    char *level = setup->level ? level_find_map(setup->level, session->assets, error) : nullptr;
    Change first = {.has_mode = setup->has_mode,
                    .mode = setup->mode,
                    .map = level ? level : setup->map,
                    .sheet = setup->sheets[0]};
    bool done = (level || !setup->level) && staging_change(session, first, error);
    free(level);
    return done;
}

Session *session_open(Setup *setup, Replay *replay, const char *assets, Error *error)
{
    Session *session = calloc(1, sizeof *session);
    if (!session) {
        setup_free(setup);
        replay_free(replay);
        error_set(error, "out of memory");
        return nullptr;
    }
    session->assets = assets;
    session->setup = *setup;
    session->replay = replay;
    *setup = (Setup){};
    if (begin(session, error))
        return session;
    session_free(session);
    return nullptr;
}

void session_free(Session *session)
{
    if (!session)
        return;
    session_finish(session, &(Error){});
    setup_free(&session->setup);
    replay_free(session->replay);
    venue_free(&session->venue);
    sheet_free(session->sheet);
    free(session->sheet_name);
    text_list_free(&session->own_sheets);
    free(session);
}

static bool set_param(Session *session, int param, double value, Error *error)
{
    const Overrides before = session->overrides;
    overrides_set(&session->overrides, param, value);
    if (staging_change(session, (Change){}, error))
        return true;
    session->overrides = before;
    return false;
}

static bool resize_field(Session *session, Size size, Error *error)
{
    const Size before = session->field;
    session->field = size;
    if (!session->venue.fills_window ||
        staging_change(session, (Change){.resizes_field = true}, error))
        return true;
    session->field = before;
    return false;
}

static bool change_sheet(Session *session, const char *name, Error *error)
{
    if (!staging_change(session, (Change){.sheet = name}, error))
        return false;
    remember_sheet(session, session->sheet_name);
    return true;
}

static bool obey(Session *session, const Command *command, Error *error)
{
    switch (command->kind) {
    case COMMAND_PRESS:
        input_press(&session->input, command->action);
        return true;
    case COMMAND_RELEASE:
        input_release(&session->input, command->action);
        return true;
    case COMMAND_STICK:
        input_set_stick(&session->input, command->stick);
        return true;
    case COMMAND_CLIP:
        session->input.clip = command->clip;
        return true;
    case COMMAND_MODE:
        return staging_change(session, (Change){.has_mode = true, .mode = command->mode}, error);
    case COMMAND_SET:
        return set_param(session, command->set.param, command->set.value, error);
    case COMMAND_SHEET:
        return change_sheet(session, command->name, error);
    case COMMAND_MAP:
        return staging_change(session, (Change){.map = command->name}, error);
    case COMMAND_RESIZE:
        return resize_field(session, command->size, error);
    case COMMAND_PLACE:
        return sim_place(&session->state, &session->stage, command->feet) ||
               FAIL(error, "there is no room for the character there");
    case COMMAND_RESTART:
        return sim_restart(&session->state, &session->stage) ||
               FAIL(error, "there is no room for the character at the start");
    case COMMAND_UNDO:
        session->news |= sim_undo(&session->state, &session->stage) ? NEWS_UNDO : 0;
        return true;
    }
    return true;
}

bool session_command(Session *session, const Command *command, Error *error)
{
    if (!obey(session, command, error))
        return false;
    session->interventions += command->kind > COMMAND_CLIP;
    recorder_write_command(&session->recorder, session->state.tick + 1, command);
    return true;
}

static const Cue *next_cue(const Session *session)
{
    const Replay *replay = session->replay;
    return replay && session->next_cue < replay->cue_count ? &replay->cues[session->next_cue]
                                                           : nullptr;
}

bool session_tick(Session *session, Error *error)
{
    bool shows_a_command = false;
    for (const Cue *cue; (cue = next_cue(session)) && cue->tick <= session->state.tick + 1;) {
        session->next_cue++;
        if (!session_command(session, &cue->command, error))
            return FAIL_IN(error, "%s: line %d", session->replay->path, cue->line);
        shows_a_command = true;
    }
    if (session->onlooker.see_tick)
        session->onlooker.see_tick(session->onlooker.context, session);
    sim_step(&session->state, &session->stage, &session->input);
    session->state.changed |= shows_a_command;
    session->news |= session->state.news;
    input_end_tick(&session->input);
    if (!session->trace)
        return true;
    trace_write(session->trace, &session->state, &session->stage);
    return !ferror(session->trace) || session_finish(session, error);
}

int session_quiet_ticks(const Session *session, int most)
{
    const Cue *cue = next_cue(session);
    if (cue && cue->tick - 1 - session->state.tick < most)
        most = cue->tick - 1 - session->state.tick;
    return sim_quiet_ticks(&session->state, &session->stage, &session->input, most);
}

void session_set_window(Session *session, Size window)
{
    session->window = window;
    staging_fit_lens(session);
    Size field = {(int)clamp(window.w, 1, WINDOW_MOST_SIDE),
                  (int)clamp(window.h, 1, WINDOW_MOST_SIDE)};
    /* A field too small for the character keeps the size that it had. */
    if (!session_is_replaying(session) &&
        (field.w != session->field.w || field.h != session->field.h))
        session_command(session, &(Command){COMMAND_RESIZE, .size = field}, &(Error){});
}

Scene session_scene(const Session *session, double blend)
{
    return (Scene){.map = session->venue.map,
                   .stage = &session->stage,
                   .state = &session->state,
                   .map_edition = session->map_edition,
                   .sheet_edition = session->sheet_edition,
                   .output = session->window,
                   .zoom = session->zoom,
                   .blend = blend};
}

bool session_is_replaying(const Session *session)
{
    return session->replay && session->state.tick < session->replay->last_tick;
}

void session_stop_replay(Session *session)
{
    if (!session->replay)
        return;
    replay_free(session->replay);
    session->replay = nullptr;
    Error error;
    for (int action = 0; action < ACTION_COUNT; action++)
        if (input_button_held(&session->input, action))
            session_command(session, &(Command){COMMAND_RELEASE, .action = action}, &error);
    session_command(session, &(Command){COMMAND_STICK, .stick = {0, 0}}, &error);
    session_set_window(session, session->window);
}

const char *session_sheet_after(const Session *session, const char *current_name)
{
    const char *names[2 * MOST_OWN_SHEETS] = {character_names[0]};
    int count = 0, current = -1;
    for (int i = 0; i < session->own_sheets.count; i++)
        names[count++] = session->own_sheets.items[i];
    for (const char *const *name = character_names; *name; name++)
        names[count++] = *name;
    for (int i = 0; i < count; i++)
        if (i < session->own_sheets.count ? strcmp(names[i], current_name) == 0
                                          : text_equal(names[i], current_name))
            current = i;
    return names[current + 1 < count ? current + 1 : 0];
}
