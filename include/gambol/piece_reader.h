/* One object of a map as a piece. */
#pragma once

#include "gambol/map.h"
#include "gambol/pieces.h"

typedef struct {
    Piece piece;
    Mover mover;       /* for a mover */
    const char *sheet; /* for a creature: a built-in name or a path */
} PieceDraft;

/* What reading one object needs to know of the rest of its map. */
typedef struct {
    Vec cell;
    unsigned symbols[PIECE_KIND_COUNT]; /* a bit for each that the map has, by kind */
} PieceContext;

PieceContext piece_context_of(const Map *map, Vec cell);
/* Whether the object's class names a kind of piece. */
bool piece_find_kind(const MapObject *object, PieceKind *kind);
/* Fails if it cannot be played as that: maps for other games use the same words. */
bool piece_read(PieceDraft *draft, const MapObject *object, PieceKind kind,
                const PieceContext *context, Error *error);

enum { MOST_CREATURE_SHEETS = 16 };

/* Zeroed, it has counted none. */
typedef struct {
    int pieces, creatures, movers;
    const char *sheets[MOST_CREATURE_SHEETS];
    int sheet_count;
} PieceTally;

/* Counts one of a map's pieces, and fails past a limit. */
bool piece_count(PieceTally *tally, const PieceDraft *draft, Error *error);
