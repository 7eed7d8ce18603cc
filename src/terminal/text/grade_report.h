// A grade as text for a terminal.
#pragma once

#include "tutor/grade/grade.h"

// The verdict and its message; the line of `code` that is at fault; and for a failure the scenario,
// the expected and the printed lines side by side, and the trap.
void grade_report(GString *out, const Grade *grade, const char *code);
