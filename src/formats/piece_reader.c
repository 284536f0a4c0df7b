#include "gambol/piece_reader.h"

#include <ctype.h>
#include <string.h>

constexpr double SPRING_HEIGHT = 6.25;
constexpr double MOVER_SPEED = 3.0;

static const char *property(const MapObject *object, const char *name)
{
    const char *value = map_setting(object->properties, object->property_count, name);
    return value && *value ? value : nullptr;
}

/* Each of these leaves the value as it is if the object lacks the property. */
static bool read_number(const MapObject *object, const char *name, double low, double high,
                        double *value, Error *error)
{
    const char *text = property(object, name);
    return !text || text_to_number(text, low, high, value, error) || FAIL_IN(error, "%s", name);
}

static bool read_choice(const MapObject *object, const char *name, const char *const *names,
                        int *choice, Error *error)
{
    const char *text = property(object, name);
    return !text || text_to_choice(text, names, choice, error) || FAIL_IN(error, "%s", name);
}

static bool read_switch(const MapObject *object, const char *name, bool *on, Error *error)
{
    const char *text = property(object, name);
    return !text || text_to_switch(text, on, error) || FAIL_IN(error, "%s", name);
}

static bool need(const MapObject *object, const char *name, Error *error)
{
    return property(object, name) || FAIL(error, "it needs the property '%s'", name);
}

static bool read_mode(Piece *piece, const MapObject *object, Error *error)
{
    int mode = MODE_PLATFORMER;
    bool done = read_choice(object, "mode", mode_names, &mode, error);
    piece->mode = mode;
    return done;
}

static bool read_direction(Piece *piece, const MapObject *object, Error *error)
{
    const char *text = property(object, "direction");
    int direction = DIRECTION_RIGHT;
    piece->has_direction = text && !text_equal(text, "none");
    bool done = !piece->has_direction ||
                read_choice(object, "direction", direction_names, &direction, error);
    piece->direction = direction;
    return done;
}

static bool read_mover(PieceDraft *draft, const MapObject *object, Vec cell, Error *error)
{
    Vec travel = {0, 0};
    double speed = MOVER_SPEED;
    bool one_way = false;
    if (!read_number(object, "dx", -4096, 4096, &travel.x, error) ||
        !read_number(object, "dy", -4096, 4096, &travel.y, error) ||
        !read_number(object, "speed", 0.1, 60, &speed, error) ||
        !read_switch(object, "oneway", &one_way, error))
        return false;
    draft->mover = (Mover){draft->piece.box,
                           {travel.x * cell.x, travel.y * cell.y},
                           greater(0.1, vec_length(travel) / speed),
                           one_way ? SHAPE_ONE_WAY : SHAPE_SOLID};
    return !vec_is_zero(travel) || FAIL(error, "it needs the property 'dx' or 'dy'");
}

static bool read_creature(PieceDraft *draft, const MapObject *object, Error *error)
{
    static const char *const usual_sheets[MODE_COUNT] = {"slug", "moth", "moth", "beetle"};
    Piece *piece = &draft->piece;
    piece->strength = 2.5;
    if (!read_mode(piece, object, error) || !read_direction(piece, object, error) ||
        !read_number(object, "speed", 0.1, 30, &piece->strength, error) ||
        !read_number(object, "range", 0, 4096, &piece->range, error))
        return false;
    draft->sheet =
        property(object, "sheet") ? property(object, "sheet") : usual_sheets[piece->mode];
    return piece->mode != MODE_PLATFORMER || direction_vec(piece->direction).x != 0 ||
           FAIL(error, "direction: a platformer walks left or right");
}

static bool read_particulars(PieceDraft *draft, const MapObject *object, Vec cell, Error *error)
{
    static const char *const symbols[] = {"1", "2", "3", nullptr}, *const views[] = {"side", "top",
                                                                                     nullptr};
    Piece *piece = &draft->piece;
    int view = 0;
    switch (piece->kind) {
    case PIECE_GATE:
        return need(object, "mode", error) && read_mode(piece, object, error);
    case PIECE_HAZARD:
        return read_direction(piece, object, error);
    case PIECE_SPRING:
        piece->strength = SPRING_HEIGHT;
        return read_number(object, "height", 1, 100, &piece->strength, error);
    case PIECE_KEY:
    case PIECE_DOOR:
    case PIECE_PLATE:
    case PIECE_SHUTTER:
        return read_choice(object, "symbol", symbols, &piece->symbol, error);
    case PIECE_BLOCK:
        if (!need(object, "view", error) || !read_choice(object, "view", views, &view, error))
            return false;
        piece->view = view;
        return true;
    case PIECE_MOVER:
        return read_mover(draft, object, cell, error);
    case PIECE_CREATURE:
        return read_creature(draft, object, error);
    case PIECE_SIGN:
        piece->text = property(object, "text");
        return need(object, "text", error);
    default:
        return true;
    }
}

/* A point, or a crate of any size, stands for the cell that it is in. */
static Box box_of(const MapObject *object, PieceKind kind, Vec cell)
{
    if (kind != PIECE_CRATE && object->box.w >= 1 && object->box.h >= 1)
        return object->box;
    Vec centre = box_centre(object->box);
    return (Box){floor(centre.x / cell.x) * cell.x, floor(centre.y / cell.y) * cell.y, cell.x,
                 cell.y};
}

bool piece_find_kind(const MapObject *object, PieceKind *kind)
{
    int first = tolower((unsigned char)*object->class_name);
    for (*kind = 0; first && piece_names[*kind]; ++*kind)
        if (*piece_names[*kind] == first && text_equal(object->class_name, piece_names[*kind]))
            return true;
    return false;
}

static bool read_alone(PieceDraft *draft, const MapObject *object, PieceKind kind, Vec cell,
                       Error *error)
{
    *draft = (PieceDraft){.piece = {.kind = kind, .box = box_of(object, kind, cell)}};
    bool built_in = false;
    if (!read_switch(object, "built_in", &built_in, error))
        return false;
    if (object->stamp && !built_in && kind != PIECE_CREATURE) {
        draft->piece.tile = (Cell)object->stamp->tile;
        draft->piece.drawn_by_map = kind != PIECE_GEM && kind != PIECE_KEY && kind != PIECE_DOOR &&
                                    kind != PIECE_CRATE && kind != PIECE_SHUTTER &&
                                    kind != PIECE_BLOCK && kind != PIECE_MOVER;
    }
    return read_particulars(draft, object, cell, error);
}

PieceContext piece_context_of(const Map *map, Vec cell)
{
    PieceContext context = {.cell = cell};
    PieceKind kind;
    PieceDraft draft;
    Error unused;
    for (int i = 0; i < map->object_count; i++)
        if (piece_find_kind(&map->objects[i], &kind) &&
            read_alone(&draft, &map->objects[i], kind, cell, &unused))
            context.symbols[kind] |= 1U << draft.piece.symbol;
    return context;
}

bool piece_read(PieceDraft *draft, const MapObject *object, PieceKind kind,
                const PieceContext *context, Error *error)
{
    if (!read_alone(draft, object, kind, context->cell, error))
        return false;
    /* A door that nothing opens would wall off another game's map. */
    PieceKind partner = kind == PIECE_DOOR ? PIECE_KEY : PIECE_PLATE;
    return (kind != PIECE_DOOR && kind != PIECE_SHUTTER) ||
           context->symbols[partner] >> draft->piece.symbol & 1 ||
           FAIL(error, "no %s has its symbol, %d", piece_names[partner], draft->piece.symbol + 1);
}

static bool count_creature(PieceTally *tally, const char *sheet, Error *error)
{
    if (++tally->creatures > MOST_CREATURES)
        return FAIL(error, "the limit is %d creatures", MOST_CREATURES);
    for (int i = 0; i < tally->sheet_count; i++)
        if (strcmp(tally->sheets[i], sheet) == 0)
            return true;
    if (tally->sheet_count == MOST_CREATURE_SHEETS)
        return FAIL(error, "the limit is %d sheets for creatures", MOST_CREATURE_SHEETS);
    tally->sheets[tally->sheet_count++] = sheet;
    return true;
}

bool piece_count(PieceTally *tally, const PieceDraft *draft, Error *error)
{
    if (++tally->pieces > MOST_PIECES)
        return FAIL(error, "the limit is %d pieces", MOST_PIECES);
    if (draft->piece.kind == PIECE_MOVER && ++tally->movers > TERRAIN_MOST_MOVERS)
        return FAIL(error, "the limit is %d movers", TERRAIN_MOST_MOVERS);
    return draft->piece.kind != PIECE_CREATURE || count_creature(tally, draft->sheet, error);
}
