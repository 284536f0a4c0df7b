/* A coarse picture of a part of a map, cell by cell, from which to guess what the map does not say.
 * Its size is bounded, so a large map takes no longer to survey than a small one. */
#pragma once

#include "builder.h"
#include "gambol/world.h"

enum { SURVEY_SIDE = 96, SURVEY_CELLS = SURVEY_SIDE * SURVEY_SIDE };
enum {
    SPOT_SOLID = 1,
    SPOT_DRAWN = 2,
    SPOT_REACHED = 4,
    SPOT_TOUCHED = 8, /* by any shape */
    SPOT_BLOCK = 16,  /* a solid rectangle holds its middle */
};

typedef struct {
    Rect cells;
    World world; /* with open edges; once it is exhausted, the rest is taken to be empty */
    int64_t effort_left;
    uint8_t spots[SURVEY_CELLS]; /* SPOT_ bits, row by row */
    int queue[SURVEY_CELLS];     /* the spots that the last flood reached */
} Survey;

/* Surveys around the start or, without one, where a map seen this way tends to begin. The caller
 * frees it. */
Survey *survey_create(const Builder *builder, View view);
/* Marks the open spots that can be walked or flown to from this one, and returns their number. */
int survey_flood(Survey *survey, int spot);
/* In map pixels. */
Box survey_box(const Builder *builder, const Survey *survey, int spot);
/* The spot nearest to a place in map pixels. */
int survey_spot(const Builder *builder, const Survey *survey, Vec place);
