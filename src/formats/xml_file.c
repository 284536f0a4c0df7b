#include "xml_file.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 64 * 1024 };

/* An element that has not closed yet. */
typedef struct {
    XmlElement *element;
    XmlElement **link; /* where its next child goes */
    size_t text_room;
} OpenElement;

typedef struct {
    XML_Parser parser;
    XmlVisitor *visit;
    void *context;
    OpenElement open[XML_MOST_DEPTH + 1]; /* the first stands for the document */
    int depth, element_count, attribute_count;
    const char *text_end; /* of the last piece of text, in expat's buffer */
    bool failed;
    Error *error;
} Reader;

static char *copy_onward(char **place, const char *text)
{
    char *copy = *place;
    *place = stpcpy(copy, text) + 1;
    return copy;
}

/* The element, its name and its attributes are one block of memory. */
static XmlElement *create_element(const char *name, const char **attributes)
{
    size_t count = 0, size = strlen(name) + 1;
    for (; attributes[count]; count++)
        size += strlen(attributes[count]) + 1;
    XmlElement *element = malloc(sizeof *element + (count + 1) * sizeof *attributes + size);
    if (!element)
        return NULL;
    const char **copies = (const char **)(element + 1);
    char *place = (char *)(copies + count + 1);
    *element = (XmlElement){.name = copy_onward(&place, name), .attributes = copies};
    for (size_t i = 0; i < count; i++)
        copies[i] = copy_onward(&place, attributes[i]);
    copies[count] = NULL;
    return element;
}

static int current_line(const Reader *reader)
{
    return (int)XML_GetCurrentLineNumber(reader->parser);
}

static void stop_at(Reader *reader, int line)
{
    error_prefix(reader->error, "line %d", line);
    reader->failed = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static int count_attributes(const char **attributes)
{
    int count = 0;
    for (; *attributes; attributes += 2)
        count++;
    return count;
}

static bool open_element(Reader *reader, const char *name, const char **attributes)
{
    if (reader->depth == XML_MOST_DEPTH)
        return FAIL(reader->error, "nested deeper than the limit of %d levels", XML_MOST_DEPTH);
    if (++reader->element_count > XML_MOST_ELEMENTS)
        return FAIL(reader->error, "more than the limit of %d elements", XML_MOST_ELEMENTS);
    if ((reader->attribute_count += count_attributes(attributes)) > XML_MOST_ATTRIBUTES)
        return FAIL(reader->error, "more than the limit of %d attributes", XML_MOST_ATTRIBUTES);
    XmlElement *element = create_element(name, attributes);
    if (!element)
        return FAIL_NO_MEMORY(reader->error);
    OpenElement *parent = &reader->open[reader->depth];
    element->line = current_line(reader);
    element->parent = parent->element;
    *parent->link = element;
    reader->open[++reader->depth] = (OpenElement){element, &element->first_child, 0};
    return true;
}

static void on_start(void *data, const char *name, const char **attributes)
{
    Reader *reader = data;
    if (!reader->failed && !open_element(reader, name, attributes))
        stop_at(reader, current_line(reader));
}

static void on_end(void *data, const char *name)
{
    (void)name;
    Reader *reader = data;
    if (reader->failed)
        return;
    XmlElement *element = reader->open[reader->depth].element;
    OpenElement *parent = &reader->open[--reader->depth];
    bool drop = false;
    if (reader->visit && !reader->visit(reader->context, element, &drop, reader->error)) {
        stop_at(reader, element->line);
    } else if (drop && element->parent) {
        *parent->link = NULL;
        reader->element_count--;
        reader->attribute_count -= count_attributes(element->attributes);
        xml_free(element);
    } else {
        parent->link = &element->next;
    }
}

static bool is_blank(const char *text, int length)
{
    while (length > 0 && strchr(" \t\r\n", text[length - 1]))
        length--;
    return length == 0;
}

static void on_text(void *data, const char *piece, int length)
{
    Reader *reader = data;
    OpenElement *open = &reader->open[reader->depth];
    reader->text_end = piece + length;
    if (reader->failed || (!open->element->text.data && is_blank(piece, length)))
        return;
    Bytes *text = &open->element->text;
    size_t size = text->size + (size_t)length;
    if (!text->data || size >= open->text_room) {
        char *grown = realloc(text->data, 2 * size + 1);
        if (!grown) {
            error_set(reader->error, "out of memory");
            stop_at(reader, current_line(reader));
            return;
        }
        text->data = grown;
        open->text_room = 2 * size;
    }
    memcpy(text->data + text->size, piece, (size_t)length);
    text->data[text->size = size] = '\0';
}

/* Whether the block has no markup, line ends or anything else that expat would act on. */
static bool is_bare_text(const char *block)
{
    unsigned char special = 0;
    for (int i = 0; i < BLOCK_SIZE; i++)
        special |= ((signed char)block[i] < '+') | (block[i] == '<') | (block[i] == ']');
    return !special;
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
        /* Megabytes of base64 would cost expat as much time as inflating them does. */
        if (in_text && size == BLOCK_SIZE && is_bare_text(block)) {
            on_text(reader, block, BLOCK_SIZE);
            continue;
        }
        reader->text_end = NULL;
        bool parsed =
            XML_ParseBuffer(reader->parser, (int)size, size < BLOCK_SIZE) == XML_STATUS_OK;
        in_text = reader->text_end == block + size;
        if (parsed)
            continue;
        if (!reader->failed)
            error_set(reader->error, "line %d: bad XML: %s", current_line(reader),
                      XML_ErrorString(XML_GetErrorCode(reader->parser)));
        return false;
    }
    return !reader->failed;
}

XmlElement *xml_file_stream(const char *path, size_t most, XmlVisitor *visit, void *context,
                            Error *error)
{
    FILE *stream = file_open(path, most, error);
    if (!stream)
        return NULL;
    XmlElement *root = NULL;
    Reader reader = {.parser = XML_ParserCreate(NULL),
                     .visit = visit,
                     .context = context,
                     .open = {{.link = &root}},
                     .error = error};
    bool done = reader.parser ? parse_stream(&reader, stream) : FAIL_NO_MEMORY(error);
    XML_ParserFree(reader.parser);
    fclose(stream);
    if (done)
        return root;
    error_prefix(error, "%s", path);
    xml_free(root);
    return NULL;
}

XmlElement *xml_file_load(const char *path, size_t most, Error *error)
{
    return xml_file_stream(path, most, NULL, NULL, error);
}

void xml_free(XmlElement *root)
{
    while (root) {
        XmlElement *next = root->next;
        xml_free(root->first_child);
        free(root->text.data);
        free(root);
        root = next;
    }
}

const char *xml_attribute(const XmlElement *element, const char *name)
{
    for (const char **pair = element->attributes; *pair; pair += 2)
        if (text_equal(pair[0], name))
            return pair[1];
    return NULL;
}

const XmlElement *xml_child(const XmlElement *element, const char *name)
{
    const XmlElement *child = element->first_child;
    while (child && strcmp(child->name, name) != 0)
        child = child->next;
    return child;
}
