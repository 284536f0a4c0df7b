#include "wander.h"

#include "dice.h"
#include "gambol/array.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 28, ROWS = 20, SOLID = 1, KINDS = 6 };

typedef struct {
    Dice dice;
    CellGrid *cells;
    Terrain terrain[VIEW_COUNT];
    Stage stage;
    State state;
    Input input;
    int wall_column; /* solid from top to bottom, and never to be passed; or 0 */
} Game;

static void need(bool done)
{
    if (!done)
        abort();
}

static void scatter_cells(Game *game)
{
    need((game->cells = cells_create()) != nullptr);
    int percent = dice_roll(&game->dice, 25);
    for (int y = 0; y < ROWS; y++) {
        Cell row[COLUMNS];
        for (int x = 0; x < COLUMNS; x++) {
            int kind = dice_roll(&game->dice, 2) ? SOLID : dice_roll(&game->dice, KINDS);
            row[x] = (Cell)(dice_roll(&game->dice, 100) < percent ? kind : 0);
        }
        if (game->wall_column)
            row[game->wall_column] = SOLID;
        need(cells_set_row(game->cells, 0, y, row, COLUMNS));
    }
}

static Vec random_point(Dice *dice, Box within)
{
    double x = dice_between(dice, within.x, within.x + within.w);
    return (Vec){x, dice_between(dice, within.y, within.y + within.h)};
}

static void scatter_outlines(Dice *dice, Terrain *terrain)
{
    for (int count = dice_roll(dice, 8); count > 0; count--) {
        Vec points[6], corner = random_point(dice, terrain->bounds);
        Box area = {corner.x, corner.y, 5 * terrain->cell.x, 4 * terrain->cell.y};
        for (int i = 0; i < COUNT_OF(points); i++)
            points[i] = random_point(dice, area);
        int corners = 3 + dice_roll(dice, 4);
        ShapeKind kind = dice_roll(dice, 4) ? SHAPE_SOLID : SHAPE_ONE_WAY;
        need((count % 2 ? shapes_add_polygon : shapes_add_line)(&terrain->shapes, points, corners,
                                                                kind));
    }
}

static void scatter_movers(Dice *dice, Terrain *terrain)
{
    Vec cell = terrain->cell;
    for (int count = dice_roll(dice, 5); count > 0; count--) {
        Mover *mover = ARRAY_APPEND(terrain->movers, terrain->mover_count);
        need(mover != nullptr);
        Vec corner = random_point(dice, terrain->bounds);
        mover->box = (Box){corner.x, corner.y, 3 * cell.x, cell.y / 2};
        mover->travel =
            random_point(dice, (Box){-8 * cell.x, -8 * cell.y, 16 * cell.x, 16 * cell.y});
        mover->seconds = dice_between(dice, 0.2, 4);
        mover->kind = dice_roll(dice, 3) ? SHAPE_SOLID : SHAPE_ONE_WAY;
    }
}

static void build_terrain(Game *game, View view, Vec cell)
{
    Terrain *terrain = &game->terrain[view];
    *terrain = (Terrain){.bounds = {0, 0, COLUMNS * cell.x, ROWS * cell.y},
                         .cell = cell,
                         .has_start = true,
                         .start = {8 * cell.x, 9 * cell.y, cell.x, cell.y}};
    const Shape shapes[KINDS] = {
        [SOLID] = {0, cell.x, 0, 0, cell.y, cell.y, SHAPE_SOLID},
        {0, cell.x, cell.y, 0, cell.y, cell.y, SHAPE_SOLID},
        {0, cell.x, 0, cell.y, cell.y, cell.y, SHAPE_SOLID},
        {0, cell.x, 0, 0, cell.y / 4, cell.y / 4, SHAPE_ONE_WAY},
        {0, cell.x, 0, 0, cell.y, cell.y, SHAPE_LADDER},
    };
    ShapeLayer *layer = terrain_add_layer(terrain, game->cells, (Vec){0, 0}, KINDS);
    for (int kind = SOLID; kind < KINDS; kind++)
        need(layer && shapes_add(&layer->by_value[kind], shapes[kind]));
    scatter_outlines(&game->dice, terrain);
    if (view == VIEW_SIDE)
        scatter_movers(&game->dice, terrain);
    need(terrain_finish(terrain));
    game->stage.terrain[view] = terrain;
}

static double random_value(Dice *dice, const Param *param)
{
    if (param->kind != PARAM_NUMBER)
        return dice_roll(dice, (int)param->high + 1);
    /* The ends of a range, and its lower part, are where things break. */
    double share = dice_between(dice, 0, 1);
    const double shares[] = {0, 1, share, share * share * share, share * share * share};
    return param->low + (param->high - param->low) * shares[dice_roll(dice, COUNT_OF(shares))];
}

static void choose_rules(Game *game)
{
    Dice *dice = &game->dice;
    Overrides overrides = {};
    for (int count = dice_roll(dice, 3) * dice_roll(dice, 12); count > 0; count--) {
        int param = dice_roll(dice, PARAM_COUNT);
        overrides_set(&overrides, param, random_value(dice, &params[param]));
    }
    Feel feel = dice_roll(dice, 4) ? FEEL_MODERN : FEEL_CLASSIC;
    Edges edges = {EDGE_BARRIER, dice_roll(dice, 2) ? EDGE_BARRIER : EDGE_WRAP};
    if (!game->wall_column) {
        edges.x = dice_roll(dice, 3);
        edges.y = dice_roll(dice, 3);
    }
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        game->stage.tuning[mode] = tuning_make(feel, mode, &overrides);
        game->stage.edges[mode] = edges;
    }
    game->stage.lens = (Lens){dice_roll(dice, 3), {400, 300}};
}

static Mode random_mode(Dice *dice)
{
    return dice_roll(dice, 3) ? (Mode)dice_roll(dice, MODE_COUNT) : MODE_PLATFORMER;
}

static void meddle(Game *game)
{
    Dice *dice = &game->dice;
    int what = dice_roll(dice, 1000);
    if (what < 70) {
        input_press(&game->input, dice_roll(dice, ACTION_COUNT));
    } else if (what < 160) {
        input_release(&game->input, dice_roll(dice, ACTION_COUNT));
    } else if (what < 165) {
        Vec stick = random_point(dice, (Box){-100, -100, 200, 200});
        input_set_stick(&game->input, (Point){(int)stick.x, (int)stick.y});
    } else if (what < 180) {
        input_set_stick(&game->input, (Point){0, 0});
    } else if (what == 180) {
        sim_refit(&game->state, &game->stage, random_mode(dice));
    }
}

/* Written without the collision code, so that a fault there cannot hide itself. */
static bool is_in_a_solid_cell(const Game *game, Box box)
{
    Vec cell = game->terrain[0].cell;
    Edges edges = game->stage.edges[0];
    box = box_grown(box, -0.001);
    for (int y = (int)floor(box.y / cell.y); y <= (int)floor((box.y + box.h) / cell.y); y++) {
        for (int x = (int)floor(box.x / cell.x); x <= (int)floor((box.x + box.w) / cell.x); x++) {
            int column = edges.x == EDGE_WRAP ? (x + COLUMNS) % COLUMNS : x;
            int row = edges.y == EDGE_WRAP ? (y + ROWS) % ROWS : y;
            if (cells_get(game->cells, column, row) == SOLID ||
                (edges.x == EDGE_BARRIER && (x < 0 || x >= COLUMNS)) ||
                (edges.y == EDGE_BARRIER && (y < 0 || y >= ROWS)))
                return true;
        }
    }
    return false;
}

static const char *find_fault(const Game *game, Box before)
{
    const Actor *player = &game->state.actors[PLAYER];
    Box box = player->box;
    WorldSpace space;
    Vec centre = game->state.camera.centre;
    if (!isfinite(box.x + box.y + player->velocity.x + player->velocity.y + player->sink +
                  player->pace + centre.x + centre.y))
        return "a number is not finite";
    World world = sim_world(&game->state, &game->stage, player->mode, &space);
    if (is_in_a_solid_cell(game, box) || world_overlaps(&world, box, SHAPE_SOLID, nullptr))
        return "inside a solid";
    double wall = game->wall_column * world.terrain->cell.x;
    if (game->wall_column && !(player->events & EVENT_PLACED) &&
        (before.x < wall) != (box.x < wall))
        return "through the wall";
    return nullptr;
}

static uint64_t hash_in(uint64_t hash, Vec point)
{
    uint64_t bits[2];
    memcpy(bits, &point, sizeof bits);
    return ((hash ^ bits[0]) * 0x100000001b3U ^ bits[1]) * 0x100000001b3U + (hash >> 29);
}

static Wandering play(Game *game)
{
    Wandering result = {};
    const Actor *player = &game->state.actors[PLAYER];
    if (!sim_start(&game->state, &game->stage, random_mode(&game->dice)))
        return result;
    for (; result.ticks < WANDER_TICKS && !result.fault; result.ticks++) {
        meddle(game);
        Box before = player->box;
        sim_step(&game->state, &game->stage, &game->input);
        input_end_tick(&game->input);
        result.fault = find_fault(game, before);
        result.moving_ticks += !vec_is_zero(player->moved);
        result.hash =
            hash_in(hash_in(result.hash, box_corner(player->box)), game->state.camera.centre);
    }
    return result;
}

Wandering wander(uint64_t seed)
{
    static const Vec cell_sizes[] = {{40, 40}, {16, 16}, {8, 8}, {70, 70}, {24, 13}};
    Game *game = calloc(1, sizeof *game);
    need(game != nullptr);
    game->dice = (Dice){seed * 0x9e3779b97f4a7c15U};
    game->wall_column = dice_roll(&game->dice, 2) ? 14 : 0;
    Vec cell = cell_sizes[dice_roll(&game->dice, COUNT_OF(cell_sizes))];
    scatter_cells(game);
    for (int view = 0; view < VIEW_COUNT; view++)
        build_terrain(game, view, cell);
    choose_rules(game);
    Wandering result = play(game);
    for (int view = 0; view < VIEW_COUNT; view++)
        terrain_free(&game->terrain[view]);
    cells_free(game->cells);
    free(game);
    return result;
}
