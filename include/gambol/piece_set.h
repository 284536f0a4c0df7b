/* The pieces of a map: its objects whose class names one, with the sheets that draw them. */
#pragma once

#include "gambol/map.h"
#include "gambol/piece_reader.h"
#include "gambol/sim.h"

/* Zeroed, it is empty. */
typedef struct {
    Piece *items;
    int count;
    Sheet *look;
    TextList sheet_paths;
    Sheet *sheets[MOST_CREATURE_SHEETS];
} PieceSet;

/* Adds the movers to the map's terrain, and the creatures' files to its files. A map made for
 * another game may use these classes for other things, so an object that makes no sense as a piece
 * is only added to `warnings`. Free the set even if this fails; the map must outlive it. */
bool piece_set_load(PieceSet *set, Map *map, const char *assets, TextList *warnings, Error *error);
void piece_set_free(PieceSet *set);
/* Fills in the stage's fields for pieces. */
void piece_set_stage(const PieceSet *set, Stage *stage);
