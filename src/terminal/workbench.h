// Working on an exercise at the prompt: the editor, one-line changes and the stepper.
#pragma once

#include "study/session.h"

// After the exercise has been shown: the code that an earlier sitting left, and the keys.
void workbench_open(const Session *session, GString *out);

// Acts on a line that is none of the commands that all questions have. Returns whether the
// exercise is still open.
bool workbench_take_line(Session *session, GString *out, const char *line);

// Steps through the learner's code in the order in which it fails, or says why it cannot.
void workbench_step(Simulator *simulator, const Attempt *attempt);
