/* Text as people type it: UTF-8, any line ends, any letter case, stray spaces. These functions
 * are shared by every reader, so that all of them forgive the same things. */
#pragma once

#include "gambol/error.h"
#include "gambol/geometry.h"

#include <stddef.h>
#include <stdint.h>
#include <strings.h>

/* It comes with text that is pasted from a web page, and looks like any other space. */
#define NO_BREAK_SPACE "\xc2\xa0"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Walks over the lines of a text, cutting it up in place. */
typedef struct {
    char *rest;
    int number; /* of the line last returned, from 1 */
} Lines;

Lines lines_of(char *text);
/* The next line without its LF, CRLF or CR; null after the last. */
char *lines_next(Lines *lines);
/* How many LFs there are in so many bytes. */
int text_count_lines(const char *text, size_t size);

/* Cuts white space from both ends, in place. */
char *text_trim(char *text);
/* Cuts the next piece off `*rest` at any of `separators`, skipping empty ones; null at the end. */
char *text_next_word(char **rest, const char *separators);
/* Compare without regard to ASCII letter case. The first letter settles most, without a call. */
static inline bool text_equal(const char *a, const char *b)
{
    return ((*a ^ *b) & ~('a' - 'A')) == 0 && strcasecmp(a, b) == 0;
}
bool text_starts_with(const char *text, const char *start);
bool text_ends_with(const char *text, const char *end);
/* A new string for the caller to free; null if memory is short. */
[[gnu::format(printf, 1, 2)]]
char *text_format(const char *format, ...);
/* Replaces control characters and broken UTF-8 with '?', so that text from a file stays text in
 * a terminal, in the window and in JSON. */
void text_make_printable(char *text);

/* Whether the first number in the text is written like 1.000, which is a thousand to some people. A
 * whole number is refused if it is, with these words after it. */
bool text_may_be_thousands(const char *text);
#define THOUSANDS_FAULT                                                                            \
    "may have a thousands separator or decimals; write the number without a point"

/* The quick way for most numbers, which are a few digits with perhaps a minus and a point. Returns
 * how many decimals there are, or -1 for any other text. */
int text_to_plain_number(const char *text, double *number);

/* Each of these reads the whole text. The error quotes it and says what was expected. */
bool text_to_number(const char *text, double low, double high, double *number, Error *error);
bool text_to_int(const char *text, int low, int high, int *number, Error *error);
/* WxH, each from 1 to `most`. */
bool text_to_size(const char *text, int most, Size *size, Error *error);
/* Exactly `count` numbers with commas between them, each within `most` of zero. */
bool text_to_numbers(const char *text, int count, double most, double *numbers, Error *error);
/* RRGGBB, with or without a leading #. */
bool text_to_colour(const char *text, uint32_t *rgb, Error *error);
/* on/off, true/false, yes/no or 1/0. */
bool text_to_switch(const char *text, bool *on, Error *error);
/* The place of the text in a list of names that ends with null. */
bool text_to_choice(const char *text, const char *const *names, int *choice, Error *error);

/* Reads the version of a stored file, and refuses one after `newest`. */
bool text_check_version(const char *text, int newest, Error *error);

/* A list that owns its strings and holds each one once. Zeroed, it is empty. */
typedef struct {
    char **items;
    int count;
} TextList;

/* Returns false only if memory is short. */
[[gnu::format(printf, 2, 3)]]
bool text_list_add(TextList *list, const char *format, ...);
/* For text that is known to be new, without the search that would slow a long list. */
bool text_list_append(TextList *list, const char *text);
void text_list_free(TextList *list);
