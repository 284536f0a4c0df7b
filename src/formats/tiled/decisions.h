/* Whether a tile or an object collides, given its own marks and the rule for its layer. */
#pragma once

#include "builder.h"

typedef struct {
    Stance whole;     /* of what has no mark of its own */
    const char *why;  /* for that */
    bool is_forced;   /* by --solid */
    bool takes_marks; /* of tiles and objects, where they say that one is solid */
    bool may_be_mask; /* a tile layer that is solid for being named like collision */
    bool is_unfelt;   /* nothing in it collides */
} Rule;

typedef struct {
    Stance stance;
    Verdict verdict; /* the mark that decided; if it is unsaid, `why` did */
    const char *why;
} Decision;

/* In cells. */
typedef struct {
    double solid;
    double marked, shaped; /* the parts of it that are solid by a tile's mark and by its shapes */
} Amounts;

/* Sums up what each layer holds, before any of the others. The start and the pieces must be known.
 */
void tally_layers(Builder *builder);
/* How much of the layer this rule would make solid. */
Amounts measure(const SourceLayer *layer, const Rule *rule);
Decision decide_tile(const Rule *rule, const SourceTile *tile);
Decision decide_object(const Builder *builder, const Rule *rule, int object);

static inline bool is_felt(Stance stance, View view)
{
    return stance == STANCE_SOLID || (view == VIEW_SIDE && stance >= STANCE_ONE_WAY);
}
