/* How each layer of a map collides in one view. Marks that an author set on purpose come first. A
 * layer's name counts only where they leave the map without ground, and what a layer named
 * "Platforms" is depends on what else there is to stand on. */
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

/* Sums up what each layer holds, once for both views. The start and the pieces must be known. */
void tally_layers(Builder *builder);
/* Fills one rule for each source layer. */
bool choose_rules(Builder *builder, View view, Rule *rules);
Decision decide_tile(const Rule *rule, const SourceTile *tile);
Decision decide_object(const Builder *builder, const Rule *rule, int object);

static inline bool is_felt(Stance stance, View view)
{
    return stance == STANCE_SOLID || (view == VIEW_SIDE && stance >= STANCE_ONE_WAY);
}
