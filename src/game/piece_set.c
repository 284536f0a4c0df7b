#include "gambol/piece_set.h"

#include "gambol/array.h"
#include "gambol/characters.h"
#include "gambol/piece_reader.h"
#include "gambol/sheet_loader.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* More warnings than this would only bury the first. */
enum { MOST_WARNINGS = 20 };

typedef struct {
    PieceSet *set;
    Map *map;
    const char *assets;
    int creature_count;
} Loader;

static bool note_files(Map *map, const Sheet *sheet)
{
    for (int i = 0; i < sheet->files.count; i++)
        if (!text_list_add(&map->files, "%s", sheet->files.items[i]))
            return false;
    return true;
}

static const Sheet *find_sheet(Loader *loader, const char *path, Error *error)
{
    PieceSet *set = loader->set;
    int count = set->sheet_paths.count;
    for (int i = 0; i < count; i++)
        if (strcmp(set->sheet_paths.items[i], path) == 0)
            return set->sheets[i];
    assert(count < MOST_CREATURE_SHEETS);
    if (!(set->sheets[count] = sheet_load(path, &(SheetOptions){}, error)))
        return nullptr;
    if (text_list_add(&set->sheet_paths, "%s", path) && note_files(loader->map, set->sheets[count]))
        return set->sheets[count];
    error_set(error, "out of memory");
    return nullptr;
}

static bool add_creature(Loader *loader, PieceDraft *draft, Error *error)
{
    char *path = character_path(draft->sheet, loader->assets);
    if (!path)
        return FAIL_NO_MEMORY(error);
    draft->piece.sheet = find_sheet(loader, path, error);
    draft->piece.index = PLAYER + ++loader->creature_count;
    free(path);
    return draft->piece.sheet != nullptr;
}

static bool add_mover(Terrain *terrain, PieceDraft *draft, Error *error)
{
    draft->piece.index = terrain->mover_count;
    Mover *mover = ARRAY_APPEND(terrain->movers, terrain->mover_count);
    if (mover)
        *mover = draft->mover;
    return mover || FAIL_NO_MEMORY(error);
}

static bool add_piece(Loader *loader, const MapObject *object, PieceDraft *draft, Error *error)
{
    PieceSet *set = loader->set;
    /* Loading the map has checked the limits. */
    assert(set->count < MOST_PIECES);
    if ((draft->piece.kind == PIECE_CREATURE && !add_creature(loader, draft, error)) ||
        (draft->piece.kind == PIECE_MOVER &&
         !add_mover(&loader->map->terrain[VIEW_SIDE], draft, error)))
        return false;
    Piece *piece = ARRAY_APPEND(set->items, set->count);
    if (!piece)
        return FAIL_NO_MEMORY(error);
    *piece = draft->piece;
    if (object->stamp && !piece->drawn_by_map) {
        MapLayer *layer = &loader->map->layers[object->layer];
        layer->stamps[object->stamp - layer->stamps].is_piece = true;
    }
    return true;
}

static bool read_objects(Loader *loader, TextList *warnings, Error *error)
{
    const Map *map = loader->map;
    PieceContext context = piece_context_of(map, map->terrain[VIEW_SIDE].cell);
    PieceKind kind;
    PieceDraft draft;
    for (int i = 0; i < map->object_count; i++) {
        const MapObject *object = &map->objects[i];
        if (!piece_find_kind(object, &kind))
            continue;
        if (!piece_read(&draft, object, kind, &context, error)) {
            if (warnings->count < MOST_WARNINGS)
                text_list_add(warnings, "Object %d is not played as a %s: %s", object->id,
                              piece_names[kind], error->message);
        } else if (!add_piece(loader, object, &draft, error)) {
            return FAIL_IN(error, "object %d", object->id);
        }
    }
    return true;
}

bool piece_set_load(PieceSet *set, Map *map, const char *assets, TextList *warnings, Error *error)
{
    if (!read_objects(&(Loader){.set = set, .map = map, .assets = assets}, warnings, error))
        return false;
    if (set->count == 0)
        return true;
    char *path = text_format("%s/pieces/pieces.sheet", assets);
    if (!path)
        return FAIL_NO_MEMORY(error);
    set->look = sheet_load(path, &(SheetOptions){}, error);
    free(path);
    return set->look != nullptr;
}

void piece_set_free(PieceSet *set)
{
    free(set->items);
    sheet_free(set->look);
    for (int i = 0; i < MOST_CREATURE_SHEETS; i++)
        sheet_free(set->sheets[i]);
    text_list_free(&set->sheet_paths);
    *set = (PieceSet){};
}

void piece_set_stage(const PieceSet *set, Stage *stage)
{
    stage->pieces = set->items;
    stage->piece_count = set->count;
    stage->piece_look = set->look;
    for (int i = 0; i < set->count; i++) {
        stage->gem_count += set->items[i].kind == PIECE_GEM;
        stage->has_goal |= set->items[i].kind == PIECE_GOAL;
    }
}
