/* Reads tile sets, and makes a tile of the map for each global id that is placed. Only the pictures
 * of those tiles are loaded. */
#include "builder.h"

#include "gambol/array.h"
#include "map_limits.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define ID_BITS 0x0fffffffU
#define ID_FLIPPED_HORIZONTALLY 0x80000000U
#define ID_FLIPPED_VERTICALLY 0x40000000U
#define ID_FLIPPED_DIAGONALLY 0x20000000U

enum { MOST_FRAME_MILLISECONDS = 1000000 };

static const json_t *tile_node(const TileSet *set, int id)
{
    char key[16];
    snprintf(key, sizeof key, "%d", id);
    return json_object_get(set->tiles, key);
}

static Vec read_anchor(const char *alignment)
{
    if (!*alignment || text_equal(alignment, "unspecified"))
        return (Vec){0, 1};
    return (Vec){
        0.5 + 0.5 * (text_ends_with(alignment, "right") - text_ends_with(alignment, "left")),
        0.5 + 0.5 * (text_starts_with(alignment, "bottom") - text_starts_with(alignment, "top"))};
}

static bool read_fields(TileSet *set, Size cell, Error *error)
{
    Fields fields = {set->node, error, false};
    int least = *node_text(set->node, "image") ? 1 : 0;
    set->tile.w = field_int(&fields, "tilewidth", cell.w, least, PICTURE_MOST_SIDE);
    set->tile.h = field_int(&fields, "tileheight", cell.h, least, PICTURE_MOST_SIDE);
    set->margin = field_int(&fields, "margin", 0, 0, PICTURE_MOST_SIDE);
    set->spacing = field_int(&fields, "spacing", 0, 0, PICTURE_MOST_SIDE);
    set->verdict = judge(json_object_get(set->node, "properties"), "");
    set->anchor = read_anchor(node_text(set->node, "objectalignment"));
    set->fills_cell = text_equal(node_text(set->node, "tilerendersize"), "grid");
    set->keeps_shape = text_equal(node_text(set->node, "fillmode"), "preserve-aspect-fit");
    fields.node = json_object_get(set->node, "tileoffset");
    set->offset.x = field_int(&fields, "x", 0, -PICTURE_MOST_SIDE, PICTURE_MOST_SIDE);
    set->offset.y = field_int(&fields, "y", 0, -PICTURE_MOST_SIDE, PICTURE_MOST_SIDE);
    set->tiles = json_object();
    size_t i;
    json_t *tile;
    json_array_foreach (json_object_get(set->node, "tiles"), i, tile) {
        char key[16];
        fields.node = tile;
        snprintf(key, sizeof key, "%d", field_int(&fields, "id", 0, 0, ID_BITS));
        json_object_set_nocheck(set->tiles, key, tile);
    }
    return !fields.failed;
}

/* The map's own name is put before every error at the end. */
bool fail_in_tile_set(const Builder *builder, const TileSet *set)
{
    fail_in_node(set->node, "tile set", builder->error);
    if (strcmp(set->path, builder->path) != 0)
        error_prefix(builder->error, "%s", set->path);
    return false;
}

static bool read_set(Builder *builder, TileSet *set, const char *holder, json_t *node)
{
    const char *source = node_text(node, "source");
    set->path = *source ? find_file(builder, holder, source, builder->error) : strdup(holder);
    if (!set->path && *source) {
        fail_in_node(node, "tile set", builder->error);
        note_ignored(builder, "the missing tile set \"%s\", of which no tile is placed", source);
        set->fault = strdup(builder->error->message);
        return set->fault || FAIL_NO_MEMORY(builder->error);
    }
    if (!set->path)
        return FAIL_NO_MEMORY(builder->error);
    set->node = *source ? load_document(builder, set->path, "tileset") : json_incref(node);
    return set->node &&
           (read_fields(set, builder->cell, builder->error) || fail_in_tile_set(builder, set));
}

static bool add_set(Builder *builder, const char *holder, json_t *node, uint32_t first_id)
{
    if (builder->set_count == MOST_TILE_SETS)
        return FAIL(builder->error, "the limit is %d tile sets", MOST_TILE_SETS);
    TileSet *set = ARRAY_APPEND(builder->sets, builder->set_count);
    if (!set)
        return FAIL_NO_MEMORY(builder->error);
    *set = (TileSet){.first_id = first_id, .picture = NO_INDEX};
    return read_set(builder, set, holder, node);
}

void free_tile_sets(Builder *builder)
{
    for (int i = 0; i < builder->set_count; i++) {
        free(builder->sets[i].path);
        free(builder->sets[i].fault);
        json_decref(builder->sets[i].node);
        json_decref(builder->sets[i].tiles);
    }
    free(builder->sets);
}

/* The picture's real size decides where the tiles lie, since what the file says is often stale. */
static bool cut_from_grid(Builder *builder, TileSet *set, int id, TileFrame *frame)
{
    if (set->picture == NO_INDEX &&
        (set->picture = load_picture(builder, set->path, set->node)) == NO_INDEX)
        return false;
    const Picture *picture = &builder->map->pictures[set->picture];
    Size step = {set->tile.w + set->spacing, set->tile.h + set->spacing};
    int columns = (picture->w - set->margin + set->spacing) / step.w;
    int rows = (picture->h - set->margin + set->spacing) / step.h;
    frame->picture = set->picture;
    if (columns > 0 && id / columns < rows)
        frame->source = (Rect){set->margin + id % columns * step.w,
                               set->margin + id / columns * step.h, set->tile.w, set->tile.h};
    return true;
}

static bool cut_from_own_picture(Builder *builder, const TileSet *set, const json_t *node,
                                 TileFrame *frame)
{
    if ((frame->picture = load_picture(builder, set->path, node)) == NO_INDEX)
        return false;
    const Picture *picture = &builder->map->pictures[frame->picture];
    Fields fields = {node, builder->error, false};
    Rect part;
    part.x = field_int(&fields, "x", 0, 0, PICTURE_MOST_SIDE);
    part.y = field_int(&fields, "y", 0, 0, PICTURE_MOST_SIDE);
    part.w = field_int(&fields, "width", 0, 0, PICTURE_MOST_SIDE);
    part.h = field_int(&fields, "height", 0, 0, PICTURE_MOST_SIDE);
    Rect whole = {0, 0, picture->w, picture->h};
    frame->source = part.w > 0 && part.h > 0 ? rect_shared(part, whole) : whole;
    return !fields.failed;
}

static bool cut(Builder *builder, TileSet *set, int id, TileFrame *frame)
{
    const json_t *node = tile_node(set, id);
    bool done = true;
    if (*node_text(node, "image"))
        done = cut_from_own_picture(builder, set, node, frame);
    else if (*node_text(set->node, "image"))
        done = cut_from_grid(builder, set, id, frame);
    builder->lacks_tiles |= frame->source.w == 0;
    if (done && frame->source.w == 0)
        note_ignored(builder, "tile %d of \"%s\", which that tile set does not have", id,
                     node_text(set->node, "name"));
    return done;
}

static bool animate(Builder *builder, TileSet *set, const json_t *frames, MapTile *tile)
{
    size_t count = json_array_size(frames);
    if (count > MOST_FRAMES)
        return FAIL(builder->error, "the limit is %d frames for a tile", MOST_FRAMES);
    if (count == 0 || !count_copies(builder, count))
        return count == 0;
    if (!(tile->frames = calloc(count, sizeof *tile->frames)))
        return FAIL_NO_MEMORY(builder->error);
    /* As in Tiled, a frame of no length stays for ever. */
    for (int end = 0; (size_t)tile->frame_count < count && end != INT_MAX;) {
        Fields fields = {json_array_get(frames, (size_t)tile->frame_count), builder->error, false};
        TileFrame *frame = &tile->frames[tile->frame_count++];
        int id = field_int(&fields, "tileid", 0, 0, ID_BITS);
        int length = field_int(&fields, "duration", 0, 0, INT_MAX);
        length = length < MOST_FRAME_MILLISECONDS ? length : MOST_FRAME_MILLISECONDS;
        frame->end = end = length > 0 && count > 1 ? end + length : INT_MAX;
        if (fields.failed || !cut(builder, set, id, frame))
            return false;
    }
    return true;
}

static void fit_to_cell(MapTile *tile, const TileSet *set, Size cell)
{
    Vec scale = {(double)cell.w / tile->source.w, (double)cell.h / tile->source.h};
    if (set->keeps_shape)
        scale.x = scale.y = lesser(scale.x, scale.y);
    tile->size = (Size){(int)greater(1, round_up_half(tile->source.w * scale.x)),
                        (int)greater(1, round_up_half(tile->source.h * scale.y))};
    Size spare = {cell.w - tile->size.w, cell.h - tile->size.h};
    if (tile->flips & FLIP_DIAGONAL)
        spare = (Size){spare.h, spare.w};
    tile->offset = (Point){(int)round_up_half(set->offset.x * scale.x + spare.w / 2.0),
                           (int)round_up_half(set->offset.y * scale.y - spare.h / 2.0)};
}

static void judge_tile(Builder *builder, const TileSet *set, SourceTile *source)
{
    const json_t *shapes = json_object_get(source->node, "objectgroup");
    source->has_shapes = json_array_size(json_object_get(shapes, "objects")) > 0;
    source->verdict = judge(json_object_get(source->node, "properties"), node_class(source->node));
    /* Old versions of Tiled let the group of shapes have properties of its own. */
    if (source->verdict.stance == STANCE_UNSAID)
        source->verdict = judge(json_object_get(shapes, "properties"), "");
    if (source->verdict.stance == STANCE_UNSAID)
        source->verdict = set->verdict;
    note_unknown_properties(builder, source->node, "tile");
}

static unsigned flips_of(uint32_t id)
{
    return (id & ID_FLIPPED_HORIZONTALLY ? FLIP_HORIZONTAL : 0) |
           (id & ID_FLIPPED_VERTICALLY ? FLIP_VERTICAL : 0) |
           (id & ID_FLIPPED_DIAGONALLY ? FLIP_DIAGONAL : 0);
}

static bool add_tile(Builder *builder, int set_index, int id, unsigned flips)
{
    MapTile *tile = ARRAY_APPEND(builder->map->tiles, builder->map->tile_count);
    SourceTile *source = ARRAY_APPEND(builder->tiles, builder->tile_count);
    if (!tile || !source)
        return FAIL_NO_MEMORY(builder->error);
    source->set = set_index;
    if (set_index == NO_INDEX)
        return true;
    TileSet *set = &builder->sets[set_index];
    if (set->fault)
        return FAIL(builder->error, "%s", set->fault);
    source->node = tile_node(set, id);
    judge_tile(builder, set, source);
    TileFrame still = {0};
    if (!cut(builder, set, id, &still))
        return fail_in_tile_set(builder, set);
    *tile = (MapTile){
        .picture = still.picture, .source = still.source, .offset = set->offset, .flips = flips};
    if (set->fills_cell && still.source.w > 0)
        fit_to_cell(tile, set, builder->cell);
    return animate(builder, set, json_object_get(source->node, "animation"), tile) ||
           fail_in_tile_set(builder, set);
}

static bool add_global_tile(Builder *builder, uint32_t flagged)
{
    uint32_t id = flagged & ID_BITS, first = 0;
    int set = NO_INDEX;
    for (int i = 0; i < builder->set_count; i++) {
        if (builder->sets[i].first_id <= id && builder->sets[i].first_id > first) {
            first = builder->sets[i].first_id;
            set = i;
        }
    }
    if (set == NO_INDEX && id != 0)
        return FAIL(builder->error, "tile %u is placed, but no tile set has it", id);
    return add_tile(builder, set, (int)(id - first), flips_of(flagged));
}

static bool check_span(const Builder *builder, int tile)
{
    Rect rect = map_tile_rect(&builder->map->tiles[tile], builder->cell.h);
    rect = rect_around(rect, (Rect){0, 0, builder->cell.w, builder->cell.h});
    if (rect.w / builder->cell.w <= MOST_TILE_SPAN && rect.h / builder->cell.h <= MOST_TILE_SPAN)
        return true;
    error_set(builder->error, "a tile reaches past the limit of %d cells", MOST_TILE_SPAN);
    return fail_in_tile_set(builder, &builder->sets[builder->tiles[tile].set]);
}

static void note_if_missing(Builder *builder, const TileSet *set, const json_t *node)
{
    const char *reference = node_text(node, "image");
    if (!*reference || text_starts_with(reference, "data:") ||
        ++builder->pictures_sought > MOST_FILES)
        return;
    Error unused;
    char *path = find_file(builder, set->path, reference, &unused);
    if (!path)
        note_ignored(builder, "the missing picture \"%s\", of which no tile is placed", reference);
    free(path);
}

void note_missing_pictures(Builder *builder)
{
    for (int index = 0; index < builder->set_count; index++) {
        const TileSet *set = &builder->sets[index];
        note_if_missing(builder, set, set->node);
        size_t i;
        const json_t *tile;
        json_array_foreach (json_object_get(set->node, "tiles"), i, tile)
            note_if_missing(builder, set, tile);
    }
}

bool build_tile_sets(Builder *builder)
{
    size_t i;
    json_t *node;
    json_array_foreach (json_object_get(builder->root, "tilesets"), i, node) {
        Fields fields = {node, builder->error, false};
        int first_id = field_int(&fields, "firstgid", 1, 1, ID_BITS);
        if (fields.failed)
            return fail_in_node(node, "tile set", builder->error);
        if (!add_set(builder, builder->path, node, (uint32_t)first_id))
            return false;
    }
    for (int tile = 0; tile < builder->store.id_count; tile++)
        if (!add_global_tile(builder, builder->store.ids[tile]) || !check_span(builder, tile))
            return false;
    return true;
}

/* A template numbers tiles by a tile set of its own, which the map may or may not have. */
static bool add_template_tile(Builder *builder, uint32_t flagged, const json_t *template)
{
    const char *holder = node_text(template, "path");
    json_t *node = json_object_get(template, "tileset");
    Fields fields = {node, builder->error, false};
    int id = (int)(flagged & ID_BITS) - field_int(&fields, "firstgid", 1, 1, ID_BITS);
    if (!node || id < 0)
        return FAIL(builder->error, "%s: no tile set has its tile", holder);
    char *path = fields.failed
                     ? NULL
                     : find_file(builder, holder, node_text(node, "source"), builder->error);
    if (!path)
        return FAIL_IN(builder->error, "%s: tile set", holder);
    int set = 0;
    while (set < builder->set_count &&
           !(builder->sets[set].path && strcmp(builder->sets[set].path, path) == 0))
        set++;
    free(path);
    return (set < builder->set_count || add_set(builder, holder, node, 0)) &&
           add_tile(builder, set, id, flips_of(flagged));
}

int object_tile(Builder *builder, uint32_t id, const json_t *template)
{
    char key[40];
    snprintf(key, sizeof key, "%x %p", id, (const void *)template);
    const json_t *known = json_object_get(builder->object_tiles, key);
    if (known)
        return (int)json_integer_value(known);
    if (!(template ? add_template_tile(builder, id, template) : add_global_tile(builder, id)))
        return NO_INDEX;
    json_object_set_new(builder->object_tiles, key, json_integer(builder->tile_count - 1));
    return builder->tile_count - 1;
}
