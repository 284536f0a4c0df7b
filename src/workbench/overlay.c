#include "gambol/overlay.h"

#include "gambol/array.h"
#include "gambol/texture.h"

constexpr uint32_t TRAIL_COLOUR = 0xffffffff;
constexpr uint32_t ARC_COLOUR = 0xff5dff7a;
constexpr uint32_t PIECE_COLOUR = 0xffb79cff;
constexpr uint32_t ANCHOR_COLOUR = 0xffff7ae6;

enum { LONGEST_JUMP_TICKS = 4 * TICKS_PER_SECOND, SIDES_AT_ONCE = 256 };

typedef struct {
    const Ui *ui;
    const Scene *scene;
    Viewport viewport;
    SDL_Rect sides[SIDES_AT_ONCE]; /* of one colour, waiting to be filled */
    int side_count;
    uint32_t colour;
} Pen;

static const struct {
    const char *name;
    uint32_t colour;
} legend[] = {[SHAPE_SOLID] = {"solid", 0xffff5068},
              [SHAPE_ONE_WAY] = {"one-way", 0xffffd020},
              [SHAPE_LADDER] = {"ladder", 0xff20e0ff},
              {"pieces", PIECE_COLOUR},
              {"anchors", ANCHOR_COLOUR},
              {"trail", TRAIL_COLOUR},
              {"full jump", ARC_COLOUR}};

/* What the view adds to a place in the map, after so many laps of a wrapping one. */
static Vec laps_of(const Stage *stage, const State *state)
{
    return stage->lens.kind == CAMERA_FIXED ? (Vec){0, 0} : state->camera.laps;
}

Vec overlay_point_at(const Scene *scene, Point pixel)
{
    Viewport viewport = scene_viewport(scene);
    return vec_sub(viewport_to_map(&viewport, pixel), laps_of(scene->stage, scene->state));
}

static void fill_sides(Pen *pen)
{
    SDL_RenderFillRects(pen->ui->renderer, pen->sides, pen->side_count);
    pen->side_count = 0;
}

/* Neighbouring cells come one after the other, and share a side. */
static void add_side(Pen *pen, SDL_Rect side)
{
    enum { LATEST = 6 };
    for (int i = SDL_max(0, pen->side_count - LATEST); i < pen->side_count; i++)
        if (SDL_RectEquals(&pen->sides[i], &side))
            return;
    if (pen->side_count == SIDES_AT_ONCE)
        fill_sides(pen);
    pen->sides[pen->side_count++] = side;
}

static void take_colour(Pen *pen, uint32_t colour)
{
    if (pen->side_count > 0 && pen->colour == colour)
        return;
    fill_sides(pen);
    pen->colour = colour;
    SDL_SetRenderDrawBlendMode(pen->ui->renderer, SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(pen->ui->renderer, (Uint8)(colour >> 16), (Uint8)(colour >> 8),
                           (Uint8)colour, 0xff);
}

/* Follow the last outline with fill_sides. */
static void outline(Pen *pen, const Shape *shape, uint32_t colour)
{
    const Vec corners[] = {{shape->left, shape->top_left},
                           {shape->right, shape->top_right},
                           {shape->right, shape->bottom_right},
                           {shape->left, shape->bottom_left},
                           {shape->left, shape->top_left}};
    take_colour(pen, colour);
    /* There are many solids, and the rest must show among them. */
    int line = pen->ui->thickness + (colour != legend[SHAPE_SOLID].colour);
    for (int i = 0; i + 1 < COUNT_OF(corners); i++) {
        Point from = viewport_to_output(&pen->viewport, corners[i]);
        Point to = viewport_to_output(&pen->viewport, corners[i + 1]);
        bool is_slope = from.x != to.x && from.y != to.y;
        if (!is_slope)
            add_side(pen,
                     (SDL_Rect){SDL_min(from.x, to.x) - line / 2, SDL_min(from.y, to.y) - line / 2,
                                abs(to.x - from.x) + line, abs(to.y - from.y) + line});
        for (int shift = 0; is_slope && shift < line; shift++)
            SDL_RenderDrawLine(pen->ui->renderer, from.x, from.y + shift, to.x, to.y + shift);
    }
}

static void outline_by_kind(void *context, const Shape *shape, int)
{
    outline(context, shape, legend[shape->kind].colour);
}

static void draw_shapes(Pen *pen)
{
    const Scene *scene = pen->scene;
    WorldSpace space;
    World world = sim_world(scene->state, scene->stage, scene->state->actors[PLAYER].mode, &space);
    Vec corner = viewport_to_map(&pen->viewport, (Point){0, 0});
    Box seen = {corner.x, corner.y, scene->output.w / scene->zoom, scene->output.h / scene->zoom};
    for (int i = 0; i < scene->stage->piece_count; i++) {
        const Piece *piece = &scene->stage->pieces[i];
        Rect rect = piece->kind == PIECE_CREATURE
                        ? scene_actor(scene, &scene->state->actors[piece->index])
                        : scene_piece(scene, i);
        Box box =
            box_moved((Box){rect.x, rect.y, rect.w, rect.h}, laps_of(scene->stage, scene->state));
        Shape shape = shape_from_box(box, SHAPE_SOLID);
        if (box_meets(box, seen))
            outline(pen, &shape, PIECE_COLOUR);
    }
    world_visit(&world, seen, outline_by_kind, pen);
    fill_sides(pen);
}

/* There is a dot for each tick, so their spacing shows the speed. */
static void draw_dot(const Pen *pen, Vec point, uint32_t colour)
{
    Point at = viewport_to_output(&pen->viewport, point);
    int side = pen->ui->thickness + 2;
    Rect dot = {at.x - side / 2, at.y - side / 2, side, side};
    renderer_fill(pen->ui->renderer, (Rect){dot.x - 1, dot.y - 1, side + 2, side + 2},
                  UI_BACKGROUND);
    renderer_fill(pen->ui->renderer, dot, colour);
}

/* The step is pure, so the jump is simply tried, with jump and one side held until it lands. */
static void draw_arc(const Pen *pen, Action side)
{
    const Stage *stage = pen->scene->stage;
    State future;
    sim_copy(&future, pen->scene->state, stage);
    /* Creatures stand still meanwhile, since a crowd of them would cost more than the frame. */
    future.actor_count = PLAYER + 1;
    const Actor *player = &future.actors[PLAYER];
    Input input = {};
    input_press(&input, side);
    input_press(&input, ACTION_JUMP);
    /* In the air, it is the rest of this jump. */
    if (!player->grounded && !player->platformer.climbing)
        input_end_tick(&input);
    for (int tick = 0; tick < LONGEST_JUMP_TICKS; tick++) {
        sim_step(&future, stage, &input);
        input_end_tick(&input);
        if (player->events & EVENT_PLACED)
            return;
        draw_dot(pen, vec_add(box_feet(player->box), laps_of(stage, &future)), ARC_COLOUR);
        if (player->grounded)
            return;
    }
}

static void draw_label(const Ui *ui, Point above, const char *text)
{
    int width = ui_text_width(ui, text) + 2 * ui->pad;
    Rect plate = {above.x - width / 2, above.y - ui->row - ui->pad, width, ui->row};
    renderer_fill(ui->renderer, plate, UI_BACKGROUND);
    ui_text(ui, (Point){plate.x + ui->pad, plate.y}, UI_TEXT, "%s", text);
}

static void draw_player(Pen *pen)
{
    const Stage *stage = pen->scene->stage;
    const Actor *player = &pen->scene->state->actors[PLAYER];
    Rect rect = pen->viewport.player;
    Box box = {rect.x, rect.y, rect.w, rect.h};
    Shape shape = shape_from_box(box, SHAPE_SOLID);
    outline(pen, &shape, UI_TEXT);
    fill_sides(pen);
    Vec feet = vec_add(box_feet(box), (Vec){0, player->sink});
    ui_cross(pen->ui, viewport_to_output(&pen->viewport, feet), ANCHOR_COLOUR);
    Shown shown = player->animation.shown;
    if (shown.clip == NO_CLIP)
        return;
    const Sheet *sheet = stage->sheet;
    const Clip *clip = &sheet->clips[shown.clip];
    const Pose *pose = &clip->poses[shown.pose];
    double scale = stage_scale(stage, player->mode);
    for (const PoseLayer *layer = pose->layers; layer < pose->layers + pose->layer_count; layer++) {
        Size size = sheet->frames[layer->frame].size;
        Vec centre = box_centre((Box){layer->offset.x, layer->offset.y, size.w, size.h});
        centre.x *= shown.mirrored ? -1 : 1;
        if (layer->name > 0)
            ui_cross(pen->ui,
                     viewport_to_output(&pen->viewport, vec_add(feet, vec_scale(centre, scale))),
                     ANCHOR_COLOUR);
    }
    char text[128];
    snprintf(text, sizeof text, "%.80s %d/%d", clip->name, shown.pose + 1, clip->pose_count);
    double top = lesser(box.y, feet.y - sheet->figure[mode_view(player->mode)].height * scale);
    draw_label(pen->ui, viewport_to_output(&pen->viewport, (Vec){feet.x, top - 2}), text);
}

static void draw_legend(const Ui *ui, int count)
{
    int width = 0;
    for (int i = 0; i < count; i++)
        width = SDL_max(width, ui_text_width(ui, legend[i].name) + 2 * ui->pad);
    /* The first row is the frame counter's. */
    Rect plate = {ui->pad, ui->row + ui->pad, width, count * ui->row};
    renderer_fill(ui->renderer, plate, UI_BACKGROUND);
    for (int i = 0; i < count; i++)
        ui_text(ui, (Point){plate.x + ui->pad, plate.y + i * ui->row}, legend[i].colour, "%s",
                legend[i].name);
}

void overlay_draw(const Ui *ui, const Scene *scene, const Trail *trail)
{
    Pen pen = {.ui = ui, .scene = scene, .viewport = scene_viewport(scene)};
    draw_shapes(&pen);
    for (int i = 0; trail && i < trail->count; i++)
        draw_dot(&pen, vec_add(trail->points[i], laps_of(scene->stage, scene->state)),
                 TRAIL_COLOUR);
    const Actor *player = &scene->state->actors[PLAYER];
    bool jumps = player->mode == MODE_PLATFORMER;
    if (jumps)
        draw_arc(&pen, (Action)player->side);
    draw_player(&pen);
    draw_legend(ui, COUNT_OF(legend) - !jumps);
}
