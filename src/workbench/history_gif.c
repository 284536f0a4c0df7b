#include "gambol/history.h"

#include "gambol/gif.h"

/* A view at a high zoom is made smaller, by whole steps, until it is no wider than this. */
enum { SHARED_WIDTH = 960 };

typedef struct {
    Canvas *canvas;
    ScenePainter *painter;
    GifWriter *writer;
    int ticks;
} Film;

static double shared_zoom(const Scene *scene)
{
    return lesser(scene->zoom, greater(1, floor(scene->zoom * SHARED_WIDTH / scene->output.w)));
}

Size history_gif_size(const Session *session)
{
    Scene scene = session_scene(session, 1);
    double zoom = shared_zoom(&scene);
    return (Size){(int)ceil(scene.output.w * zoom / scene.zoom),
                  (int)ceil(scene.output.h * zoom / scene.zoom)};
}

static bool shoot(void *context, const Scene *past, Error *error)
{
    Film *film = context;
    if (film->ticks++ % GIF_FRAME_TICKS != 0)
        return true;
    Scene scene = *past;
    scene.zoom = shared_zoom(past);
    scene.output = (Size){film->canvas->picture.w, film->canvas->picture.h};
    if (!scene_painter_draw(film->painter, &scene, error))
        return false;
    gif_add(film->writer, canvas_finish(film->canvas));
    return true;
}

bool history_save_gif(const History *history, const Session *session, Canvas *canvas,
                      const char *path, Error *error)
{
    Film film = {.canvas = canvas, .painter = scene_painter_create(canvas->renderer)};
    bool done =
        (film.painter || FAIL_NO_MEMORY(error)) &&
        (film.writer = gif_open(path, (Size){canvas->picture.w, canvas->picture.h}, error)) &&
        history_revisit(history, session, shoot, &film, error);
    if (film.writer)
        done = gif_close(film.writer, done ? error : &(Error){}) && done;
    scene_painter_free(film.painter);
    return done;
}
