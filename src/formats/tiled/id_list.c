#include "id_list.h"

#include <string.h>

enum { MOST_DIGITS = 10, SHOWN_LENGTH = 12 };

static bool is_space(char character)
{
    return (unsigned char)character <= ' ';
}

static const char *skip_space(const char *next, const char *end)
{
    while (next < end && is_space(*next))
        next++;
    return next;
}

IdList id_list_of(Bytes text)
{
    return (IdList){skip_space(text.data, text.data + text.size), text.data + text.size};
}

/* Reads a number, in any form, and what parts it from the next. */
static bool take_one(IdList *list, uint32_t *id)
{
    const char *next = list->next, *end = list->end;
    /* Some programs write an id with its highest flag as a negative number. */
    bool negative = next < end && *next == '-';
    const char *first = next += negative;
    uint64_t value = 0;
    for (; next < end && (unsigned)(*next - '0') < 10; next++)
        value = value * 10 + (unsigned)(*next - '0');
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

/* Nearly all are a few digits and a comma. The lengths of numbers cannot be foreseen, so this has
 * no branch that depends on them. It stops before anything else. */
static int take_plain(IdList *list, uint32_t *ids, int count)
{
    const char *next = list->next, *end = list->end;
    uint64_t value = 0, in_number = 0; /* all ones after a digit */
    ptrdiff_t taken = 0;
    for (; next < end && taken < count; next++) {
        uint64_t digit = (uint64_t)(unsigned char)*next - '0';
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
    while (next > list->next && (unsigned)(next[-1] - '0') < 10)
        next--;
    list->next = skip_space(next, end);
    return (int)taken;
}

int id_list_take(IdList *list, uint32_t *ids, int count)
{
    int taken = 0;
    while ((taken += take_plain(list, ids + taken, count - taken)) < count &&
           take_one(list, &ids[taken]))
        taken++;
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
