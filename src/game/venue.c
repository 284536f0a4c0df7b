#include "venue.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *file; /* null for a field that fills the window */
    Edges edges;
    bool fixed_camera;
    bool flat;
    uint32_t field_colour;
} Playground;

static const Playground playgrounds[FEEL_COUNT][MODE_COUNT] = {
    [FEEL_MODERN] =
        {
            [MODE_GRID] = {.file = "grid.txt"},
            [MODE_HERO] = {.file = "hero.txt", .edges = {EDGE_WRAP, EDGE_WRAP}},
            [MODE_BOX] = {.file = "box.txt"},
            [MODE_PLATFORMER] = {.file = "platformer.txt", .edges = {EDGE_BARRIER, EDGE_OPEN}},
        },
    [FEEL_CLASSIC] =
        {
            [MODE_GRID] = {.file = "grid.txt", .fixed_camera = true, .flat = true},
            [MODE_HERO] = {nullptr, {EDGE_WRAP, EDGE_WRAP}, true, .field_colour = 0x004400},
            [MODE_BOX] = {nullptr, {EDGE_OPEN, EDGE_OPEN}, true, .field_colour = 0x000000},
            [MODE_PLATFORMER] = {.file = "platformer-classic.txt", .edges = {EDGE_WRAP, EDGE_OPEN}},
        },
};

bool venue_load_map(Venue *venue, const Session *session, const char *path, Error *error)
{
    /* --solid and --start speak of the map that they were given with. */
    bool from_setup = session->setup.map && strcmp(path, session->setup.map) == 0;
    MapOptions options = from_setup ? session->setup.map_options : (MapOptions){};
    options.assets = session->assets;
    if (!(venue->map_path = strdup(path)))
        return FAIL_NO_MEMORY(error);
    if (!(venue->map = map_load(path, &options, error)))
        return false;
    venue->wishes = setup_from_map(venue->map, &venue->warnings);
    return piece_set_load(&venue->pieces, venue->map, session->assets, &venue->warnings, error) ||
           FAIL_IN(error, "%s", path);
}

static bool find_field_start(const Session *session, Mode mode, const Terrain *field, Box *start,
                             Error *error)
{
    enum { BOX_INSET = 10 };
    const char *given = session->setup.map_options.start;
    double point[2];
    if (given && !text_to_numbers(given, 2, 1e9, point, error))
        return FAIL_IN(error, "--start");
    Tuning tuning = tuning_make(session->feel, mode, &session->overrides);
    if (given)
        *start = (Box){point[0], point[1], 0, 0};
    else if (mode == MODE_BOX)
        *start = (Box){BOX_INSET, BOX_INSET, tuning.width * field->cell.x,
                       tuning.height * field->cell.y};
    else
        *start = field->bounds;
    return true;
}

static bool make_field(Venue *venue, const Session *session, Mode mode, uint32_t colour,
                       Error *error)
{
    double zoom = session->setup.zoom > 0 ? session->setup.zoom : 1;
    Size size = {(int)ceil(session->field.w / zoom), (int)ceil(session->field.h / zoom)};
    if (!(venue->map = map_create_field(size, colour, error)))
        return false;
    venue->fills_window = true;
    Terrain *field = &venue->map->terrain[VIEW_TOP];
    field->has_start = true;
    return find_field_start(session, mode, field, &field->start, error);
}

bool venue_load_playground(Venue *venue, const Session *session, Mode mode, Error *error)
{
    const Playground *playground = &playgrounds[session->feel][mode];
    venue->wishes = (Setup){.has_edges = true,
                            .edges = playground->edges,
                            .has_camera = playground->fixed_camera,
                            .camera = CAMERA_FIXED,
                            .zoom = playground->fixed_camera ? 1 : 0};
    if (!playground->file)
        return make_field(venue, session, mode, playground->field_colour, error);
    char *path = text_format("%s/playgrounds/%s", session->assets, playground->file);
    if (!path)
        return FAIL_NO_MEMORY(error);
    MapOptions options = {.assets = playground->flat ? nullptr : session->assets,
                          .start = session->setup.map_options.start};
    venue->map = map_load(path, &options, error);
    free(path);
    return venue->map != nullptr;
}

void venue_free(Venue *venue)
{
    piece_set_free(&venue->pieces);
    map_free(venue->map);
    free(venue->map_path);
    setup_free(&venue->wishes);
    text_list_free(&venue->warnings);
    *venue = (Venue){};
}
