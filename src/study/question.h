// A puzzle that is ready to be asked.
#pragma once

#include "generate/drill.h"
#include "study/kinds/choices.h"
#include "study/study.h"

typedef struct {
    Puzzle *puzzle;   // as it is shown
    Outcome *outcome; // of an ordering puzzle; NULL for a concept question
    Choices *choices; // of a concept question; NULL for an ordering puzzle
    PuzzleKey key;    // 0 for a puzzle that was made on the spot
    Topic topic;
    bool as_written; // it is exactly what the bank holds
} Question;

// As written the first time, and a variant after that. A puzzle that has no answer to give, as
// when it is endless or the simulator fails on it, is an ERROR_INPUT.
Question *question_from_entry(Study *study, const Entry *entry, GError **error);

// A question that has been asked, in new clothes. Fails in the same way.
Question *question_again(Study *study, const Question *earlier, GError **error);

// Takes the drill's puzzle and outcome, and frees the rest.
Question *question_from_drill(Drill *drill, Topic topic);

// A new puzzle on the topic; `level` may be 0.
Question *question_generate(Study *study, Topic topic, int level, GError **error);

void question_free(Question *question);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Question, question_free)

// Whether its topic is one where orders can race, whether or not its own do.
bool question_may_race(const Question *question);
