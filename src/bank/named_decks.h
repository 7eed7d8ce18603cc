// Telling whether a deck with a name is one that the bank knows.
#pragma once

#include "bank/puzzles.h"

// A name as the `deck` of a Puzzle or a Holder, which no path can equal. Free with g_free.
char *named_deck_key(const char *name);

// Makes the name the owner of what the deck brought in under a path, or under its former name.
// Returns false, and changes nothing, where the name is that of another deck: one that has no
// puzzle in common with this one and has not simply moved. It needs a transaction.
bool named_deck_claim(Bank *bank, Holder holder, const GPtrArray *puzzles);
