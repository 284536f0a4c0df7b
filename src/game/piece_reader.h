/* One object of a map as a piece. */
#pragma once

#include "gambol/map.h"
#include "gambol/pieces.h"

typedef struct {
    Piece piece;
    Mover mover;       /* for a mover */
    const char *sheet; /* for a creature: a built-in name or a path */
} PieceDraft;

/* Whether the object's class names a kind of piece. */
bool piece_find_kind(const MapObject *object, PieceKind *kind);
bool piece_read(PieceDraft *draft, const MapObject *object, PieceKind kind, Vec cell, Error *error);
