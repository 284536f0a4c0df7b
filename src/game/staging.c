#include "staging.h"

#include "gambol/characters.h"
#include "venue.h"

#include <stdlib.h>
#include <string.h>

/* The parts that a change replaces. Whatever is null here stays as it is in the session. */
typedef struct {
    Venue venue;
    Sheet *sheet;
    char *sheet_name;
    bool has_mode;
    Mode mode;
    bool starts_afresh;
} Draft;

static const Venue *venue_of(const Draft *draft, const Session *session)
{
    return draft->venue.map ? &draft->venue : &session->venue;
}

static const Sheet *sheet_of(const Draft *draft, const Session *session)
{
    return draft->sheet_name ? draft->sheet : session->sheet;
}

static void settle_mode(Draft *draft, Mode mode)
{
    draft->mode = draft->has_mode ? draft->mode : mode;
    draft->has_mode = true;
}

static Mode mode_for_view(View view)
{
    return view == VIEW_SIDE ? MODE_PLATFORMER : MODE_HERO;
}

static bool draft_map(Draft *draft, Session *session, const char *path, Error *error)
{
    if (!venue_load_map(&draft->venue, session, path, error))
        return false;
    const Setup *wishes = &draft->venue.wishes;
    draft->starts_afresh = !session->venue.map_path || strcmp(path, session->venue.map_path) != 0;
    if (!draft->starts_afresh)
        return true;
    if (session->setup.has_mode)
        settle_mode(draft, session->setup.mode);
    session->mode_was_guessed = !draft->has_mode && !wishes->has_mode;
    settle_mode(draft,
                wishes->has_mode ? wishes->mode : mode_for_view(draft->venue.map->likely_view));
    return true;
}

/* --head, --frame and the like speak of the sheets that they were given with. */
SheetOptions session_sheet_options(const Session *session, const char *name)
{
    const Setup *setup = &session->setup;
    for (int i = 0; i < setup->sheet_count; i++)
        if (strcmp(name, setup->sheets[i]) == 0)
            return setup->sheet_options;
    return setup->sheet_count == 0 ? setup->sheet_options : (SheetOptions){};
}

static bool draft_sheet(Draft *draft, const Session *session, const char *name, Error *error)
{
    if (!(draft->sheet_name = strdup(name)))
        return FAIL_NO_MEMORY(error);
    if (text_equal(name, NO_SHEET))
        return true;
    char *path = character_path(name, session->assets);
    if (!path)
        return FAIL_NO_MEMORY(error);
    const SheetOptions options = session_sheet_options(session, name);
    draft->sheet = sheet_load(path, &options, error);
    free(path);
    return draft->sheet != nullptr;
}

static bool draft_playground(Draft *draft, const Session *session, bool resized, Error *error)
{
    if (venue_of(draft, session)->map_path)
        return true;
    draft->starts_afresh = !session->venue.map || draft->mode != session_mode(session);
    if (!draft->starts_afresh && !(resized && session->venue.fills_window))
        return true;
    return venue_load_playground(&draft->venue, session, draft->mode, error);
}

static bool draft_default_sheet(Draft *draft, const Session *session, Error *error)
{
    if (draft->sheet_name || session->sheet_chosen)
        return true;
    const Venue *venue = venue_of(draft, session);
    const char *name = venue->wishes.sheet_count > 0
                           ? venue->wishes.sheets[0]
                           : character_default(draft->mode, &venue->map->terrain[VIEW_TOP]);
    bool loaded = session->sheet_name && strcmp(name, session->sheet_name) == 0;
    return loaded || draft_sheet(draft, session, name, error);
}

static bool fill_draft(Draft *draft, Session *session, Change change, Error *error)
{
    if ((change.map && !draft_map(draft, session, change.map, error)) ||
        (change.sheet && !draft_sheet(draft, session, change.sheet, error)))
        return false;
    if (session->venue.map)
        settle_mode(draft, session_mode(session));
    settle_mode(draft, draft->sheet ? mode_for_view(draft->sheet->likely_view) : MODE_PLATFORMER);
    return draft_playground(draft, session, change.resizes_field, error) &&
           draft_default_sheet(draft, session, error);
}

static Feel feel_for(const Setup *setup, const Setup *wishes)
{
    return !setup->has_feel && wishes->has_feel ? wishes->feel : setup->feel;
}

static Edges edges_for(const Setup *setup, const Setup *wishes, Mode mode)
{
    if (setup->has_edges || wishes->has_edges)
        return setup->has_edges ? setup->edges : wishes->edges;
    return (Edges){EDGE_BARRIER, mode == MODE_PLATFORMER ? EDGE_OPEN : EDGE_BARRIER};
}

static CameraKind camera_for(const Setup *setup, const Setup *wishes)
{
    if (setup->has_camera || wishes->has_camera)
        return setup->has_camera ? setup->camera : wishes->camera;
    return feel_for(setup, wishes) == FEEL_CLASSIC ? CAMERA_CENTRE : CAMERA_FOLLOW;
}

static double zoom_for(const Session *session, const Venue *venue)
{
    double asked = session->setup.zoom > 0 ? session->setup.zoom : venue->wishes.zoom;
    const Terrain *terrain = &venue->map->terrain[VIEW_TOP];
    if (asked > 0)
        return asked;
    return camera_for(&session->setup, &venue->wishes) == CAMERA_FIXED
               ? camera_fitting_zoom(terrain, session->window)
               : camera_suitable_zoom(terrain, session->window);
}

static Lens lens_for(const Session *session, const Venue *venue)
{
    Vec window = {session->window.w, session->window.h};
    return (Lens){camera_for(&session->setup, &venue->wishes),
                  vec_scale(window, 1 / zoom_for(session, venue))};
}

static Stage stage_for(const Session *session, const Venue *venue, const Sheet *sheet)
{
    const Setup *setup = &session->setup, *wishes = &venue->wishes;
    Overrides overrides = wishes->overrides;
    overrides_merge(&overrides, &session->overrides);
    Stage stage = {.terrain = {&venue->map->terrain[0], &venue->map->terrain[1]},
                   .sheet = sheet,
                   .fits_sheet = !(venue->map_path && venue->map->is_plain),
                   .lens = lens_for(session, venue)};
    piece_set_stage(&venue->pieces, &stage);
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        stage.tuning[mode] = tuning_make(feel_for(setup, wishes), mode, &overrides);
        stage.edges[mode] = edges_for(setup, wishes, mode);
    }
    return stage;
}

static bool seat_player(Session *session, const Draft *draft, const Stage *stage, Error *error)
{
    State *state = &session->state;
    if (draft->starts_afresh
            ? sim_start(state, stage, draft->mode)
            : (draft->venue.map ? sim_remap : sim_refit)(state, stage, draft->mode))
        return true;
    Vec body = stage_body(stage, draft->mode);
    const char *path = venue_of(draft, session)->map_path;
    return FAIL(error, "%s: there is nowhere for a character of %gx%g pixels to stand",
                path ? path : "the playground", body.x, body.y);
}

/* Afterwards the draft holds what the session had. */
static void swap_in(Session *session, Draft *draft)
{
    const Draft fresh = *draft;
    if (fresh.venue.map) {
        draft->venue = session->venue;
        session->venue = fresh.venue;
        session->map_edition++;
    }
    if (fresh.sheet_name) {
        draft->sheet = session->sheet;
        draft->sheet_name = session->sheet_name;
        session->sheet = fresh.sheet;
        session->sheet_name = fresh.sheet_name;
        session->sheet_edition++;
    }
    session->feel = feel_for(&session->setup, &session->venue.wishes);
}

void staging_fit_lens(Session *session)
{
    Lens before = session->stage.lens, lens = lens_for(session, &session->venue);
    session->zoom = zoom_for(session, &session->venue);
    session->stage.lens = lens;
    if (lens.kind != CAMERA_FOLLOW || lens.view.x != before.view.x || lens.view.y != before.view.y)
        sim_aim_camera(&session->state, &session->stage);
}

bool staging_change(Session *session, Change change, Error *error)
{
    Draft draft = {.has_mode = change.has_mode, .mode = change.mode};
    bool done = fill_draft(&draft, session, change, error);
    if (done) {
        Stage stage = stage_for(session, venue_of(&draft, session), sheet_of(&draft, session));
        done = seat_player(session, &draft, &stage, error);
        if (done) {
            swap_in(session, &draft);
            session->stage = stage;
            session->sheet_chosen |= change.sheet != nullptr;
            staging_fit_lens(session);
            if (session->onlooker.inherit)
                session->onlooker.inherit(session->onlooker.context, session, &draft.venue,
                                          &draft.sheet);
        }
    }
    venue_free(&draft.venue);
    sheet_free(draft.sheet);
    free(draft.sheet_name);
    return done;
}
