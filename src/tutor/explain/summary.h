// The two or three sentences that one would say aloud in an interview.
#pragma once

#include "tutor/explain/outline.h"

void summary_tell(Outline *outline, const char *code, const Outcome *outcome);
