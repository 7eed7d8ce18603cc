// Chooses the slow questions, exercises and spoken ones, within a picker's filter and each at most
// once. Each function gives NULL when it has nothing; follow them with bank_check.
#pragma once

#include "bank/exercise_queue.h"
#include "study/sources/picker.h"

// One that was interrupted, or else is due, or else is new. `kinds` are kinds of exercise.
Entry *exercise_picker_next(Picker *picker, KindSet kinds);

// For a place, from 0, in a round of quick questions. Most places get none, and a new one
// waits until the learner has met its topic.
Entry *exercise_picker_mix(Picker *picker, int place, KindSet kinds);

// An unseen one of middling level, or else the one that the learner knows least.
Entry *exercise_picker_for_interview(Picker *picker, PuzzleKind kind);
