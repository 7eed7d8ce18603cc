// The questions that a new learner is asked, once, about the interview.
#pragma once

#include "study/study.h"

// Asks only at a terminal, before the first answer, and only for settings that have no value. It
// stores the replies and applies them to the study.
bool first_run_ask(Study *study, GString *out, GError **error);
