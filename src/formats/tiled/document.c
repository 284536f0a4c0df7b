#include "document.h"

#include "map_limits.h"

#include <stdlib.h>
#include <string.h>

enum { PEEK_SIZE = 256, CASE_BIT = 'a' - 'A' };

static bool is_key_name(Key key, const char *name)
{
    const char *letter = key_names[key];
    while (*letter && *letter == (*name | CASE_BIT))
        letter++, name++;
    return !*letter && !*name;
}

/* The slot that holds this name's key, or the unused one where it belongs. */
static unsigned find_slot(const Documents *documents, const char *name)
{
    unsigned place = 0;
    for (const char *letter = name; *letter; letter++)
        place = place * 31 + (unsigned)(*letter | CASE_BIT);
    place %= KEY_SLOT_COUNT;
    while (documents->keys[place] && !is_key_name(documents->keys[place], name))
        place = (place + 1) % KEY_SLOT_COUNT;
    return place;
}

Key document_key(const Documents *documents, const char *name)
{
    return documents->keys[find_slot(documents, name)];
}

bool documents_create(Documents *documents, Arena *lasting, Error *error)
{
    *documents = (Documents){.nodes = arena_create(), .lasting = lasting, .error = error};
    for (int key = 0; key < KEY_COUNT; key++)
        if (key_names[key])
            documents->keys[find_slot(documents, key_names[key])] = (uint8_t)key;
    return documents->nodes && lasting;
}

void documents_free(Documents *documents)
{
    arena_free(documents->nodes);
    free(documents->pending);
}

const Node *documents_load(Documents *documents, const char *path, const char *kind,
                           CellStore *store)
{
    char start[PEEK_SIZE];
    if (!file_peek(path, start, sizeof start, documents->error))
        return NULL;
    if (file_size(path) == 0) {
        error_set(documents->error, "%s: is empty", path);
        return NULL;
    }
    /* Where the start says nothing, the name says which parser's complaint will make sense. */
    char first = start[strspn(start, " \t\r\n")];
    bool is_json = first == '{' ||
                   (first != '<' && (text_ends_with(path, "j") || text_ends_with(path, ".json")));
    documents->path = path;
    documents->store = store;
    return (is_json ? tmj_load : tmx_load)(documents, kind);
}

bool documents_count(Documents *documents, size_t count)
{
    documents->value_count += count;
    return documents->value_count <= MOST_COUNTED_VALUES ||
           FAIL(documents->error,
                "the limit is %d values taken from tile sets, templates and properties",
                MOST_COUNTED_VALUES);
}

/* A fault is told only if the field is ever used, and then with its place. */
static bool read_number(Field *field, const char *text)
{
    Error unused;
    if (text_to_number(text, -INFINITY, INFINITY, &field->number, &unused)) {
        field->may_be_thousands = text_may_be_thousands(text);
        return true;
    }
    bool flag;
    if (key_holding(field->key) != HOLDS_FLAG || !text_to_switch(text, &flag, &unused))
        return false;
    field->number = flag;
    return true;
}

bool document_set(Documents *documents, NodeDraft *draft, Key key, const char *text)
{
    Holding holding = key_holding(key);
    if (!*text || holding == HOLDS_NOTHING || holding > HOLDS_FLAG)
        return true;
    Field *field = node_claim(draft, key);
    *field = (Field){.key = (uint8_t)key};
    if (holding != HOLDS_TEXT && read_number(field, text))
        return true;
    field->is_faulty = holding != HOLDS_TEXT;
    field->text = arena_text(documents->nodes, text, MOST_FILE_SIZE);
    return field->text || FAIL_NO_MEMORY(documents->error);
}

Node *document_keep(Documents *documents, const NodeDraft *draft)
{
    size_t size = (size_t)draft->node.field_count * sizeof(Field);
    Node *node = arena_take(documents->nodes, sizeof *node + size);
    if (!node) {
        error_set(documents->error, "out of memory");
        return NULL;
    }
    *node = draft->node;
    node->fields = memcpy(node + 1, draft->room, size);
    return node;
}

bool document_append(Documents *documents, NodeDraft *parent, Key key, const NodeDraft *item)
{
    Node *node = document_keep(documents, item);
    if (node)
        node_append(parent, key, node);
    return node != NULL;
}

bool document_end_layer(Documents *documents, NodeDraft *layer)
{
    node_set(layer, (Field){KEY_STORED_LAYER, .number = documents->store->layer_count});
    return store_end_layer(documents->store, documents->error);
}
