#include "gambol/ini_edit.h"

#include "gambol/ini_file.h"
#include "gambol/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Lines count from 1, and are 0 for what was not found. */
typedef struct {
    const char *section, *key;
    int heading_line, last_line, key_line, key_count;
    char *value;
} Search;

static bool is_same_heading(const char *a, const char *b)
{
    while (*a && tolower((unsigned char)*a) == tolower((unsigned char)*b)) {
        a += *a == ' ' ? strspn(a, " \t") : 1;
        b += *b == ' ' ? strspn(b, " \t") : 1;
    }
    return !*a && !*b;
}

static bool take_entry(void *user, const IniEntry *entry, Error *error)
{
    Search *search = user;
    if (!is_same_heading(entry->section, search->section))
        return true;
    search->heading_line = entry->section_line;
    search->last_line = entry->line;
    search->key_count++;
    if (!text_equal(entry->key, search->key))
        return true;
    search->key_line = entry->line;
    free(search->value);
    search->value = strdup(entry->value);
    return search->value || FAIL_NO_MEMORY(error);
}

static Search find_key(const char *text, const char *section, const char *key)
{
    Search search = {.section = section, .key = key};
    ini_text_read("", text, take_entry, &search, &(Error){});
    return search;
}

char *ini_edit_get(const char *text, const char *section, const char *key)
{
    return find_key(text, section, key).value;
}

static const char *line_end(const char *line)
{
    return line + strcspn(line, "\r\n");
}

static const char *line_start(const char *text, int number)
{
    for (; number > 1 && *text; number--) {
        text = line_end(text);
        text += text_starts_with(text, "\r\n") ? 2 : *text != '\0';
    }
    return text;
}

static char *spliced(const char *text, const char *from, const char *to, const char *piece)
{
    return text_format("%.*s%s%s", (int)(from - text), text, piece, to);
}

static char *with_key_removed(const char *text, const Search *search)
{
    const char *from = line_start(text, search->key_line), *to = line_start(from, 2);
    if (search->key_count == 1 && search->heading_line > 0 &&
        search->heading_line == search->key_line - 1) {
        const char *above = line_start(text, search->heading_line - 1);
        from = line_end(above) == above ? above : line_start(text, search->heading_line);
    }
    return spliced(text, from, to, "");
}

static char *with_key_added(const char *text, const Search *search, const char *value)
{
    const char *newline = strstr(text, "\r\n") ? "\r\n" : "\n";
    if (!search->last_line && !*search->section)
        return text_format("%s = %s%s%s", search->key, value, newline, text);
    if (!search->last_line)
        return text_format("%s%s[%s]%s%s = %s%s", text, newline, search->section, newline,
                           search->key, value, newline);
    const char *end = line_end(line_start(text, search->last_line));
    return text_format("%.*s%s%s = %s%s", (int)(end - text), text, newline, search->key, value,
                       end);
}

char *ini_edit_set(const char *text, const char *section, const char *key, const char *value)
{
    Search search = find_key(text, section, key);
    if (!search.value)
        return value ? with_key_added(text, &search, value) : strdup(text);
    const char *old = line_start(text, search.key_line);
    old += strcspn(old, "=:") + 1;
    old += strspn(old, " \t");
    size_t length = strlen(search.value);
    free(search.value);
    if (value)
        return spliced(text, old, old + length, value);
    /* The key may stand more than once. */
    char *shorter = with_key_removed(text, &search);
    char *without = shorter ? ini_edit_set(shorter, section, key, nullptr) : nullptr;
    free(shorter);
    return without;
}
