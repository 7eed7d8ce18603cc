// Knows a program again under other labels.
#pragma once

#include "bank/puzzles.h"

// A set that starts with the user's own programs. NULL on failure.
GHashTable *repeats_new(Bank *bank, GError **error);

// Returns false if the set already had the program, under any labels.
bool repeats_add(GHashTable *repeats, const Puzzle *puzzle);
