#include "rows.h"

#include "gambol/text.h"
#include "plain.h"

#include <stdlib.h>
#include <string.h>

#define SEPARATORS ",;"

typedef enum { STRAY, PAD, SEPARATOR, SYMBOL } Role;

/* Quotes are what a spreadsheet puts round cells such as "=". */
static const uint8_t roles[256] = {
    [' '] = PAD,    ['\t'] = PAD,   ['"'] = PAD,    [','] = SEPARATOR, [';'] = SEPARATOR,
    ['0'] = SYMBOL, ['#'] = SYMBOL, ['1'] = SYMBOL, ['.'] = SYMBOL,    ['@'] = SYMBOL,
    ['='] = SYMBOL, ['H'] = SYMBOL, ['h'] = SYMBOL, ['/'] = SYMBOL,    ['\\'] = SYMBOL,
    ['M'] = SYMBOL, ['-'] = SYMBOL, ['|'] = SYMBOL};

static bool is_blank(const char *line)
{
    while (roles[(unsigned char)*line] == PAD || roles[(unsigned char)*line] == SEPARATOR)
        line++;
    return *line == '\0';
}

/* Spreadsheets write this line to say which separator follows. */
static bool is_separator_hint(const char *line)
{
    return text_starts_with(line + (*line == '"'), "sep=");
}

static bool fail_on_symbol(const char *text, int column, Error *error)
{
    int length = 1;
    while ((text[length] & 0xc0) == 0x80 && length < 4)
        length++;
    return FAIL(error, "cell %d: '%.*s' is not a cell; use 0 # 1 . @ = H / \\ M - |", column + 1,
                length, text);
}

static bool fail_on_field(const char *field, int column, Error *error)
{
    int length = (int)strcspn(field, SEPARATORS);
    return FAIL(error, "cell %d: '%.*s' is not a cell; each is one character", column,
                length < 40 ? length : 40, field);
}

/* With commas or semicolons, each cell is one symbol: "10" is a tile number from some other
 * program, and an empty cell before a full one would shift the rest of its row. */
static bool check_fields(const char *line, Error *error)
{
    if (!strpbrk(line, SEPARATORS))
        return true;
    const char *field = NULL; /* its first character, once it has one */
    for (int column = 1, empty = 0; *line; line++) {
        Role role = roles[(unsigned char)*line];
        if (role == SEPARATOR) {
            empty = empty || field ? empty : column;
            field = NULL;
            column++;
        } else if (role != PAD && empty) {
            return FAIL(error, "cell %d is empty; write 1 or . for an open cell", empty);
        } else if (role != PAD && !field) {
            field = line;
        } else if (role != PAD && !(*field & 0x80)) {
            return fail_on_field(field, column, error);
        }
    }
    return true;
}

/* Packs the line's symbols at `row`, which is never ahead of the line. */
static bool pack_row(const char *line, char *row, int *count, Error *error)
{
    int found = 0;
    for (; *line; line++) {
        Role role = roles[(unsigned char)*line];
        if (role == STRAY)
            return fail_on_symbol(line, found, error);
        if (role == SYMBOL)
            row[found++] = (char)(*line == 'h' ? 'H' : *line);
    }
    *count = found;
    return true;
}

static bool add_row(PlainRows *rows, const char *line, Error *error)
{
    int count;
    if (!check_fields(line, error) ||
        !pack_row(line, rows->symbols + (size_t)rows->rows * (size_t)rows->columns, &count, error))
        return false;
    if (count > PLAIN_MOST_SIDE || rows->rows == PLAIN_MOST_SIDE)
        return FAIL(error, "the map is past the limit of %d cells a side", PLAIN_MOST_SIDE);
    if (rows->rows > 0 && count != rows->columns)
        return FAIL(error, "this row has %d cells and the first has %d%s", count, rows->columns,
                    strchr(line, ' ') ? " (a space is not a cell; write . for an open one)" : "");
    rows->columns = count;
    rows->rows++;
    return true;
}

bool plain_rows_parse(char *text, PlainRows *rows, Error *error)
{
    *rows = (PlainRows){.symbols = text};
    Lines lines = lines_of(text);
    int empty_row = 0; /* the line of a spreadsheet's, which may have been meant as open cells */
    for (const char *line; (line = lines_next(&lines));) {
        if (is_blank(line) && rows->rows > 0 && !empty_row && strpbrk(line, SEPARATORS))
            empty_row = lines.number;
        if (is_blank(line) || (lines.number == 1 && is_separator_hint(line)))
            continue;
        if (empty_row)
            return FAIL(error, "line %d: this row is empty; fill it with cells or delete it",
                        empty_row);
        if (!add_row(rows, line, error))
            return FAIL_IN(error, "line %d", lines.number);
    }
    return rows->rows > 0 || FAIL(error, "the map is empty");
}

bool plain_recognise(const char *start)
{
    /* Most of it, not all, so that a map with a slip in it gets a map's error message. */
    size_t fitting = 0, all = 0;
    for (const char *c = start; *c; c++) {
        if (strchr(" \t\r\n", *c))
            continue;
        all++;
        fitting += roles[(unsigned char)*c] != STRAY;
    }
    return all > 0 && 3 * fitting >= 2 * all;
}
