// What a puzzle needs when its answer is code. The puzzle's `question` is the statement, and its
// `code` is what the learner starts from. docs/exercises.md says how to write one.
#pragma once

#include <glib.h>

// A short program that uses the learner's function, and prints what it observes.
typedef struct {
    char *words; // what it does, as a sentence
    char *code;
    char *trap; // the usual mistake that it catches; may be NULL
} Scenario;

// It owns every string and NULL-terminated list, and each is NULL where it is absent.
typedef struct {
    char *function;    // the name that a solution declares; NULL in a fix
    char *solution;    // the reference, whose behaviour is the answer key
    char **hints;      // the gentlest first
    char **follow_ups; // what an interviewer asks next
    char **forbidden;  // built-ins, as "Promise.all", "setInterval" or "node:util"
    Scenario *scenarios;
    int scenario_count;
} Exercise;

Exercise *exercise_copy(const Exercise *exercise); // NULL gives NULL
void exercise_free(Exercise *exercise);
