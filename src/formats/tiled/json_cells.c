#include "json_cells.h"

#include "gambol/array.h"
#include "map_limits.h"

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

/* Finds the next "data" whose value is a string or a flat array, and is no user's property. */
static bool find_data(char *next, char **first, char **last)
{
    int depth = 0; /* within properties */
    bool properties_follow = false;
    for (; *(next += strcspn(next, "\"[]{}")); next++) {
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

static bool write_rest(LiftedText *lifted, char *text, FILE *rest, Error *error)
{
    size_t kept = 0;
    for (char *first, *last; find_data(text, &first, &last); text = last + 1) {
        if ((kept += (size_t)(first - text)) > MOST_JSON_SIZE)
            break;
        LiftedCells *cells = ARRAY_APPEND(lifted->cells, lifted->count);
        if (!cells)
            return FAIL_NO_MEMORY(error);
        *cells = (LiftedCells){{first + 1, (size_t)(last - first - 1)}, *first == '['};
        fprintf(rest, "%.*s%d ", (int)(first - text), text, lifted->count - 1);
        for (char *line = first; (line = memchr(line, '\n', (size_t)(last - line))); line++)
            fputc('\n', rest);
    }
    if (kept + strlen(text) > MOST_JSON_SIZE)
        return FAIL(error, "is larger than the limit of %d MiB, not counting its cells",
                    MOST_JSON_SIZE / MEBIBYTE);
    return fputs(text, rest) >= 0 || FAIL_NO_MEMORY(error);
}

bool json_lift_cells(LiftedText *lifted, char *text, Error *error)
{
    *lifted = (LiftedText){0};
    FILE *rest = open_memstream(&lifted->rest.data, &lifted->rest.size);
    if (!rest)
        return FAIL_NO_MEMORY(error);
    bool done = write_rest(lifted, text, rest, error);
    return fclose(rest) == 0 ? done : FAIL_NO_MEMORY(error);
}

void json_lifted_free(LiftedText *lifted)
{
    free(lifted->rest.data);
    free(lifted->cells);
}
