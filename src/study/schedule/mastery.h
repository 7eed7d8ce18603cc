// How well the learner knows each topic. The evidence is first attempts, since a puzzle that has
// been seen can be answered from memory.
#pragma once

#include "bank/tallies.h"

enum { MASTERY_WINDOW = 12 }; // first attempts

typedef struct {
    double score;        // from 0 to 1; it takes several hard puzzles to fill, and fades with time
    int answers, rights; // in the window
    int level;           // of the puzzle that should come next
    bool passed;         // known well enough to build on
} Mastery;

// Follow it with bank_check.
Mastery mastery_of(Bank *bank, Topic topic, Day today);
