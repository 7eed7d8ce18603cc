// The learner's work on one exercise, from its starting code until it passes or they give up. It is
// saved at every step, so it outlasts the process.
#pragma once

#include "bank/tries.h"
#include "model/question.h"
#include "study/study.h"
#include "tutor/grade/grade.h"

enum { SITTING_FREE_MISSES = 2 }; // more than these make a pass a hard one

typedef struct {
    char *code;       // as it stands
    Grade *grade;     // of that code; NULL until it is checked
    int changed_line; // that the last answer replaced, from 1; or 0
    int misses;       // versions that ran and failed
    int seconds;
    bool is_unsaved;
} Sitting;

// Takes up the exercise where it was left, and sets `hints` to those taken then.
Sitting *sitting_open(Study *study, const Question *question, int *hints, GError **error);
void sitting_free(Sitting *sitting);

// Returns whether that changes the code.
bool sitting_set_code(Sitting *sitting, const char *code);

// Grades the code. Only a changed version that runs can be a miss.
void sitting_check(Sitting *sitting, Study *study, const Puzzle *puzzle, const char *code);

bool sitting_save(Sitting *sitting, Study *study, const Question *question, int hints,
                  GError **error);

// The failing run, if there is one to step through.
const Failure *sitting_failing_run(const Sitting *sitting); // NULL gives NULL
