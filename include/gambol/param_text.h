/* Parameters as people write and read them: for --set, map properties, replays and the manual. */
#pragma once

#include "gambol/params.h"

#include <stdio.h>

typedef struct {
    char text[64];
} ParamText;

/* The index in `params`, or -1. Letter case is ignored, and '-' or a space may stand for '_'. */
int param_find(const char *name);
/* Reads a value in range. The error names the parameter. */
bool param_parse(int param, const char *text, double *value, Error *error);
/* Reads NAME=VALUE. */
bool param_parse_assignment(const char *text, int *param, double *value, Error *error);
/* Text that param_parse reads back as exactly this value. */
ParamText param_format(int param, double value);

/* The table of all parameters, in Markdown, which reads well in a terminal too. */
void params_print(FILE *stream);
