/* Makes a tile of the map for each global id that is placed. Only the pictures of those tiles are
 * loaded. */
#include "builder.h"

#include "gambol/array.h"
#include "map_limits.h"

#include <limits.h>
#include <stdlib.h>

constexpr uint32_t ID_FLIPPED_HORIZONTALLY = 0x80000000;
constexpr uint32_t ID_FLIPPED_VERTICALLY = 0x40000000;
constexpr uint32_t ID_FLIPPED_DIAGONALLY = 0x20000000;

enum { MOST_FRAME_MILLISECONDS = 1'000'000 };

/* The picture's real size decides where the tiles lie, since what the file says is often stale. */
static bool cut_from_grid(Builder *builder, TileSet *set, int id, TileFrame *frame)
{
    if (set->picture == NO_INDEX &&
        (set->picture = find_picture(builder, set->path, set->node)) == NO_INDEX)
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

static bool cut_from_own_picture(Builder *builder, const TileSet *set, ListedTile *tile,
                                 TileFrame *frame)
{
    if (tile->picture == NO_INDEX &&
        (tile->picture = find_picture(builder, set->path, tile->node)) == NO_INDEX)
        return false;
    const Picture *picture = &builder->map->pictures[tile->picture];
    Fields fields = {tile->node, builder->error, false};
    Rect part;
    part.x = field_int(&fields, KEY_X, 0, 0, PICTURE_MOST_SIDE);
    part.y = field_int(&fields, KEY_Y, 0, 0, PICTURE_MOST_SIDE);
    part.w = field_int(&fields, KEY_WIDTH, 0, 0, PICTURE_MOST_SIDE);
    part.h = field_int(&fields, KEY_HEIGHT, 0, 0, PICTURE_MOST_SIDE);
    part.w = part.w > 0 ? part.w : picture->w;
    part.h = part.h > 0 ? part.h : picture->h;
    frame->picture = tile->picture;
    frame->source = rect_shared(part, (Rect){0, 0, picture->w, picture->h});
    return !fields.failed;
}

static bool cut(Builder *builder, TileSet *set, int id, TileFrame *frame)
{
    ListedTile *listed = find_listed_tile(set, id);
    bool done = true;
    if (listed && node_field(listed->node, KEY_IMAGE))
        done = cut_from_own_picture(builder, set, listed, frame);
    else if (node_field(set->node, KEY_IMAGE))
        done = cut_from_grid(builder, set, id, frame);
    builder->lacks_tiles |= frame->source.w == 0;
    if (done && frame->source.w == 0)
        note_ignored(builder, "tile %d of \"%.255s\", which that tile set does not have", id,
                     node_text(set->node, KEY_NAME));
    return done;
}

static bool animate(Builder *builder, TileSet *set, const Node *node, MapTile *tile)
{
    size_t count = (size_t)node_count(node, KEY_ANIMATION);
    if (count > MOST_FRAMES)
        return FAIL(builder->error, "the limit is %d frames for a tile", MOST_FRAMES);
    if (count == 0 || !documents_take(&builder->documents, SHARE_USES, count))
        return count == 0;
    if (!(tile->frames = calloc(count, sizeof *tile->frames)))
        return FAIL_NO_MEMORY(builder->error);
    /* As in Tiled, a frame of no length stays for ever. */
    Fields fields = {node_first(node, KEY_ANIMATION), builder->error, false};
    for (int end = 0; fields.node && end != INT_MAX; fields.node = fields.node->next) {
        TileFrame *frame = &tile->frames[tile->frame_count++];
        int id = field_int(&fields, KEY_TILE_ID, 0, 0, MOST_TILE_ID);
        int length = field_int(&fields, KEY_DURATION, 0, 0, INT_MAX);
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

static bool judge_tile(Builder *builder, const TileSet *set, SourceTile *source)
{
    const Node *shapes = node_first(source->node, KEY_OBJECT_GROUP);
    source->shapes = node_first(shapes, KEY_OBJECTS);
    source->verdict =
        judge(&builder->lexicon, node_properties(source->node), node_class(source->node));
    /* Old versions of Tiled let the group of shapes have properties of its own. */
    if (source->verdict.stance == STANCE_UNSAID)
        source->verdict = judge(&builder->lexicon, node_properties(shapes), "");
    if (source->verdict.stance == STANCE_UNSAID)
        source->verdict = set->verdict;
    return properties_count(&builder->documents, node_properties(shapes)) &&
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
    const ListedTile *listed = find_listed_tile(set, id);
    source->node = listed ? listed->node : nullptr;
    TileFrame still = {};
    if (!judge_tile(builder, set, source) || !cut(builder, set, id, &still))
        return fail_in_tile_set(builder, set);
    *tile = (MapTile){
        .picture = still.picture, .source = still.source, .offset = set->offset, .flips = flips};
    if (set->fills_cell && still.source.w > 0)
        fit_to_cell(tile, set, builder->cell);
    return animate(builder, set, source->node, tile) || fail_in_tile_set(builder, set);
}

static bool add_global_tile(Builder *builder, uint32_t flagged)
{
    uint32_t id = flagged & MOST_TILE_ID, first = 0;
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

bool build_layer_tiles(Builder *builder)
{
    for (int tile = 0; tile < builder->store.id_count; tile++)
        if (!add_global_tile(builder, builder->store.ids[tile]) || !check_span(builder, tile))
            return false;
    return true;
}

static bool add_template_tile(Builder *builder, uint32_t flagged, const Template *template)
{
    Fields fields = {template->tile_set, builder->error, false};
    int id = (int)(flagged & MOST_TILE_ID) - field_int(&fields, KEY_FIRST_GID, 1, 1, MOST_TILE_ID);
    if (fields.failed)
        return FAIL_IN(builder->error, "%s: tile set", template->path);
    if (!template->tile_set || id < 0)
        return FAIL(builder->error, "%s: no tile set has its tile", template->path);
    int set = find_template_set(builder, template);
    return set != NO_INDEX && add_tile(builder, set, id, flips_of(flagged));
}

int object_tile(Builder *builder, uint32_t id, Template *template)
{
    if (template) {
        if (!template->tile)
            template->tile =
                add_template_tile(builder, id, template) ? builder->tile_count - 1 : NO_INDEX;
        return template->tile;
    }
    const json_t *known = json_object_getn(builder->tile_memo, (const char *)&id, sizeof id);
    if (known)
        return (int)json_integer_value(known);
    if (!add_global_tile(builder, id))
        return NO_INDEX;
    json_object_setn_new_nocheck(builder->tile_memo, (const char *)&id, sizeof id,
                                 json_integer(builder->tile_count - 1));
    return builder->tile_count - 1;
}
