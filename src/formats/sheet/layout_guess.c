#include "directions.h"
#include "ink.h"
#include "layout.h"
#include "likeness.h"

#include "gambol/array.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Draft *draft;
    Board board;
    char *text;
    Error *error;
    bool failed;
} Guess;

typedef struct {
    LayoutKind kind;
    int count;      /* of directions */
    int parts;      /* into which a strip is cut, of which the directions come first */
    bool diagonals; /* lie between them, and are passed over */
} Grouping;

static bool say(const Guess *guess, const char *words)
{
    size_t used = strlen(guess->text);
    snprintf(guess->text + used, LAYOUT_TEXT_SIZE - used, "%s", words);
    return true;
}

/* Empty if memory is short, which layout_guess reports at the end. */
static Steps block_steps(Guess *guess, Rect block)
{
    Steps steps;
    guess->failed |= !board_steps(guess->draft, guess->board, block, &steps, guess->error);
    return steps;
}

static Steps row_steps(Guess *guess, int row)
{
    return block_steps(guess, (Rect){0, row, guess->board.columns, 1});
}

static Steps all_steps(Guess *guess)
{
    return block_steps(guess, (Rect){0, 0, guess->board.columns, guess->board.rows});
}

static bool has_shape(const Guess *guess, int columns, int rows)
{
    return guess->board.columns == columns && guess->board.rows == rows;
}

static Size frame_size(const Guess *guess)
{
    return guess->draft->sheet->frames[guess->board.first_frame].size;
}

/* Blocks of colour, in which there is no figure to look at. */
static bool is_featureless(const Guess *guess)
{
    Draft *draft = guess->draft;
    int frame = guess->board.first_frame;
    Size size = frame_size(guess);
    for (int corner = 0; corner < 4; corner++)
        if (!pixel_alpha(frame_pixel(draft->sheet, frame, corner % 2 * (size.w - 1),
                                     corner / 2 * (size.h - 1))))
            return false;
    return true;
}

static bool is_classic(Guess *guess)
{
    if (!has_shape(guess, 8, 6) || block_steps(guess, (Rect){0, 0, 8, 2}).count < 16 ||
        block_steps(guess, (Rect){0, 2, 4, 4}).count < 16)
        return false;
    Steps walks[] = {row_steps(guess, 0), row_steps(guess, 1)};
    int headings[2];
    bool square = frame_size(guess).w == frame_size(guess).h;
    return is_featureless(guess) || block_steps(guess, (Rect){4, 2, 4, 4}).count == 0 ||
           (square && guess->draft->wants_head) ||
           directions_find(guess->draft, walks, 2, headings) > 0;
}

static bool is_lpc(const Guess *guess)
{
    Size size = frame_size(guess);
    return size.w == size.h && guess->board.columns >= 13 && guess->board.rows >= 21 &&
           (guess->board.columns == 13 || size.w == 64);
}

static double find_headings(Guess *guess, Grouping grouping, int first, int *headings)
{
    Steps groups[MOST_DIRECTIONS];
    for (int i = 0; i < grouping.count; i++) {
        guess->failed |= !board_group(guess->draft, guess->board, grouping.kind,
                                      first + i * (grouping.diagonals ? 2 : 1), grouping.parts,
                                      &groups[i], guess->error);
        /* Further down a column come other actions. */
        if (grouping.kind == LAYOUT_COLUMNS && groups[i].count > SHORT_CYCLE)
            groups[i].count = SHORT_CYCLE;
        if (guess->failed || groups[i].count != groups[0].count)
            return 0;
    }
    return directions_find(guess->draft, groups, grouping.count, headings);
}

static void say_headings(const Guess *guess, const char *action, const int *headings,
                         Grouping grouping)
{
    for (int i = 0; i < grouping.count; i++) {
        say(guess, text_ends_with(guess->text, ":") ? "" : ",");
        say(guess, action);
        say(guess, heading_names[headings[i]]);
        say(guess, grouping.diagonals ? ",-" : "");
    }
}

/* Orders that have a name of their own. */
static void rename_custom(const Guess *guess)
{
    static const struct {
        const char *order, *name;
        int columns;
    } customs[] = {{"rows:down,left,right,up", "rpgmaker", 3},
                   {"rows:up,right,down,left", "rpgmaker2000", 3},
                   {"rows:up,left,down,right", "lpc", 9},
                   {"strip:down,left,right,up", "hero", 8}};
    for (int i = 0; i < COUNT_OF(customs) && !guess->board.action; i++)
        if (strcmp(guess->text, customs[i].order) == 0 &&
            has_shape(guess, customs[i].columns, *guess->text == 'r' ? 4 : 1))
            snprintf(guess->text, LAYOUT_TEXT_SIZE, "%s", customs[i].name);
}

/* Two blocks of the same directions, of which the first moves less, are standing and walking. */
static bool stands_then_walks(Guess *guess, Grouping grouping, const int *headings)
{
    int next[MOST_DIRECTIONS];
    return grouping.kind == LAYOUT_ROWS && !guess->board.action && !grouping.diagonals &&
           guess->board.rows >= 2 * grouping.count &&
           find_headings(guess, grouping, grouping.count, next) > 0 &&
           heading_is_vertical(next[0]) == heading_is_vertical(headings[0]) &&
           heading_is_vertical(next[1]) == heading_is_vertical(headings[1]) &&
           likeness_stride(guess->draft, row_steps(guess, 0)) <
               0.7 * likeness_stride(guess->draft, row_steps(guess, grouping.count));
}

static bool suits(Guess *guess, Grouping grouping)
{
    enum { LONGEST_WALK = 12 };
    Board board = guess->board;
    if (grouping.diagonals)
        return (grouping.kind == LAYOUT_ROWS ? board.rows : board.columns) == 2 * grouping.count &&
               board.rows > 1;
    if (grouping.kind == LAYOUT_ROWS)
        return board.action ? board.rows == grouping.count : board.rows >= grouping.count;
    if (grouping.kind == LAYOUT_COLUMNS)
        return board.columns == grouping.count && board.rows > 1;
    if (board.action || board.rows > 1)
        return false;
    int count = all_steps(guess).count, length = count / grouping.parts;
    int shortest = grouping.parts > MOST_DIRECTIONS ? 3 : 1 + (grouping.count == 3);
    return length >= shortest && length <= LONGEST_WALK &&
           (count % grouping.parts == 0 || grouping.parts == 2);
}

typedef struct {
    Grouping grouping;
    int headings[MOST_DIRECTIONS];
    double score;
} Reading;

/* More directions are harder to come by through chance, and so count for more. */
static void try_grouping(Guess *guess, Grouping grouping, Reading *best)
{
    Reading reading = {grouping, {}, 0};
    if (suits(guess, grouping))
        reading.score =
            find_headings(guess, grouping, 0, reading.headings) * grouping.count * grouping.count;
    /* Round a compass, sides and ends take turns. */
    bool turns =
        heading_is_vertical(reading.headings[0]) == heading_is_vertical(reading.headings[2]);
    if (reading.score > best->score && (turns || !grouping.diagonals))
        *best = reading;
}

static bool say_reading(Guess *guess, Reading reading)
{
    static const char *const kinds[] = {"strip:", "rows:", "columns:"};
    Grouping grouping = reading.grouping;
    say(guess, kinds[grouping.kind]);
    bool two_blocks = stands_then_walks(guess, grouping, reading.headings);
    say_headings(guess, two_blocks ? "idle " : "", reading.headings, grouping);
    if (two_blocks)
        say_headings(guess, "walk ", reading.headings, grouping);
    for (int i = grouping.count; i < grouping.parts; i++)
        say(guess, ",-");
    rename_custom(guess);
    return true;
}

static bool guess_directions(Guess *guess)
{
    static const Grouping groupings[] = {
        {LAYOUT_ROWS, 4, 4, false},  {LAYOUT_COLUMNS, 4, 4, false}, {LAYOUT_STRIP, 4, 4, false},
        {LAYOUT_ROWS, 3, 3, false},  {LAYOUT_COLUMNS, 3, 3, false}, {LAYOUT_STRIP, 3, 3, false},
        {LAYOUT_ROWS, 2, 2, false},  {LAYOUT_STRIP, 2, 2, false},   {LAYOUT_ROWS, 4, 4, true},
        {LAYOUT_COLUMNS, 4, 4, true}};
    Reading best = {};
    for (int i = 0; i < COUNT_OF(groupings); i++)
        try_grouping(guess, groupings[i], &best);
    /* A long strip may go on to other actions after its four walks. */
    for (int parts = MOST_DIRECTIONS + 1; parts <= LAYOUT_MOST_NAMES; parts++)
        try_grouping(guess, (Grouping){LAYOUT_STRIP, MOST_DIRECTIONS, parts, false}, &best);
    return best.score > 0 && say_reading(guess, best);
}

/* The first of RPG Maker's eight characters speaks for all. */
static bool guess_party(Guess *guess)
{
    Steps groups[MOST_DIRECTIONS];
    int headings[MOST_DIRECTIONS];
    for (int row = 0; row < MOST_DIRECTIONS; row++)
        groups[row] = block_steps(guess, (Rect){0, row, 3, 1});
    if (directions_find(guess->draft, groups, MOST_DIRECTIONS, headings) == 0 ||
        !heading_is_vertical(headings[0]) || heading_is_vertical(headings[1]))
        return false;
    return say(guess, heading_is_vertical(headings[2]) ? "rpgmaker2000" : "rpgmaker");
}

/* One action to a row starts with standing, and the walk is the first row whose legs move more.
 * Rows that are full and move alike are one long cycle. */
static bool guess_actions(Guess *guess)
{
    enum { ROWS_SEARCHED = 4 };
    Board board = guess->board;
    if (board.rows == 1 || board.columns == 1 || board.action)
        return say(guess, "strip");
    double resting =
        likeness_stride(guess->draft, block_steps(guess, (Rect){0, 0, SHORT_CYCLE, 1}));
    for (int row = 1; row < board.rows && row < ROWS_SEARCHED; row++) {
        if (likeness_stride(guess->draft, row_steps(guess, row)) <= 1.5 * resting + 0.02)
            continue;
        say(guess, "rows:idle");
        for (int between = 1; between < row; between++) {
            char name[16];
            snprintf(name, sizeof name, ",row %d", between);
            say(guess, name);
        }
        return say(guess, ",walk");
    }
    int in_full_rows = board.columns * (board.rows - 1);
    bool full =
        block_steps(guess, (Rect){0, 0, board.columns, board.rows - 1}).count == in_full_rows;
    return say(guess, full && in_full_rows <= 16 ? "strip" : "rows:walk");
}

static bool guess_whole_sheet(Guess *guess, const Art *art)
{
    if (text_equal(art->name, "head") && has_shape(guess, 4, 2))
        return say(guess, "classic-head");
    if (is_classic(guess))
        return say(guess, "classic");
    if (is_lpc(guess))
        return say(guess, "lpc");
    if (has_shape(guess, 8, 1) && is_featureless(guess))
        return say(guess, "hero");
    return board_is_party(guess->board) && guess_party(guess);
}

/* With nothing to tell them apart, these shapes are taken at their word. */
static bool guess_by_shape(Guess *guess)
{
    bool full = all_steps(guess).count == guess->board.columns * guess->board.rows;
    if (guess->board.action || !full)
        return false;
    if (has_shape(guess, 9, 4) && size_equal(frame_size(guess), (Size){64, 64}))
        return say(guess, "lpc");
    bool plain = is_featureless(guess);
    return (has_shape(guess, 3, 4) || (board_is_party(guess->board) && plain)) &&
           say(guess, "rpgmaker");
}

bool layout_guess(Draft *draft, const Art *art, Board board, char *text, Error *error)
{
    Guess guess = {draft, board, text, error, false};
    *text = '\0';
    if ((board.action || !guess_whole_sheet(&guess, art)) && !guess_directions(&guess) &&
        !guess_by_shape(&guess))
        guess_actions(&guess);
    return !guess.failed;
}
