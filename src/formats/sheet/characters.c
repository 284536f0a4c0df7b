/* Several characters in one file are told apart by the unknown words in their clips' names:
 * "blue_walk" and "red_walk". Such words name a character only if it can stand and walk, so that
 * "idle_bored" beside "idle" and "walk" stays one more clip of the same figure. */
#include "cast.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { STANDS = 1, WALKS = 2 };

typedef struct {
    TextList names;
    NameIndex numbers;
} Characters;

static unsigned ability_of(const Reel *reel)
{
    return (reel->meaning.motion == MOTION_IDLE ? STANDS : 0) |
           (reel->meaning.motion == MOTION_WALK ? WALKS : 0);
}

/* Those that can do the most that any can. Returns false if memory is short. */
static bool list_characters(const Art *art, Characters *characters)
{
    NameIndex first_reels = {};
    uint8_t abilities[MOST_REELS] = {}; /* at each owner's first reel */
    unsigned most = STANDS;
    bool done = true;
    for (int i = 0; done && i < art->reel_count; i++) {
        int first = name_index_add(&first_reels, art->reels[i].meaning.owner, i);
        done = first != NOT_INDEXED;
        if (done && (abilities[first] |= ability_of(&art->reels[i])) > most)
            most = abilities[first];
    }
    name_index_free(&first_reels);
    for (int i = 0; done && i < art->reel_count; i++) {
        const char *owner = art->reels[i].meaning.owner;
        done = abilities[i] != most || (name_index_add(&characters->numbers, owner,
                                                       characters->names.count) != NOT_INDEXED &&
                                        text_list_append(&characters->names, owner));
    }
    return done;
}

/* The character with the longest name that begins the owner's; -1 if none does. */
static int character_of(const Characters *characters, const char *owner)
{
    char words[NAME_SIZE];
    snprintf(words, sizeof words, "%s", owner);
    int number;
    while ((number = name_index_find(&characters->numbers, words)) == NOT_INDEXED && *words) {
        char *last_space = strrchr(words, ' ');
        *(last_space ? last_space : words) = '\0';
    }
    return number;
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

static int first_character(const Characters *characters)
{
    int unnamed = character_of(characters, "");
    return unnamed < 0 ? 0 : unnamed;
}

static void keep_character(Art *art, const Characters *characters, int chosen)
{
    for (int i = 0; i < art->reel_count; i++) {
        Reel *reel = &art->reels[i];
        int owner = character_of(characters, reel->meaning.owner);
        if (owner != chosen && (owner >= 0 || characters->names.count > 1))
            reel->views = 0;
        /* Its own name casts no doubt on a clip, and a stranger's does. */
        if (strcmp(reel->meaning.owner, characters->names.items[chosen]) != 0)
            reel->meaning.doubt += 10;
    }
}

static bool pick(Draft *draft, Art *art, const Characters *characters, Error *error)
{
    const TextList *names = &characters->names;
    const char *wanted = art->options.character;
    int chosen = wanted ? find_character(names, wanted) : first_character(characters);
    if (chosen < 0 && names->count > 1)
        return FAIL(error,
                    "has no character '%.60s'; give a number from 1 to %d, or a name such "
                    "as '%s'",
                    wanted, names->count, names->items[1]);
    if (names->count == 0)
        return true;
    keep_character(art, characters, chosen < 0 ? 0 : chosen);
    if (names->count > 1 && !wanted)
        draft_say(draft, &art->reel_guesses, "character %d of %d (--character)", chosen + 1,
                  names->count);
    for (int i = 0; art == draft->arts && names->count > 1 && i < names->count; i++)
        draft->short_of_memory |= !text_list_append(&draft->sheet->characters, names->items[i]);
    return true;
}

bool art_pick_character(Draft *draft, Art *art, Error *error)
{
    Characters characters = {};
    bool done = list_characters(art, &characters) ? pick(draft, art, &characters, error)
                                                  : FAIL_NO_MEMORY(error);
    text_list_free(&characters.names);
    name_index_free(&characters.numbers);
    return done;
}
