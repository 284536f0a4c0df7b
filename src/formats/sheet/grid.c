#include "grid.h"

enum { LEAST_PITCH = 6, MOST_ODD_SPACING = 8, MOST_CANDIDATES = 256 };

/* Scores run from 0 to 1. */
static const double least_square_score = 0.08;
static const double least_score = 0.3, sure_score = 0.6, nearly_best = 0.8,
                    odd_size_handicap = 0.12;

typedef struct {
    Axis axis;
    double score;
} Candidate;

typedef struct {
    const Profile *profile;
    double mean_joined; /* over the lines that are drawn on */
    Candidate candidates[MOST_CANDIDATES];
    int count;
} Search;

Rect grid_cell(const Grid *grid, int number)
{
    Axis across = grid->across, down = grid->down;
    if (grid->loose)
        return grid->loose[number];
    return (Rect){across.origin + number % across.count * across.pitch,
                  down.origin + number / across.count * down.pitch, across.size, down.size};
}

static Axis axis_of_frames(int length, int size, int margin, int spacing)
{
    int count = (length - margin + spacing) / (size + spacing);
    return (Axis){margin, size + spacing, size, count > 0 ? count : 0};
}

Grid grid_of_frames(const Picture *picture, Size frame, int margin, int spacing)
{
    return (Grid){axis_of_frames(picture->w, frame.w, margin, spacing),
                  axis_of_frames(picture->h, frame.h, margin, spacing), nullptr};
}

bool rect_is_blank(const Picture *picture, Rect rect, Paper paper)
{
    /* A figure is soonest met from the middle of its frame. */
    for (int i = 0; i < rect.h; i++) {
        const uint32_t *row = picture_row(picture, rect.y + (i + rect.h / 2) % rect.h) + rect.x;
        uint32_t differing = 0;
        for (int x = 0; x < rect.w; x++)
            differing |= (row[x] & paper.mask) ^ paper.bits;
        if (differing)
            return false;
    }
    return true;
}

static uint32_t slice_mass(const Profile *profile, Axis axis, int slice)
{
    const uint32_t *lines = profile->drawn + axis.origin + (ptrdiff_t)slice * axis.pitch;
    uint32_t mass = 0;
    for (int i = 0; i < axis.size; i++)
        mass += lines[i];
    return mass;
}

/* How much of one slice's shape the next one shares, whatever the number of frames in each. */
static double overlap(const Profile *profile, Axis axis, int slice, uint32_t mass,
                      uint32_t next_mass)
{
    const uint32_t *lines = profile->drawn + axis.origin + (ptrdiff_t)slice * axis.pitch;
    uint64_t shared = 0;
    if (lesser(mass, next_mass) <= 0.04 * greater(mass, next_mass))
        return 0;
    for (int i = 0; i < axis.size; i++) {
        uint64_t own = (uint64_t)lines[i] * next_mass,
                 next = (uint64_t)lines[i + axis.pitch] * mass;
        shared += own < next ? own : next;
    }
    return (double)shared / mass / next_mass;
}

/* Empty slices at the far end are spare room, and count neither way. */
static double score_axis(const Search *search, Axis axis)
{
    const Profile *profile = search->profile;
    int used = axis.count;
    while (used > 0 && slice_mass(profile, axis, used - 1) == 0)
        used--;
    if (used < 2)
        return 0;
    double cut = 0, alike = 0;
    for (int slice = 1; slice <= used; slice++) {
        int end = axis.origin + (slice - 1) * axis.pitch + axis.size;
        for (int line = end; line <= axis.origin + slice * axis.pitch && line < profile->length;
             line++)
            cut += profile->joined[line];
    }
    double clean = 1 - lesser(1, cut / (used - 1) / search->mean_joined);
    if (clean * clean < least_square_score)
        return 0;
    uint32_t mass = slice_mass(profile, axis, 0);
    for (int slice = 0; slice + 1 < used; slice++) {
        uint32_t next_mass = slice_mass(profile, axis, slice + 1);
        alike += overlap(profile, axis, slice, mass, next_mass);
        mass = next_mass;
    }
    return clean * clean * alike / (used - 1);
}

static void consider(Search *search, Axis axis, double handicap)
{
    if (axis.size < LEAST_PITCH || axis.count < 2 || search->count == MOST_CANDIDATES)
        return;
    double score = score_axis(search, axis) - handicap;
    if (score >= least_score)
        search->candidates[search->count++] = (Candidate){axis, score};
}

static bool is_empty_between(const Profile *profile, int from, int to)
{
    while (from < to && profile->drawn[from] == 0)
        from++;
    return from >= to;
}

/* A length that is no multiple of the pitch has a margin, spare room, or no spacing at its end. */
static void consider_odd_sizes(Search *search, int pitch)
{
    const Profile *profile = search->profile;
    int count = profile->length / pitch, rest = profile->length % pitch, spacing = pitch - rest;
    if (spacing <= MOST_ODD_SPACING && spacing * 4 <= pitch)
        consider(search, (Axis){0, pitch, rest, count + 1}, odd_size_handicap);
    const int origins[] = {0, rest / 2, rest};
    for (int i = 0; i < (rest <= 2 * MOST_ODD_SPACING ? 3 : 1); i++)
        if (is_empty_between(profile, 0, origins[i]) &&
            is_empty_between(profile, origins[i] + count * pitch, profile->length))
            consider(search, (Axis){origins[i], pitch, pitch, count}, odd_size_handicap);
}

/* Any multiple of the true size scores as well as it does, so the finest good one wins. */
static Candidate finest(const Search *search, Candidate whole)
{
    Candidate best = whole;
    for (int i = 0; i < search->count; i++)
        if (search->candidates[i].score > best.score)
            best = search->candidates[i];
    double enough = nearly_best * best.score;
    for (int i = 0; i < search->count; i++) {
        Candidate other = search->candidates[i];
        bool finer = other.axis.pitch * 3 <= best.axis.pitch * 2;
        bool rival = other.axis.pitch < best.axis.pitch * 1.5 && other.score > best.score;
        if (other.score >= enough && (finer || rival))
            best = other;
    }
    return best;
}

static void search_start(Search *search, const Profile *profile)
{
    double joined = 0, lines = 0;
    for (int i = 0; i < profile->length; i++) {
        joined += profile->joined[i];
        lines += profile->drawn[i] > 0;
    }
    *search = (Search){.profile = profile, .mean_joined = greater(1, joined / greater(1, lines))};
}

static Candidate guess_axis(Search *search, const SheetOptions *options)
{
    int margin = options->margin, spacing = options->spacing;
    int span = search->profile->length - 2 * margin + spacing;
    for (int pitch = LEAST_PITCH + spacing; pitch <= span / 2 + MOST_ODD_SPACING; pitch++) {
        if (span % pitch == 0)
            consider(search, (Axis){margin, pitch, pitch - spacing, span / pitch}, 0);
        else if (!options->has_margin && !options->has_spacing)
            consider_odd_sizes(search, pitch);
    }
    return finest(search, (Candidate){{margin, span, span - spacing, span > spacing}, 0});
}

/* Figures that fill their frames touch, and hide the cuts. Frames are so often square that a poor
 * cut will do, if it makes them so. */
static void make_square(const Search *search, Candidate *found, Axis other, double least)
{
    Axis axis = found->axis;
    if (axis.size < 1 || other.size < LEAST_PITCH || axis.pitch == other.pitch ||
        axis.pitch % other.pitch != 0)
        return;
    Axis square = {axis.origin, other.pitch, other.pitch - axis.pitch + axis.size,
                   axis.count * (axis.pitch / other.pitch)};
    if (square.size == other.size && score_axis(search, square) >= least)
        *found = (Candidate){square, sure_score};
}

bool grid_guess(Draft *draft, const Picture *picture, Paper paper, const SheetOptions *options,
                Grid *grid, bool *solid, Error *error)
{
    Profile across, down;
    if (!profiles_take(draft, picture, paper, &across, &down, error))
        return false;
    double mass = slice_mass(&down, (Axis){.size = picture->h}, 0);
    *solid = mass == 0 || mass > 0.85 * picture->w * picture->h;
    Search sideways, downward;
    search_start(&sideways, &across);
    search_start(&downward, &down);
    Candidate columns = guess_axis(&sideways, options), rows = guess_axis(&downward, options);
    make_square(&sideways, &columns, rows.axis, least_square_score);
    /* Frames twice as tall as they are wide are common, and have a neck halfway up. */
    bool tall = rows.axis.pitch == 2 * columns.axis.pitch;
    make_square(&downward, &rows, columns.axis, tall ? least_score : least_square_score);
    *grid = (Grid){columns.axis, rows.axis, nullptr};
    if (columns.score >= sure_score || options->has_margin || options->has_spacing)
        return true;
    return grid_find_loose(draft, picture, paper, &down, grid, error);
}
