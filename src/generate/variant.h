// The same puzzle in other clothes, so that a review tests the rule and not the memory.
#pragma once

#include "model/question.h"
#include "sim/simulator.h"

// A copy of an ordering puzzle, under the same id, with other labels and with independent
// statements in another order. It has been simulated anew and exercises the same rules.
// NULL when no such variant was found: show the original. The same seed gives the same variant.
Question *variant_make(Simulator *simulator, const Puzzle *original, guint32 seed);

// As variant_make(), but only the labels change.
Question *variant_relabelled(Simulator *simulator, const Puzzle *original, guint32 seed);

// As variant_make(), but it prefers a twin: the puzzle after one edit, with another answer.
Question *variant_for_review(Simulator *simulator, const Puzzle *original, guint32 seed);
