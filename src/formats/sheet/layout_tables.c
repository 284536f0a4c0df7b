/* The layouts that fix every clip's place: the classic body, and the Liberated Pixel Cup's. */
#include "layout.h"

#include "gambol/array.h"

#include <stdio.h>

enum { CLASSIC_FRAME = 120 };

typedef struct {
    const char *name;
    int count;
    bool backward;
    int ticks[8];
    Point heads[8]; /* centres, in a frame of 120 pixels */
} ClassicRow;

/* clang-format off */
static const ClassicRow classic_rows[] = {
    {"walk left", 8, false, {4, 4, 4, 4, 4, 4, 4, 4},
     {{62, 38}, {59, 36}, {60, 33}, {59, 36}, {60, 40}, {60, 35}, {61, 33}, {59, 37}}},
    {"walk right", 8, true, {4, 4, 4, 4, 4, 4, 4, 4},
     {{58, 38}, {61, 36}, {60, 33}, {61, 36}, {60, 40}, {60, 35}, {59, 33}, {61, 37}}},
    {"idle left", 4, false, {13, 13, 13, 13}, {{60, 37}, {61, 36}, {61, 34}, {61, 36}}},
    {"idle right", 4, true, {13, 13, 13, 13}, {{60, 37}, {59, 36}, {59, 34}, {59, 36}}},
    {"jump left", 4, false, {5, 4, 4, 4}, {{59, 33}, {59, 33}, {59, 33}, {59, 33}}},
    {"jump right", 4, true, {5, 4, 4, 4}, {{64, 33}, {64, 33}, {64, 33}, {64, 33}}},
};
/* clang-format on */

bool layout_apply_classic(Draft *draft, Art *art, Board board, Error *error)
{
    for (int row = 0; row < COUNT_OF(classic_rows); row++) {
        const ClassicRow *clip = &classic_rows[row];
        Steps steps;
        if (!draft_allocate_steps(draft, &steps, clip->count, error))
            return false;
        for (int i = 0; i < clip->count; i++) {
            int frame = board_frame(board, clip->backward ? clip->count - 1 - i : i, row);
            Size size = draft->sheet->frames[frame].size;
            Point head = {(clip->heads[i].x * size.w + CLASSIC_FRAME / 2) / CLASSIC_FRAME,
                          (clip->heads[i].y * size.h + CLASSIC_FRAME / 2) / CLASSIC_FRAME};
            steps.items[i] = (Step){frame, clip->ticks[i]};
            draft->notes[frame].head = (Mark){true, head};
        }
        if (!art_add_reel(draft, art, clip->name, steps, error))
            return false;
    }
    return true;
}

/* Four rows face up, left, down and right. */
typedef struct {
    const char *action;
    int row, rows, first_column, columns;
} LpcBlock;

static bool add_lpc_block(Draft *draft, Art *art, Board board, LpcBlock block, Error *error)
{
    static const char *const headings[] = {" up", " left", " down", " right"};
    for (int i = 0; i < block.rows; i++) {
        char name[32];
        snprintf(name, sizeof name, "%s%s", block.action, block.rows > 1 ? headings[i] : "");
        Steps steps;
        Rect cells = {block.first_column, block.row + i, block.columns, 1};
        if (!board_steps(draft, board, cells, &steps, error) ||
            (steps.count > 0 && !art_add_reel(draft, art, name, steps, error)))
            return false;
    }
    return true;
}

bool layout_apply_lpc(Draft *draft, Art *art, Board board, Error *error)
{
    enum { WALK_ROW = 8, FULL_ROWS = 21 };
    /* The rows past 20 are in the expanded sheets only; their idle comes first, to be preferred. */
    static const LpcBlock blocks[] = {
        {"idle", 22, 4, 0, 2},  {"idle", WALK_ROW, 4, 0, 1}, {"walk", WALK_ROW, 4, 1, 8},
        {"slash", 12, 4, 0, 6}, {"thrust", 4, 4, 0, 8},      {"shoot", 16, 4, 0, 13},
        {"cast", 0, 4, 0, 7},   {"hurt", 20, 1, 0, 6},       {"climb", 21, 1, 0, 6},
        {"jump", 26, 4, 1, 3},  {"run", 38, 4, 0, 8}};
    for (int i = 0; i < COUNT_OF(blocks); i++) {
        LpcBlock block = blocks[i];
        if (board.rows < FULL_ROWS && block.row != WALK_ROW)
            continue;
        block.row = board.rows < FULL_ROWS ? 0 : block.row;
        if (!add_lpc_block(draft, art, board, block, error))
            return false;
    }
    return true;
}
