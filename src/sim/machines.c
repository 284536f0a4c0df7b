/* Plates, and the doors and shutters that keys and plates open. */
#include "play.h"

/* In cells: how far something must be onto a plate to press it. */
constexpr double PRESSING = 0.3;

static bool is_weighed_down(const Round *round, Box plate)
{
    double margin = PRESSING * round->world->terrain->cell.y;
    for (int i = 0; i < round->stage->piece_count; i++)
        if (round->stage->pieces[i].kind == PIECE_CRATE &&
            world_boxes_overlap(round->world, sim_piece_box(round->state, round->stage, i), plate,
                                margin))
            return true;
    return world_boxes_overlap(round->world, round->state->actors[PLAYER].box, plate, margin);
}

/* Nothing shuts on an actor or a crate. */
static void work_barrier(const Round *round, int index, bool open)
{
    Box box = round->stage->pieces[index].box;
    bool was_open = round->state->play.pieces[index].on;
    open = open || (was_open && crates_or_actors_fill(round, box));
    play_switch(round->state, index, open);
    if (open != was_open && round->stage->pieces[index].kind == PIECE_SHUTTER)
        round->state->news |= NEWS_SHUTTER;
}

void machines_work(const Round *round)
{
    const Stage *stage = round->stage;
    State *state = round->state;
    unsigned unpressed = 0;
    for (int i = 0; i < stage->piece_count; i++) {
        if (stage->pieces[i].kind != PIECE_PLATE)
            continue;
        play_switch(state, i, is_weighed_down(round, stage->pieces[i].box));
        unpressed |= (unsigned)!state->play.pieces[i].on << stage->pieces[i].symbol;
    }
    for (int i = 0; i < stage->piece_count; i++) {
        const Piece *piece = &stage->pieces[i];
        bool has_key = state->play.keys >> piece->symbol & 1;
        if (piece->kind == PIECE_KEY)
            play_switch(state, i, has_key);
        else if (piece->kind == PIECE_DOOR)
            work_barrier(round, i, has_key);
        else if (piece->kind == PIECE_SHUTTER)
            work_barrier(round, i, !(unpressed >> piece->symbol & 1));
    }
}
