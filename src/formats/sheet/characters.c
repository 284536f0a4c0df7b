/* Several characters in one file are told apart by the unknown words in their clips' names:
 * "blue_walk" and "red_walk". Such words name a character only if it can stand and walk, so that
 * "idle_bored" beside "idle" and "walk" stays one more clip of the same figure. */
#include "cast.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { STANDS = 1, WALKS = 2 };

static unsigned abilities(const Art *art, const char *owner)
{
    unsigned found = 0;
    for (int i = 0; i < art->reel_count; i++) {
        const Meaning *meaning = &art->reels[i].meaning;
        if (strcmp(meaning->owner, owner) == 0)
            found |= (meaning->motion == MOTION_IDLE ? STANDS : 0) |
                     (meaning->motion == MOTION_WALK ? WALKS : 0);
    }
    return found;
}

/* Those that can do the most that any can. */
static void list_characters(Draft *draft, const Art *art, TextList *characters)
{
    unsigned most = STANDS;
    for (int i = 0; i < art->reel_count; i++) {
        const char *owner = art->reels[i].meaning.owner;
        unsigned able = abilities(art, owner);
        if (able > most) {
            text_list_free(characters);
            most = able;
        }
        if (able == most)
            draft_say(draft, characters, "%s", owner);
    }
}

/* The character with the longest name that begins the owner's; -1 if none does. */
static int character_of(const TextList *characters, const char *owner)
{
    int best = -1;
    for (int i = 0; i < characters->count; i++) {
        size_t length = strlen(characters->items[i]);
        if (strncmp(owner, characters->items[i], length) == 0 &&
            (length == 0 || owner[length] == ' ' || owner[length] == '\0') &&
            (best < 0 || length > strlen(characters->items[best])))
            best = i;
    }
    return best;
}

static void squeeze(const char *text, char *letters)
{
    int length = 0;
    for (const unsigned char *at = (const unsigned char *)text; *at && length < NAME_SIZE - 1; at++)
        if (isalnum(*at) || *at >= 0x80)
            letters[length++] = (char)tolower(*at);
    letters[length] = '\0';
}

/* By its number from 1, its name, or a part of its name; -1 if there is none such. */
static int find_character(const TextList *characters, const char *text)
{
    int number, partly = -1;
    Error ignored;
    if (text_to_int(text, 1, characters->count, &number, &ignored))
        return number - 1;
    char wanted[NAME_SIZE], name[NAME_SIZE];
    squeeze(text, wanted);
    for (int i = 0; i < characters->count; i++) {
        squeeze(characters->items[i], name);
        if (strcmp(name, wanted) == 0)
            return i;
        if (partly < 0 && strstr(name, wanted))
            partly = i;
    }
    return partly;
}

static int first_character(const TextList *characters)
{
    int unnamed = character_of(characters, "");
    return unnamed < 0 ? 0 : unnamed;
}

static void keep_character(Art *art, const TextList *characters, int chosen)
{
    for (int i = 0; i < art->reel_count; i++) {
        Reel *reel = &art->reels[i];
        int owner = character_of(characters, reel->meaning.owner);
        if (owner != chosen && (owner >= 0 || characters->count > 1))
            reel->views = 0;
        /* Its own name casts no doubt on a clip, and a stranger's does. */
        if (strcmp(reel->meaning.owner, characters->items[chosen]) != 0)
            reel->meaning.doubt += 10;
    }
}

static bool pick(Draft *draft, Art *art, const TextList *characters, Error *error)
{
    const char *wanted = art->options.character;
    int chosen = wanted ? find_character(characters, wanted) : first_character(characters);
    if (chosen < 0 && characters->count > 1)
        return FAIL(error,
                    "has no character '%.60s'; give a number from 1 to %d, or a name such "
                    "as '%s'",
                    wanted, characters->count, characters->items[1]);
    if (characters->count == 0)
        return true;
    keep_character(art, characters, chosen < 0 ? 0 : chosen);
    if (characters->count > 1 && !wanted)
        draft_say(draft, &art->reel_guesses, "character %d of %d (--character)", chosen + 1,
                  characters->count);
    for (int i = 0; art == draft->arts && characters->count > 1 && i < characters->count; i++)
        draft_say(draft, &draft->sheet->characters, "%s", characters->items[i]);
    return true;
}

bool art_pick_character(Draft *draft, Art *art, Error *error)
{
    TextList characters = {0};
    list_characters(draft, art, &characters);
    bool done = pick(draft, art, &characters, error);
    text_list_free(&characters);
    return done;
}
