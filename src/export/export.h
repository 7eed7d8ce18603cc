// Puzzles as a worksheet or as flashcards. Both import back to the same programs.
#pragma once

#include "model/puzzle.h"
#include "sim/simulator.h"

// Each takes an array of Puzzle, runs them for their answers, and returns the whole file. Free
// with g_free.
char *export_markdown(Simulator *simulator, const GPtrArray *puzzles);
char *export_anki(Simulator *simulator, const GPtrArray *puzzles);
