#include "cut.h"

#include "backdrop.h"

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
    return frame.w > 0 && frame.h > 0 ? grid_of_frames(picture, frame, margin, spacing) : (Grid){};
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
    return strip ? (Size){picture->w / picture->h, 1} : (Size){};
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
    return (Size){};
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

static bool guess_grid(Draft *draft, const Art *art, Cut *cut, Paper paper, Error *error)
{
    const Picture *picture = &draft->sheet->pictures[cut->picture];
    const SheetOptions *options = &art->options;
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
    draft->reserved_frames += count;
    cut->reserved_frames = count;
    return draft_has_room(draft, 0, error) || FAIL_IN(error, "%s", cut->path);
}

static bool count_early_decoding(Draft *draft, const Cut *cut, PictureMeasure measure, Error *error)
{
    Allowance *allowance = &draft->allowance;
    size_t pixels =
        (size_t)measure.size.w * (size_t)measure.size.h * (size_t)(1 + measure.slowness);
    if ((allowance_take(allowance, SHARE_BARE_PIXELS, pixels, error) ||
         FAIL_IN(error, "%s", cut->path)) &&
        allowance_take_file(allowance, SHARE_BARE_BYTES, cut->path, error))
        return picture_take_padding(draft->picture_files[cut->picture].bytes, allowance, error) ||
               FAIL_IN(error, "%s", cut->path);
    Error cause = *error;
    bool was_slow = measure.slowness > 0 && allowance_largest_share(allowance) == SHARE_BARE_PIXELS;
    return FAIL(error,
                "%s%s; larger art needs an atlas, a folder of single frames, or a sheet file that "
                "gives the frame size and numbers each clip's frames",
                cause.message,
                was_slow ? " (16-bit or progressive pixels count twice or more)" : "");
}

bool cut_foresee(Draft *draft, const Art *art, Cut *cut, Error *error)
{
    const SheetOptions *options = &art->options;
    PictureMeasure measure;
    cut->picture = draft->sheet->picture_count;
    if (!draft_add_picture(draft, cut->path, &measure, error))
        return false;
    const Picture *picture = &draft->sheet->pictures[cut->picture];
    Size frame = frame_by_hints(draft, art, cut);
    cut->guessed = frame.w == 0;
    if (!cut->guessed) {
        cut->grid = grid_of_frames(picture, frame, options->margin, options->spacing);
        if (!check_grid(cut, picture, error))
            return false;
    }
    int count = cut->guessed ? 1 : grid_cell_count(&cut->grid);
    bool is_listed = cut->path == art->path && art->only_frames && !options->layout;
    cut->needs_pixels = cut->guessed || !(is_listed || (cut->is_one_frame && count == 1));
    return reserve_frames(draft, cut, count, error) &&
           (!cut->needs_pixels || count_early_decoding(draft, cut, measure, error));
}

/* Gives the paper that it is drawn on. */
static bool decode(Draft *draft, const Art *art, const Cut *cut, Paper *paper, Error *error)
{
    Picture *picture = &draft->sheet->pictures[cut->picture];
    if (!draft_decode_picture(draft, cut->picture, error))
        return false;
    if (art->options.transparent == TRANSPARENT_COLOUR)
        picture_clear_colour(picture, art->options.transparent_rgb);
    uint32_t colour;
    *paper = backdrop_find(picture, &colour) ? coloured_paper(colour) : clear_paper();
    return true;
}

static void clear_paper_away(Draft *draft, Art *art, const Cut *cut, Paper paper)
{
    Picture *picture = &draft->sheet->pictures[cut->picture];
    if (paper.mask == clear_paper().mask || art->options.transparent != TRANSPARENT_GUESS)
        return;
    Poll poll = {.colour = paper.bits};
    for (int i = 0; i < grid_cell_count(&cut->grid); i++)
        backdrop_poll(&poll, picture, grid_cell(&cut->grid, i));
    backdrop_clear(draft, art, &poll, picture);
}

static void mark_blank_frames(Sheet *sheet, const Cut *cut)
{
    for (int i = 0; !cut->is_one_frame && i < grid_cell_count(&cut->grid); i++) {
        SheetFrame *frame = &sheet->frames[cut->first_frame + i];
        frame->blank =
            rect_is_blank(&sheet->pictures[cut->picture], frame->source, (Paper){0xff000000, 0});
    }
}

bool cut_plan(Draft *draft, Art *art, Cut *cut, Error *error)
{
    Paper paper;
    if (!cut->needs_pixels)
        return true;
    if (!decode(draft, art, cut, &paper, error))
        return false;
    if (cut->guessed && !guess_grid(draft, art, cut, paper, error))
        return FAIL_IN(error, "%s", cut->path);
    if (!check_grid(cut, &draft->sheet->pictures[cut->picture], error))
        return false;
    clear_paper_away(draft, art, cut, paper);
    return true;
}

bool cut_make(Draft *draft, Art *art, Cut *cut, Board *board, Error *error)
{
    draft->reserved_frames -= cut->reserved_frames;
    cut->first_frame = draft->sheet->frame_count;
    *board = (Board){cut->first_frame, cut->grid.across.count, cut->grid.down.count, nullptr};
    for (int i = 0; i < grid_cell_count(&cut->grid); i++) {
        Rect cell = grid_cell(&cut->grid, i);
        SheetFrame frame = {.picture = cut->picture,
                            .source = cell,
                            .size = cell.w ? (Size){cell.w, cell.h} : (Size){1, 1}};
        if (!draft_add_frame(draft, art, frame, error))
            return FAIL_IN(error, "%s", cut->path);
    }
    if (cut->needs_pixels)
        mark_blank_frames(draft->sheet, cut);
    return true;
}

bool cut_finish(Draft *draft, Art *art, const Cut *cut, Error *error)
{
    Paper paper;
    if (cut->needs_pixels)
        return true;
    if (!decode(draft, art, cut, &paper, error))
        return false;
    clear_paper_away(draft, art, cut, paper);
    mark_blank_frames(draft->sheet, cut);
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
