// A puzzle made on the spot, with what the simulator said of it.
#pragma once

#include "model/outcome.h"
#include "model/puzzle.h"

typedef struct {
    Puzzle *puzzle;
    Outcome *outcome; // has no problem, and has the trace of at least its usual order
} Drill;

Drill *drill_new(Puzzle *puzzle, Outcome *outcome); // takes both
void drill_free(Drill *drill);                      // either member may have been stolen
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Drill, drill_free)
