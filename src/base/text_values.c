#include "gambol/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_EXACT_DIGITS = 15 };

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static const char *skip_spaces(const char *text)
{
    while (*text == ' ' || *text == '\t')
        text++;
    return text;
}

/* One exact division gives what strtod would, in a tenth of its time. */
int text_to_plain_number(const char *text, double *number)
{
    bool negative = *text == '-';
    const char *first = text + negative, *next = first;
    uint64_t digits = 0, scale = 1;
    int decimals = 0;
    while (is_digit(*next))
        digits = digits * 10 + (uint64_t)(*next++ - '0');
    ptrdiff_t count = next - first;
    if (*next == '.')
        for (next++; is_digit(*next); decimals++, scale *= 10)
            digits = digits * 10 + (uint64_t)(*next++ - '0');
    if (*next || count + decimals == 0 || count + decimals > MOST_EXACT_DIGITS)
        return -1;
    double size =
        decimals > 0 ? (double)(int64_t)digits / (double)(int64_t)scale : (double)(int64_t)digits;
    *number = negative ? -size : size;
    return decimals;
}

/* strtod alone would take "0x40" for 64. */
static const char *take_any_number(const char *start, double *number)
{
    char digits[64], *end;
    size_t length = strspn(start, "+-.0123456789eE");
    if (length == 0 || length >= sizeof digits)
        return nullptr;
    memcpy(digits, start, length);
    digits[length] = '\0';
    *number = strtod(digits, &end);
    return *end ? nullptr : start + length;
}

/* Reads a decimal number and the spaces around it. */
static bool take_number(const char **text, double *number)
{
    const char *start = skip_spaces(*text);
    const char *end = text_to_plain_number(start, number) >= 0 ? start + strlen(start)
                                                               : take_any_number(start, number);
    if (!end)
        return false;
    *text = skip_spaces(end);
    return true;
}

bool text_may_be_thousands(const char *text)
{
    text = skip_spaces(text);
    text += *text == '-' || *text == '+';
    int before = 0, after = 0;
    while (is_digit(text[before]))
        before++;
    while (text[before] == '.' && is_digit(text[before + 1 + after]))
        after++;
    return after == 3 && before >= 1 && before <= 3 && *text != '0';
}

static bool take_one_of(const char **text, const char *characters)
{
    if (!**text || !strchr(characters, **text))
        return false;
    ++*text;
    return true;
}

static bool is_whole_within(double number, double low, double high)
{
    return number >= low && number <= high && number == floor(number);
}

bool text_to_number(const char *text, double low, double high, double *number, Error *error)
{
    const char *rest = text;
    double value;
    bool read = take_number(&rest, &value);
    if (read && *rest == ',')
        return FAIL(error, "'%.60s' is not a number; write decimals with a point", text);
    if (!read || *rest || value < low || value > high)
        return FAIL(error, "'%.60s' is not a number from %g to %g", text, low, high);
    *number = value;
    return true;
}

bool text_to_int(const char *text, int low, int high, int *number, Error *error)
{
    const char *rest = text;
    double value;
    if (text_may_be_thousands(text))
        return FAIL(error, "'%.60s' " THOUSANDS_FAULT, text);
    if (!take_number(&rest, &value) || *rest || !is_whole_within(value, low, high))
        return FAIL(error, "'%.60s' is not a whole number from %d to %d", text, low, high);
    *number = (int)value;
    return true;
}

bool text_to_size(const char *text, int most, Size *size, Error *error)
{
    const char *rest = text, *times = strpbrk(text, "xX");
    double w, h;
    if (text_may_be_thousands(text) || (times && text_may_be_thousands(times + 1)))
        return FAIL(error, "'%.60s' " THOUSANDS_FAULT, text);
    if (!take_number(&rest, &w) || !take_one_of(&rest, "xX") || !take_number(&rest, &h) || *rest ||
        !is_whole_within(w, 1, most) || !is_whole_within(h, 1, most))
        return FAIL(error, "'%.60s' is not a size: write WxH, each from 1 to %d", text, most);
    *size = (Size){(int)w, (int)h};
    return true;
}

bool text_to_numbers(const char *text, int count, double most, double *numbers, Error *error)
{
    const char *rest = text;
    bool good = true;
    for (int i = 0; good && i < count; i++)
        good = (i == 0 || take_one_of(&rest, ",")) && take_number(&rest, &numbers[i]) &&
               fabs(numbers[i]) <= most;
    if (!good || *rest)
        return FAIL(error, "'%.60s' is not %d numbers up to %.0f with commas between them", text,
                    count, most);
    return true;
}

bool text_to_colour(const char *text, uint32_t *rgb, Error *error)
{
    const char *digits = text + (*text == '#');
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6)
        return FAIL(error, "'%.60s' is not a colour: write RRGGBB, as in ff8800", text);
    *rgb = (uint32_t)strtoul(digits, nullptr, 16);
    return true;
}

bool text_to_switch(const char *text, bool *on, Error *error)
{
    static const char *const names[] = {"off", "on", "false", "true", "no",
                                        "yes", "0",  "1",     nullptr};
    int choice;
    if (!text_to_choice(text, names, &choice, error))
        return FAIL(error, "'%.60s' is neither on nor off", text);
    *on = choice % 2 == 1;
    return true;
}

bool text_to_choice(const char *text, const char *const *names, int *choice, Error *error)
{
    for (int i = 0; names[i]; i++) {
        if (text_equal(text, names[i])) {
            *choice = i;
            return true;
        }
    }
    char list[512] = "";
    for (int i = 0; names[i]; i++) {
        size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s", i ? ", " : "", names[i]);
    }
    return FAIL(error, "'%.60s' is not one of %s", text, list);
}
