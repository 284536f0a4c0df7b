/* Plain maps: text with a character for each cell, as typed or as saved from a spreadsheet. */
#pragma once

#include "gambol/map.h"

/* Fills a zeroed map. On failure the caller frees it. */
bool plain_read(Map *map, const char *path, const MapOptions *options, Error *error);
void plain_free(struct PlainCells *cells);
/* Whether a file that starts with this text is meant as a plain map. */
bool plain_recognise(const char *start);
