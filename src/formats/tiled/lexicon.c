#include "lexicon.h"

#include <assert.h>
#include <stdint.h>
#include <string.h>

enum { MOST_LETTERS = 63, MOST_BYTES = 255, CASE_BIT = 'a' - 'A' };

/* A name's letters in lower case, and a bit for each place where a word starts or ends. */
typedef struct {
    char letters[MOST_LETTERS + 1];
    int length;
    uint64_t breaks;
    bool is_cut;
} Words;

/* For each place in a name, the meanings of known words that end there. */
typedef struct {
    Meanings whole; /* of words that run without a gap from the start */
    Meanings last;  /* of words that stand apart in the name */
} Ending;

void lexicon_add(Lexicon *lexicon, const char *words, Meanings meanings)
{
    for (const char *word = words, *end; (end = strchr(word, ' ')); word = end + 1) {
        KnownWord *known = lexicon->words[*word - 'a'];
        int count = 0;
        while (known[count].letters)
            count++;
        assert(count < MOST_WORDS_OF_A_LETTER);
        known[count] = (KnownWord){word, (int)(end - word), meanings};
    }
}

static bool is_lower(unsigned character)
{
    return character - 'a' < LETTER_COUNT;
}

static bool is_upper(unsigned character)
{
    return character - 'A' < LETTER_COUNT;
}

static bool is_no_break_space(const unsigned char *text)
{
    return text[0] == 0xc2 && text[1] == 0xa0;
}

static bool is_letter(const unsigned char *text)
{
    return is_lower(*text | CASE_BIT) || (*text >= 0x80 && !is_no_break_space(text));
}

static void split(const char *name, Words *words)
{
    const unsigned char *first = (const unsigned char *)name, *next = first;
    uint64_t breaks = 1;
    int length = 0;
    for (; *next && length < MOST_LETTERS && next - first < MOST_BYTES; next++) {
        if (is_no_break_space(next))
            next++;
        else if (is_letter(next))
            words->letters[length++] = (char)(is_upper(*next) ? *next | CASE_BIT : *next);
        if (!is_letter(next + 1) || (is_upper(next[1]) && (is_lower(*next) || is_lower(next[2]))))
            breaks |= (uint64_t)1 << length;
    }
    words->length = length;
    words->breaks = breaks;
    words->is_cut = *next != '\0';
}

/* A bit for each length at which the word, or its plural, ends if it starts the letters. */
static uint64_t match(const char *letters, const KnownWord *word)
{
    int last = word->length - 1;
    for (int i = 1; i < last; i++)
        if (letters[i] != word->letters[i])
            return 0;
    if (word->letters[last] == 'y' && strncmp(letters + last, "ies", 3) == 0)
        return (uint64_t)1 << (last + 3);
    if (letters[last] != word->letters[last])
        return 0;
    const char *rest = letters + word->length;
    bool plural = rest[0] == 's', long_plural = rest[0] == 'e' && rest[1] == 's';
    return (uint64_t)(1 | plural << 1 | long_plural << 2) << word->length;
}

/* Where two words end together, the one that starts first counts: "semi solid" is not "solid". */
static void read_word(const Words *words, int start, const KnownWord *word, Ending *endings)
{
    uint64_t ends = match(words->letters + start, word);
    for (int end = start; ends; end++, ends >>= 1) {
        if (!(ends & 1))
            continue;
        if ((start == 0 || endings[start].whole) && !endings[end].whole)
            endings[end].whole = endings[start].whole | word->meanings;
        if ((words->breaks >> start & words->breaks >> end & 1) && !endings[end].last)
            endings[end].last = word->meanings;
    }
}

static Sense read_name(const Lexicon *lexicon, const char *name)
{
    Words words = {};
    split(name, &words);
    Ending endings[MOST_LETTERS + 1];
    memset(endings, 0, (size_t)(words.length + 1) * sizeof *endings);
    Meanings any = 0;
    for (int start = 0; start < words.length; start++) {
        unsigned char first = (unsigned char)words.letters[start];
        any |= endings[start].last;
        if ((!(words.breaks >> start & 1) && !endings[start].whole) || !is_lower(first))
            continue;
        for (const KnownWord *word = lexicon->words[first - 'a']; word->letters; word++)
            if (word->letters[1] == words.letters[start + 1])
                read_word(&words, start, word, endings);
    }
    Ending end = endings[words.length];
    return (Sense){words.is_cut ? 0 : end.whole, any | end.last | end.whole,
                   end.whole ? end.whole : end.last};
}

Sense lexicon_read(Lexicon *lexicon, const char *name)
{
    size_t length = *name ? strnlen(name, MOST_RECALLED_BYTES + 1) : 0;
    if (length == 0 || length > MOST_RECALLED_BYTES)
        return length > 0 ? read_name(lexicon, name) : (Sense){};
    size_t hash = length + 7 * (size_t)name[0] + 31 * (size_t)name[length / 2] +
                  127 * (size_t)name[length - 1];
    Recollection *known = &lexicon->recent[hash % RECOLLECTION_COUNT];
    if (memcmp(known->name, name, length + 1) != 0) {
        memcpy(known->name, name, length + 1);
        known->sense = read_name(lexicon, name);
    }
    return known->sense;
}
