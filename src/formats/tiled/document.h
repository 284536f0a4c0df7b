/* A map, a tile set or a template, from either syntax, as a tree in the shape of Tiled's current
 * JSON. It differs from that in four ways: a number or a flag may be a string; "properties" is an
 * object of strings, with the paths of files resolved; a tile layer has, as "grid", the number of
 * its cells in the store; and a node from XML has its "line". */
#pragma once

#include "cell_store.h"

#include <jansson.h>

/* `kind` is "map", "tileset" or "template". Only a map needs a store. */
json_t *document_load(const char *path, const char *kind, CellStore *store, Error *error);
json_t *tmx_load(const char *path, const char *kind, CellStore *store, Error *error);
json_t *tmj_load(const char *path, const char *kind, CellStore *store, Error *error);

/* For the two readers. A member of a class is named "property.member". */
bool document_add_property(json_t *properties, const char *path, const char *name, const char *type,
                           const char *value);
/* Reads where a layer's or a chunk's cells go. */
bool document_cells(const json_t *node, bool is_chunk, Rect *cells, Error *error);

/* Reads a node's fields and keeps the first fault, so that one check can follow many reads. */
typedef struct {
    const json_t *node;
    Error *error;
    bool failed;
} Fields;

/* Each gives the fallback for a field that is missing, empty or faulty. */
double field_number(Fields *fields, const char *key, double fallback, double low, double high);
int field_int(Fields *fields, const char *key, int fallback, int low, int high);
/* In pixels; 0 if it is missing. */
double field_position(Fields *fields, const char *key);
uint32_t field_id(Fields *fields, const char *key);
bool field_flag(Fields *fields, const char *key, bool fallback);
uint8_t field_opacity(Fields *fields);

/* Never null. */
const char *node_text(const json_t *node, const char *key);
/* Tiled has called it both "class" and "type". */
const char *node_class(const json_t *node);
/* Puts the node's line, if it has one, and `what` with its name, before the error. Returns false.
 */
bool fail_in_node(const json_t *node, const char *what, Error *error);
