#include "piece_painter.h"

#include "gambol/array.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The cell that the built-in pieces are drawn for, in pixels. */
constexpr double ART_CELL = 20.0;

/* A piece may be as large as the map, but its picture is not repeated without end. */
enum { MOST_REPEATS = 256, NAME_SIZE = 32 };

/* The clips of one piece, looked up once. A mover's are its ends and middle. */
typedef struct {
    int off, on, left, right, middle;
    SpritePainter *creature;
} Look;

typedef struct {
    const Sheet *sheet;
    SpritePainter *painter;
} Troupe;

/* Those of a piece's columns, or rows, that may show. */
typedef struct {
    int items[MOST_REPEATS];
    int count;
} InView;

struct PiecePainter {
    const Sheet *sheet;
    SpritePainter *sprites;
    int burst, sparkle;
    Look *looks;
    Troupe *troupes;
    int troupe_count;
    int next_change;
};

[[gnu::format(printf, 2, 3)]]
static int find_clip(const Sheet *sheet, const char *format, ...)
{
    char name[NAME_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    for (int i = 0; i < sheet->clip_count; i++)
        if (strcmp(sheet->clips[i].name, name) == 0)
            return i;
    return NO_CLIP;
}

static Look find_look(const Sheet *sheet, const Piece *piece)
{
    static const char *const when_on[PIECE_KIND_COUNT] = {
        [PIECE_CHECKPOINT] = "lit", [PIECE_SPRING] = "sprung", [PIECE_PLATE] = "down",
        [PIECE_SHUTTER] = "open",   [PIECE_PIT] = "off",       [PIECE_BLOCK] = "off"};
    const char *variant = nullptr, symbol[] = {(char)('1' + piece->symbol), '\0'};
    if (piece->kind == PIECE_MOVER)
        return (Look){find_clip(sheet, "mover-single"), find_clip(sheet, "mover-off"),
                      find_clip(sheet, "mover-left"),   find_clip(sheet, "mover-right"),
                      find_clip(sheet, "mover-middle"), nullptr};
    if (piece->kind == PIECE_GATE)
        variant = mode_names[piece->mode];
    else if (piece->kind == PIECE_HAZARD && piece->has_direction)
        variant = direction_names[piece->direction];
    else if (piece->kind == PIECE_BLOCK)
        variant = piece->view == VIEW_SIDE ? "side" : "top";
    else if (piece->kind == PIECE_KEY || piece->kind == PIECE_DOOR || piece->kind == PIECE_PLATE ||
             piece->kind == PIECE_SHUTTER)
        variant = symbol;
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s%s%s", piece_names[piece->kind], variant ? "-" : "",
             variant ? variant : "");
    int off = find_clip(sheet, "%s", name), on = piece->kind == PIECE_GOAL ? off : NO_CLIP;
    if (when_on[piece->kind])
        on = find_clip(sheet, "%s-%s", name, when_on[piece->kind]);
    return (Look){off, on, off, off, off, nullptr};
}

/* The whole number, or one over one, that brings a creature nearest to its cell's height. */
static double creature_scale(const Piece *creature, Vec cell)
{
    double room =
        0.9 * cell.y / greater(1, creature->sheet->figure[mode_view(creature->mode)].height);
    return room >= 0.7 ? greater(1, floor(room)) : 1 / round_up_half(1 / room + 0.25);
}

static SpritePainter *creature_painter(PiecePainter *painter, SDL_Renderer *renderer,
                                       const Piece *creature, Vec cell, Error *error)
{
    for (int i = 0; i < painter->troupe_count; i++)
        if (painter->troupes[i].sheet == creature->sheet)
            return painter->troupes[i].painter;
    Troupe *troupe = ARRAY_APPEND(painter->troupes, painter->troupe_count);
    if (!troupe) {
        error_set(error, "out of memory");
        return nullptr;
    }
    troupe->sheet = creature->sheet;
    troupe->painter =
        sprite_painter_create(renderer, creature->sheet, creature_scale(creature, cell), error);
    return troupe->painter;
}

static bool prepare(PiecePainter *painter, SDL_Renderer *renderer, const Stage *stage, Error *error)
{
    Vec cell = stage->terrain[VIEW_SIDE]->cell;
    painter->sheet = stage->piece_look;
    painter->burst = find_clip(painter->sheet, "burst");
    painter->sparkle = find_clip(painter->sheet, "sparkle");
    if (!(painter->looks = calloc((size_t)stage->piece_count, sizeof *painter->looks)))
        return FAIL_NO_MEMORY(error);
    for (int i = 0; i < stage->piece_count; i++) {
        const Piece *piece = &stage->pieces[i];
        painter->looks[i] = find_look(painter->sheet, piece);
        if (piece->kind == PIECE_CREATURE &&
            !(painter->looks[i].creature = creature_painter(painter, renderer, piece, cell, error)))
            return false;
    }
    painter->sprites =
        sprite_painter_create(renderer, painter->sheet, lesser(cell.x, cell.y) / ART_CELL, error);
    return painter->sprites != nullptr;
}

PiecePainter *piece_painter_create(SDL_Renderer *renderer, const Stage *stage, Error *error)
{
    PiecePainter *painter = calloc(1, sizeof *painter);
    if (painter ? prepare(painter, renderer, stage, error) : FAIL_NO_MEMORY(error))
        return painter;
    piece_painter_free(painter);
    return nullptr;
}

void piece_painter_free(PiecePainter *painter)
{
    if (!painter)
        return;
    for (int i = 0; i < painter->troupe_count; i++)
        sprite_painter_free(painter->troupes[i].painter);
    sprite_painter_free(painter->sprites);
    free(painter->troupes);
    free(painter->looks);
    free(painter);
}

/* Draws the clip as it is at `age` ticks. Returns false if it plays once and is over. */
static bool play_clip(PiecePainter *painter, const Pass *pass, int clip, int age, bool loops,
                      Point feet)
{
    if (clip == NO_CLIP)
        return false;
    const Clip *poses = &painter->sheet->clips[clip];
    if (!loops && age >= clip_length(poses))
        return false;
    int left, pose = clip_pose_at(poses, age, &left);
    if (pass_draw_sprite(pass, painter->sprites, (Shown){clip, pose, false}, feet, (Vec){1, 1}) &&
        (poses->pose_count > 1 || !loops))
        painter->next_change = SDL_min(painter->next_change, pass->scene->state->tick + left);
    return true;
}

/* Whether a piece has its second look: lit, down, open, gone, or the ghost of the other view. */
static bool is_on(const Piece *piece, const PieceState *now, View view)
{
    if (piece->kind == PIECE_BLOCK)
        return piece->view != view;
    if (piece->kind == PIECE_PIT || piece->kind == PIECE_MOVER)
        return view == (piece->kind == PIECE_PIT ? VIEW_SIDE : VIEW_TOP);
    return now->on;
}

static int clip_for_column(const Look *look, int column, int columns)
{
    if (columns == 1)
        return look->off;
    if (column == 0)
        return look->left;
    return column == columns - 1 ? look->right : look->middle;
}

static void draw_cell(PiecePainter *painter, const Pass *pass, int index, int clip, Point feet)
{
    const State *state = pass->scene->state;
    const Piece *piece = &pass->scene->stage->pieces[index];
    const PieceState *now = &state->play.pieces[index];
    int on_clip = painter->looks[index].on, age = state->tick - now->since;
    if (piece->kind == PIECE_SPRING && now->since > 0 &&
        play_clip(painter, pass, on_clip, age, false, feet))
        return;
    if (!is_on(piece, now, pass->map.view))
        play_clip(painter, pass, clip, state->tick, true, feet);
    else if (!play_clip(painter, pass, on_clip, state->tick, true, feet) && now->since > 0)
        play_clip(painter, pass, painter->sparkle, age, false, feet);
}

/* Of the `count` cells that fill `length` from `start`, with one to spare for a picture's glow.
 * `period` is 0 unless the map wraps. */
static void find_in_view(InView *found, int start, int length, int count, int view, int period)
{
    double pitch = (double)length / count;
    found->count = 0;
    for (int i = 0; i < count; i++) {
        double far_end = start + (i + 2) * pitch;
        far_end -= period > 0 ? period * floor(far_end / period) : 0;
        if (count == 1 || (far_end >= 0 && far_end <= view + 3 * pitch))
            found->items[found->count++] = i;
    }
}

static void draw_piece(PiecePainter *painter, const Pass *pass, int index)
{
    const Piece *piece = &pass->scene->stage->pieces[index];
    Rect box = scene_piece(pass->scene, index);
    Vec cell = pass->terrain->cell;
    if (piece->tile && !is_on(piece, &pass->scene->state->play.pieces[index], pass->map.view)) {
        pass_draw_tile(pass, piece->tile, (Point){box.x, box.y + box.h - (int)cell.y});
        return;
    }
    int columns = (int)clamp(round_up_half(box.w / cell.x), 1, MOST_REPEATS);
    int rows = (int)clamp(round_up_half(box.h / cell.y), 1, MOST_REPEATS);
    Rect area = pass->map.area;
    Point period = pass_period(pass);
    InView across, down;
    find_in_view(&across, box.x - area.x, box.w, columns, area.w, period.x);
    find_in_view(&down, box.y - area.y, box.h, rows, area.h, period.y);
    for (const int *row = down.items; row < down.items + down.count; row++)
        for (const int *column = across.items; column < across.items + across.count; column++)
            draw_cell(painter, pass, index,
                      clip_for_column(&painter->looks[index], *column, columns),
                      (Point){box.x + (int)((*column + 0.5) * box.w / columns),
                              box.y + (int)((*row + 1.0) * box.h / rows)});
}

/* What lies flat comes first, then what stands, then what moves. */
static int depth_of(PieceKind kind)
{
    if (kind == PIECE_CRATE || kind == PIECE_MOVER || kind == PIECE_CREATURE)
        return 2;
    return kind == PIECE_PIT || kind == PIECE_PLATE || kind == PIECE_BLOCK ? 0 : 1;
}

int piece_painter_draw(PiecePainter *painter, const Pass *pass)
{
    const Stage *stage = pass->scene->stage;
    const State *state = pass->scene->state;
    painter->next_change = INT_MAX;
    for (int depth = 0; depth <= 2; depth++) {
        for (int i = 0; i < stage->piece_count; i++) {
            const Piece *piece = &stage->pieces[i];
            if (depth_of(piece->kind) != depth || piece->drawn_by_map)
                continue;
            const Actor *actor =
                piece->kind == PIECE_CREATURE ? &state->actors[piece->index] : nullptr;
            if (actor)
                pass_draw_sprite(pass, painter->looks[i].creature, actor->animation.shown,
                                 pass_feet(actor, scene_actor(pass->scene, actor)), (Vec){1, 1});
            else
                draw_piece(painter, pass, i);
        }
    }
    const Actor *player = &state->actors[PLAYER];
    if (state->play.dying_ticks > 0)
        play_clip(painter, pass, painter->burst, DYING_TICKS - state->play.dying_ticks, false,
                  pass_feet(player, scene_actor(pass->scene, player)));
    return painter->next_change;
}
