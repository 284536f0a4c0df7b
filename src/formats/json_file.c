#include "json_file.h"

#include <stdlib.h>

/* Built into jansson, whose header keeps it to itself in some versions. */
enum { JSON_MOST_DEPTH = 2048 };

/* Without parsing. Never too few: marks within strings count too. */
static size_t count_values(Bytes text)
{
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += (text.data[i] == ',') | (text.data[i] == '[') | (text.data[i] == '{');
    return count;
}

json_t *json_file_parse(const char *path, Bytes text, Allowance *allowance, Error *error)
{
    if (!allowance_take(allowance, SHARE_JSON_VALUES, count_values(text), error)) {
        error_prefix(error, "%s", path);
        return nullptr;
    }
    json_error_t fault;
    json_t *root = json_loadb(text.data, text.size, 0, &fault);
    if (root)
        return root;
    if (json_error_code(&fault) == json_error_stack_overflow)
        error_set(error, "nested deeper than the limit of %d levels", JSON_MOST_DEPTH);
    else
        error_set(error, "bad JSON: %s", fault.text);
    error_prefix(error, "%s: line %d", path, fault.line);
    return nullptr;
}

json_t *json_file_load(const char *path, Allowance *allowance, Error *error)
{
    Bytes text;
    if (!allowance_take_file(allowance, SHARE_TEXT, path, error) ||
        !allowance_take_file(allowance, SHARE_MARKUP, path, error) ||
        !file_read_text(path, SIZE_MAX, &text, error))
        return nullptr;
    json_t *root = json_file_parse(path, text, allowance, error);
    free(text.data);
    return root;
}
