/* Gives an object what its template says and it does not. Each template is read once. */
#include "builder.h"

#include "gambol/array.h"
#include "map_limits.h"

#include <stdlib.h>

static bool is_form(Key key)
{
    return key == KEY_ELLIPSE || key == KEY_CAPSULE || key == KEY_POINT || key == KEY_POLYGON ||
           key == KEY_POLYLINE || key == KEY_TEXT;
}

static bool inherit(Builder *builder, NodeDraft *draft, const Node *own, const Node *base)
{
    node_start(draft, own->line);
    bool has_form = false;
    for (int i = 0; i < own->field_count; i++)
        has_form |= is_form(own->fields[i].key);
    for (int i = 0; base && i < base->field_count; i++) {
        Key key = base->fields[i].key;
        bool is_never_shared = key == KEY_ID || key == KEY_X || key == KEY_Y;
        if (!is_never_shared && !(has_form && is_form(key)) &&
            !(key == KEY_CLASS && *node_class(own)))
            node_set(draft, base->fields[i]);
    }
    for (int i = 0; i < own->field_count; i++)
        node_set(draft, own->fields[i]);
    Properties all = node_properties(own);
    if (!properties_inherit(&builder->documents, &all, node_properties(base)))
        return false;
    node_set(draft, (Field){KEY_PROPERTIES, .count = all.count, .properties = all.items});
    return true;
}

static bool resolve(Builder *builder, const char *holder, const Node *node, Resolved *resolved,
                    int depth);

static bool read_template(Builder *builder, Template *template, const char *path, int depth)
{
    const Node *root = load_document(builder, path, "template");
    if (!root)
        return false;
    *template = (Template){
        .path = path, .tile_set = node_first(root, KEY_TILE_SET), .tile_source = template};
    Resolved resolved;
    if (!resolve(builder, path, node_first(root, KEY_OBJECT), &resolved, depth + 1))
        return false;
    if (resolved.tile_source)
        template->tile_source = resolved.tile_source;
    bool has_base = resolved.node == &resolved.draft.node;
    template->object =
        has_base ? document_keep(&builder->documents, &resolved.draft) : resolved.node;
    return !has_base || template->object;
}

static Template *load_template(Builder *builder, const char *holder, const char *reference,
                               int depth)
{
    if (depth == MOST_TEMPLATE_DEPTH) {
        error_set(builder->error,
                  "%s: the template refers to itself, or is nested past the limit of %d", holder,
                  MOST_TEMPLATE_DEPTH);
        return nullptr;
    }
    Template *template = arena_take(builder->documents.nodes, sizeof *template);
    const char *path = find_file(builder, holder, reference);
    return path && (template || FAIL_NO_MEMORY(builder->error)) &&
                   read_template(builder, template, path, depth)
               ? template
               : nullptr;
}

static Template *find_template(Builder *builder, const char *holder, const char *reference,
                               int depth)
{
    int known = memo_find(builder->template_memo, holder, reference);
    if (known != NO_INDEX)
        return builder->templates[known];
    Template *template = load_template(builder, holder, reference, depth);
    if (!template)
        return nullptr;
    Template **slot =
        array_append(&builder->templates, &builder->template_count, sizeof(Template *));
    if (!slot) {
        error_set(builder->error, "out of memory");
        return nullptr;
    }
    memo_add(builder->template_memo, holder, reference, builder->template_count - 1);
    return *slot = template;
}

static bool resolve(Builder *builder, const char *holder, const Node *node, Resolved *resolved,
                    int depth)
{
    resolved->node = node;
    resolved->tile_source = nullptr;
    const char *reference = node_text(node, KEY_TEMPLATE);
    if (!*reference)
        return true;
    const Template *template = find_template(builder, holder, reference, depth);
    if (!template)
        return depth == 0 && FAIL_IN(builder->error, "template");
    resolved->node = &resolved->draft.node;
    resolved->tile_source = node_field(node, KEY_GID) ? nullptr : template->tile_source;
    return inherit(builder, &resolved->draft, node, template->object);
}

bool resolve_object(Builder *builder, const char *holder, const Node *node, Resolved *resolved)
{
    return resolve(builder, holder, node, resolved, 0);
}
