#include "gambol/history.h"

#include "gambol/gif.h"
#include "gambol/texture.h"

/* A view at a high zoom is made smaller, by whole steps, until it is no wider than this. */
enum { SHARED_WIDTH = 960 };

typedef struct {
    Scene scene;
    Canvas canvas;
    ScenePainter *painter;
    GifWriter *writer;
    int ticks;
} Film;

static bool shoot(void *context, const Stage *stage, const State *state, Error *error)
{
    Film *film = context;
    if (film->ticks++ % GIF_FRAME_TICKS != 0)
        return true;
    film->scene.stage = stage;
    film->scene.state = state;
    if (!scene_painter_draw(film->painter, &film->scene, error))
        return false;
    gif_add(film->writer, canvas_finish(&film->canvas));
    return true;
}

static Scene shared_scene(const Session *session)
{
    Scene scene = session_scene(session, 1);
    double fitting = floor(scene.zoom * SHARED_WIDTH / scene.output.w);
    double zoom = lesser(scene.zoom, greater(1, fitting));
    scene.output = (Size){(int)ceil(scene.output.w * zoom / scene.zoom),
                          (int)ceil(scene.output.h * zoom / scene.zoom)};
    scene.zoom = zoom;
    return scene;
}

bool history_save_gif(const History *history, const Session *session, const char *path,
                      Error *error)
{
    Film film = {.scene = shared_scene(session)};
    bool done =
        canvas_create(&film.canvas, film.scene.output, error) &&
        ((film.painter = scene_painter_create(film.canvas.renderer)) || FAIL_NO_MEMORY(error)) &&
        (film.writer = gif_open(path, film.scene.output, error)) &&
        history_revisit(history, session, shoot, &film, error);
    if (film.writer)
        done = gif_close(film.writer, done ? error : &(Error){0}) && done;
    scene_painter_free(film.painter);
    canvas_free(&film.canvas);
    return done;
}
