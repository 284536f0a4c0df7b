/* Reads a map, and the tile sets and templates that it names, into nodes. This is all that the two
 * syntaxes share: tmx.c and tmj.c only walk their parser's output and hand it here. */
#pragma once

#include "../allowance.h"
#include "../arena.h"
#include "cell_store.h"
#include "node.h"

enum { KEY_SLOT_BITS = 9, KEY_SLOT_COUNT = 1 << KEY_SLOT_BITS };

typedef struct PendingProperty PendingProperty;

typedef struct {
    Arena *nodes;
    Arena *lasting; /* the map's; properties go here, so that objects can share them */
    Error *error;
    Allowance allowance;
    const char *path; /* of the file that is being read */
    CellStore *store; /* null unless that file is the map */
    bool has_lists;   /* properties of that type, which are left out */
    PendingProperty *pending;
    int pending_count;
    uint8_t keys[KEY_SLOT_COUNT]; /* a hash table, by name */
    uint64_t endings[KEY_COUNT];  /* of their names */
} Documents;

/* Free them either way. Nodes last until then. */
bool documents_create(Documents *documents, Arena *lasting, Error *error);
void documents_free(Documents *documents);
/* `kind` is "map", "tileset" or "template". Only a map needs a store. */
const Node *documents_load(Documents *documents, const char *path, const char *kind,
                           CellStore *store);
bool documents_take(Documents *documents, Share share, size_t count);

/* The rest is for the two readers. Each that fails sets the error. */
const Node *tmx_load(Documents *documents, const char *kind);
const Node *tmj_load(Documents *documents, const char *kind);

/* In any letter case. */
Key document_key(const Documents *documents, const char *name);
/* Sets a text, a number or a flag. Other keys, and empty text, set nothing. */
bool document_set(Documents *documents, NodeDraft *draft, Key key, const char *text);
/* Names and texts in turn, and then null. */
bool document_set_all(Documents *documents, NodeDraft *draft, const char **pairs);
Node *document_keep(Documents *documents, const NodeDraft *draft);
/* Keeps the item, as the last in one of the parent's lists. */
bool document_append(Documents *documents, NodeDraft *parent, Key key, const NodeDraft *item);
/* Once a tile layer's cells have gone to the store. */
bool document_end_layer(Documents *documents, NodeDraft *layer);

/* properties.c. A node's properties are added one by one, and then ended. `owner` is the name of
 * the property that this one is a member of, or "". */
enum { MOST_NAME_LENGTH = 255 };
const char *property_name(Documents *documents, const char *owner, const char *name);
bool properties_add(Documents *documents, const char *name, const char *type, const char *value);
bool properties_end(Documents *documents, NodeDraft *draft);
/* Adds to `own` those that it does not have. */
bool properties_inherit(Documents *documents, Properties *own, Properties inherited);
/* Counts one use of them. */
bool properties_count(Documents *documents, Properties properties);
