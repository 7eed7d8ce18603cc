// The choices or steps of a concept question, as they are shown, and reading an answer to it.
#pragma once

#include "model/puzzle.h"
#include "tutor/answer/answer.h"

typedef struct {
    int count;
    const char **texts; // shuffled; borrowed from the puzzle
    char **marks;       // what stands before each: "a", "b"... or "1", "2"...
    // Indexes of the right answer: one for a choice, and all of them for a sequence.
    int *right;
    int right_count;
} Choices;

// A sequence is never shown in its right order.
Choices *choices_new(const Puzzle *puzzle, GRand *rand);
void choices_free(Choices *choices);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Choices, choices_free)

// Reads marks, or words that only one choice has. `picked` has room for `right_count` indexes, and
// is filled unless the verdict is unclear. For a lone "?", which is wrong, they are all NONE.
VerdictKind choices_read(const Choices *choices, const char *answer, int *picked);

// For an unclear answer that fits several choices, a question that names them; otherwise NULL.
char *choices_ask_back(const Choices *choices, const char *answer);

// A sentence that narrows the answer down, or NULL where that would give it away.
char *choices_hint(const Choices *choices);
