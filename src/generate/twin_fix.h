// "Now make it print that": a fix whose starting code is an ordering puzzle, and whose reference is
// a twin that prints something else.
#pragma once

#include "generate/generator.h"

// `outcome` is the puzzle's own. NULL if no twin makes a fair fix. The same seed gives the same
// one.
Puzzle *twin_fix_of(Simulator *simulator, const Puzzle *puzzle, const Outcome *outcome,
                    guint32 seed);

// From a generated puzzle. Fails as generator_make does, and where the brief's puzzles have no
// twins.
Puzzle *twin_fix_make(Simulator *simulator, Brief brief, GError **error);

// Adds `count` different ones to `fixes`. A larger count only adds to the end.
bool twin_fix_make_many(Simulator *simulator, Brief brief, int count, GPtrArray *fixes,
                        GError **error);
