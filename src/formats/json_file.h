/* JSON files as jansson trees, within limits of size and depth. Errors name the file and the line.
 * Release a tree with json_decref. */
#pragma once

#include "allowance.h"
#include "gambol/file.h"

#include <jansson.h>

json_t *json_file_load(const char *path, Allowance *allowance, Error *error);
/* The same for text that was read from `path` already, and whose size has been taken. */
json_t *json_file_parse(const char *path, Bytes text, Allowance *allowance, Error *error);
