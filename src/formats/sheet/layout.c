#include "layout.h"

#include "likeness.h"

#include <stdio.h>
#include <string.h>

enum { PARTY_COLUMNS = 3, PARTY_ROWS = 4, HERO_TICKS = 15 };

static bool parse_names(char *rest, Layout *layout, Error *error)
{
    for (char *name; (name = text_next_word(&rest, ","));) {
        if (layout->name_count == LAYOUT_MOST_NAMES)
            return FAIL(error, "a layout has more names than the limit of %d", LAYOUT_MOST_NAMES);
        snprintf(layout->names[layout->name_count++], sizeof *layout->names, "%s", text_trim(name));
    }
    return true;
}

const char *const layout_names[] = {"strip", "rows", "columns",  "classic",      "classic-head",
                                    "hero",  "lpc",  "rpgmaker", "rpgmaker2000", nullptr};

bool layout_parse(const char *text, Layout *layout, Error *error)
{
    static const char *const usual[] = {[LAYOUT_ROWS] = "down,left,right,up",
                                        [LAYOUT_COLUMNS] = "down,up,left,right",
                                        [LAYOUT_HERO] = "down,left,right,up",
                                        [LAYOUT_RPG_MAKER] = "down,left,right,up",
                                        [LAYOUT_RPG_MAKER_2000] = "up,right,down,left"};
    char copy[1024];
    snprintf(copy, sizeof copy, "%s", text);
    char *names = copy + strcspn(copy, ":");
    if (*names)
        *names++ = '\0';
    int kind;
    if (!text_to_choice(text_trim(copy), layout_names, &kind, error))
        return false;
    if (*names && kind > LAYOUT_COLUMNS)
        return FAIL(error, "only strip, rows and columns take a list of names");
    *layout = (Layout){.kind = (LayoutKind)kind};
    if (!*names && usual[kind]) {
        snprintf(copy, sizeof copy, "%s", usual[kind]);
        names = copy;
    }
    return parse_names(names, layout, error);
}

Size layout_shape(const Layout *layout)
{
    static const Size shapes[] = {[LAYOUT_CLASSIC] = {8, 6},
                                  [LAYOUT_CLASSIC_HEAD] = {4, 2},
                                  [LAYOUT_HERO] = {8, 1},
                                  [LAYOUT_RPG_MAKER] = {3, 4},
                                  [LAYOUT_RPG_MAKER_2000] = {3, 4}};
    return shapes[layout->kind];
}

bool board_is_party(Board board)
{
    return board.columns == 4 * PARTY_COLUMNS && board.rows == 2 * PARTY_ROWS;
}

bool board_steps(Draft *draft, Board board, Rect block, Steps *steps, Error *error)
{
    int right = (int)lesser(block.x + block.w, board.columns);
    int bottom = (int)lesser(block.y + block.h, board.rows);
    *steps = (Steps){draft_allocate(draft, block.w * block.h, sizeof(Step), error), 0};
    for (int row = block.y; steps->items && row < bottom; row++)
        for (int column = block.x; column < right; column++)
            if (!draft->sheet->frames[board_frame(board, column, row)].blank)
                steps->items[steps->count++].frame = board_frame(board, column, row);
    return steps->items != nullptr;
}

bool board_group(Draft *draft, Board board, LayoutKind kind, int group, int count, Steps *steps,
                 Error *error)
{
    if (kind == LAYOUT_COLUMNS)
        return board_steps(draft, board, (Rect){group, 0, 1, board.rows}, steps, error);
    if (kind != LAYOUT_STRIP && kind != LAYOUT_HERO)
        return board_steps(draft, board, (Rect){0, group, board.columns, 1}, steps, error);
    if (!board_steps(draft, board, (Rect){0, 0, board.columns, board.rows}, steps, error))
        return false;
    /* Rounding up leaves out the front view that often lies between two halves. */
    *steps = steps_part(*steps, (group * steps->count + count - 1) / count, steps->count / count);
    return true;
}

static bool add_named(Draft *draft, Art *art, const char *owner, const char *action,
                      const char *name, Steps steps, Error *error)
{
    char whole[512];
    snprintf(whole, sizeof whole, "%s%s%s%s", owner, action, *action && *name ? " " : "", name);
    return steps.count == 0 || art_add_reel(draft, art, whole, steps, error);
}

/* Of three frames, one stands and two stride; the walk passes through the standing one. */
static bool add_three_step_walk(Draft *draft, Art *art, const char *owner, const char *heading,
                                Steps steps, int standing, Error *error)
{
    Steps walk;
    if (!draft_allocate_steps(draft, &walk, 4, error))
        return false;
    walk.items[0] = steps.items[standing == 0 ? 1 : 0];
    walk.items[1] = walk.items[3] = steps.items[standing];
    walk.items[2] = steps.items[2];
    return add_named(draft, art, owner, "idle", heading, steps_part(steps, standing, 1), error) &&
           add_named(draft, art, owner, "walk", heading, walk, error);
}

typedef struct {
    Draft *draft;
    Art *art;
    Board board;
    const Layout *layout;
    int standing; /* of three frames */
} Dealing;

/* A group that is named by a direction alone holds that direction's standing and walking. */
static bool add_group(const Dealing *dealing, const char *owner, const char *name, Steps steps,
                      Error *error)
{
    Draft *draft = dealing->draft;
    Art *art = dealing->art;
    const char *action = dealing->board.action;
    if (strcmp(name, "-") == 0 || steps.count == 0)
        return true;
    if (art->reels_guessed && strcmp(name, "idle") == 0)
        steps.count = likeness_cycle_length(draft, steps);
    if (action || !name_meaning(name, steps.count).only_heading)
        return add_named(draft, art, owner, action ? action : "", name, steps, error);
    if (dealing->layout->kind == LAYOUT_COLUMNS)
        steps.count = likeness_cycle_length(draft, steps);
    if (steps.count == 3)
        return add_three_step_walk(draft, art, owner, name, steps, dealing->standing, error);
    for (int i = 0; dealing->layout->kind == LAYOUT_HERO && i < steps.count; i++)
        steps.items[i].ticks = HERO_TICKS;
    /* An odd one out leads a longer cycle, as the standing frame does in LPC sheets. */
    int first = steps.count > 3 && steps.count % 2 == 1;
    return add_named(draft, art, owner, "idle", name, steps_part(steps, 0, 1), error) &&
           add_named(draft, art, owner, "walk", name, steps_part(steps, first, steps.count - first),
                     error);
}

static bool deal_party(const Dealing *dealing, Error *error)
{
    Board board = dealing->board;
    int across = board.columns / PARTY_COLUMNS;
    for (int i = 0; i < across * board.rows; i++) {
        int member = i / PARTY_ROWS, row = i % PARTY_ROWS;
        char owner[16];
        snprintf(owner, sizeof owner, "%d ", member + 1);
        Rect block = {member % across * PARTY_COLUMNS, member / across * PARTY_ROWS + row,
                      PARTY_COLUMNS, 1};
        Steps steps;
        if (!board_steps(dealing->draft, board, block, &steps, error) ||
            !add_group(dealing, owner, dealing->layout->names[row], steps, error))
            return false;
    }
    return true;
}

static bool find_standing(Dealing *dealing, Error *error)
{
    const Layout *layout = dealing->layout;
    double first_stands = 0;
    for (int i = 0; i < layout->name_count && layout->kind <= LAYOUT_COLUMNS; i++) {
        Steps steps;
        if (!board_group(dealing->draft, dealing->board, layout->kind, i, layout->name_count,
                         &steps, error))
            return false;
        if (steps.count == 3)
            first_stands += likeness_first_stands(dealing->draft, steps);
    }
    dealing->standing = first_stands > 0 ? 0 : 1;
    return true;
}

/* Rows that have no name go on the number keys. */
static bool deal_groups(Dealing *dealing, Error *error)
{
    const Layout *layout = dealing->layout;
    Board board = dealing->board;
    int named = (int)greater(1, layout->name_count);
    int count = layout->kind == LAYOUT_ROWS && !board.action
                    ? (int)clamp(board.rows, named, LAYOUT_MOST_NAMES)
                    : named;
    for (int i = 0; i < count; i++) {
        char unnamed[32];
        snprintf(unnamed, sizeof unnamed, "row %d", i);
        const char *name = i < named ? layout->names[i] : unnamed;
        Steps steps;
        if (!board_group(dealing->draft, board, layout->kind, i, named, &steps, error) ||
            !add_group(dealing, "", *name || board.action ? name : "walk", steps, error))
            return false;
    }
    return true;
}

static bool deal_classic_head(Draft *draft, Art *art, Board board, Error *error)
{
    Steps steps;
    if (!draft_allocate_steps(draft, &steps, 2, error))
        return false;
    steps.items[0].frame = board_frame(board, 0, 0);
    steps.items[1].frame = board_frame(board, 3, 1);
    return art_add_reel(draft, art, "idle left", steps_part(steps, 0, 1), error) &&
           art_add_reel(draft, art, "idle right", steps_part(steps, 1, 1), error);
}

bool layout_apply(Draft *draft, Art *art, Board board, const Layout *layout, Error *error)
{
    Size shape = layout_shape(layout);
    if (board.columns < shape.w || board.rows < shape.h)
        return FAIL(error, "the layout needs %d columns and %d rows, and there are %d and %d",
                    shape.w, shape.h, board.columns, board.rows);
    Dealing dealing = {draft, art, board, layout, 1};
    if (layout->kind == LAYOUT_CLASSIC)
        return layout_apply_classic(draft, art, board, error);
    if (layout->kind == LAYOUT_CLASSIC_HEAD)
        return deal_classic_head(draft, art, board, error);
    if (layout->kind == LAYOUT_LPC)
        return layout_apply_lpc(draft, art, board, error);
    if (layout->kind >= LAYOUT_RPG_MAKER && board_is_party(board))
        return deal_party(&dealing, error);
    return find_standing(&dealing, error) && deal_groups(&dealing, error);
}
