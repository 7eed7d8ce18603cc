// Puts a solution and a scenario into one program, and reads back what the scenario saw.
#pragma once

#include "tutor/grade/grade.h"
#include "tutor/grade/solution.h"

typedef struct {
    char *head, *tail; // of the program, on each side of the picks
    int solution_end;  // the last line of the solution
    int task_end;      // and of the prop `task`, which follows it
} Staging;

// `forbidden` may be NULL.
Staging staging_new(const Solution *solution, const char *function, const Scenario *scenario,
                    char *const *forbidden);
void staging_clear(Staging *stage);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Staging, staging_clear)

// The program in which the n-th task to finish is number `picks[n]`, by name, of those that are
// running. Past the end of `picks`, an array of int, it is the first. Free with g_free.
char *staging_program(const Staging *stage, const GArray *picks);

// What one order of that program shows.
typedef struct {
    GArray *lines;    // of TimedLine: the scenario's prints, and not the solution's own
    GArray *finishes; // of TimedLine: "b finishes"
    GArray *running;  // of int: how many tasks ran just before each of those
} Observation;

// The order has its trace.
Observation staging_observe(const Staging *stage, const Order *order);
void observation_clear(Observation *observation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Observation, observation_clear)

// Whether both have the same lines at the same times, and marks the lines that differ. Lines of
// one moment may come in any order, because right solutions take different numbers of ticks.
bool observation_matches(Observation *expected, Observation *seen);

// After that: the label of a watched promise that settles only in `expected`, or NULL. Free with
// g_free.
char *observation_unsettled(const Observation *expected, const Observation *seen);
