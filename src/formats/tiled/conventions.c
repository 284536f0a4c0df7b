#include "conventions.h"

#include "gambol/array.h"
#include "gambol/text.h"

#include <string.h>

typedef struct {
    Meanings meanings;
    const char *words; /* in the singular, with a space after each */
} Convention;

static const Convention conventions[] = {
    {MEANS_SOLID, "collision collide collider collidable collideable colision solid blocking "
                  "blocked blocker impassable unwalkable "},
    {MEANS_WALL, "wall obstacle barrier boundary "},
    {MEANS_GROUND, "ground terrain "},
    {MEANS_GROUND | MEANS_FROM_TOP, "floor "},
    {MEANS_PLATFORM, "platform "},
    {MEANS_ONE_WAY, "oneway jumpthrough jumpthru dropthrough passthrough semisolid "},
    {MEANS_LADDER, "ladder climb climbable climbing "},
    {MEANS_OPEN, "passable walkable sensor "},
    {MEANS_NOT, "no non not "},
    {MEANS_OVERHEAD, "above overhead over overlay canopy "},
    {MEANS_SCENERY | MEANS_BEHIND, "background backdrop bg "},
    {MEANS_SCENERY, "foreground fg decoration decor deco detail shadow "},
    {MEANS_PIECES, "coin gem item pickup collectible collectable enemy trigger zone location "},
    {MEANS_MOVING, "moving movement "},
    {MEANS_PLAYER, "player hero "},
    {MEANS_START, "start starting "},
    {MEANS_SPAWN, "spawn spawner "},
    {MEANS_KIND, "type kind class "},
    {MEANS_FROM_SIDE, "sky cloud parallax spike slope gravity jump "},
    {MEANS_FROM_TOP, "road path house building roof furniture fence npc "},
    {MEANS_FILLER, "is has can ge tile layer object map level main point position pos character "
                   "the top bottom left right middle body shape box block "},
};

/* Engines with physics mark what is solid with this property and value. */
#define BODY_PROPERTY "bodytype"
#define FIXED_BODY "static"

void learn_conventions(Lexicon *lexicon)
{
    for (int i = 0; i < COUNT_OF(conventions); i++)
        lexicon_add(lexicon, conventions[i].words, conventions[i].meanings);
}

Meanings name_meanings(Lexicon *lexicon, const char *name)
{
    return lexicon_read(lexicon, name).any;
}

static const Meanings felt =
    MEANS_SOLID | MEANS_WALL | MEANS_GROUND | MEANS_PLATFORM | MEANS_ONE_WAY | MEANS_LADDER;

Meanings layer_meanings(Lexicon *lexicon, const char *name)
{
    Meanings meanings = name_meanings(lexicon, name);
    if (meanings & (MEANS_NOT | MEANS_OPEN | MEANS_PIECES))
        return meanings & ~felt;
    if (meanings & (MEANS_SCENERY | MEANS_OVERHEAD))
        meanings &= ~(Meanings)(MEANS_WALL | MEANS_GROUND | MEANS_PLATFORM);
    return meanings & felt ? meanings & ~(Meanings)MEANS_SCENERY : meanings;
}

Meanings inherit_meanings(Meanings own, Meanings group)
{
    const Meanings roles = felt | MEANS_SCENERY | MEANS_PIECES | MEANS_NOT;
    return own | (group & MEANS_OVERHEAD) | (own & roles ? 0 : group & roles);
}

static Stance stance_of(Meanings meanings, bool is_true)
{
    if (meanings & ~(felt | MEANS_OPEN | MEANS_NOT | MEANS_MOVING | MEANS_KIND | MEANS_FILLER))
        return STANCE_UNSAID;
    bool denied = meanings & MEANS_NOT;
    if (meanings & (MEANS_LADDER | MEANS_ONE_WAY | MEANS_PLATFORM)) {
        if (is_true == denied)
            return STANCE_UNSAID;
        return meanings & MEANS_LADDER ? STANCE_LADDER : STANCE_ONE_WAY;
    }
    if (!(meanings & (MEANS_SOLID | MEANS_WALL | MEANS_OPEN)))
        return STANCE_UNSAID;
    if (denied != ((meanings & MEANS_OPEN) != 0))
        return is_true ? STANCE_EXEMPT : STANCE_SOLID;
    return is_true ? STANCE_SOLID : STANCE_OPEN;
}

static Stance property_stance(Lexicon *lexicon, MapSetting property)
{
    const char *member = strrchr(property.name, '.'), *value = property.value;
    const char *name = member ? member + 1 : property.name;
    if (text_equal(name, BODY_PROPERTY))
        return text_equal(value, FIXED_BODY) ? STANCE_SOLID : STANCE_UNSAID;
    Meanings meanings = lexicon_read(lexicon, name).whole;
    if (!(meanings & (felt | MEANS_OPEN | MEANS_KIND)))
        return STANCE_UNSAID;
    char trimmed[16] = "";
    memcpy(trimmed, value, strnlen(value, sizeof trimmed - 1));
    /* Before properties had types, an empty one was the way to set a flag. */
    bool is_true = true;
    Error error;
    if (*text_trim(trimmed) && !text_to_switch(text_trim(trimmed), &is_true, &error))
        return stance_of(lexicon_read(lexicon, value).head, true);
    /* Most things are no sensors, and that does not make them solid. */
    bool says_little = meanings & MEANS_KIND || (!is_true && strcasestr(name, "sensor"));
    return says_little ? STANCE_UNSAID : stance_of(meanings, is_true);
}

Verdict judge(Lexicon *lexicon, Properties properties, const char *class_name)
{
    Verdict verdict = {stance_of(lexicon_read(lexicon, class_name).head, true), "class",
                       class_name};
    for (int i = 0; i < properties.count; i++) {
        Stance stance = property_stance(lexicon, properties.items[i]);
        /* A property that says "no" is more exact than a class. */
        bool overrules =
            stance == STANCE_OPEN && verdict.stance == STANCE_SOLID && verdict.word == class_name;
        if (stance > verdict.stance || overrules)
            verdict = (Verdict){stance, "property", properties.items[i].name};
    }
    return verdict;
}

Verdict judge_object(Lexicon *lexicon, Properties properties, const char *class_name,
                     const char *name)
{
    Verdict verdict = judge(lexicon, properties, class_name);
    return verdict.stance != STANCE_UNSAID
               ? verdict
               : (Verdict){stance_of(lexicon_read(lexicon, name).whole, true), "name", name};
}

bool is_conventional_property(Lexicon *lexicon, MapSetting property)
{
    return (lexicon_read(lexicon, property.name).whole & (felt | MEANS_OPEN)) ||
           property_stance(lexicon, property) != STANCE_UNSAID;
}

int start_rank(Lexicon *lexicon, const char *name)
{
    Meanings meanings = lexicon_read(lexicon, name).whole,
             core = MEANS_PLAYER | MEANS_START | MEANS_SPAWN;
    if (!(meanings & core) || (meanings & ~(core | MEANS_FILLER)))
        return 0;
    int rank = meanings & MEANS_START ? 4 : 2;
    if (meanings & MEANS_PLAYER)
        rank = meanings & (MEANS_START | MEANS_SPAWN) ? START_MOST_RANK : 6;
    bool is_a_later_one = strpbrk(name, "23456789");
    return rank - is_a_later_one;
}
