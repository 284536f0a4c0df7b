#include "xml_file.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 64 * 1024 };

typedef struct {
    XML_Parser parser;
    XmlVisitor visitor;
    int lines[XML_MOST_DEPTH]; /* of the open elements */
    int depth, element_count, attribute_count;
    int unparsed_lines; /* which expat has not been shown */
    Bytes text;
    size_t text_room;
    size_t tag_size;      /* roughly how much expat has been given since it last found anything */
    const char *text_end; /* of the last piece of text, in expat's buffer */
    bool failed;
    Error *error;
} Reader;

static int current_line(const Reader *reader)
{
    return (int)XML_GetCurrentLineNumber(reader->parser) + reader->unparsed_lines;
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
    if (!reader->visitor.open(reader->visitor.context, element, reader->error))
        return false;
    if (!element->is_counted)
        return true;
    if (++reader->element_count > XML_MOST_ELEMENTS)
        return FAIL(reader->error, "more than the limit of %d elements", XML_MOST_ELEMENTS);
    return (reader->attribute_count += element->attribute_count) <= XML_MOST_ATTRIBUTES ||
           FAIL(reader->error, "more than the limit of %d attributes", XML_MOST_ATTRIBUTES);
}

static void on_start(void *data, const char *name, const char **attributes)
{
    Reader *reader = data;
    XmlElement element = {name, attributes, 0, current_line(reader), reader->depth, true};
    for (const char **pair = attributes; *pair; pair += 2)
        element.attribute_count++;
    reader->text.size = reader->tag_size = 0;
    if (!reader->failed && !open_element(reader, &element))
        stop_at(reader, element.line);
}

static void on_end(void *data, const char *name)
{
    (void)name;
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
    reader->tag_size = 0;
    if (reader->failed)
        return;
    if (!make_text_room(reader, reader->text.size + (size_t)length)) {
        stop_at(reader, current_line(reader));
        return;
    }
    memcpy(reader->text.data + reader->text.size, piece, (size_t)length);
    reader->text.size += (size_t)length;
}

/* Whether the block has no markup, nor anything else that expat would act on but line ends. */
static bool is_bare_text(const char *block)
{
    unsigned char special = 0;
    for (int i = 0; i < BLOCK_SIZE; i++)
        special |= (((signed char)block[i] < '+') & (block[i] != '\n') & (block[i] != '\r')) |
                   (block[i] == '<') | (block[i] == ']');
    return !special;
}

/* Megabytes of a layer's cells would cost expat as much time as decoding them does. */
static void take_unparsed(Reader *reader, const char *block)
{
    const char *end = block + BLOCK_SIZE;
    for (const char *next = block; (next = memchr(next, '\n', (size_t)(end - next))); next++)
        reader->unparsed_lines++;
    on_text(reader, block, BLOCK_SIZE);
}

static bool parse_stream(Reader *reader, FILE *stream)
{
    XML_SetUserData(reader->parser, reader);
    XML_SetElementHandler(reader->parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader->parser, on_text);
    bool in_text = false;
    for (size_t size = BLOCK_SIZE; size == BLOCK_SIZE && !reader->failed;) {
        char *block = XML_GetBuffer(reader->parser, BLOCK_SIZE);
        if (!block)
            return FAIL_NO_MEMORY(reader->error);
        size = fread(block, 1, BLOCK_SIZE, stream);
        if (in_text && size == BLOCK_SIZE && is_bare_text(block)) {
            take_unparsed(reader, block);
            continue;
        }
        if ((reader->tag_size += size) > XML_MOST_TAG_SIZE)
            return FAIL(reader->error, "line %d: a tag or comment is past the limit of %d MiB",
                        current_line(reader), XML_MOST_TAG_SIZE / MEBIBYTE);
        reader->text_end = NULL;
        if (XML_ParseBuffer(reader->parser, (int)size, size < BLOCK_SIZE) != XML_STATUS_OK &&
            !reader->failed)
            return FAIL(reader->error, "line %d: bad XML: %s", current_line(reader),
                        XML_ErrorString(XML_GetErrorCode(reader->parser)));
        in_text = reader->text_end == block + size;
    }
    return !reader->failed;
}

bool xml_file_read(const char *path, size_t most, XmlVisitor visitor, Error *error)
{
    FILE *stream = file_open(path, most, error);
    if (!stream)
        return false;
    Reader reader = {.parser = XML_ParserCreate(NULL), .visitor = visitor, .error = error};
    bool done = reader.parser ? make_text_room(&reader, 0) && parse_stream(&reader, stream)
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
    return NULL;
}
