#include "base64.h"

#include <string.h>

/* Each digit's value plus one, so that 0 is no digit. */
#define RUN_2(first, value) [first] = (value) + 1, (value) + 2
#define RUN_8(first, value)                                                                        \
    RUN_2(first, value), (value) + 3, (value) + 4, (value) + 5, (value) + 6, (value) + 7,          \
        (value) + 8
#define RUN_26(first, value)                                                                       \
    RUN_8(first, value), RUN_8((first) + 8, (value) + 8), RUN_8((first) + 16, (value) + 16),       \
        RUN_2((first) + 24, (value) + 24)
static const uint8_t digits[256] = {RUN_26('A', 0), RUN_26('a', 26), RUN_8('0', 52),
                                    RUN_2('8', 60), ['+'] = 63,      ['/'] = 64};

typedef struct {
    const uint8_t *next, *end;
    uint8_t *out;
} Decoder;

static uint32_t digit_value(uint8_t character)
{
    return (uint32_t)digits[character] - 1;
}

/* Takes groups of four digits for as long as nothing else comes between them. */
static void take_groups(Decoder *decoder)
{
    const uint8_t *next = decoder->next, *end = decoder->end;
    uint8_t *out = decoder->out;
    for (; end - next >= 4; next += 4, out += 3) {
        uint32_t bits = digit_value(next[0]) << 18 | digit_value(next[1]) << 12 |
                        digit_value(next[2]) << 6 | digit_value(next[3]);
        if (bits >> 24)
            break;
        out[0] = (uint8_t)(bits >> 16);
        out[1] = (uint8_t)(bits >> 8);
        out[2] = (uint8_t)bits;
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
        if (digits[character])
            bits |= digit_value(character) << (18 - 6 * count++);
        else if (character == '\\' && decoder->next < decoder->end)
            decoder->next += *decoder->next != '/';
        else if (!character || !strchr("= \t\r\n", character))
            return FAIL(error, "the data is not base64: it holds '%c'", character);
    }
    for (int i = 1; i < count; i++)
        *decoder->out++ = (uint8_t)(bits >> (24 - 8 * i));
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
