/* Draws a level's pieces and creatures. */
#pragma once

#include "pass.h"

typedef struct PiecePainter PiecePainter;

/* For a stage that has pieces. */
PiecePainter *piece_painter_create(SDL_Renderer *renderer, const Stage *stage, Error *error);
void piece_painter_free(PiecePainter *painter);
/* Returns the next tick at which one that shows changes its pose; INT_MAX if none does. */
int piece_painter_draw(PiecePainter *painter, const Pass *pass);
