/* An XML file is read in blocks, and parsed a run of them at a time. A run ends with the file, with
 * the room for it, or with a block of bare text, which has nothing that a parser would act on. */
#pragma once

#include <stdio.h>

enum { XML_BLOCK_SIZE = 16 * 1024 };

typedef struct {
    char *text;
    size_t size;
    bool is_last, ends_bare;
} XmlRun;

/* `text` has `room` for a block at least. */
XmlRun xml_run_read(FILE *stream, char *text, size_t room, bool may_end_bare);
/* Whether each LF is a line's end and nothing else is: not in UTF-16, nor with CR alone. Bare text
 * is always so. */
bool xml_run_has_plain_lines(XmlRun run);
