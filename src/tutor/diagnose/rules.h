// Each misconception as a wrong rule for the machine, with the ways in which people read it.
#pragma once

#include "tutor/diagnose/machine.h"
#include "tutor/diagnose/misconception.h"

enum { READING_LIMIT = 8 };

typedef struct {
    unsigned way;
    double share; // of those who hold the belief, roughly; 0 ends a list
} RuleReading;

typedef struct {
    Hooks hooks;
    unsigned needs;                          // the Features without which it changes nothing
    RuleReading readings[READING_LIMIT + 1]; // the commonest first
} WrongRule;

const WrongRule *wrong_rule(Misconception misconception);

// Replays under a set of beliefs, each read in its commonest way. As for machine_run().
bool wrong_rules_run(Machine *machine, MisconceptionSet beliefs, const char *const *expected);

// The rules that could change this plan's order.
MisconceptionSet wrong_rules_for(const Plan *plan);
