#include "json_cells.h"

#include "gambol/array.h"

#include <stdlib.h>
#include <string.h>

static char *skip_space(char *text)
{
    return text + strspn(text, " \t\r\n");
}

/* The quote that ends the string, or the end of the text. */
static char *string_end(char *quote)
{
    char *next = quote + 1;
    while (*(next += strcspn(next, "\"\\")) == '\\')
        next += next[1] ? 2 : 1;
    return next;
}

static bool is_key(const char *quote, const char *key)
{
    return (quote[1] | ('a' - 'A')) == *key && text_starts_with(quote + 1, key) &&
           quote[1 + strlen(key)] == '"';
}

/* Finds the next "data" whose value is a string or a flat array, and is no user's property. It
 * looks through `most` bytes at most. */
static bool find_data(char *text, size_t most, char **first, char **last)
{
    int depth = 0; /* within properties */
    bool properties_follow = false;
    for (char *next = text; *(next += strcspn(next, "\"[]{}")) && (size_t)(next - text) <= most;
         next++) {
        if (*next != '"') {
            bool opens = *next == '[' || *next == '{';
            depth += opens ? depth > 0 || properties_follow : -(depth > 0);
            properties_follow = false;
            continue;
        }
        char *quote = next;
        if (!*(next = string_end(quote)))
            break;
        properties_follow = is_key(quote, "properties") || is_key(quote, "tileproperties");
        if (depth > 0 || !is_key(quote, "data") || *skip_space(next + 1) != ':')
            continue;
        *first = skip_space(skip_space(next + 1) + 1);
        if (**first == '"' && *(*last = string_end(*first)))
            return true;
        if (**first == '[' && *(*last = *first + 1 + strcspn(*first + 1, "\"[]{}")) == ']')
            return true;
    }
    return false;
}

static bool write_rest(LiftedText *lifted, char *text, FILE *rest, Allowance *allowance,
                       Error *error)
{
    for (char *first, *last;
         find_data(text, allowance_room(allowance, SHARE_MARKUP), &first, &last); text = last + 1) {
        int lines = text_count_lines(first, (size_t)(last - first));
        if (!allowance_take(allowance, SHARE_MARKUP, (size_t)(first - text + lines), error) ||
            !allowance_take(allowance, SHARE_JSON_VALUES, 1, error))
            return false;
        LiftedCells *cells = ARRAY_APPEND(lifted->cells, lifted->count);
        if (!cells)
            return FAIL_NO_MEMORY(error);
        *cells = (LiftedCells){{first + 1, (size_t)(last - first - 1)}, *first == '['};
        fprintf(rest, "%.*s%d ", (int)(first - text), text, lifted->count - 1);
        while (lines-- > 0)
            fputc('\n', rest);
    }
    return allowance_take(allowance, SHARE_MARKUP, strlen(text), error) &&
           (fputs(text, rest) >= 0 || FAIL_NO_MEMORY(error));
}

bool json_lift_cells(LiftedText *lifted, char *text, Allowance *allowance, Error *error)
{
    *lifted = (LiftedText){};
    FILE *rest = open_memstream(&lifted->rest.data, &lifted->rest.size);
    if (!rest)
        return FAIL_NO_MEMORY(error);
    bool done = write_rest(lifted, text, rest, allowance, error);
    return fclose(rest) == 0 ? done : FAIL_NO_MEMORY(error);
}

void json_lifted_free(LiftedText *lifted)
{
    free(lifted->rest.data);
    free(lifted->cells);
}
