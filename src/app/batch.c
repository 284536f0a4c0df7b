#include "batch.h"

#include "gambol/gif.h"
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
                               session->sheet ? sheet_describe(session->sheet) : nullptr, "play",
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

/* What draws a headless run, once something asks for a picture. */
typedef struct {
    Hud hud;
    Canvas canvas;
    Screen screen;
    History *history;
    GifWriter *gif;
    int percent; /* of the GIF, as last shown */
} Studio;

static bool studio_open(Studio *studio, const Options *options, const DataPaths *paths,
                        Session *session, Error *error)
{
    *studio = (Studio){.hud = {.overlay = options->overlay, .counter = options->fps}};
    if (!options->screenshot && !options->gif)
        return true;
    if (options->overlay && (studio->history = history_create())) {
        history_follow(studio->history, session);
        studio->hud.trail = history_trail(studio->history);
    }
    return canvas_create(&studio->canvas, session->window, error) &&
           screen_create(&studio->screen, studio->canvas.renderer, paths->font, error) &&
           (!options->gif || (studio->gif = gif_open(options->gif, session->window, error)));
}

static void studio_free(Studio *studio, Session *session)
{
    session->onlooker = (Onlooker){};
    history_free(studio->history);
    screen_free(&studio->screen);
    canvas_free(&studio->canvas);
}

/* A terminal gets one line that counts up, and a log a line for each quarter. */
static void show_progress(Studio *studio, const char *path, int percent)
{
    bool rewrites = platform_is_terminal(stderr);
    if (rewrites ? percent > studio->percent : percent / 25 > studio->percent / 25)
        fprintf(stderr, "%s: %d%%%c", path, percent, rewrites && percent < 100 ? '\r' : '\n');
    studio->percent = percent;
}

static bool film(Studio *studio, const Session *session, Error *error)
{
    if (session->state.tick % GIF_FRAME_TICKS != 0)
        return true;
    if (!screen_draw(&studio->screen, session, &studio->hud, 1, error))
        return false;
    gif_add(studio->gif, canvas_finish(&studio->canvas));
    return true;
}

static bool run_ticks(const Options *options, Session *session, Studio *studio, Error *error)
{
    int last_tick = session->replay ? session->replay->last_tick : 0;
    if (options->has_ticks)
        last_tick = options->ticks;
    int between_polls = studio->gif ? 1 : TICKS_BETWEEN_POLLS;
    if (studio->gif && !film(studio, session, error))
        return false;
    while (session->state.tick < last_tick &&
           (session->state.tick % between_polls != 0 || !SDL_QuitRequested())) {
        if (!session_tick(session, error) || (studio->gif && !film(studio, session, error)))
            return false;
        if (studio->gif)
            show_progress(studio, options->gif, (int)(100.0 * session->state.tick / last_tick));
    }
    return true;
}

bool batch_play(const Options *options, const DataPaths *paths, Session *session, Error *error)
{
    SDL_Init(SDL_INIT_EVENTS);
    if (!session_write_to(session, options->record, options->trace, error))
        return false;
    Studio studio;
    bool done = studio_open(&studio, options, paths, session, error) &&
                run_ticks(options, session, &studio, error);
    if (studio.gif)
        done = gif_close(studio.gif, done ? error : &(Error){}) && done;
    if (done && options->screenshot)
        done = screen_draw(&studio.screen, session, &studio.hud, 1, error) &&
               picture_save_png(canvas_finish(&studio.canvas), options->screenshot, error);
    studio_free(&studio, session);
    return done;
}
