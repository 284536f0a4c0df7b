#include "gambol/ini_draft.h"

#include "gambol/file.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FILE_SIZE = 4 * MEBIBYTE };

/* Offsets in the text. Each is -1 if there is no such thing. */
typedef struct {
    int line;        /* the last that sets the key */
    int section_end; /* just past the section's heading or its last key, before the line end */
} Whereabouts;

static int line_length(const char *line)
{
    return (int)strcspn(line, "\r\n");
}

static int next_line(const char *text, int line)
{
    int end = line + line_length(text + line);
    return end + (text[end] != '\0') + (text[end] == '\r' && text[end + 1] == '\n');
}

static bool names(const char *start, const char *ends, const char *name)
{
    char word[128];
    snprintf(word, sizeof word, "%.*s", (int)strcspn(start, ends), start);
    return text_equal(text_trim(word), name);
}

static Whereabouts find(const char *text, const char *section, const char *key)
{
    Whereabouts found = {-1, -1};
    bool inside = !*section;
    for (int line = 0; text[line]; line = next_line(text, line)) {
        const char *start = text + line + strspn(text + line, " \t");
        if (*start == '[')
            inside = names(start + 1, "]\r\n", section);
        if (!inside || strchr(";#\r\n", *start))
            continue;
        found.section_end = line + line_length(text + line);
        if (*start != '[' && names(start, "=:\r\n", key))
            found.line = line;
    }
    return found;
}

/* Takes over `piece`. */
static void splice(IniDraft *draft, int from, int to, char *piece)
{
    char *text = piece ? text_format("%.*s%s%s", from, draft->text, piece, draft->text + to) : NULL;
    free(piece);
    free(draft->text);
    draft->text = text;
}

static void replace_value(IniDraft *draft, int line, const char *value)
{
    const char *text = draft->text;
    int from = line + (int)strcspn(text + line, "=:\r\n"), end = line + line_length(text + line);
    from += from < end;
    from += (int)strspn(text + from, " \t");
    int to = from;
    while (to < end && !(text[to] == ';' && strchr(" \t", text[to - 1])))
        to++;
    while (to > from && strchr(" \t", text[to - 1]))
        to--;
    splice(draft, from, to, strdup(value));
}

static void add_key(IniDraft *draft, int after, const char *section, const char *key,
                    const char *value)
{
    const char *eol = strstr(draft->text, "\r\n") ? "\r\n" : "\n";
    int end = (int)strlen(draft->text);
    if (after >= 0)
        splice(draft, after, after, text_format("%s%s = %s", eol, key, value));
    else if (!*section)
        splice(draft, 0, 0, text_format("%s = %s%s", key, value, eol));
    else
        splice(draft, end, end,
               text_format("%s[%s]%s%s = %s%s", eol, section, eol, key, value, eol));
}

void ini_draft_set(IniDraft *draft, const char *section, const char *key, const char *value)
{
    if (!draft->text)
        return;
    Whereabouts found = find(draft->text, section, key);
    if (value && found.line >= 0) {
        replace_value(draft, found.line, value);
    } else if (value) {
        add_key(draft, found.section_end, section, key, value);
    } else if (found.line >= 0) {
        splice(draft, found.line, next_line(draft->text, found.line), strdup(""));
        ini_draft_set(draft, section, key, NULL);
    }
}

void ini_draft_set_number(IniDraft *draft, const char *section, const char *key, int number)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%d", number);
    ini_draft_set(draft, section, key, digits);
}

bool ini_draft_open(IniDraft *draft, const char *path, const char *fresh_text, Error *error)
{
    Bytes bytes = {0};
    bool unused = path_is_unused(path);
    bool done = unused || file_read_text(path, MOST_FILE_SIZE, &bytes, error);
    *draft = (IniDraft){path, unused ? strdup(fresh_text) : bytes.data};
    return done;
}

static bool write_file(const char *path, const char *text, Error *error)
{
    char *folder = path_beside(path, ".");
    bool done = (folder ? folder_create(folder, error) : FAIL_NO_MEMORY(error)) &&
                file_replace(path, text, error);
    free(folder);
    return done;
}

bool ini_draft_save(IniDraft *draft, Error *error)
{
    bool done = draft->text ? write_file(draft->path, draft->text, error) : FAIL_NO_MEMORY(error);
    free(draft->text);
    draft->text = NULL;
    return done;
}

bool ini_check_version(const char *value, int newest, Error *error)
{
    int version;
    return text_to_int(value, 1, 1000000, &version, error) &&
           (version <= newest || FAIL(error, "version %d needs a newer Gambol", version));
}
