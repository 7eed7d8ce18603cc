// What follows a saved answer: the verdict, and on a terminal the menu.
#pragma once

#include "study/session.h"

// Returns whether the learner took the answer back.
bool debrief(Session *session, GString *out, const Attempt *attempt);

// For a session that held its verdicts back: goes through the answers, one at a time on a terminal.
void debrief_afterwards(Session *session, GString *out, int length);
