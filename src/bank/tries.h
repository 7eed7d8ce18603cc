// The code that the learner has written for exercises. Follow the readers with bank_check.
#pragma once

#include "bank/puzzles.h"

// Where a sitting stands.
typedef struct {
    char *code;
    int hints, misses, seconds;
} Try;

// `puzzle` may be 0. `fault` is a grade's id, or NULL for code that was not checked.
bool bank_record_try(Bank *bank, PuzzleKey puzzle, const Try *latest, const char *fault,
                     gint64 time, GError **error);

// The last one since the puzzle's last review. Its code is NULL without one; free it with g_free.
Try bank_open_try(Bank *bank, PuzzleKey puzzle);

// Whether this very code was ever saved for the puzzle.
bool bank_has_try(Bank *bank, PuzzleKey puzzle, const char *code);
