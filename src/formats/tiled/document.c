#include "document.h"

#include <stdlib.h>
#include <string.h>

enum { PEEK_SIZE = 256, CASE_BIT = 'a' - 'A', THOUSANDS_DIGITS = 3 };

/* The last letters of a name, in lower case, as one number. For most that is all of them. */
static uint64_t ending_of(const char *name)
{
    uint64_t ending = 0;
    for (; *name; name++)
        ending = ending << 8 | (uint8_t)(*name | CASE_BIT);
    return ending;
}

/* The slot that holds this name's key, or the unused one where it belongs. */
static inline size_t find_slot(const Documents *documents, const char *name)
{
    uint64_t ending = ending_of(name);
    bool is_whole = ending >> 56 == 0;
    for (size_t place = ending * 0x9e3779b97f4a7c15U >> (64 - KEY_SLOT_BITS);;
         place = (place + 1) % KEY_SLOT_COUNT) {
        Key key = documents->keys[place];
        if (!key ||
            (documents->endings[key] == ending && (is_whole || text_equal(key_names[key], name))))
            return place;
    }
}

Key document_key(const Documents *documents, const char *name)
{
    return documents->keys[find_slot(documents, name)];
}

bool documents_create(Documents *documents, Arena *lasting, Error *error)
{
    *documents = (Documents){.nodes = arena_create(), .lasting = lasting, .error = error};
    for (int key = 0; key < KEY_COUNT; key++) {
        if (!key_names[key])
            continue;
        documents->endings[key] = ending_of(key_names[key]);
        documents->keys[find_slot(documents, key_names[key])] = (uint8_t)key;
    }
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
        return nullptr;
    if (file_size(path) == 0) {
        error_set(documents->error, "%s: is empty", path);
        return nullptr;
    }
    /* Where the start says nothing, the name says which parser's complaint will make sense. */
    char first = start[strspn(start, " \t\r\n")];
    bool is_json = first == '{' ||
                   (first != '<' && (text_ends_with(path, "j") || text_ends_with(path, ".json")));
    documents->path = path;
    documents->store = store;
    return (is_json ? tmj_load : tmx_load)(documents, kind);
}

bool documents_take(Documents *documents, Share share, size_t count)
{
    return allowance_take(&documents->allowance, share, count, documents->error);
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

static bool set_carefully(Documents *documents, Field *field, const char *text)
{
    bool is_text = key_holding(field->key) == HOLDS_TEXT;
    if (!is_text && read_number(field, text))
        return true;
    field->is_faulty = !is_text;
    field->text = arena_text(documents->nodes, text, SIZE_MAX);
    return field->text || FAIL_NO_MEMORY(documents->error);
}

static inline bool set_field(Documents *documents, NodeDraft *draft, Key key, const char *text)
{
    Holding holding = key_holding(key);
    if (!*text || holding == HOLDS_NOTHING || holding > HOLDS_FLAG)
        return true;
    Field *field = node_claim(draft, key);
    *field = (Field){.key = (uint8_t)key};
    int decimals = holding == HOLDS_TEXT ? -1 : text_to_plain_number(text, &field->number);
    return (decimals >= 0 && decimals != THOUSANDS_DIGITS) || set_carefully(documents, field, text);
}

bool document_set(Documents *documents, NodeDraft *draft, Key key, const char *text)
{
    return set_field(documents, draft, key, text);
}

bool document_set_all(Documents *documents, NodeDraft *draft, const char **pairs)
{
    for (; *pairs; pairs += 2)
        if (!set_field(documents, draft, documents->keys[find_slot(documents, pairs[0])], pairs[1]))
            return false;
    return true;
}

Node *document_keep(Documents *documents, const NodeDraft *draft)
{
    size_t size = (size_t)draft->node.field_count * sizeof(Field);
    Node *node = arena_take(documents->nodes, sizeof *node + size);
    if (!node) {
        error_set(documents->error, "out of memory");
        return nullptr;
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
    return node != nullptr;
}

bool document_end_layer(Documents *documents, NodeDraft *layer)
{
    node_set(layer, (Field){KEY_STORED_LAYER, .number = documents->store->layer_count});
    return store_end_layer(documents->store, documents->error);
}
