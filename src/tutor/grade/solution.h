// A learner's file, made ready to have a scenario put after it.
#pragma once

#include "model/outcome.h"

typedef struct {
    // JavaScript, on the file's own lines, without the learner's own trials of the function.
    char *code;
    int line_count;
    bool has_function;
    GHashTable *declared; // set of its top-level names
} Solution;

// NULL where the code cannot be read. `problem` is then filled in, unless it takes the engine to
// say what is wrong.
Solution *solution_new(const char *code, const char *function, Problem *problem);
void solution_free(Solution *solution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solution, solution_free)
