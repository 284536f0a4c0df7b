#include "conventions.h"

#include "gambol/array.h"
#include "gambol/text.h"

#include <ctype.h>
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

enum { MOST_LETTERS = 63 };

/* A name's letters in lower case, and a bit for each place where a word starts or ends. */
typedef struct {
    char letters[MOST_LETTERS + 1];
    int length;
    uint64_t breaks;
    bool is_cut;
} Words;

static bool is_no_break_space(const unsigned char *text)
{
    return text[0] == 0xc2 && text[1] == 0xa0;
}

static bool is_letter(const unsigned char *text)
{
    return isalpha(*text) || (*text >= 0x80 && !is_no_break_space(text));
}

static Words split(const char *name)
{
    Words words = {.breaks = 1};
    const unsigned char *next = (const unsigned char *)name;
    for (; *next && words.length < MOST_LETTERS; next++) {
        if (is_no_break_space(next))
            next++;
        else if (is_letter(next))
            words.letters[words.length++] = (char)tolower(*next);
        if (!is_letter(next + 1) || (isupper(next[1]) && (islower(*next) || islower(next[2]))))
            words.breaks |= (uint64_t)1 << words.length;
    }
    words.is_cut = *next != '\0';
    return words;
}

/* A bit for each length at which the word, or its plural, ends if it starts the letters. */
static uint64_t match(const char *letters, const char *word, size_t length)
{
    if (strncmp(letters, word, length - 1) != 0)
        return 0;
    if (word[length - 1] == 'y' && strncmp(letters + length - 1, "ies", 3) == 0)
        return (uint64_t)1 << (length + 2);
    if (letters[length - 1] != word[length - 1])
        return 0;
    bool plural = letters[length] == 's', long_plural = strncmp(letters + length, "es", 2) == 0;
    return (uint64_t)(1 | plural << 1 | long_plural << 2) << length;
}

/* For each place in a name, the meanings of known words that end there. */
typedef struct {
    Meanings whole[MOST_LETTERS + 1]; /* of words that run without a gap from the start */
    Meanings last[MOST_LETTERS + 1];  /* of words that stand apart in the name */
} Reading;

static void read_word(const Words *words, int start, Meanings meanings, uint64_t ends,
                      Reading *reading)
{
    for (int end = start; ends; end++, ends >>= 1) {
        if ((ends & 1) && (start == 0 || reading->whole[start]) && !reading->whole[end])
            reading->whole[end] = reading->whole[start] | meanings;
        if ((ends & 1) && (words->breaks >> start & words->breaks >> end & 1) &&
            !reading->last[end])
            reading->last[end] = meanings;
    }
}

/* Where two words end together, the one that starts first counts: "semi solid" is not "solid". */
static Reading read_words(const Words *words)
{
    Reading reading = {{0}, {0}};
    for (int start = 0; start < words->length; start++) {
        if (!(words->breaks >> start & 1) && !reading.whole[start])
            continue;
        for (int i = 0; i < COUNT_OF(conventions); i++)
            for (const char *word = conventions[i].words, *end; (end = strchr(word, ' '));
                 word = end + 1)
                if (*word == words->letters[start])
                    read_word(words, start, conventions[i].meanings,
                              match(words->letters + start, word, (size_t)(end - word)), &reading);
    }
    return reading;
}

/* 0 unless the name is made of known words and nothing else. */
static Meanings whole_meanings(const char *name)
{
    Words words = split(name);
    return words.is_cut || words.length == 0 ? 0 : read_words(&words).whole[words.length];
}

Meanings name_meanings(const char *name)
{
    Words words = split(name);
    if (words.length == 0)
        return 0;
    Reading reading = read_words(&words);
    Meanings meanings = reading.whole[words.length];
    for (int end = 1; end <= words.length; end++)
        meanings |= reading.last[end];
    return meanings;
}

/* Of the word that says what a thing is: a "stone wall" is a wall, and a "wall torch" is not. */
static Meanings class_meanings(const char *name)
{
    Words words = split(name);
    if (words.length == 0)
        return 0;
    Reading reading = read_words(&words);
    Meanings whole = reading.whole[words.length];
    return whole ? whole : reading.last[words.length];
}

static const Meanings felt =
    MEANS_SOLID | MEANS_WALL | MEANS_GROUND | MEANS_PLATFORM | MEANS_ONE_WAY | MEANS_LADDER;

Meanings layer_meanings(const char *name)
{
    Meanings meanings = name_meanings(name);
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

static Stance property_stance(const char *name, const char *value)
{
    const char *member = strrchr(name, '.');
    name = member ? member + 1 : name;
    if (text_equal(name, BODY_PROPERTY))
        return text_equal(value, FIXED_BODY) ? STANCE_SOLID : STANCE_UNSAID;
    Meanings meanings = whole_meanings(name);
    if (!(meanings & (felt | MEANS_OPEN | MEANS_KIND)))
        return STANCE_UNSAID;
    char trimmed[16];
    snprintf(trimmed, sizeof trimmed, "%s", value);
    /* Before properties had types, an empty one was the way to set a flag. */
    bool is_true = true;
    Error error;
    if (*text_trim(trimmed) && !text_to_switch(text_trim(trimmed), &is_true, &error))
        return stance_of(class_meanings(value), true);
    /* Most things are no sensors, and that does not make them solid. */
    bool says_little = meanings & MEANS_KIND || (!is_true && strcasestr(name, "sensor"));
    return says_little ? STANCE_UNSAID : stance_of(meanings, is_true);
}

Verdict judge(json_t *properties, const char *class_name)
{
    Verdict verdict = {stance_of(class_meanings(class_name), true), "class", class_name};
    const char *name;
    json_t *value;
    json_object_foreach (properties, name, value) {
        Stance stance =
            property_stance(name, json_is_string(value) ? json_string_value(value) : "");
        /* A property that says "no" is more exact than a class. */
        bool overrules =
            stance == STANCE_OPEN && verdict.stance == STANCE_SOLID && verdict.word == class_name;
        if (stance > verdict.stance || overrules)
            verdict = (Verdict){stance, "property", name};
    }
    return verdict;
}

Verdict judge_name(const char *name)
{
    return (Verdict){stance_of(whole_meanings(name), true), "name", name};
}

bool is_conventional_property(const char *name, const char *value)
{
    return (whole_meanings(name) & (felt | MEANS_OPEN)) ||
           property_stance(name, value ? value : "") != STANCE_UNSAID;
}

int start_rank(const char *name)
{
    Meanings meanings = whole_meanings(name), core = MEANS_PLAYER | MEANS_START | MEANS_SPAWN;
    if (!(meanings & core) || (meanings & ~(core | MEANS_FILLER)))
        return 0;
    int rank = meanings & MEANS_START ? 4 : 2;
    if (meanings & MEANS_PLAYER)
        rank = meanings & (MEANS_START | MEANS_SPAWN) ? START_MOST_RANK : 6;
    bool is_a_later_one = strpbrk(name, "23456789");
    return rank - is_a_later_one;
}
