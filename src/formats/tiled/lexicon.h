/* Finds known words in a name. It is split at spaces, marks, digits and capitals, though known
 * words may also run together; letter case and a plural ending do not matter. */
#pragma once

/* A bit for each thing that a word may mean. */
typedef unsigned Meanings;

enum { LETTER_COUNT = 26, MOST_WORDS_OF_A_LETTER = 31 };

typedef struct {
    const char *letters; /* not ended by a zero; null after the last word */
    int length;
    Meanings meanings;
} KnownWord;

/* Words by their first letter, since a map may have many thousands of names. Zeroed, it is empty.
 */
typedef struct {
    KnownWord words[LETTER_COUNT][MOST_WORDS_OF_A_LETTER + 1];
} Lexicon;

typedef struct {
    Meanings whole; /* 0 unless the name is made of known words and nothing else */
    Meanings any;   /* of any of its words */
    Meanings
        head; /* of the word that says what it is: a "stone wall" is a wall, a "wall torch" not */
} Sense;

/* `words` are in lower case and the singular, with a space after each. They are not copied. */
void lexicon_add(Lexicon *lexicon, const char *words, Meanings meanings);
Sense lexicon_read(const Lexicon *lexicon, const char *name);
