#include "id_list.h"

#include <string.h>

enum { MOST_DIGITS = 10, SHOWN_LENGTH = 12 };
enum { SHORT_DIGITS = 4, STRETCH = 64, IDS_BETWEEN_TRIES = 128 };

static bool is_space(char character)
{
    return (unsigned char)character <= ' ';
}

/* 10 or more if it is no digit. */
static uint8_t digit_at(const char *place)
{
    return (uint8_t)(*place - '0');
}

static const char *skip_space(const char *next, const char *end)
{
    while (next < end && is_space(*next))
        next++;
    return next;
}

IdList id_list_of(Bytes text)
{
    const char *end = text.data + text.size;
    return (IdList){text.data, skip_space(text.data, end), end};
}

/* Reads a number, in any form, and what parts it from the next. */
static bool take_one(IdList *list, uint32_t *id)
{
    const char *next = list->next, *end = list->end;
    /* Some programs write an id with its highest flag as a negative number. */
    bool negative = next < end && *next == '-';
    const char *first = next += negative;
    uint64_t value = 0;
    for (; next < end && digit_at(next) < 10; next++)
        value = value * 10 + digit_at(next);
    if (next == first || next - first > MOST_DIGITS || value > UINT32_MAX)
        return false;
    if (next < end && *next == '.' && !text_may_be_thousands(first))
        next += 1 + strspn(next + 1, "0");
    if (next < end && *next != ',' && !is_space(*next))
        return false;
    *id = negative ? -(uint32_t)value : (uint32_t)value;
    next = skip_space(next, end);
    list->next = next < end && *next == ',' ? skip_space(next + 1, end) : next;
    return true;
}

/* A number that `place` is within has not been taken. */
static void stop_at(IdList *list, const char *place)
{
    while (place > list->next && digit_at(place - 1) < 10)
        place--;
    list->next = skip_space(place, list->end);
}

/* Nearly all are a few digits and a comma. The lengths of numbers cannot be foreseen, so this has
 * no branch that depends on them. It stops before anything else. */
static int take_plain(IdList *list, uint32_t *ids, int count)
{
    const char *next = list->next, *end = list->end;
    uint64_t value = 0, in_number = 0; /* all ones after a digit */
    ptrdiff_t taken = 0;
    for (; next < end && taken < count; next++) {
        uint64_t digit = (uint64_t)(unsigned char)*next - '0'; /* 5% quicker than digit_at */
        uint64_t is_digit = -(uint64_t)(digit < 10);
        /* A comma must follow a number, and a space must not. */
        uint64_t gap = ' ' ^ ((' ' ^ ',') & in_number);
        if ((((unsigned char)*next ^ gap) & ~is_digit) | value >> 32)
            break;
        ids[taken] = (uint32_t)value;
        taken -= (ptrdiff_t)(in_number & ~is_digit);
        value = (value * 10 + digit) & is_digit;
        in_number = is_digit;
    }
    stop_at(list, next);
    return (int)taken;
}

static uint8_t mask_of(bool condition)
{
    return (uint8_t)-condition;
}

/* Finds the number that comes before each byte, and whether the text is a plain list of short ones.
 * No byte waits for another, so the compiler does many at once. */
static bool read_stretch(uint16_t *restrict values, const char *restrict text)
{
    uint8_t is_plain = UINT8_MAX;
    for (int i = 0; i < STRETCH; i++, text++) {
        uint8_t has_1 = mask_of(digit_at(text - 1) < 10);
        uint8_t has_2 = mask_of(digit_at(text - 2) < 10) & has_1;
        uint8_t has_3 = mask_of(digit_at(text - 3) < 10) & has_2;
        uint8_t has_4 = mask_of(digit_at(text - 4) < 10) & has_3;
        uint8_t low = (uint8_t)(digit_at(text - 1) + 10 * (digit_at(text - 2) & has_2));
        uint8_t high = (uint8_t)((digit_at(text - 3) & has_3) + 10 * (digit_at(text - 4) & has_4));
        values[i] = (uint16_t)(low + 100 * high);
        is_plain &= (mask_of(digit_at(text) < 10) & ~has_4) | (mask_of(*text == ',') & has_1) |
                    (mask_of(is_space(*text)) & ~has_1);
    }
    return is_plain;
}

/* About twice as fast as take_plain, where no tile is flipped and no id is past 9999. */
static int take_short(IdList *list, uint32_t *ids, int count)
{
    const char *next = list->next;
    uint16_t values[STRETCH];
    ptrdiff_t taken = 0;
    for (; next - list->start >= SHORT_DIGITS && list->end - next >= STRETCH &&
           count - taken > STRETCH / 2 && read_stretch(values, next);
         next += STRETCH) {
#pragma GCC unroll 16
        for (int i = 0; i < STRETCH; i++) {
            ids[taken] = values[i];
            taken += next[i] == ',';
        }
    }
    stop_at(list, next);
    return (int)taken;
}

int id_list_take(IdList *list, uint32_t *ids, int count)
{
    int taken = 0;
    while (taken < count) {
        taken += take_short(list, ids + taken, count - taken);
        int wanted = count - taken < IDS_BETWEEN_TRIES ? count - taken : IDS_BETWEEN_TRIES;
        int given = take_plain(list, ids + taken, wanted);
        taken += given;
        if (given == wanted)
            continue;
        /* Where not even one was plain, the next are unlikely to be. */
        for (int end = taken + (given ? 1 : wanted); taken < end; taken++)
            if (!take_one(list, &ids[taken]))
                return taken;
    }
    return taken;
}

void id_list_explain(const IdList *list, Error *error)
{
    int length = 1;
    while (length < SHOWN_LENGTH && list->next + length < list->end && list->next[length] != ',' &&
           !is_space(list->next[length]))
        length++;
    error_set(error, "'%.*s' %s", length, list->next,
              text_may_be_thousands(list->next) ? THOUSANDS_FAULT : "is not a tile's number");
}
