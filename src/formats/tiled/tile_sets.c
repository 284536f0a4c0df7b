/* Reads the tile sets of a map and of its templates. */
#include "builder.h"

#include "gambol/array.h"
#include "map_limits.h"

#include <stdlib.h>
#include <string.h>

static int compare_ids(const void *a, const void *b)
{
    return ((const ListedTile *)a)->id - ((const ListedTile *)b)->id;
}

ListedTile *find_listed_tile(const TileSet *set, int id)
{
    return bsearch(&(ListedTile){.id = id}, set->tiles, (size_t)set->tile_count, sizeof *set->tiles,
                   compare_ids);
}

static bool list_tiles(Builder *builder, TileSet *set)
{
    size_t count = (size_t)node_count(set->node, KEY_TILES);
    if (!documents_take(&builder->documents, SHARE_USES, count))
        return false;
    if (!(set->tiles = arena_take(builder->documents.nodes, count * sizeof *set->tiles)))
        return FAIL_NO_MEMORY(builder->error);
    Fields fields = {node_first(set->node, KEY_TILES), builder->error, false};
    for (; fields.node; fields.node = fields.node->next)
        set->tiles[set->tile_count++] =
            (ListedTile){field_int(&fields, KEY_ID, 0, 0, MOST_TILE_ID), NO_INDEX, fields.node};
    qsort(set->tiles, count, sizeof *set->tiles, compare_ids);
    return !fields.failed;
}

static void read_placing(Builder *builder, TileSet *set)
{
    static const char *const sizes[] = {"tile", "grid", nullptr};
    static const char *const fillings[] = {"stretch", "preserve-aspect-fit", nullptr};
    static const char *const alignments[] = {"unspecified", "topleft",     "top",   "topright",
                                             "left",        "center",      "right", "bottomleft",
                                             "bottom",      "bottomright", nullptr};
    enum { BOTTOM_LEFT = 7 };
    int alignment = read_choice(builder, set->node, KEY_OBJECT_ALIGNMENT, alignments);
    div_t place = div((alignment ? alignment : BOTTOM_LEFT) - 1, 3);
    set->anchor = (Vec){place.rem / 2.0, place.quot / 2.0};
    set->fills_cell = read_choice(builder, set->node, KEY_TILE_RENDER_SIZE, sizes);
    set->keeps_shape = read_choice(builder, set->node, KEY_FILL_MODE, fillings);
}

static bool read_fields(Builder *builder, TileSet *set)
{
    Fields fields = {set->node, builder->error, false};
    int least = node_field(set->node, KEY_IMAGE) ? 1 : 0;
    set->tile.w = field_int(&fields, KEY_TILE_WIDTH, builder->cell.w, least, PICTURE_MOST_SIDE);
    set->tile.h = field_int(&fields, KEY_TILE_HEIGHT, builder->cell.h, least, PICTURE_MOST_SIDE);
    set->margin = field_int(&fields, KEY_MARGIN, 0, 0, PICTURE_MOST_SIDE);
    set->spacing = field_int(&fields, KEY_SPACING, 0, 0, PICTURE_MOST_SIDE);
    set->verdict = judge(&builder->lexicon, node_properties(set->node), "");
    read_placing(builder, set);
    fields.node = node_first(set->node, KEY_TILE_OFFSET);
    set->offset.x = field_int(&fields, KEY_X, 0, -PICTURE_MOST_SIDE, PICTURE_MOST_SIDE);
    set->offset.y = field_int(&fields, KEY_Y, 0, -PICTURE_MOST_SIDE, PICTURE_MOST_SIDE);
    return !fields.failed && list_tiles(builder, set);
}

/* The map's own name is put before every error at the end. */
bool fail_in_tile_set(const Builder *builder, const TileSet *set)
{
    fail_in_node(set->node, "tile set", builder->error);
    if (strcmp(set->path, builder->path) != 0)
        error_prefix(builder->error, "%s", set->path);
    return false;
}

/* Finds the set's file, if it has one. A set that is missing gets a fault, and no node. */
static bool add_set(Builder *builder, const char *holder, const Node *node, uint32_t first_id)
{
    if (builder->set_count == MOST_TILE_SETS)
        return FAIL(builder->error, "the limit is %d tile sets", MOST_TILE_SETS);
    TileSet *set = ARRAY_APPEND(builder->sets, builder->set_count);
    if (!set)
        return FAIL_NO_MEMORY(builder->error);
    const char *source = node_text(node, KEY_SOURCE);
    *set = (TileSet){.first_id = first_id,
                     .path = *source ? find_file(builder, holder, source) : holder,
                     .node = *source ? nullptr : node,
                     .picture = NO_INDEX};
    if (set->path)
        return true;
    fail_in_node(node, "tile set", builder->error);
    note_ignored(builder, "the missing tile set \"%s\", of which no tile is placed", source);
    set->fault = arena_text(builder->documents.nodes, builder->error->message, sizeof(Error));
    return set->fault || FAIL_NO_MEMORY(builder->error);
}

/* A file that an earlier set has is not parsed again. */
static bool load_set(Builder *builder, TileSet *set)
{
    for (const TileSet *earlier = builder->sets; earlier < set && !set->node; earlier++)
        if (earlier->has_own_file && strcmp(earlier->path, set->path) == 0)
            set->node = earlier->node;
    set->has_own_file = true;
    return set->node || (set->node = load_document(builder, set->path, "tileset"));
}

static bool read_set(Builder *builder, TileSet *set)
{
    return set->fault || ((set->node || load_set(builder, set)) &&
                          (read_fields(builder, set) || fail_in_tile_set(builder, set)));
}

/* All are counted before any is parsed. */
bool build_tile_sets(Builder *builder)
{
    for (const Node *node = node_first(builder->root, KEY_TILE_SETS); node; node = node->next) {
        Fields fields = {node, builder->error, false};
        int first_id = field_int(&fields, KEY_FIRST_GID, 1, 1, MOST_TILE_ID);
        if (fields.failed)
            return fail_in_node(node, "tile set", builder->error);
        if (!add_set(builder, builder->path, node, (uint32_t)first_id))
            return false;
    }
    for (int i = 0; i < builder->set_count; i++)
        if (!read_set(builder, &builder->sets[i]))
            return false;
    return true;
}

int find_template_set(Builder *builder, const Template *template)
{
    const char *path =
        find_file(builder, template->path, node_text(template->tile_set, KEY_SOURCE));
    if (!path) {
        error_prefix(builder->error, "%s: tile set", template->path);
        return NO_INDEX;
    }
    for (int i = 0; i < builder->set_count; i++)
        if (builder->sets[i].path && strcmp(builder->sets[i].path, path) == 0)
            return i;
    int added = builder->set_count;
    return add_set(builder, template->path, template->tile_set, 0) &&
                   read_set(builder, &builder->sets[added])
               ? added
               : NO_INDEX;
}
