/* XML files as trees of elements, read by expat within limits of size and depth. The file is
 * streamed, so a reader of large files can deal with each element as it closes and never hold them
 * all. Errors name the file and the line. */
#pragma once

#include "gambol/file.h"

enum { XML_MOST_DEPTH = 64, XML_MOST_ELEMENTS = 1000000, XML_MOST_ATTRIBUTES = 2000000 };

typedef struct XmlElement XmlElement;
struct XmlElement {
    const char *name;
    const char **attributes; /* name, value, name, value and so on, then null */
    Bytes text;              /* all that is directly inside; `data` is null if that is blank */
    int line;
    XmlElement *parent, *first_child, *next;
};

/* Is shown each element as it closes, with its children and the attributes of its parents. It may
 * change it, and sets `*drop` to leave it out of the tree. The root is never dropped. */
typedef bool XmlVisitor(void *context, XmlElement *element, bool *drop, Error *error);

/* Returns the root. Refuses a file of more than `most` bytes. */
XmlElement *xml_file_load(const char *path, size_t most, Error *error);
XmlElement *xml_file_stream(const char *path, size_t most, XmlVisitor *visit, void *context,
                            Error *error);
void xml_free(XmlElement *root);

/* Null if the element has no such attribute, in any letter case, or no such child. */
const char *xml_attribute(const XmlElement *element, const char *name);
const XmlElement *xml_child(const XmlElement *element, const char *name);
