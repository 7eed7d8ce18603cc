// What the simulator and the tutor say of a program, as text for a terminal.
#pragma once

#include "tutor/verdict.h"

// The verdict, without its explanation. Wrong: the answer above the true order, with the first
// wrong line marked. Right: a tick, and for a race the other side. Unclear: the doubt.
void report_verdict(GString *out, const Verdict *verdict);

void report_section(GString *out, const Section *section);
void report_explanation(GString *out, const Explanation *explanation);

// The outcome's remarks after a blank line, or nothing.
void report_notes(GString *out, const Outcome *outcome);

// Every legal order, how each ends, why they differ, and the notes.
void report_orders(GString *out, const Outcome *outcome);

// "NAME:LINE:COLUMN: message", then the line of code and a caret. It never has colour, so it
// suits standard error.
void report_problem(GString *out, const char *name, const char *code, const Problem *problem);
