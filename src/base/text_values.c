#include "gambol/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Reads a decimal number and the spaces around it. strtod alone would take "0x40" for 64. */
static bool take_number(const char **text, double *number)
{
    char digits[64];
    const char *start = *text + strspn(*text, " \t");
    size_t length = strspn(start, "+-.0123456789eE");
    if (length == 0 || length >= sizeof digits)
        return false;
    memcpy(digits, start, length);
    digits[length] = '\0';
    char *end;
    *number = strtod(digits, &end);
    *text = start + length + strspn(start + length, " \t");
    return *end == '\0';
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
    if (!take_number(&rest, &value) || *rest || !is_whole_within(value, low, high))
        return FAIL(error, "'%.60s' is not a whole number from %d to %d", text, low, high);
    *number = (int)value;
    return true;
}

bool text_to_size(const char *text, int most, Size *size, Error *error)
{
    const char *rest = text;
    double w, h;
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
    *rgb = (uint32_t)strtoul(digits, NULL, 16);
    return true;
}

bool text_to_switch(const char *text, bool *on, Error *error)
{
    static const char *const names[] = {"off", "on", "false", "true", "no", "yes", "0", "1", NULL};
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
