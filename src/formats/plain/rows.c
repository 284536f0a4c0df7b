#include "rows.h"

#include "gambol/text.h"
#include "plain.h"

#include <stdlib.h>
#include <string.h>

#define SEPARATORS ",;"

/* A character is stray, or one of these, or a cell whose kind or mark follows from CELL on. */
enum { STRAY, PAD, SEPARATOR, CELL };

/* Quotes are what a spreadsheet puts round cells such as "=". */
static const uint8_t roles[256] = {[' '] = PAD,
                                   ['\t'] = PAD,
                                   ['"'] = PAD,
                                   [','] = SEPARATOR,
                                   [';'] = SEPARATOR,
                                   ['0'] = CELL + PLAIN_SOLID,
                                   ['#'] = CELL + PLAIN_SOLID,
                                   ['1'] = CELL + PLAIN_OPEN,
                                   ['.'] = CELL + PLAIN_OPEN,
                                   ['='] = CELL + PLAIN_ONE_WAY,
                                   ['H'] = CELL + PLAIN_LADDER,
                                   ['h'] = CELL + PLAIN_LADDER,
                                   ['/'] = CELL + PLAIN_SLOPE_UP,
                                   ['\\'] = CELL + PLAIN_SLOPE_DOWN,
                                   ['@'] = CELL + MARK_START,
                                   ['M'] = CELL + MARK_MOVER,
                                   ['-'] = CELL + MARK_TRACK_ACROSS,
                                   ['|'] = CELL + MARK_TRACK_DOWN};

static int role_of(char character)
{
    return roles[(unsigned char)character];
}

static bool is_blank(const char *line)
{
    while (role_of(*line) == PAD || role_of(*line) == SEPARATOR)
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
static bool check_fields(const char *line, int column, Error *error)
{
    const char *field = nullptr; /* its first character, once it has one */
    for (int empty = 0; *line; line++) {
        int role = role_of(*line);
        if (role == SEPARATOR) {
            empty = empty || field ? empty : column;
            field = nullptr;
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

/* Packs the cells that come `step` characters apart at the start of the line, and counts them. */
static inline int pack_tidy(const char *line, int step, uint8_t *row)
{
    int count = 0;
    for (; role_of(*line) >= CELL && (step == 1 || role_of(line[1]) == SEPARATOR); line += step)
        row[count++] = (uint8_t)(role_of(*line) - CELL);
    return count;
}

/* Packs the line's cells at `row`, which is never ahead of the line. */
static bool pack_row(const char *line, uint8_t *row, int *count, Error *error)
{
    bool has_fields = strpbrk(line, SEPARATORS);
    int found = has_fields ? pack_tidy(line, 2, row) : pack_tidy(line, 1, row);
    line += has_fields ? 2 * found : found;
    if (has_fields && !check_fields(line, found + 1, error))
        return false;
    for (; *line; line++) {
        if (role_of(*line) == STRAY)
            return fail_on_symbol(line, found, error);
        if (role_of(*line) >= CELL)
            row[found++] = (uint8_t)(role_of(*line) - CELL);
    }
    *count = found;
    return true;
}

static bool add_row(PlainCells *cells, const char *line, Error *error)
{
    bool has_space = strchr(line, ' ');
    int count;
    if (!pack_row(line, cells->kinds + (ptrdiff_t)cells->rows * cells->columns, &count, error))
        return false;
    if (count > PLAIN_MOST_SIDE || cells->rows == PLAIN_MOST_SIDE)
        return FAIL(error, "the map is past the limit of %d cells a side", PLAIN_MOST_SIDE);
    if (cells->rows > 0 && count != cells->columns)
        return FAIL(error, "this row has %d cells and the first has %d%s", count, cells->columns,
                    has_space ? " (a space is not a cell; write . for an open one)" : "");
    cells->columns = count;
    cells->rows++;
    return true;
}

bool plain_rows_parse(PlainCells *cells, Error *error)
{
    Lines lines = lines_of((char *)cells->kinds);
    int empty_row = 0; /* the line of a spreadsheet's, which may have been meant as open cells */
    for (const char *line; (line = lines_next(&lines));) {
        if (is_blank(line) && cells->rows > 0 && !empty_row && strpbrk(line, SEPARATORS))
            empty_row = lines.number;
        if (is_blank(line) || (lines.number == 1 && is_separator_hint(line)))
            continue;
        if (empty_row)
            return FAIL(error, "line %d: this row is empty; fill it with cells or delete it",
                        empty_row);
        if (!add_row(cells, line, error))
            return FAIL_IN(error, "line %d", lines.number);
    }
    return cells->rows > 0 || FAIL(error, "the map is empty");
}

bool plain_recognise(const char *start)
{
    /* Most of it, not all, so that a map with a slip in it gets a map's error message. */
    size_t fitting = 0, all = 0;
    for (const char *c = start; *c; c++) {
        if (strchr(" \t\r\n", *c))
            continue;
        all++;
        fitting += role_of(*c) != STRAY;
    }
    return all > 0 && 3 * fitting >= 2 * all;
}
