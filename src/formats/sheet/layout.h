/* Which frames of a bare picture make which clip. A guess is written as the value of --layout that
 * would say the same, and read back like one, so every guess can be shown and corrected. */
#pragma once

#include "draft.h"

typedef enum {
    LAYOUT_STRIP,
    LAYOUT_ROWS,
    LAYOUT_COLUMNS,
    LAYOUT_CLASSIC,
    LAYOUT_CLASSIC_HEAD,
    LAYOUT_HERO,
    LAYOUT_LPC,
    LAYOUT_RPG_MAKER,
    LAYOUT_RPG_MAKER_2000,
} LayoutKind;

enum { LAYOUT_MOST_NAMES = 32, LAYOUT_TEXT_SIZE = 256 };

typedef struct {
    LayoutKind kind;
    char names[LAYOUT_MOST_NAMES][32]; /* of the rows, the columns or the equal parts of a strip */
    int name_count;
} Layout;

/* The frames of one picture, row by row. */
typedef struct {
    int first_frame, columns, rows;
    const char *action; /* what a folder calls the picture; otherwise null */
} Board;

bool layout_parse(const char *text, Layout *layout, Error *error);
/* Columns by rows, where the layout fixes them; otherwise 0x0. */
Size layout_shape(const Layout *layout);
bool layout_apply(Draft *draft, Art *art, Board board, const Layout *layout, Error *error);
bool layout_apply_classic(Draft *draft, Art *art, Board board, Error *error);
bool layout_apply_lpc(Draft *draft, Art *art, Board board, Error *error);

/* Writes at most LAYOUT_TEXT_SIZE bytes. */
bool layout_guess(Draft *draft, const Art *art, Board board, char *text, Error *error);

/* The frames that are not blank in a block of columns and rows. */
bool board_steps(Draft *draft, Board board, Rect block, Steps *steps, Error *error);
/* The same for one of `count` rows, columns or parts of a strip. */
bool board_group(Draft *draft, Board board, LayoutKind kind, int group, int count, Steps *steps,
                 Error *error);
/* Several characters of 3x4 frames each. */
bool board_is_party(Board board);

static inline int board_frame(Board board, int column, int row)
{
    return board.first_frame + row * board.columns + column;
}

static inline Steps steps_part(Steps steps, int first, int count)
{
    return (Steps){steps.items + first, count};
}
