#include "xml_run.h"

#include <string.h>

bool xml_run_has_plain_lines(XmlRun run)
{
    const char *text = run.text;
    unsigned char odd = run.size > 0 && text[run.size - 1] == '\r';
    for (size_t i = 1; i < run.size; i++)
        odd |= (text[i] == '\0') | ((text[i - 1] == '\r') & (text[i] != '\n'));
    return !odd;
}

static bool is_bare(XmlRun block)
{
    const char *text = block.text;
    if (memchr(text, '<', XML_BLOCK_SIZE))
        return false;
    unsigned char special = 0;
    for (int i = 0; i < XML_BLOCK_SIZE; i++)
        special |= (((signed char)text[i] < '+') & (text[i] != '\n') & (text[i] != '\r')) |
                   (text[i] == ']');
    return !special && (!memchr(text, '\r', XML_BLOCK_SIZE) || xml_run_has_plain_lines(block));
}

XmlRun xml_run_read(FILE *stream, char *text, size_t room, bool may_end_bare)
{
    XmlRun run = {.text = text};
    while (!run.is_last && !run.ends_bare && run.size + XML_BLOCK_SIZE <= room) {
        XmlRun block = {.text = text + run.size,
                        .size = fread(text + run.size, 1, XML_BLOCK_SIZE, stream)};
        run.is_last = block.size < XML_BLOCK_SIZE;
        run.ends_bare = may_end_bare && !run.is_last && is_bare(block);
        run.size += block.size;
    }
    return run;
}
