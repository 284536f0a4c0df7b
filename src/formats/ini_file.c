/* inih is fed one trimmed line at a time, so that it never takes indentation for a continued
 * value, nor the tail of a long line for the next one. */
#include "gambol/ini_file.h"

#include "gambol/file.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

/* inih cuts longer names without saying so. */
enum { MOST_SECTION_LENGTH = 49 };

typedef struct {
    Lines lines;
    char *long_line; /* the current line, if inih was given only its start */
    int section_line;
    IniHandler handler;
    void *user;
    Error *error;
    bool failed, has_odd_space;
} Reading;

static char *feed_line(char *buffer, int size, void *stream)
{
    Reading *reading = stream;
    char *line = reading->failed ? nullptr : lines_next(&reading->lines);
    if (!line)
        return nullptr;
    line = text_trim(line);
    /* Joining two files leaves one within, and inih passes over it only on the first line. */
    while (text_starts_with(line, BYTE_ORDER_MARK))
        line = text_trim(line + strlen(BYTE_ORDER_MARK));
    reading->has_odd_space = strstr(line, NO_BREAK_SPACE) != nullptr;
    /* inih takes these for spaces, but what edits the file in place would not. */
    if (strpbrk(line, "\v\f")) {
        error_set(reading->error, "holds a form feed or a vertical tab");
        reading->failed = true;
        return nullptr;
    }
    /* The space after it tells a comment from a colour. */
    for (char *mark = line; (mark = strstr(mark, "# ")); mark++)
        if (mark > line && (mark[-1] == ' ' || mark[-1] == '\t') && mark[-2] != '=')
            *mark = ';';
    if (*line == '[') {
        reading->section_line = reading->lines.number;
        if (strchr(line, ']') && strcspn(line + 1, "]") > MOST_SECTION_LENGTH) {
            error_set(reading->error, "the heading is longer than the limit of %d bytes",
                      MOST_SECTION_LENGTH);
            reading->failed = true;
            return nullptr;
        }
    }
    /* A full buffer would make inih ask for the rest of the line. */
    int room = size - 2;
    reading->long_line = snprintf(buffer, (size_t)room, "%s", line) >= room ? line : nullptr;
    return buffer;
}

static const char *whole_value(char *line)
{
    char *value = line + strcspn(line, "=:") + 1;
    for (char *mark = value; (mark = strchr(mark, ';')); mark++) {
        if (mark[-1] == ' ' || mark[-1] == '\t') {
            *mark = '\0';
            break;
        }
    }
    return text_trim(value);
}

static int take_entry(void *user, const char *section, const char *key, const char *value)
{
    Reading *reading = user;
    char heading[MOST_SECTION_LENGTH + 1];
    snprintf(heading, sizeof heading, "%s", section);
    IniEntry entry = {text_trim(heading), key,
                      reading->long_line ? whole_value(reading->long_line) : value,
                      reading->lines.number, reading->section_line};
    reading->failed = !reading->handler(reading->user, &entry, reading->error);
    return 1;
}

bool ini_text_read(const char *path, const char *text, IniHandler handler, void *user, Error *error)
{
    char *copy = strdup(text);
    if (!copy)
        return FAIL_NO_MEMORY(error);
    Reading reading = {.lines.rest = copy, .handler = handler, .user = user, .error = error};
    int bad_line = ini_parse_stream(feed_line, &reading, take_entry, &reading);
    free(copy);
    if (bad_line != 0)
        return FAIL(error, "%s: line %d: expected [a heading] or key = value", path, bad_line);
    return !reading.failed ||
           FAIL_IN(error, "%s: line %d%s", path, reading.lines.number,
                   reading.has_odd_space ? ", which holds a no-break space" : "");
}

bool ini_file_read(const char *path, IniHandler handler, void *user, Error *error)
{
    Bytes text;
    bool done = file_read_text(path, INI_MOST_FILE_SIZE, &text, error) &&
                ini_text_read(path, text.data, handler, user, error);
    free(text.data);
    return done;
}
