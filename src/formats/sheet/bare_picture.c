/* Art that is one picture and nothing else: it is cut into frames, and laid out as reels. */
#include "cut.h"
#include "readers.h"

static bool fail_as_empty(const Art *art, Error *error)
{
    return FAIL(error, "%s: every frame that would play is empty", art->path);
}

static bool finish_picture(Draft *draft, Art *art, Error *error)
{
    if (!cut_finish(draft, art, art->unmade, error))
        return false;
    for (int i = 0; i < art->frame_count; i++)
        if (!draft->sheet->frames[art->first_frame + i].blank)
            return true;
    return fail_as_empty(art, error);
}

bool picture_art_read(Draft *draft, Art *art, Error *error)
{
    Cut *cut = art->unmade = draft_allocate(draft, 1, sizeof *cut, error);
    if (!cut)
        return false;
    Board board;
    cut->path = art->path;
    art->format = "picture";
    if (!cut_foresee(draft, art, cut, error) || !cut_plan(draft, art, cut, error) ||
        !cut_make(draft, art, cut, &board, error))
        return false;
    art->make_pixels = cut->needs_pixels ? nullptr : finish_picture;
    cut_report(draft, art, cut);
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
    return art->reel_count > 0 || fail_as_empty(art, error);
}
