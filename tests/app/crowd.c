#include "crowd.h"

#include "dice.h"
#include "gambol/file.h"

/* Tiles of the meadow, as a map numbers them. */
enum { CELL = 20, GROUND_TILE = 1, ANIMATED_TILE = 344, CREATURES = 200, STOREY = 4 };

static bool is_ground(int x, int y)
{
    return y % STOREY == STOREY - 1 && (x + 5 * (y / STOREY)) % 16 < 12;
}

static void write_layer(FILE *file, Size cells, bool animated)
{
    fprintf(file, "<layer name='%s'><data encoding='csv'>", animated ? "decoration" : "ground");
    for (int i = 0; i < cells.w * cells.h; i++) {
        int x = i % cells.w, y = i / cells.w;
        bool filled = animated ? is_ground(x, y + 1) && x % 2 == 0 : is_ground(x, y);
        fprintf(file, "%s%d", i ? "," : "", filled * (animated ? ANIMATED_TILE : GROUND_TILE));
    }
    fputs("</data></layer>", file);
}

static void write_objects(FILE *file)
{
    Dice dice = {1};
    fprintf(file, "<objectgroup><object type='start' x='%d' y='%d'/>", 48 * CELL, 27 * CELL);
    for (int i = 0; i < CREATURES; i++) {
        int x = dice_roll(&dice, 96) * CELL, y = (dice_roll(&dice, 13) * STOREY + 2) * CELL;
        fprintf(file,
                "<object type='creature' x='%d' y='%d' width='%d' height='%d'><properties>"
                "<property name='mode' value='%s'/></properties></object>",
                x, y, CELL, CELL, mode_names[i % MODE_COUNT]);
    }
    fputs("</objectgroup>", file);
}

bool crowd_write(const char *path, const char *assets, Size cells, Error *error)
{
    static const char *const backdrops[] = {"clouds", "mountains", "woods"};
    FILE *file = file_create(path, error);
    if (!file)
        return false;
    fprintf(file,
            "<map width='%d' height='%d' tilewidth='%d' tileheight='%d' backgroundcolor='#a4dcf0' "
            "parallaxoriginy='%d'><properties><property name='mode' value='platformer'/>"
            "<property name='edges' value='wrap'/><property name='invulnerable' value='on'/>"
            "</properties><tileset firstgid='1' source='%s/worlds/meadow.tsx'/>",
            cells.w, cells.h, CELL, CELL, 27 * CELL, assets);
    for (int i = 0; i < 3; i++)
        fprintf(file,
                "<imagelayer repeatx='1' offsety='%d' parallaxx='0.%d' parallaxy='0'>"
                "<image source='%s/tiles/%s.png'/></imagelayer>",
                300 + 120 * i, 2 * i + 1, assets, backdrops[i]);
    write_layer(file, cells, true);
    write_layer(file, cells, false);
    write_objects(file);
    fputs("</map>", file);
    return file_close(file, path, error);
}

void crowd_steer(Session *session)
{
    int tick = session->state.tick;
    Action way = tick / 240 % 2 ? ACTION_LEFT : ACTION_RIGHT;
    if (tick % 120 == 0)
        (tick % 240 ? input_release : input_press)(&session->input, way);
    if (tick % 24 == 0)
        (tick % 48 ? input_release : input_press)(&session->input, ACTION_JUMP);
}
