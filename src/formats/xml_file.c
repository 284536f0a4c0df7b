#include "xml_file.h"

#include "gambol/system.h"
#include "xml_run.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

/* With what expat carries over, it fits a buffer of 4 MiB. */
enum { MOST_RUN_SIZE = 4 * MEBIBYTE - XML_BLOCK_SIZE };

/* Expat finds a line by going over the text again, which adds a sixth to its time. It does that
 * unasked for every run but the last, so in the last the lines are counted here. */
typedef struct {
    XmlRun run; /* empty unless it is the last, and has plain lines */
    size_t counted;
    int line; /* at `counted`; 0 until expat has told one */
} Tally;

typedef struct {
    XML_Parser parser;
    XmlVisitor visitor;
    Allowance *allowance;
    size_t light_size;         /* of the text in this run, which costs expat far less than markup */
    int lines[XML_MOST_DEPTH]; /* of the open elements */
    int depth;
    int unparsed_lines; /* which expat has not been shown */
    size_t given_size;  /* of the runs that expat has had */
    size_t held_size;   /* of the unfinished tag at their end */
    Tally tally;
    Bytes text;
    size_t text_room;
    const char *text_end; /* of the last piece of text, in expat's buffer */
    bool failed;
    Error *error;
} Reader;

static int current_line(const Reader *reader)
{
    return (int)XML_GetCurrentLineNumber(reader->parser) + reader->unparsed_lines;
}

static int element_line(Reader *reader)
{
    Tally *tally = &reader->tally;
    XML_Index start = XML_GetCurrentByteIndex(reader->parser) - (XML_Index)reader->given_size;
    if (tally->run.size == 0 || start < (XML_Index)tally->counted)
        return current_line(reader);
    if (tally->line == 0)
        tally->line = current_line(reader);
    else
        tally->line +=
            text_count_lines(tally->run.text + tally->counted, (size_t)start - tally->counted);
    tally->counted = (size_t)start;
    return tally->line;
}

static void stop_at(Reader *reader, int line)
{
    error_prefix(reader->error, "line %d", line);
    reader->failed = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static bool open_element(Reader *reader, XmlElement *element)
{
    if (reader->depth == XML_MOST_DEPTH)
        return FAIL(reader->error, "nested deeper than the limit of %d levels", XML_MOST_DEPTH);
    reader->lines[reader->depth++] = element->line;
    return reader->visitor.open(reader->visitor.context, element, reader->error) &&
           allowance_take(reader->allowance, SHARE_XML_VALUES, (size_t)element->value_count,
                          reader->error);
}

static void on_start(void *data, const char *name, const char **attributes)
{
    Reader *reader = data;
    XmlElement element = {name, attributes, element_line(reader), reader->depth, 1};
    for (const char **pair = attributes; *pair; pair += 2)
        element.value_count++;
    reader->text.size = 0;
    if (!reader->failed && !open_element(reader, &element))
        stop_at(reader, element.line);
}

static void on_end(void *data, const char *)
{
    Reader *reader = data;
    if (reader->failed)
        return;
    reader->depth--;
    reader->text.data[reader->text.size] = '\0';
    if (reader->visitor.close &&
        !reader->visitor.close(reader->visitor.context, reader->depth, reader->text, reader->error))
        stop_at(reader, reader->lines[reader->depth]);
    reader->text.size = 0;
}

static bool make_text_room(Reader *reader, size_t size)
{
    if (size < reader->text_room)
        return true;
    size_t room = size + size / 2 + 1;
    char *grown = realloc(reader->text.data, room);
    if (!grown)
        return FAIL_NO_MEMORY(reader->error);
    reader->text.data = grown;
    reader->text_room = room;
    return true;
}

static void on_text(void *data, const char *piece, int length)
{
    Reader *reader = data;
    reader->text_end = piece + length;
    /* A piece may be as little as a line's end, so its first byte counts as markup. */
    reader->light_size += (size_t)length - (length > 0);
    if (reader->failed)
        return;
    if (!make_text_room(reader, reader->text.size + (size_t)length)) {
        stop_at(reader, current_line(reader));
        return;
    }
    memcpy(reader->text.data + reader->text.size, piece, (size_t)length);
    reader->text.size += (size_t)length;
}

/* Entities and default attributes make a small file cost as much as a huge one. */
static void on_doctype(void *data, const char *name, const char *system_id, const char *public_id,
                       int has_declarations)
{
    (void)name, (void)system_id, (void)public_id;
    Reader *reader = data;
    if (!has_declarations)
        return;
    error_set(reader->error, "its <!DOCTYPE> declares things in [ ], such as entities; "
                             "write them out, and remove it");
    stop_at(reader, current_line(reader));
}

static bool parse_run(Reader *reader, XmlRun run)
{
    reader->text_end = nullptr;
    reader->light_size = 0;
    if (run.is_last && xml_run_has_plain_lines(run))
        reader->tally.run = run;
    if (XML_ParseBuffer(reader->parser, (int)run.size, run.is_last) != XML_STATUS_OK)
        return !reader->failed && FAIL(reader->error, "line %d: bad XML: %s", current_line(reader),
                                       XML_ErrorString(XML_GetErrorCode(reader->parser)));
    reader->given_size += run.size;
    XML_Index end = XML_GetCurrentByteIndex(reader->parser);
    reader->held_size = end < 0 ? reader->held_size + run.size : reader->given_size - (size_t)end;
    if (reader->held_size > XML_MOST_TAG_SIZE)
        return FAIL(reader->error, "line %d: a tag or comment is past the limit of %d MiB",
                    current_line(reader), XML_MOST_TAG_SIZE / MEBIBYTE);
    size_t markup = run.size > reader->light_size ? run.size - reader->light_size : 0;
    return allowance_take(reader->allowance, SHARE_MARKUP, markup, reader->error);
}

static bool parse_stream(Reader *reader, FILE *stream, size_t size)
{
    XML_SetUserData(reader->parser, reader);
    XML_SetElementHandler(reader->parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader->parser, on_text);
    XML_SetStartDoctypeDeclHandler(reader->parser, on_doctype);
    bool in_text = false;
    for (XmlRun run = {}; !run.is_last && !reader->failed;) {
        double most = lesser((double)size, (double)(XML_MOST_TAG_SIZE - reader->held_size));
        size_t room = (size_t)lesser(most + XML_BLOCK_SIZE, MOST_RUN_SIZE);
        char *buffer = XML_GetBuffer(reader->parser, (int)room);
        if (!buffer)
            return FAIL_NO_MEMORY(reader->error);
        /* Expat goes over an unfinished tag again for each run, so a long one needs long runs. */
        run = xml_run_read(stream, buffer, room, reader->held_size < XML_BLOCK_SIZE);
        /* Megabytes of a layer's cells would cost expat as much time as decoding them does. */
        if (in_text && run.ends_bare && run.size == XML_BLOCK_SIZE) {
            reader->unparsed_lines += text_count_lines(run.text, run.size);
            on_text(reader, run.text, XML_BLOCK_SIZE);
            continue;
        }
        if (!parse_run(reader, run))
            return false;
        in_text = reader->text_end == run.text + run.size;
    }
    return !reader->failed;
}

bool xml_file_read(const char *path, Allowance *allowance, XmlVisitor visitor, Error *error)
{
    FILE *stream = allowance_take_file(allowance, SHARE_TEXT, path, error)
                       ? file_open(path, SIZE_MAX, error)
                       : nullptr;
    if (!stream)
        return false;
    static const XML_Memory_Handling_Suite memory = {system_allocate_bulk, realloc, free};
    Reader reader = {.parser = XML_ParserCreate_MM(nullptr, &memory, nullptr),
                     .visitor = visitor,
                     .allowance = allowance,
                     .error = error};
    bool done = reader.parser
                    ? make_text_room(&reader, 0) && parse_stream(&reader, stream, file_size(path))
                    : FAIL_NO_MEMORY(error);
    XML_ParserFree(reader.parser);
    free(reader.text.data);
    fclose(stream);
    return done || FAIL_IN(error, "%s", path);
}

const char *xml_attribute(const XmlElement *element, const char *name)
{
    for (const char **pair = element->attributes; *pair; pair += 2)
        if (text_equal(pair[0], name))
            return pair[1];
    return nullptr;
}
