#include "gambol/text.h"

#include "gambol/array.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

Lines lines_of(char *text)
{
    Lines lines = {};
    lines.rest = text;
    return lines;
}

char *lines_next(Lines *lines)
{
    char *line = lines->rest;
    if (!*line)
        return nullptr;
    /* A file can hold millions of empty lines, and the call would be most of their time. */
    char *end = *line == '\n' || *line == '\r' ? line : line + strcspn(line, "\r\n");
    lines->rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    lines->number++;
    *end = '\0';
    return line;
}

int text_count_lines(const char *text, size_t size)
{
    int count = 0;
    for (const char *end = text + size; (text = memchr(text, '\n', (size_t)(end - text))); text++)
        count++;
    return count;
}

char *text_trim(char *text)
{
    static const char spaces[] = " \t\r\n";
    text += strspn(text, spaces);
    size_t length = strlen(text);
    while (length > 0 && strchr(spaces, text[length - 1]))
        text[--length] = '\0';
    return text;
}

char *text_next_word(char **rest, const char *separators)
{
    char *word = *rest + strspn(*rest, separators);
    char *end = word + strcspn(word, separators);
    *rest = end + (*end != '\0');
    *end = '\0';
    return *word ? word : nullptr;
}

bool text_starts_with(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

bool text_ends_with(const char *text, const char *end)
{
    size_t length = strlen(text), end_length = strlen(end);
    return length >= end_length && text_equal(text + length - end_length, end);
}

[[gnu::format(printf, 1, 0)]]
static char *format_arguments(const char *format, va_list arguments)
{
    char *text;
    return vasprintf(&text, format, arguments) < 0 ? nullptr : text;
}

char *text_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = format_arguments(format, arguments);
    va_end(arguments);
    return text;
}

/* The length of the printable UTF-8 character here, or 0. */
static int printable_length(const unsigned char *text)
{
    if (text[0] < 0x80)
        return text[0] >= ' ' && text[0] != 0x7f;
    if (text[0] < 0xc2 || text[0] > 0xf4)
        return 0;
    int length = 2 + (text[0] >= 0xe0) + (text[0] >= 0xf0);
    uint32_t code = text[0] & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        if ((text[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3fU);
    }
    static const uint32_t lowest[] = {[2] = 0xa0, [3] = 0x800, [4] = 0x10000};
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    /* These break the line, or turn the text after them round. */
    bool steers = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return code >= lowest[length] && code <= 0x10ffff && !surrogate && !steers ? length : 0;
}

void text_make_printable(char *text)
{
    while (*text) {
        int length = printable_length((const unsigned char *)text);
        if (length == 0)
            *text++ = '?';
        text += length;
    }
}

bool text_list_append(TextList *list, const char *text)
{
    char *copy = strdup(text), **slot = copy ? ARRAY_APPEND(list->items, list->count) : nullptr;
    if (slot)
        *slot = copy;
    else
        free(copy);
    return slot != nullptr;
}

bool text_list_add(TextList *list, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = format_arguments(format, arguments);
    va_end(arguments);
    bool is_there = false;
    for (int i = 0; text && !is_there && i < list->count; i++)
        is_there = strcmp(list->items[i], text) == 0;
    bool done = is_there || (text && text_list_append(list, text));
    free(text);
    return done;
}

void text_list_free(TextList *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (TextList){};
}

bool text_check_version(const char *text, int newest, Error *error)
{
    int version;
    if (!text_to_int(text, 1, 1'000'000, &version, error))
        return FAIL_IN(error, "version");
    return version <= newest ||
           FAIL(error, "version %d needs a newer Gambol; this one reads %d", version, newest);
}
