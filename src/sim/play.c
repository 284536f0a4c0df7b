/* What happens when the player touches a piece. */
#include "play.h"

#include <string.h>

/* In cells. A graze is forgiven, and a sign is read from a little way off. */
constexpr double GRAZE = 0.15;
constexpr double READING_DISTANCE = 1.5;

const char *const piece_names[] = {"gate",   "goal",  "checkpoint", "gem",   "hazard", "pit",
                                   "spring", "key",   "door",       "crate", "plate",  "shutter",
                                   "block",  "mover", "creature",   "sign",  nullptr};

void play_switch(State *state, int piece, bool on)
{
    PieceState *changed = &state->play.pieces[piece];
    if (changed->on == on)
        return;
    changed->on = on;
    changed->since = state->tick;
    state->changed = true;
}

void play_restore(State *state, const Stage *stage)
{
    Play *play = &state->play;
    play->keys = play->saved_keys;
    play->dying_ticks = play->undo_count = 0;
    play->sign = play->pushed = NO_PIECE;
    for (int i = 0; i < stage->piece_count; i++) {
        const Piece *piece = &stage->pieces[i];
        bool unlocked = (piece->kind == PIECE_KEY || piece->kind == PIECE_DOOR) &&
                        play->keys >> piece->symbol & 1;
        bool kept = piece->kind == PIECE_GEM || piece->kind == PIECE_CHECKPOINT;
        play->pieces[i] =
            (PieceState){play->saved_corners[i], 0, kept ? play->pieces[i].on : unlocked};
    }
    creatures_begin(state, stage);
}

void play_begin(State *state, const Stage *stage, Mode mode)
{
    Play *play = &state->play;
    memset(play, 0, offsetof(Play, pieces) + (size_t)stage->piece_count * sizeof(PieceState));
    play->first_mode = play->saved_mode = mode;
    play->checkpoint = NO_PIECE;
    for (int i = 0; i < stage->piece_count; i++)
        play->saved_corners[i] = box_corner(stage->pieces[i].box);
    play_restore(state, stage);
}

void play_kill(State *state)
{
    state->play.dying_ticks = DYING_TICKS;
    state->play.misstep = false;
    state->play.deaths++;
    state->news |= NEWS_DEATH;
}

static void save_checkpoint(const Round *round, int checkpoint)
{
    State *state = round->state;
    Play *play = &state->play;
    if (play->checkpoint != checkpoint) {
        if (play->checkpoint != NO_PIECE)
            play_switch(state, play->checkpoint, false);
        play_switch(state, checkpoint, true);
        state->news |= NEWS_CHECKPOINT;
    }
    play->checkpoint = checkpoint;
    play->saved_mode = state->actors[PLAYER].mode;
    play->saved_keys = play->keys;
    for (int i = 0; i < round->stage->piece_count; i++)
        play->saved_corners[i] = play->pieces[i].corner;
}

/* The half of a cell at the base of the piece, which for spikes is all that hurts. */
static Box base_of(Box box, Direction pointing, Vec cell)
{
    Vec way = direction_vec(pointing);
    Vec bare = {way.x != 0 ? lesser(cell.x, box.w) / 2 : 0,
                way.y != 0 ? lesser(cell.y, box.h) / 2 : 0};
    return (Box){box.x + (way.x < 0 ? bare.x : 0), box.y + (way.y < 0 ? bare.y : 0), box.w - bare.x,
                 box.h - bare.y};
}

static bool touches(const Round *round, Box box)
{
    return world_boxes_overlap(round->world, round->state->actors[PLAYER].box, box,
                               GRAZE * round->world->terrain->cell.y);
}

/* On the grid, only a step that has ended counts as being in a cell. The border counts too, or
 * there would be a way between two gates that touch. */
static bool is_within(const Round *round, Box box)
{
    const Actor *player = &round->state->actors[PLAYER];
    Vec centre = box_centre(player->box);
    return !player->grid.stepping &&
           world_boxes_overlap(round->world, (Box){centre.x, centre.y, 0, 0}, box, -WORLD_TOUCH);
}

static bool is_deadly(const Round *round, const Piece *piece)
{
    const Actor *player = &round->state->actors[PLAYER];
    Vec cell = round->world->terrain->cell, centre = box_centre(player->box);
    switch (piece->kind) {
    case PIECE_HAZARD:
        return touches(round, piece->has_direction ? base_of(piece->box, piece->direction, cell)
                                                   : box_grown(piece->box, -GRAZE * cell.y / 2));
    case PIECE_PIT:
        return mode_view(player->mode) == VIEW_TOP &&
               world_boxes_overlap(round->world, (Box){centre.x, centre.y, 0, 0}, piece->box,
                                   -WORLD_TOUCH);
    case PIECE_CREATURE:
        return touches(round, round->state->actors[piece->index].box);
    default:
        return false;
    }
}

static bool is_open_gate(const Round *round, const Piece *piece)
{
    return piece->kind == PIECE_GATE && piece->mode != round->state->actors[PLAYER].mode &&
           is_within(round, piece->box);
}

bool play_ends_walk(const Round *round)
{
    for (int i = 0; i < round->stage->piece_count; i++)
        if (is_open_gate(round, &round->stage->pieces[i]))
            return true;
    return false;
}

static void bounce(const Round *round, int index)
{
    const Piece *spring = &round->stage->pieces[index];
    Actor *player = &round->state->actors[PLAYER];
    if (player->mode != MODE_PLATFORMER || player->velocity.y < 0 ||
        !touches(round, base_of(spring->box, DIRECTION_UP, round->world->terrain->cell)))
        return;
    /* Measured from the spring's foot, so that it does not matter how it was met. */
    double below = box_feet(spring->box).y - box_feet(player->box).y;
    below = world_shortest_way(round->world, (Vec){0, below}).y / round->world->terrain->cell.y;
    actor_launch(player, spring->strength - below, round->world,
                 &round->stage->tuning[player->mode]);
    round->state->play.pieces[index].since = round->state->tick;
    round->state->news |= NEWS_SPRING;
}

static void use(const Round *round, int index)
{
    State *state = round->state;
    Play *play = &state->play;
    const Piece *piece = &round->stage->pieces[index];
    bool fresh = !play->pieces[index].on;
    if (piece->kind == PIECE_SPRING) {
        bounce(round, index);
    } else if (piece->kind == PIECE_CHECKPOINT) {
        save_checkpoint(round, index);
    } else if (piece->kind == PIECE_GEM && fresh) {
        play_switch(state, index, true);
        play->gems++;
        state->news |= NEWS_GEM;
    } else if (piece->kind == PIECE_KEY && fresh) {
        play->keys |= 1U << piece->symbol;
        state->news |= NEWS_KEY;
    } else if (piece->kind == PIECE_GOAL) {
        play_switch(state, index, true);
        play->won = true;
        state->news |= NEWS_WIN;
    }
}

const Piece *play_touch(const Round *round)
{
    Play *play = &round->state->play;
    const Actor *player = &round->state->actors[PLAYER];
    double reading_distance = READING_DISTANCE * round->world->terrain->cell.x;
    const Piece *gate = nullptr;
    const Piece *killer = nullptr;
    play->sign = NO_PIECE;
    for (int i = 0; i < round->stage->piece_count && !play->won; i++) {
        const Piece *piece = &round->stage->pieces[i];
        killer = is_deadly(round, piece) ? piece : killer;
        if (!world_boxes_overlap(round->world, player->box, piece->box, -reading_distance))
            continue;
        if (piece->kind == PIECE_SIGN)
            play->sign = i;
        else if (is_open_gate(round, piece))
            gate = piece;
        else if (touches(round, piece->box))
            use(round, i);
    }
    if (!killer || play->won || round->stage->tuning[player->mode].invulnerable)
        return play->won ? nullptr : gate;
    play_kill(round->state);
    play->misstep = killer->kind != PIECE_CREATURE;
    return nullptr;
}
