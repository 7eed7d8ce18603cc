// A puzzle that is ready to be asked.
#pragma once

#include "model/outcome.h"
#include "model/puzzle.h"

typedef struct {
    Puzzle *puzzle;   // as it is shown
    Outcome *outcome; // with the usual order's trace; NULL where nothing is run
    void *choices;    // what its kind offers to choose from; may be NULL
    GDestroyNotify free_choices;
    gint64 key; // its PuzzleKey; 0 for a puzzle that was made on the spot
    Topic topic;
    bool as_written; // it is exactly what the bank holds
    bool is_repeat;  // the learner has answered it before, perhaps in other clothes
} Question;

Question *question_new(Puzzle *puzzle, Outcome *outcome); // takes both
void question_free(Question *question);                   // either may have been stolen
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Question, question_free)

// Why a program with this outcome cannot be asked, or NULL when it can. Free with g_free.
char *question_flaw(const Outcome *outcome);
