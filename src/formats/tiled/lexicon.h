/* Finds known words in a name. It is split at spaces, marks, digits and capitals, though known
 * words may also run together; letter case and a plural ending do not matter. */
#pragma once

/* A bit for each thing that a word may mean. */
typedef unsigned Meanings;

enum { LETTER_COUNT = 26, MOST_WORDS_OF_A_LETTER = 31 };
enum { RECOLLECTION_COUNT = 256, MOST_RECALLED_BYTES = 35 };

typedef struct {
    const char *letters; /* not ended by a zero; null after the last word */
    int length;
    Meanings meanings;
} KnownWord;

typedef struct {
    Meanings whole; /* 0 unless the name is made of known words and nothing else */
    Meanings any;   /* of any of its words */
    Meanings
        head; /* of the word that says what it is: a "stone wall" is a wall, a "wall torch" not */
} Sense;

typedef struct {
    char name[MOST_RECALLED_BYTES + 1];
    Sense sense;
} Recollection;

/* A map may have many thousands of names, most of them alike. Zeroed, it is empty. */
typedef struct {
    KnownWord words[LETTER_COUNT][MOST_WORDS_OF_A_LETTER + 1]; /* by their first letter */
    Recollection recent[RECOLLECTION_COUNT];                   /* by a hash of the name */
} Lexicon;

/* `words` are in lower case and the singular, with a space after each. They are not copied. */
void lexicon_add(Lexicon *lexicon, const char *words, Meanings meanings);
Sense lexicon_read(Lexicon *lexicon, const char *name);
