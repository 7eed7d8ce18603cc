// What a program must be like to enter the bank, and what the bank learns from running it.
#pragma once

#include "model/puzzle.h"
#include "sim/simulator.h"

// The tag of a puzzle that uses an undefined name on purpose.
#define ADMISSION_UNDEFINED_TAG "reference-error"

// How to run a program for the functions below.
#define ADMISSION_OPTIONS ((SimOptions){.traces = 1, .compare = true})

// Why the puzzle cannot be asked, as a sentence, or NULL. Free with g_free.
char *admission_refusal(const Puzzle *puzzle, const Outcome *outcome);

// Fills in whichever of the host, topics and level the puzzle lacks.
void admission_complete(Puzzle *puzzle, const Outcome *outcome);
