/* JSON files as jansson trees, within limits of size and depth. Errors name the file and the line.
 * Release a tree with json_decref. */
#pragma once

#include "gambol/file.h"

#include <jansson.h>

/* In a tree, a value takes up to 250 bytes. */
enum { JSON_MOST_VALUES = 1000000 };

/* Refuses a file of more than `most` bytes. */
json_t *json_file_load(const char *path, size_t most, Error *error);
/* The same for text that was read from `path` already. */
json_t *json_file_parse(const char *path, Bytes text, Error *error);
/* Without parsing. Never too few: marks within strings count too. */
size_t json_count_values(Bytes text);
