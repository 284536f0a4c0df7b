#include "cut.h"

#include "backdrop.h"
#include "readers.h"

#include "gambol/array.h"
#include "gambol/file.h"

#include <string.h>

static bool divides(const Picture *picture, Size shape)
{
    return shape.w > 0 && shape.h > 0 && picture->w % shape.w == 0 && picture->h % shape.h == 0;
}

static Grid grid_of_shape(const Picture *picture, Size shape, const SheetOptions *options)
{
    int margin = options->margin, spacing = options->spacing;
    Size frame = {(picture->w - 2 * margin + spacing) / shape.w - spacing,
                  (picture->h - 2 * margin + spacing) / shape.h - spacing};
    return frame.w > 0 && frame.h > 0 ? grid_of_frames(picture, frame, margin, spacing) : (Grid){0};
}

/* The columns and rows of square frames that a picture's proportions suggest; 0x0 if none. */
static Size shape_by_proportions(const Picture *picture, const Art *art, bool solid)
{
    enum { LEAST_FRAME = 4 };
    static const Size bodies[] = {{8, 6}, {3, 4}, {9, 4}, {12, 8}}, heads[] = {{4, 2}};
    bool is_head = text_equal(art->name, "head");
    for (int i = 0; solid && i < (is_head ? COUNT_OF(heads) : COUNT_OF(bodies)); i++) {
        Size shape = is_head ? heads[i] : bodies[i];
        if (divides(picture, shape) && picture->w / shape.w == picture->h / shape.h &&
            picture->w / shape.w >= LEAST_FRAME)
            return shape;
    }
    bool strip = picture->w % picture->h == 0 && picture->w / picture->h >= (solid ? 2 : 3);
    return strip ? (Size){picture->w / picture->h, 1} : (Size){0};
}

/* The frame size that something other than the pixels gives; 0x0 if nothing does. */
static Size frame_by_hints(const Draft *draft, const Art *art, const Cut *cut)
{
    enum { LPC_FRAME = 64, LPC_COLUMNS = 13, LPC_ROWS = 21 };
    const Picture *picture = &draft->sheet->pictures[cut->picture];
    FrameName name = name_take_apart(path_name(cut->path));
    if (art->options.frame.w)
        return art->options.frame;
    if (cut->is_one_frame)
        return (Size){picture->w, picture->h};
    /* A name may give the size of the whole picture instead. */
    if (divides(picture, name.size) && !size_equal(name.size, (Size){picture->w, picture->h}))
        return name.size;
    if (divides(picture, (Size){name.strip, 1}))
        return (Size){picture->w / name.strip, picture->h};
    if (picture->w == LPC_COLUMNS * LPC_FRAME && picture->h >= LPC_ROWS * LPC_FRAME &&
        picture->h % LPC_FRAME == 0)
        return (Size){LPC_FRAME, LPC_FRAME};
    /* The classic head's frames are a third of the body's, and may fill them. */
    if (art != draft->body && draft->body->frame_count > 0 && draft->notes[0].head.known &&
        divides(picture, (Size){4, 2}) && picture->w == 2 * picture->h &&
        3 * picture->w == 4 * draft->sheet->frames[0].size.w)
        return (Size){picture->w / 4, picture->h / 2};
    return (Size){0};
}

/* A layout that is given fixes the grid, or at least the number of its rows or columns. */
static void fit_layout(const Picture *picture, const SheetOptions *options, Grid *grid)
{
    Layout layout;
    Error ignored;
    if (!options->layout || !layout_parse(options->layout, &layout, &ignored))
        return;
    Size shape = layout_shape(&layout);
    Board board = {.columns = grid->across.count, .rows = grid->down.count};
    if (layout.kind >= LAYOUT_RPG_MAKER &&
        (board_is_party(board) || (board.rows == 4 && board.columns > 1)))
        return;
    if (layout.kind == LAYOUT_ROWS && board.rows < layout.name_count)
        shape = (Size){board.columns, layout.name_count};
    if (layout.kind == LAYOUT_COLUMNS && board.columns < layout.name_count)
        shape = (Size){layout.name_count, board.rows};
    if (shape.w > 0 && shape.h > 0)
        *grid = grid_of_shape(picture, shape, options);
}

static bool find_grid(Draft *draft, const Art *art, Cut *cut, Paper paper, Error *error)
{
    const Picture *picture = &draft->sheet->pictures[cut->picture];
    const SheetOptions *options = &art->options;
    Size frame = frame_by_hints(draft, art, cut);
    cut->guessed = frame.w == 0;
    if (!cut->guessed) {
        cut->grid = grid_of_frames(picture, frame, options->margin, options->spacing);
        return true;
    }
    bool solid;
    if (!grid_guess(draft, picture, paper, options, &cut->grid, &solid, error))
        return false;
    Size shape = shape_by_proportions(picture, art, solid);
    if (grid_cell_count(&cut->grid) == 1 && shape.w > 0)
        cut->grid = grid_of_shape(picture, shape, options);
    fit_layout(picture, options, &cut->grid);
    return true;
}

static bool check_grid(const Cut *cut, const Picture *picture, Error *error)
{
    int count = grid_cell_count(&cut->grid);
    if (count == 0)
        return FAIL(error, "%s: the %dx%d picture has no room for a frame with these options",
                    cut->path, picture->w, picture->h);
    return count <= MOST_FRAMES ||
           FAIL(error, "%s: %d frames are past the limit of %d", cut->path, count, MOST_FRAMES);
}

static bool reserve_frames(Draft *draft, Cut *cut, int count, Error *error)
{
    draft->reserved_frames += count - cut->reserved_frames;
    cut->reserved_frames = count;
    return draft_has_room(draft, 0, error) || FAIL_IN(error, "%s", cut->path);
}

bool cut_foresee(Draft *draft, const Art *art, Cut *cut, Error *error)
{
    const Picture *picture = &draft->sheet->pictures[cut->picture];
    const SheetOptions *options = &art->options;
    if (cut->is_one_frame && !options->frame.w)
        return reserve_frames(draft, cut, 1, error);
    if (!draft_measure_picture(draft, cut->picture, error))
        return false;
    Size frame = frame_by_hints(draft, art, cut);
    if (frame.w == 0)
        return reserve_frames(draft, cut, 1, error);
    cut->grid = grid_of_frames(picture, frame, options->margin, options->spacing);
    return check_grid(cut, picture, error) &&
           reserve_frames(draft, cut, grid_cell_count(&cut->grid), error);
}

bool cut_plan(Draft *draft, Art *art, Cut *cut, Error *error)
{
    Picture *picture = &draft->sheet->pictures[cut->picture];
    if (!draft_decode_picture(draft, cut->picture, error))
        return false;
    if (art->options.transparent == TRANSPARENT_COLOUR)
        picture_clear_colour(picture, art->options.transparent_rgb);
    Poll poll = {0};
    bool opaque = backdrop_find(picture, &poll.colour);
    if (!find_grid(draft, art, cut, opaque ? coloured_paper(poll.colour) : clear_paper(), error))
        return FAIL_IN(error, "%s", cut->path);
    if (!check_grid(cut, picture, error))
        return false;
    bool polls = opaque && art->options.transparent == TRANSPARENT_GUESS;
    for (int i = 0; polls && i < grid_cell_count(&cut->grid); i++)
        backdrop_poll(&poll, picture, grid_cell(&cut->grid, i));
    backdrop_clear(draft, art, &poll, picture);
    return true;
}

bool cut_make(Draft *draft, Art *art, const Cut *cut, Board *board, Error *error)
{
    draft->reserved_frames -= cut->reserved_frames;
    const Picture *picture = &draft->sheet->pictures[cut->picture];
    *board = (Board){draft->sheet->frame_count, cut->grid.across.count, cut->grid.down.count, NULL};
    int count = grid_cell_count(&cut->grid);
    for (int i = 0; i < count; i++) {
        Rect cell = grid_cell(&cut->grid, i);
        SheetFrame frame = {.picture = cut->picture,
                            .source = cell,
                            .size = cell.w ? (Size){cell.w, cell.h} : (Size){1, 1},
                            .blank = !cut->is_one_frame &&
                                     rect_is_blank(picture, cell, (Paper){0xff000000, 0})};
        if (!draft_add_frame(draft, art, frame, error))
            return FAIL_IN(error, "%s", cut->path);
    }
    return true;
}

void cut_report(Draft *draft, Art *art, const Cut *cut)
{
    Axis across = cut->grid.across, down = cut->grid.down;
    if (art->options.frame.w)
        return;
    if (cut->grid.loose)
        draft_say(draft, &art->guesses, "uneven frames, cut at the gaps (--frame)");
    else
        draft_say(draft, &art->guesses, "frames of %dx%d (--frame)", across.size, down.size);
    if (!art->options.has_margin && (across.origin || down.origin))
        draft_say(draft, &art->guesses, "margin %.0f (--margin)",
                  greater(across.origin, down.origin));
    double spacing = greater(across.pitch - across.size, down.pitch - down.size);
    if (!art->options.has_spacing && spacing > 0)
        draft_say(draft, &art->guesses, "spacing %.0f (--spacing)", spacing);
}

bool picture_art_read(Draft *draft, Art *art, Error *error)
{
    Cut cut = {.path = art->path, .picture = draft->sheet->picture_count};
    Board board;
    art->format = "picture";
    if (!draft_add_picture(draft, art->path, error))
        return FAIL_IN(error, "%s", art->path);
    if (!cut_foresee(draft, art, &cut, error) || !cut_plan(draft, art, &cut, error) ||
        !cut_make(draft, art, &cut, &board, error))
        return false;
    cut_report(draft, art, &cut);
    art->columns = board.columns;
    art->reels_guessed = !art->options.layout;
    char guess[LAYOUT_TEXT_SIZE] = "strip";
    Layout layout;
    if ((art->reels_guessed && !art->only_frames &&
         !layout_guess(draft, art, board, guess, error)) ||
        !layout_parse(art->reels_guessed ? guess : art->options.layout, &layout, error) ||
        !layout_apply(draft, art, board, &layout, error))
        return FAIL_IN(error, "%s", art->path);
    if (art->reels_guessed && art->frame_count > 1)
        draft_say(draft, &art->reel_guesses, "laid out as %s (--layout)", guess);
    return art->reel_count > 0 ||
           FAIL(error, "%s: every frame that would play is empty", art->path);
}
