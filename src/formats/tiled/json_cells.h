/* As a jansson tree, a layer's cells would take 40 bytes each. So the parser is given a map's text
 * with each "data" replaced by a number that stands for it, and the cells are read where they lie.
 */
#pragma once

#include "../allowance.h"
#include "gambol/file.h"

typedef struct {
    Bytes text; /* without its brackets or quotes */
    bool is_array;
} LiftedCells;

typedef struct {
    Bytes rest; /* with all its lines, so that errors name the right one */
    LiftedCells *cells;
    int count;
} LiftedText;

/* The cells point into `text`. Free the result either way. */
bool json_lift_cells(LiftedText *lifted, char *text, Allowance *allowance, Error *error);
void json_lifted_free(LiftedText *lifted);
