#include "batch.h"

#include "gambol/texture.h"
#include "screen.h"

#include <jansson.h>

/* SDL turns SIGINT and SIGTERM into an event, which somebody has to look for. */
enum { TICKS_BETWEEN_POLLS = 4096 };

static json_t *describe_play(const Session *session)
{
    const Actor *player = &session->state.actors[PLAYER];
    Edges edges = session->stage.edges[player->mode];
    Box box = player->box;
    return json_pack("{ss sb ss s[ss] ss sf sf s[ffff]}", "mode", mode_names[player->mode],
                     "mode_guessed", session->mode_was_guessed, "feel", feel_names[session->feel],
                     "edges", edge_names[edges.x], edge_names[edges.y], "camera",
                     camera_names[session->stage.lens.kind], "zoom", session->zoom, "scale",
                     stage_scale(&session->stage, player->mode), "box", box.x, box.y, box.w, box.h);
}

static bool inspect(const Session *session, Error *error)
{
    json_t *report = json_pack("{so so? so}", "map", map_describe(session->venue.map), "sheet",
                               session->sheet ? sheet_describe(session->sheet) : NULL, "play",
                               describe_play(session));
    if (!report)
        return FAIL_NO_MEMORY(error);
    json_dumpf(report, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    json_decref(report);
    putchar('\n');
    return true;
}

bool batch_has_exports(const Options *options)
{
    return options->inspect || options->export_frames || options->render_map;
}

bool batch_export(const Options *options, const Session *session, Error *error)
{
    if (options->export_frames && !session->sheet)
        return FAIL(error, "--export-frames: there is no sheet");
    MapRendering rendering = options->rendering;
    rendering.view = mode_view(session_mode(session));
    return (!options->inspect || inspect(session, error)) &&
           (!options->export_frames ||
            sheet_export_frames(session->sheet, options->export_frames, error)) &&
           (!options->render_map ||
            map_render_png(session->venue.map, &rendering, options->render_map, error));
}

static bool save_screenshot(const Options *options, const DataPaths *paths, const Session *session,
                            Error *error)
{
    const Hud hud = {.overlay = options->overlay, .counter = options->fps};
    Canvas canvas;
    Screen screen = {0};
    bool done = canvas_create(&canvas, session->window, error) &&
                screen_create(&screen, canvas.renderer, paths->font, error) &&
                screen_draw(&screen, session, &hud, 1, error) &&
                picture_save_png(canvas_finish(&canvas), options->screenshot, error);
    screen_free(&screen);
    canvas_free(&canvas);
    return done;
}

bool batch_play(const Options *options, const DataPaths *paths, Session *session, Error *error)
{
    SDL_Init(SDL_INIT_EVENTS);
    if (!session_write_to(session, options->record, options->trace, error))
        return false;
    int last_tick = session->replay ? session->replay->last_tick : 0;
    if (options->has_ticks)
        last_tick = options->ticks;
    while (session->state.tick < last_tick &&
           (session->state.tick % TICKS_BETWEEN_POLLS != 0 || !SDL_QuitRequested()))
        if (!session_tick(session, error))
            return false;
    return !options->screenshot || save_screenshot(options, paths, session, error);
}
