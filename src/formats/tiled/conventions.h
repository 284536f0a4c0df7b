/* Tiled knows nothing of solids or starts, so maps made for other engines mark them by names and
 * properties. This says what those words mean, from one table. */
#pragma once

#include "lexicon.h"
#include "node.h"

typedef enum {
    MEANS_SOLID = 1 << 0,
    MEANS_WALL = 1 << 1,
    MEANS_GROUND = 1 << 2, /* solid from the side, a floor from above */
    MEANS_PLATFORM = 1 << 3,
    MEANS_ONE_WAY = 1 << 4,
    MEANS_LADDER = 1 << 5,
    MEANS_OPEN = 1 << 6,
    MEANS_NOT = 1 << 7,
    MEANS_OVERHEAD = 1 << 8,
    MEANS_SCENERY = 1 << 9,
    MEANS_PIECES = 1 << 10, /* things that a game moves, collects or reacts to */
    MEANS_MOVING = 1 << 11,
    MEANS_PLAYER = 1 << 12,
    MEANS_START = 1 << 13,
    MEANS_SPAWN = 1 << 14,
    MEANS_KIND = 1 << 15, /* a property whose value is to be read as a class */
    MEANS_FROM_SIDE = 1 << 16,
    MEANS_FROM_TOP = 1 << 17,
    MEANS_BEHIND = 1 << 18,
    MEANS_FILLER = 1 << 19,
} Meaning;

/* Later ones win over earlier ones. */
typedef enum {
    STANCE_UNSAID,
    STANCE_OPEN, /* collides=false */
    STANCE_SOLID,
    STANCE_EXEMPT, /* nocollide=true */
    STANCE_ONE_WAY,
    STANCE_LADDER,
} Stance;
enum { STANCE_COUNT = STANCE_LADDER + 1 };

/* What something's properties and class say of it. */
typedef struct {
    Stance stance;
    const char *by;   /* "property", "class" or "name" */
    const char *word; /* that property's name, or that class or name */
} Verdict;

/* Fills a zeroed lexicon. The others here take that one. */
void learn_conventions(Lexicon *lexicon);

Verdict judge(Lexicon *lexicon, Properties properties, const char *class_name);
/* Where those say nothing, its name may. */
Verdict judge_object(Lexicon *lexicon, Properties properties, const char *class_name,
                     const char *name);
bool is_conventional_property(Lexicon *lexicon, MapSetting property);

/* Of any of its words. */
Meanings name_meanings(Lexicon *lexicon, const char *name);
/* The same, less what other words take back: "Background walls" are no walls. */
Meanings layer_meanings(Lexicon *lexicon, const char *name);
Meanings inherit_meanings(Meanings own, Meanings group);
/* How surely the name is the start's, from 0 (it is not) to START_MOST_RANK. */
int start_rank(Lexicon *lexicon, const char *name);
enum { START_MOST_RANK = 8 };
