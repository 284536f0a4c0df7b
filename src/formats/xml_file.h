/* XML files, read by expat within limits of size and depth. The file is streamed, and a visitor is
 * shown each element as it opens and closes, so nothing is held that the visitor does not keep.
 * Errors name the file and the line. */
#pragma once

#include "allowance.h"
#include "gambol/file.h"

enum { XML_MOST_DEPTH = 64, XML_MOST_TAG_SIZE = 16 * MEBIBYTE };

/* It lasts only for the call that it is given to. */
typedef struct {
    const char *name;
    const char **attributes; /* name, value, name, value and so on, then null */
    int line;
    int depth;       /* 0 for the root */
    int value_count; /* itself and its attributes; a visitor takes off those that it counts */
} XmlElement;

typedef struct {
    void *context;
    bool (*open)(void *context, XmlElement *element, Error *error);
    /* `text` is all since the last tag, and may be spoilt. This may be null. */
    bool (*close)(void *context, int depth, Bytes text, Error *error);
} XmlVisitor;

bool xml_file_read(const char *path, Allowance *allowance, XmlVisitor visitor, Error *error);
/* Null if the element has no such attribute, in any letter case. */
const char *xml_attribute(const XmlElement *element, const char *name);
