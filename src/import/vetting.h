// Runs candidates, and decides what becomes of each and what there is to say about it.
#pragma once

#include "import/extract/candidate.h"
#include "import/findings.h"
#include "sim/simulator.h"

typedef void (*ProgressHandler)(int done, int total, void *data);

// Runs them on every core. Each that may enter the bank keeps its puzzle, completed; the others
// lose theirs. Findings are added in the candidates' order. `progress` may be NULL.
void vetting_run(Simulator *simulator, GPtrArray *candidates, GArray *findings,
                 ProgressHandler progress, void *data);
