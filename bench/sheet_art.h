/* One generated character, written in every format that a sheet can have. */
#pragma once

#include "gambol/error.h"

typedef struct {
    int frames, columns;
    int side;  /* of a frame */
    int grain; /* how far colours stray; flat art decodes fastest, and so is the harder case */
} ArtPlan;

/* Writes into the working folder: body.png, magenta.png, head.png, body.json, magenta.json,
 * body.xml, body.aseprite, layered.sheet and the folder frames. */
bool sheet_art_write(ArtPlan plan, Error *error);
