/* The text of a plain map as a rectangle of symbols, whatever separates and surrounds them. */
#pragma once

#include "gambol/error.h"

enum { PLAIN_MOST_SIDE = 4096 };

typedef struct {
    char *symbols; /* row by row, at the start of the text */
    int columns, rows;
} PlainRows;

/* Cuts `text` up in place. Errors name the line but not the file. */
bool plain_rows_parse(char *text, PlainRows *rows, Error *error);
