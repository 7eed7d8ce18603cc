// Traced programs and readable explanations, for the tutor's tests.
#pragma once

#include "sim/simulator.h"
#include "tutor/explain/explanation.h"

// One simulator for the whole test program.
Simulator *shared_simulator(void);

// Simulates with traces, and asserts that there is no problem.
Outcome *traced(const char *code);

typedef void (*SampleCheck)(const char *code, const Outcome *outcome);

// Checks a program, which the simulator must not refuse.
void check_traced(const Program *program, SampleCheck check);
// Checks so many seeded puzzles from the generator.
void check_generated(int count, SampleCheck check);

// A line for each heading and sentence, the latter as "3: text" where it has a line. It takes the
// explanation. Free with g_free.
char *explanation_as_text(Explanation *explanation);
