/* How each layer of a map collides in one view. Marks that an author set on purpose come first. A
 * layer's name counts only where they leave the map without ground, and what a layer named
 * "Platforms" is depends on what else there is to stand on. */
#pragma once

#include "decisions.h"

/* Fills one rule for each source layer. */
bool choose_rules(Builder *builder, View view, Rule *rules);
