/* Changes one key of an INI text and leaves every other byte as it was: comments, order, spacing
 * and line ends. Headings and keys match in any letter case. */
#pragma once

/* A copy of the value for the caller to free, or null if the key is not there. */
char *ini_edit_get(const char *text, const char *section, const char *key);
/* A new text for the caller to free; null if memory is short. A null value removes the key, and
 * `section` is "" before the first heading. */
char *ini_edit_set(const char *text, const char *section, const char *key, const char *value);
