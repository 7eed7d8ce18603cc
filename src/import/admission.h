// What a program must be like to enter the bank, new or edited, and what running it tells the bank.
#pragma once

#include "model/puzzle.h"
#include "sim/simulator.h"
#include "tutor/profile.h"

// The tag of a puzzle that uses an undefined name on purpose.
#define ADMISSION_UNDEFINED_TAG "reference-error"

// How to run a program for the functions below.
#define ADMISSION_OPTIONS ((SimOptions){.traces = 1, .compare = true})

// Whether a name that was undefined when the puzzle ran shows that some of it is missing.
bool admission_is_fragment(const Puzzle *puzzle, const char *name);

// Why the puzzle cannot be asked, as a sentence, or NULL. Free with g_free.
char *admission_refusal(const Puzzle *puzzle, const Outcome *outcome);

// The kind of that refusal, as static words that can follow a count.
const char *admission_refusal_reason(const Puzzle *puzzle, const Outcome *outcome);

// As admission_refusal, for an exercise, whose reference must pass and whose starting code must
// not.
char *admission_exercise_refusal(Simulator *simulator, const Puzzle *puzzle);

// Fills in whichever of the host, topics and level the puzzle lacks. `profile` is the outcome's,
// or NULL to have it worked out if need be.
void admission_complete(Puzzle *puzzle, const Outcome *outcome, const Profile *profile);

// What the user edits: the code alone, or with `whole` the puzzle as a deck. Free with g_free.
char *revision_text(const Puzzle *puzzle, bool whole);

// Reads either form back, and runs it. `name` is for messages. When the code has changed, a host,
// topics or level that came from the old code are worked out anew.
Puzzle *revision_read(Simulator *simulator, const Puzzle *original, const char *text,
                      const char *name, GError **error);
