// Each misconception as a wrong rule for the replayer, with the ways in which people read it.
#pragma once

#include "tutor/diagnose/replayer.h"

enum { READING_LIMIT = 8 };

typedef struct {
    unsigned way;
    double share; // of those who hold the belief, roughly; 0 ends a list
} RuleReading;

typedef struct {
    Hooks hooks;
    unsigned needs;                          // the Traits without which it changes nothing
    RuleReading readings[READING_LIMIT + 1]; // the commonest first
} WrongRule;

const WrongRule *wrong_rule(Misconception misconception);

// Replays under a set of beliefs, each read in its commonest way. As for replay_run().
bool replay_under(Replayer *replayer, MisconceptionSet beliefs, const char *const *expected);
