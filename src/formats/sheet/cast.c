#include "cast.h"

#include <limits.h>
#include <stdlib.h>

/* A fault of each kind outweighs all those of the kinds below it. */
enum {
    COST_SHARED = 1,
    COST_UNDIRECTED = 2,
    COST_MIRRORED = 4,
    COST_DOUBT = 8,
    COST_MOTION = 1000,
    COST_SIDELONG = 10000,
    COST_NEVER = INT_MAX / 2,
};

/* For each motion, those that may play it, best first. */
static const Motion fallbacks[MOTION_COUNT][MOTION_COUNT] = {
    [MOTION_IDLE] = {MOTION_IDLE, MOTION_WALK, MOTION_JUMP, MOTION_FALL, MOTION_CLIMB},
    [MOTION_WALK] = {MOTION_WALK, MOTION_IDLE, MOTION_JUMP, MOTION_FALL, MOTION_CLIMB},
    [MOTION_JUMP] = {MOTION_JUMP, MOTION_FALL, MOTION_WALK, MOTION_IDLE, MOTION_CLIMB},
    [MOTION_FALL] = {MOTION_FALL, MOTION_JUMP, MOTION_WALK, MOTION_IDLE, MOTION_CLIMB},
    [MOTION_CLIMB] = {MOTION_CLIMB, MOTION_WALK, MOTION_IDLE, MOTION_JUMP, MOTION_FALL},
};

static bool is_member(const Troupe *troupe, const Reel *reel)
{
    return (reel->views & troupe->views) != 0;
}

static bool has_reel(const Troupe *troupe, int motion, int heading)
{
    for (int i = 0; i < troupe->art->reel_count; i++) {
        const Reel *reel = &troupe->art->reels[i];
        if (is_member(troupe, reel) && reel->meaning.motion == motion &&
            reel->meaning.heading == heading)
            return true;
    }
    return false;
}

static bool has_motion(const Troupe *troupe, int motion)
{
    for (int heading = 0; heading <= HEADING_NONE; heading++)
        if (has_reel(troupe, motion, heading))
            return true;
    return false;
}

static const Reel *longest_reel(const Troupe *troupe)
{
    const Reel *longest = nullptr;
    for (int i = 0; i < troupe->art->reel_count; i++) {
        const Reel *reel = &troupe->art->reels[i];
        if (is_member(troupe, reel) && (!longest || reel->own_length > longest->own_length))
            longest = reel;
    }
    return longest;
}

static Troupe survey_reels(const Art *art, View view)
{
    Troupe troupe = {.art = art, .views = 1U << view};
    if (!has_motion(&troupe, MOTION_WALK) && !has_motion(&troupe, MOTION_IDLE))
        troupe.views = BOTH_VIEWS;
    Motion leading = has_motion(&troupe, MOTION_WALK) ? MOTION_WALK : MOTION_IDLE;
    if (!has_motion(&troupe, leading))
        troupe.stand_in = longest_reel(&troupe);
    troupe.walks_sideways = has_reel(&troupe, leading, HEADING_NONE);
    troupe.faces[DIRECTION_LEFT] = troupe.faces[DIRECTION_RIGHT] = true;
    troupe.faces[DIRECTION_DOWN] = has_reel(&troupe, leading, DIRECTION_DOWN);
    troupe.faces[DIRECTION_UP] = has_reel(&troupe, leading, DIRECTION_UP) &&
                                 (troupe.faces[DIRECTION_DOWN] || !troupe.walks_sideways);
    return troupe;
}

/* In art that is seen only from the side, "up" and "down" tell how it moves, not how it faces. */
static bool is_airborne(const Troupe *troupe, Meaning meaning)
{
    return heading_is_vertical(meaning.heading) && !troupe->faces[meaning.heading] &&
           (meaning.motion == MOTION_JUMP || meaning.motion == MOTION_FALL ||
            (meaning.only_heading && meaning.motion == MOTION_WALK && troupe->walks_sideways));
}

int troupe_motion(const Troupe *troupe, const Reel *reel)
{
    if (reel == troupe->stand_in)
        return MOTION_WALK;
    if (is_airborne(troupe, reel->meaning))
        return reel->meaning.heading == DIRECTION_UP ? MOTION_JUMP : MOTION_FALL;
    return reel->meaning.motion;
}

Direction troupe_facing(const Troupe *troupe, const Reel *reel)
{
    int heading = reel->meaning.heading;
    if (heading < DIRECTION_COUNT && !is_airborne(troupe, reel->meaning))
        return (Direction)heading;
    /* The one idle of a figure that walks four ways looks at the player. */
    if (heading == HEADING_NONE && reel->meaning.motion == MOTION_IDLE &&
        troupe->faces[DIRECTION_DOWN] && !troupe->walks_sideways)
        return DIRECTION_DOWN;
    return troupe->art->facing;
}

Direction troupe_drawn_facing(const Troupe *troupe, const Reel *reel)
{
    Direction facing = troupe_facing(troupe, reel);
    bool mirrored = reel->staging && reel->staging->mirrored && !heading_is_vertical(facing);
    return mirrored ? other_side(facing) : facing;
}

static int direction_cost(const Troupe *troupe, const Reel *reel, Direction wanted)
{
    Direction facing = troupe_facing(troupe, reel);
    int undirected = COST_UNDIRECTED * (reel->meaning.heading != (int)facing);
    if (facing == wanted)
        return undirected;
    if (heading_is_vertical(wanted))
        return COST_NEVER;
    if (heading_is_vertical(facing))
        return COST_SIDELONG * (facing == DIRECTION_UP ? 2 : 1);
    return undirected + COST_MIRRORED;
}

static int motion_cost(const Troupe *troupe, const Reel *reel, Motion wanted)
{
    for (int i = 0; i < MOTION_COUNT; i++)
        if ((int)fallbacks[wanted][i] == troupe_motion(troupe, reel))
            return i * COST_MOTION;
    return COST_NEVER;
}

static void audition(const Troupe *troupe, const Reel *reel, int fitness, Shortlist *best)
{
    if (!is_member(troupe, reel) || fitness == COST_NEVER)
        return;
    fitness += COST_DOUBT * (int)lesser(reel->meaning.doubt, 40) +
               COST_SHARED * (reel->views == BOTH_VIEWS);
    for (Direction direction = 0; (int)direction < DIRECTION_COUNT; direction++) {
        int turning =
            troupe->faces[direction] ? direction_cost(troupe, reel, direction) : COST_NEVER;
        if (turning != COST_NEVER &&
            (!best->reels[direction] || fitness + turning < best->costs[direction])) {
            best->reels[direction] = reel;
            best->costs[direction] = fitness + turning;
        }
    }
}

static Shortlist shortlist_for(const Troupe *troupe, Motion motion)
{
    Shortlist best = {};
    for (int i = 0; i < troupe->art->reel_count; i++) {
        const Reel *reel = &troupe->art->reels[i];
        audition(troupe, reel, motion_cost(troupe, reel, motion), &best);
    }
    return best;
}

Troupe troupe_gather(const Art *art, View view)
{
    Troupe troupe = survey_reels(art, view), turned = troupe;
    for (Motion motion = 0; (int)motion < MOTION_COUNT; motion++)
        troupe.by_motion[motion] = shortlist_for(&troupe, motion);
    turned.faces[DIRECTION_UP] = true;
    troupe.from_behind = shortlist_for(&turned, MOTION_CLIMB).reels[DIRECTION_UP];
    return troupe;
}

bool troupe_sort_titles(Troupe *troupe)
{
    const Art *art = troupe->art;
    troupe->by_title = calloc((size_t)art->reel_count, sizeof *troupe->by_title);
    for (int i = 0; troupe->by_title && i < art->reel_count; i++)
        audition(troupe, &art->reels[i], 0, &troupe->by_title[art->reels[i].first_of_title]);
    return troupe->by_title != nullptr;
}

static Part choose(const Troupe *troupe, const Shortlist *best, Direction direction)
{
    const Reel *reel = best->reels[direction];
    Direction facing = reel ? troupe_facing(troupe, reel) : direction;
    return (Part){reel, facing != direction && !heading_is_vertical(facing), EXTENT_WHOLE};
}

Part troupe_play_title(const Troupe *troupe, const char *title, Direction direction)
{
    int first = name_index_find(&troupe->art->titles, title);
    return first == NOT_INDEXED ? (Part){} : choose(troupe, &troupe->by_title[first], direction);
}

/* A climber is seen from behind, whichever side it last faced. */
static Part play_climb(const Troupe *troupe, Direction direction)
{
    Part side = choose(troupe, &troupe->by_motion[MOTION_CLIMB], direction);
    if (!side.reel || !troupe->from_behind || troupe_motion(troupe, side.reel) == MOTION_CLIMB)
        return side;
    int motion = troupe_motion(troupe, troupe->from_behind);
    return motion == MOTION_CLIMB || motion == MOTION_WALK ? (Part){.reel = troupe->from_behind}
                                                           : side;
}

Part troupe_play(const Troupe *troupe, Motion motion, Direction direction)
{
    if (motion == MOTION_CLIMB)
        return play_climb(troupe, direction);
    Part part = choose(troupe, &troupe->by_motion[motion], direction);
    if (part.reel && motion != MOTION_WALK && troupe_motion(troupe, part.reel) == MOTION_WALK &&
        part.reel->steps.count > 1)
        part.extent = motion == MOTION_IDLE ? EXTENT_STANDING : EXTENT_STRIDING;
    return part;
}
