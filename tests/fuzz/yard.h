/* The yard is the scratch folder in which fuzzed files are read. It holds a few sound files for
 * them to name. While its gate is shut, nothing else exists for the readers but the game's assets,
 * whatever paths the fuzzer makes up. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Makes the folder, which is removed when the program ends. */
void yard_open(void);
void yard_shut_gate(bool shut);
/* The caller frees the path. */
char *yard_path(const char *name);
/* Writes the bytes under this name. Whatever follows a line of "=== other" goes to the file
 * "other" instead, so that one input can be a map and its tile set. The caller frees the path. */
char *yard_put(const char *name, const uint8_t *data, size_t size);
