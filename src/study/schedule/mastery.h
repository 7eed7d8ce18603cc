// How well the learner knows each topic, from the last answers on it.
#pragma once

#include "bank/tallies.h"

enum { MASTERY_WINDOW = 12 }; // answers

typedef struct {
    double score;        // from 0 to 1; it takes a few right answers to fill, and fades with time
    int answers, rights; // in the window
    bool passed;         // known well enough to build on
} Mastery;

// Follow it with bank_check.
Mastery mastery_of(Bank *bank, Topic topic, Day today);
