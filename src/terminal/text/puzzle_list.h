// The bank's puzzles and an import's findings, as text for a terminal.
#pragma once

#include "bank/puzzles.h"
#include "import/findings.h"

// The table that `list` prints.
void puzzle_list_header(GString *out);
void puzzle_list_row(GString *out, const Entry *entry);

// One puzzle in full. It shows comments, and a concept question's answer.
void puzzle_list_entry(GString *out, const Entry *entry);
// What that holds back of an exercise: its reference, its note and its follow-ups.
void puzzle_list_solution(GString *out, const Puzzle *puzzle);

// For a dispute, the published order above the true one.
void puzzle_list_finding(GString *out, const Finding *finding);
