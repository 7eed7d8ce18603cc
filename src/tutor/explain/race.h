// Explains why a program has more than one order.
#pragma once

#include "tutor/explain/outline.h"

// Adds the section, if there is a race. The outline's order is one side of it.
void race_tell(Outline *outline, const Outcome *outcome);

// One sentence on the race, or NULL.
const char *race_summary(Narrator *narrator, const Outcome *outcome);
