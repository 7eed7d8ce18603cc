// Runs candidates, and decides what becomes of each and what there is to say about it.
#pragma once

#include "import/extract/candidate.h"
#include "import/findings.h"
#include "import/worth.h"

typedef void (*ProgressHandler)(int done, int total, void *data);

// What is known of a candidate that has kept its puzzle.
typedef struct {
    Worth worth;     // WORTH_ASKING for one that is wanted anyway
    bool is_checked; // a published answer was held against it, and the result is reported
} Vetted;

// Runs them on every core. Each that may enter the bank keeps its puzzle, completed; the others
// lose theirs. Findings are added in the candidates' order. `progress` may be NULL.
// Returns a Vetted for each; free with g_free.
Vetted *vetting_run(Simulator *simulator, GPtrArray *candidates, GArray *findings,
                    ProgressHandler progress, void *data);
