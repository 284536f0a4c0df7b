#include "backdrop.h"

static int edge_length(Rect rect)
{
    return 2 * (rect.w + rect.h);
}

static uint32_t edge_pixel(const Picture *picture, Rect rect, int i)
{
    int along = i / 2, far = i % 2;
    if (along < rect.w)
        return picture_row(picture, rect.y + far * (rect.h - 1))[rect.x + along];
    return picture_row(picture, rect.y + along - rect.w)[rect.x + far * (rect.w - 1)];
}

static bool is_opaque(const Picture *picture)
{
    bool opaque = true;
    for (int y = 0; opaque && picture->has_alpha && y < picture->h; y++)
        opaque = pixels_are_opaque(picture_row(picture, y), picture->w);
    return opaque;
}

bool backdrop_find(const Picture *picture, uint32_t *colour)
{
    if (!is_opaque(picture))
        return false;
    Rect whole = {0, 0, picture->w, picture->h};
    *colour = picture->pixels[0];
    /* The Boyer-Moore vote. */
    for (int i = 0, lead = 0; i < edge_length(whole); i++) {
        uint32_t pixel = edge_pixel(picture, whole, i);
        *colour = lead == 0 ? pixel : *colour;
        lead += pixel == *colour ? 1 : -1;
    }
    return true;
}

/* A quarter of the edge is one whole side, which a neighbouring block of colour could give. */
static bool borders(const Picture *picture, Rect frame, uint32_t colour)
{
    const uint32_t *top = picture_row(picture, frame.y) + frame.x;
    const uint32_t *bottom = picture_row(picture, frame.y + frame.h - 1) + frame.x;
    int matches = 0, enough = edge_length(frame) / 4 + 3;
    for (int x = 0; x < frame.w; x++)
        matches += (top[x] == colour) + (bottom[x] == colour);
    for (int y = 0; y < frame.h && matches < enough; y++) {
        const uint32_t *row = picture_row(picture, frame.y + y) + frame.x;
        matches += (row[0] == colour) + (row[frame.w - 1] == colour);
    }
    return matches >= enough;
}

void backdrop_poll(Poll *poll, const Picture *picture, Rect frame)
{
    if (frame.w == 0 || rect_is_blank(picture, frame, coloured_paper(poll->colour)))
        return;
    if (borders(picture, frame, poll->colour))
        poll->bordered++;
    else
        poll->unbordered++;
}

bool backdrop_clear(Draft *draft, Art *art, const Poll *poll, Picture *picture)
{
    if (poll->bordered == 0 || poll->unbordered > 0)
        return false;
    picture_clear_colour(picture, poll->colour);
    draft_say(draft, &art->guesses, "%06x is clear (--transparent)", poll->colour & 0xffffff);
    return true;
}

static bool poll_frames(const Sheet *sheet, const Art *art, Poll *poll)
{
    const SheetFrame *frames = sheet->frames + art->first_frame;
    for (int i = 0; i < art->frame_count; i++) {
        const Picture *picture = &sheet->pictures[frames[i].picture];
        uint32_t colour = poll->colour;
        bool new_picture = i == 0 || frames[i].picture != frames[i - 1].picture;
        if (!size_equal(sheet_frame_upright(&frames[i]), frames[i].size) ||
            (new_picture && !backdrop_find(picture, &colour)))
            return false;
        poll->colour = i == 0 ? colour : poll->colour;
        backdrop_poll(poll, picture, frames[i].source);
    }
    return true;
}

void art_clear_backdrop(Draft *draft, Art *art)
{
    Sheet *sheet = draft->sheet;
    SheetFrame *frames = sheet->frames + art->first_frame;
    Poll poll = {};
    bool guessed = art->options.transparent == TRANSPARENT_GUESS && poll_frames(sheet, art, &poll);
    bool cleared = false;
    for (int i = frames[0].picture; i < art->first_picture + art->picture_count; i++) {
        if (art->options.transparent == TRANSPARENT_COLOUR)
            picture_clear_colour(&sheet->pictures[i], art->options.transparent_rgb);
        cleared = guessed && backdrop_clear(draft, art, &poll, &sheet->pictures[i]);
    }
    for (int i = 0; cleared && i < art->frame_count; i++)
        frames[i].backdrop = poll.colour;
}
