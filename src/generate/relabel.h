// Gives a program other labels, or another order of statements.
// Only a simulation can tell that nothing else changed.
#pragma once

#include "model/outcome.h"

typedef enum {
    RELABEL_EVERYWHERE, // also where a label is passed around, as in resolve('done')
    RELABEL_IN_PRINTS,  // for programs in which a label has a second job, as 'click' may
} RelabelReach;

// `outcome` is the code's own. NULL when the code has no labels, or too many. Free with g_free.
char *relabel(GRand *rand, const char *code, const Outcome *outcome, RelabelReach reach);

// Shuffles top-level statements that look independent. There must be no comments between them.
// NULL when no statement moved. Free with g_free.
char *reorder(GRand *rand, const char *code);
