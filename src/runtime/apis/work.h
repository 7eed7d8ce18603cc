// What code costs on a real runtime: between a least time, on a quick laptop, and a most, on a
// slow virtual machine. docs/simulator.md has the rates and how they were measured.
#pragma once

#include "runtime/quickjs/meter.h"

// In ms.
typedef struct {
    double least, most;
} WorkCost;

// What the meter cannot see.
typedef enum {
    WORK_LAP,         // of a skipped loop
    WORK_BOXED_SUM,   // in such a lap: an addition past V8's small integers
    WORK_CALCULATION, // in such a lap: any other amount
    WORK_LINE,        // printed
    WORK_MICROTASK,   // or tick
    WORK_ITEM,        // that a built-in searched, filled or moved
    WORK_COMPARISON,  // that a sort made
    WORK_JSON_CALL,
    WORK_JSON_START, // each of a text's first characters
    WORK_JSON_REST,
} WorkKind;

// The work since some moment.
typedef struct {
    Meter start;
    WorkCost added;
    double laps;
} Work;

Work work_begin(void);
// Adds something that was done at least `least` times and at most `most`.
void work_add(Work *work, WorkKind kind, double least, double most);
WorkCost work_cost(const Work *work);
