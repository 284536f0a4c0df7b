#include "base64.h"

#include <SDL_endian.h>
#include <string.h>

/* For each of the four places in a group, a digit's bits where they go in the three bytes, and
 * below them a bit for the place, so that 0 is no digit. */
#define DIGIT(value, place) ((uint32_t)(value) << (26 - 6 * (place)) | 1U << (place))
#define RUN_2(first, value, place) [first] = DIGIT(value, place), DIGIT((value) + 1, place)
#define RUN_4(first, value, place)                                                                 \
    RUN_2(first, value, place), RUN_2((first) + 2, (value) + 2, place)
#define RUN_8(first, value, place)                                                                 \
    RUN_4(first, value, place), RUN_4((first) + 4, (value) + 4, place)
#define RUN_10(first, value, place)                                                                \
    RUN_8(first, value, place), RUN_2((first) + 8, (value) + 8, place)
#define RUN_26(first, value, place)                                                                \
    RUN_8(first, value, place), RUN_8((first) + 8, (value) + 8, place),                            \
        RUN_10((first) + 16, (value) + 16, place)
#define DIGITS(place)                                                                              \
    {RUN_26('A', 0, place), RUN_26('a', 26, place), RUN_10('0', 52, place),                        \
     ['+'] = DIGIT(62, place), ['/'] = DIGIT(63, place)}
static const uint32_t digits[4][256] = {DIGITS(0), DIGITS(1), DIGITS(2), DIGITS(3)};
enum { ALL_PLACES = 0xf };

typedef struct {
    const uint8_t *next, *end;
    uint8_t *out;
} Decoder;

/* Takes groups of four digits for as long as nothing else comes between them. */
static void take_groups(Decoder *decoder)
{
    const uint8_t *next = decoder->next, *end = decoder->end;
    uint8_t *out = decoder->out;
    for (; end - next >= 4; next += 4, out += 3) {
        uint32_t bits =
            digits[0][next[0]] | digits[1][next[1]] | digits[2][next[2]] | digits[3][next[3]];
        if ((uint8_t)bits != ALL_PLACES)
            break;
        /* The fourth byte falls on text that has been read. */
        bits = SDL_SwapBE32(bits);
        memcpy(out, &bits, sizeof bits);
    }
    decoder->next = next;
    decoder->out = out;
}

static bool take_broken_group(Decoder *decoder, Error *error)
{
    uint32_t bits = 0;
    int count = 0;
    while (count < 4 && decoder->next < decoder->end) {
        uint8_t character = *decoder->next++;
        if (digits[count][character])
            bits |= digits[count++][character];
        else if (character == '\\' && decoder->next < decoder->end)
            decoder->next += *decoder->next != '/';
        else if (!character || !strchr("= \t\r\n", character))
            return FAIL(error, "the data is not base64: it holds '%c'", character);
    }
    for (int i = 1; i < count; i++)
        *decoder->out++ = (uint8_t)(bits >> (32 - 8 * i));
    return true;
}

bool base64_decode(Bytes *text, Error *error)
{
    if (text->size == 0)
        return true;
    uint8_t *start = (uint8_t *)text->data;
    Decoder decoder = {start, start + text->size, start};
    while (decoder.next < decoder.end) {
        take_groups(&decoder);
        if (!take_broken_group(&decoder, error))
            return false;
    }
    text->size = (size_t)(decoder.out - start);
    return true;
}
